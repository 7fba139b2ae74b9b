"""`voice-host demo`: a short game that needs no microphone and no people."""

from pathlib import Path

import click

from voice_host.cli import options
from voice_host.cli.overwriting import refuse_to_overwrite

SQUARES = 10
SEED = 4


@click.command("demo")
@click.option(
    "--out", type=click.Path(path_type=Path), metavar="FILE", help="Save the sound there."
)
@options.model
def command(out: Path | None, model: Path | None) -> None:
    """Hear synthetic players play a short game."""
    from voice_host.demo.audience import audience, is_our_sound
    from voice_host.demo.game import play_a_game
    from voice_host.hearing.listener import open_listener
    from voice_host.importing.boards import read_board
    from voice_host.models.store import find_vosk
    from voice_host.speaking.voice import Voice
    from voice_host.terminal import warn

    if out:
        refuse_to_overwrite(out, is_our_sound)
    *squares, finish = read_board("short")
    with audience(out) as hear, Voice() as voice:
        listener = open_listener(find_vosk(model, warn))
        play_a_game((*squares[:SQUARES], finish), SEED, listener, voice, hear)
