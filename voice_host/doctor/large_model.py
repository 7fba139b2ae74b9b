"""What the doctor says of the large model. The host is whole without it."""

import os

from voice_host.doctor.levels import Diagnosis
from voice_host.models import catalogue
from voice_host.models.background import parakeet_begun, room_for_parakeet
from voice_host.models.checks import fault
from voice_host.models.store import LARGE_MODEL_VARIABLE, parakeet_folder

FETCH = "run: voice-host models fetch parakeet"


def diagnosis() -> Diagnosis:
    folder, named = parakeet_folder(), os.environ.get(LARGE_MODEL_VARIABLE)
    if folder is None:
        return Diagnosis("The large model is switched off.")
    if not (cause := fault(catalogue.PARAKEET, folder)):
        return Diagnosis("The large model is in place.")
    if named or os.path.exists(folder):  # noqa: PTH110 (Path.exists raises for a locked parent)
        remedy = f"set {LARGE_MODEL_VARIABLE} to its folder, or unset it." if named else FETCH
        return Diagnosis(f"The large model cannot be used because {cause}; {remedy}", failed=True)
    if not room_for_parakeet():
        return Diagnosis("The large model is not installed, and this machine cannot take it.")
    if parakeet_begun():
        return Diagnosis(f"The large model is partly downloaded. For the rest, {FETCH}")
    return Diagnosis(f"The large model is not installed. To hear sentences better, {FETCH}")
