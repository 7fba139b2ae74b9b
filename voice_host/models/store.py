"""Where the installed models are. Vosk's, which the host needs, is fetched the first time."""

import os
from collections.abc import Callable
from pathlib import Path

from voice_host.errors import HostError
from voice_host.folders import models_folder
from voice_host.models import catalogue
from voice_host.models.checks import fault, vosk_root
from voice_host.models.install import fetch
from voice_host.models.progress import Progress

LARGE_MODEL_VARIABLE = "VOICE_HOST_LARGE_MODEL"  # a folder, or "none"


def find_vosk(named: Path | None, report: Callable[[str], None]) -> Path | None:
    """A Vosk model's folder, or None, after one line of report, where none can be had."""
    if folder := installed_vosk(named):
        return folder
    try:
        return fetch(catalogue.VOSK, models_folder(), Progress(report), hurry=True)
    except HostError as error:
        report(f"Listening with PocketSphinx, which hears far worse than Vosk. {error}")
        return None


def installed_vosk(named: Path | None) -> Path | None:
    """The named folder, else VOICE_HOST_MODEL, else the installed model. Never downloads."""
    if named:
        folder, remedy = named, "give --model a small Vosk model's folder, or leave it out."
    elif variable := os.environ.get("VOICE_HOST_MODEL"):
        folder = Path(variable)
        remedy = "set VOICE_HOST_MODEL to a small Vosk model's folder, or unset it."
    else:
        folder = models_folder() / catalogue.VOSK.name
        remedy = "replace it with: voice-host models fetch"
        if not os.path.exists(folder):  # noqa: PTH110 (Path.exists raises for a locked parent)
            return None
    if folder.suffix.lower() == ".zip":
        raise HostError(f"{folder} is a zip; install it with: voice-host models add {folder}")
    folder = vosk_root(folder)
    if cause := fault(catalogue.VOSK, folder):
        raise HostError(f"The model folder {folder} cannot be used because {cause}; {remedy}")
    return folder


def installed_parakeet() -> Path | None:
    """The large model's folder, if it is there and whole. Never downloads."""
    folder = parakeet_folder()
    return folder if folder and not fault(catalogue.PARAKEET, folder) else None


def parakeet_folder() -> Path | None:
    """Where the large model would be, or None if it is switched off."""
    if named := os.environ.get(LARGE_MODEL_VARIABLE):
        return None if named.lower() == "none" else Path(named)
    return models_folder() / catalogue.PARAKEET.name


def installed_piper_voices() -> dict[str, Path]:
    """The .onnx file of each voice that is installed and whole, by name."""
    return {
        voice.name: models_folder() / voice.name / voice.downloads[0].file_name
        for voice in catalogue.PIPER_VOICES
        if not fault(voice, models_folder() / voice.name)
    }
