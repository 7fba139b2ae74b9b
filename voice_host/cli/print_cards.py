"""`voice-host deck print`: numbered cards to cut out."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voice_host.cli import pdf_output
from voice_host.errors import HostError
from voice_host.narration.wording import counted
from voice_host.terminal import warn

if TYPE_CHECKING:
    from voice_host.deck.piles import CardsUsed, Pile

LONG_WORK = 1_000  # cards; more than this takes long enough to announce


@click.command("print")
@pdf_output.out
@click.option(
    "--cards",
    "count",
    type=click.IntRange(min=1),
    metavar="N",
    help="Only this many cards, with the words not seen lately. A game takes 40 to 70.",
)
@click.option(
    "--deck",
    "file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Your own list of words.",
)
@click.option(
    "--theme",
    "theme_names",
    multiple=True,
    metavar="NAME",
    help="The words of a theme, such as animals or Christmas, or of several with commas between.",
)
@click.option("--mix", is_flag=True, help="Mix your list or the theme into the built-in deck.")
@click.option("--easy", is_flag=True, help="Of the built-in words, only the easy ones.")
@pdf_output.paper
@click.option("--large", is_flag=True, help="Large print, three cards to a page.")
@click.option("--replace", is_flag=True, help="Replace the pile in use without asking.")
def command(
    out: Path,
    count: int | None,
    file: Path | None,
    theme_names: tuple[str, ...],
    mix: bool,
    easy: bool,
    paper: str,
    large: bool,
    replace: bool,
) -> None:
    """Make numbered cards to cut out, for play --secrets cards.

    For a board to move pieces on, see: voice-host board print
    """
    from voice_host.deck.card_pages import print_cards
    from voice_host.deck.piles import displaced_by, selected_pile, whole_pile
    from voice_host.deck.themes import themes_named
    from voice_host.importing.choice import chosen_deck
    from voice_host.importing.text import harmless
    from voice_host.storage.printed import (
        known_printouts,
        remember_printed,
        remembered_household,
        remembered_words,
    )

    themes = themes_named(theme_names)
    every_word = chosen_deck(file, mix, False, warn, themes)
    deck = every_word.easy if easy else every_word
    seen = remembered_words(warn)
    if count is None:
        pile = whole_pile(deck)
    else:
        pile = selected_pile(deck, count, seen.shown, seen.cards_used)
    old_piles = displaced_by(pile, every_word, known_printouts(warn), seen.cards_used)
    _agree_to_replace(old_piles, seen.cards_used, agreed=replace)
    cards = counted(len(pile.cards), "card")
    if count and len(pile.cards) < count:
        warn(f"The words fill only {cards}.")
    if (
        not easy
        and len(deck.easy.words) < len(deck.words)
        and remembered_household(warn).settings.easy_words
    ):
        warn("The host is set to easy words, but these cards are not; for easy ones, add --easy.")
    if len(pile.cards) > LONG_WORK:
        warn(f"Laying out {cards}.")
    document = print_cards(pile, paper, large)
    pdf_output.write(document.pdf, out)
    try:
        remember_printed(pile.printout, warn)
    except OSError as error:
        warn(f"The host could not note that this deck is printed ({error.strerror}).")
        if pile.is_selection or old_piles:
            warn("It cannot follow these cards; mend that and print again.")
    for text, printed in document.respelled.items():
        warn(f'The font cannot show "{text}", so it is printed as "{printed}".')
    pages = counted(document.pages, "page")
    click.echo(f"Wrote {cards} of deck {pile.code} on {pages} to {harmless(str(out))}")
    if themes:
        flags = "--theme and --mix" if mix else "--theme"
        warn(f"To use them, run voice-host play --secrets cards with the same {flags}.")


def _agree_to_replace(piles: "list[Pile]", used: "CardsUsed", *, agreed: bool) -> None:
    """With nobody to ask, only a pile that the same command would not give back stops it."""
    for pile in piles:
        begun = f", {used[pile.code]} of them played" if pile.code in used else ""
        warn(
            f"These cards replace deck {pile.code} ({counted(len(pile.cards), 'card')}{begun}): "
            "from its next start, the host asks for the new ones."
        )
    if agreed or not piles:
        return
    if sys.stdin.isatty():
        agreed = click.confirm("Replace that pile?", err=True)
    else:
        agreed = not any(pile.code in used for pile in piles)
    if not agreed:
        raise HostError("Nothing was printed, and your pile still works; or add --replace.")
