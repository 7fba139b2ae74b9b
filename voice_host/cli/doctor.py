"""`voice-host doctor`: check the host's parts, and remember the ones that were chosen."""

import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from voice_host.cli import options
from voice_host.narration.wording import counted


@click.command("doctor")
@click.option("--input", "microphone", metavar="NAME", help="The microphone, by part of its name.")
@click.option("--output", "speaker", metavar="NAME", help="The speaker, or default.")
@click.option("--earpiece", metavar="NAME", help="A second output, for the secrets; or none.")
@click.option("--voice", metavar="NAME", help="The host's voice.")
@options.model
def command(model: Path | None, **flags: str | None) -> None:
    """Check the model, voice, devices and levels, aloud and in print.

    A device or voice that you name is remembered if it can be opened.
    """
    from voice_host.doctor.examination import Doctor
    from voice_host.doctor.levels import Diagnosis
    from voice_host.folders import home_folder
    from voice_host.narration.trouble import cannot_save
    from voice_host.storage.home import Home

    chosen: dict[str, Any] = {setting: name for setting, name in flags.items() if name}
    with Home(home_folder()) as home, ExitStack() as stack:
        settings = home.household.settings
        if chosen.get("earpiece", "").casefold() == "none":
            del chosen["earpiece"]
            settings = settings.without_earpiece()
        doctor = Doctor(replace(settings, **chosen), stack)
        doctor.examine(model)

        kept = {setting: name for setting, name in chosen.items() if setting in doctor.working}
        home.keep_household(replace(home.household, settings=replace(settings, **kept)))
        warnings = [*home.warnings(), *([cannot_save(home.failure)] if home.failure else [])]
        for warning in warnings:
            doctor.report(Diagnosis(warning, failed=True))
        if kept and not warnings:
            doctor.report(Diagnosis(f"Remembered: {', '.join(kept)}."))
        problems = doctor.problems
        summary = f"I found {counted(problems, 'problem')}."
        doctor.report(Diagnosis(summary if problems else "All is well."))
    sys.exit(1 if problems else 0)
