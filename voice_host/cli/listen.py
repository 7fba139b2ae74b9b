"""`voice-host listen`: run the live listener over recordings."""

import json
from pathlib import Path

import click

from voice_host.cli import options
from voice_host.dialogue.events import Sensitivity
from voice_host.judge.precision import PRESETS
from voice_host.terminal import warn


@click.command("listen")
@click.argument("audio", nargs=-1, type=click.Path(path_type=Path))
@click.option("--secret", metavar="WORD", help="The word that wins in each AUDIO.")
@click.option(
    "--rounds",
    type=click.Path(path_type=Path),
    help='A file of JSON lines, each with "audio" (relative to that file) and "secret".',
)
@options.precision
@click.option(
    "--sensitivity",
    type=options.SENSITIVITIES,
    default="normal",
    show_default=True,
    help="How sure the host must be of what it heard.",
)
@options.model
def command(
    audio: tuple[Path, ...],
    secret: str | None,
    rounds: Path | None,
    precision: str,
    sensitivity: str,
    model: Path | None,
) -> None:
    """Say when the host would chime in a recording.

    Prints a JSON line for each: "won_at" is the seconds heard by then, or null.
    """
    from voice_host.deck.word import Hearable
    from voice_host.devices.recording import read_recording
    from voice_host.hearing.listener import open_listener
    from voice_host.models.store import find_vosk, installed_parakeet
    from voice_host.runtime.recorded_rounds import (
        Round,
        expected_in_the_minute,
        read_rounds,
        won_at,
    )

    if rounds and not audio and secret is None:
        played = read_rounds(rounds)
    elif audio and secret and not rounds:
        played = [Round(str(path), secret) for path in audio]
    else:
        raise click.UsageError("Give either AUDIO with --secret WORD, or --rounds FILE.")

    listener = open_listener(find_vosk(model, warn), installed_parakeet())
    for round_ in played:
        expected = expected_in_the_minute(
            round_.secret, PRESETS[precision], Sensitivity(sensitivity)
        )
        if listener.hearable(expected.secrets[0]) is Hearable.UNHEARABLE:
            warn(f"The secret {round_.secret!r} is not a word that the host can hear.")
        blocks = read_recording(rounds.parent / round_.audio if rounds else Path(round_.audio))
        click.echo(
            json.dumps({"audio": round_.audio, "won_at": won_at(listener, expected, blocks)})
        )
