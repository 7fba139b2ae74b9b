"""`voice-host play` and its flags."""

from pathlib import Path
from typing import Any

import click

from voice_host.cli import options

PATH = click.Path(path_type=Path)


@click.command("play")
@click.option("--players", type=int, metavar="N", help="Start at once with this many, 2 to 40.")
@click.option("--names", metavar="A,B,C", help="The same, with the players' names.")
@click.option("--teams", type=click.IntRange(1, 8), metavar="N", help="Number of teams.")
@click.option("--team-names", metavar="A,B", help="The teams' own names.")
@click.option(
    "--precision",
    type=options.PRECISIONS,
    help="What counts as the word.",
)
@click.option(
    "--sensitivity",
    type=options.SENSITIVITIES,
    help="How sure the host must be of what it heard.",
)
@click.option("--challenge-die/--no-challenge-die", default=None, help="Play with it or not.")
@click.option("--seconds", type=click.IntRange(1, 600), metavar="N", help="The timer.")
@click.option(
    "--minutes",
    type=click.IntRange(1, 600),
    metavar="N",
    help="End the game in about this time.",
)
@click.option("--deck", type=PATH, metavar="FILE", help="Play your own words.")
@click.option("--theme", multiple=True, metavar="NAME", help="Play a theme, such as Christmas.")
@click.option("--mix", is_flag=True, help="Mix either into the built-in words.")
@click.option("--easy/--no-easy", default=None, help="Only the easy words, for children.")
@click.option("--board", metavar="FILE", help="Your own layout, or short, or full.")
@click.option(
    "--secrets",
    type=click.Choice(["whisper", "earpiece", "cards", "phone"], False),
    help="How the artist learns the word.",
)
@click.option(
    "--call", metavar="WORDS", help='What commands start with, in place of "game master".'
)
@click.option(
    "--interruptions/--no-interruptions",
    "barge_in",
    default=None,
    help="Listen while speaking, or take turns.",
)
@click.option("--seed", type=int, metavar="N", help="Fix the dice and the shuffle.")
@click.option("--resume", is_flag=True, help="Go on with the unfinished game at once.")
@click.option("--text", is_flag=True, help="Type and read, with no sound.")
@click.option("--captions", is_flag=True, help="Print what the room hears.")
@click.option("--input", "microphone", metavar="NAME", help="The microphone, by part of its name.")
@click.option("--output", "speaker", metavar="NAME", help="The speaker.")
@click.option("--earpiece", metavar="NAME", help="A second output for the secrets, or none.")
@click.option("--voice", metavar="NAME", help="The host's voice.")
@options.model
def command(**given: Any) -> None:
    """Host a game. Flags answer the set-up questions."""
    from voice_host.cli.flags import Flags
    from voice_host.cli.hosting import host_a_game

    host_a_game(Flags(**given))
