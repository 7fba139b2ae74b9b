"""`voice-host board`: a board to move pieces on."""

from pathlib import Path

import click

from voice_host.cli import pdf_output
from voice_host.narration.wording import counted
from voice_host.rules.roster import TEAM_NAMES
from voice_host.terminal import warn


@click.group("board")
def command() -> None:
    """Print a board, for a table with pieces."""


@command.command("print")
@pdf_output.out
@click.option(
    "--board",
    "name",
    metavar="short|full|FILE",
    help="The default is the unfinished game's board, or else the length that you last chose.",
)
@click.option(
    "--teams",
    "count",
    type=click.IntRange(1, len(TEAM_NAMES)),
    metavar="N",
    help="More than four get large squares and pieces to cut out. The default is your last teams.",
)
@pdf_output.paper
@click.option("--large", is_flag=True, help="Large print and large squares, on more pages.")
def print_(out: Path, name: str | None, count: int | None, paper: str, large: bool) -> None:
    """Make a board whose squares have the numbers that the host says."""
    from voice_host.deck.board_pages import TEAMS_WITH_COINS, print_board
    from voice_host.importing.boards import read_board
    from voice_host.importing.text import harmless
    from voice_host.storage.printed import remembered_household, unfinished_game

    game, household = unfinished_game(warn), remembered_household(warn)
    if name is None and game:
        board, which = game.board, "the unfinished game's board"
    else:
        if name is None:
            name = "short" if household.settings.short_game else "full"
        board, which = read_board(name), f"the board for --board {harmless(name)}"
    roster = game.roster if game else household.table.roster
    teams = tuple(roster.teams) if roster else ()
    if count and count != len(teams):
        teams = TEAM_NAMES[:count]
    pdf, pages = print_board(board, paper, large, teams)
    pdf_output.write(pdf, out)
    pieces = f" and {len(teams)} pieces" if len(teams) > TEAMS_WITH_COINS else ""
    size = f"{len(board)} squares{pieces} on {counted(pages, 'page')}"
    click.echo(f"Wrote {which}, {size}, to {harmless(str(out))}")
