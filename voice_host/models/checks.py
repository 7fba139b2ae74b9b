"""Whether a folder holds a model that will load."""

import json
import subprocess
import sys
import zlib
from contextlib import suppress
from pathlib import Path

from voice_host.models import catalogue, parakeet
from voice_host.models.catalogue import Model

VOSK_PARTS = ("am", "conf", "graph", "ivector")
VOSK_FILES = (
    "am/final.mdl",
    "conf/mfcc.conf",
    "conf/model.conf",
    "graph/Gr.fst",
    "graph/HCLr.fst",
    "graph/disambig_tid.int",
    "graph/phones/word_boundary.int",
)
# Of the catalogue's model. It spares that model the trial, which takes a second at every start.
KNOWN_GOOD_CRC = 0x675674C2

TRIAL = """
import vosk
recognizer = vosk.KaldiRecognizer(vosk.Model("."), 16000, '["yes", "no", "[unk]"]')
recognizer.SetWords(True)
recognizer.AcceptWaveform(bytes(range(250)) * 128)
recognizer.FinalResult()
"""


def fault(model: Model, folder: Path) -> str | None:
    """What is wrong with the model in `folder`, worded to follow "because"."""
    if model == catalogue.VOSK:
        return _vosk_fault(folder)
    if model.name == catalogue.PARAKEET.name:
        return _parakeet_fault(folder)
    return _voice_fault(model, folder)


def vosk_root(folder: Path) -> Path:
    """The model's own folder, which a zip and the program that unpacked it may each have nested."""
    with suppress(OSError):  # which `fault` will put into words
        for pattern in ("am/final.mdl", "*/am/final.mdl", "*/*/am/final.mdl"):
            if found := sorted(folder.glob(pattern)):
                return found[0].parent.parent
    return folder


def _vosk_fault(folder: Path) -> str | None:
    try:
        if folder / "am" not in folder.iterdir():  # is_dir hides the cause from Python 3.14 on
            return "it holds no Vosk model"
        if (folder / "graph/HCLG.fst").is_file():
            return "it is one of Vosk's large models, which cannot listen for chosen words"
        for name in VOSK_FILES:
            if not (folder / name).is_file() or not (folder / name).stat().st_size:
                return f"its file {name} is missing or empty"
            # Vosk takes half of a table of numbers without complaint.
            if name.endswith(".int") and not (folder / name).read_bytes().endswith(b"\n"):
                return f"its file {name} is cut off"
        if _crc(folder) == KNOWN_GOOD_CRC or _survives_trial(folder):
            return None
    except (FileNotFoundError, NotADirectoryError):
        return "there is no such folder"
    except OSError as error:
        return f"it cannot be read ({error.strerror})"
    return "one of its files is cut off, damaged or missing"


def _parakeet_fault(folder: Path) -> str | None:
    try:
        manifest = json.loads((folder / parakeet.MANIFEST).read_bytes())
        if manifest["format"] != parakeet.FORMAT:
            return "another release of voice-host converted it"
        for name in (parakeet.GRAPH, parakeet.WEIGHTS, parakeet.PIECES):
            if (folder / name).stat().st_size != manifest["sizes"][name]:
                return f"its file {name} is cut off or damaged"
    except OSError as error:
        return f"its file {Path(error.filename or '').name} cannot be read ({error.strerror})"
    except (ValueError, KeyError, TypeError):
        return f"its file {parakeet.MANIFEST} is damaged"
    return None


def _voice_fault(voice: Model, folder: Path) -> str | None:
    weights, settings = voice.downloads
    try:
        if (folder / weights.file_name).stat().st_size != weights.size:
            return f"{weights.file_name} is cut off or damaged"
        json.loads((folder / settings.file_name).read_bytes())
    except OSError:
        return f"it needs both {weights.file_name} and {settings.file_name}"
    except ValueError:
        return f"{settings.file_name} is cut off or damaged"
    return None


def _crc(folder: Path) -> int:
    crc = 0
    for part in VOSK_PARTS:
        for path in sorted((folder / part).rglob("[!.]*.*"), key=Path.as_posix):
            crc = zlib.crc32(path.name.encode(), crc)
            with path.open("rb") as file:
                while block := file.read(1 << 20):
                    crc = zlib.crc32(block, crc)
    return crc


def _survives_trial(folder: Path) -> bool:
    """A child goes first, since damage can kill the process.

    A cut-off HCLr.fst loads, and then ends the first recognizer with a segmentation fault.
    A cut-off splice.conf aborts.
    """
    trial = [sys.executable, "-P", "-c", TRIAL]
    try:  # from inside the folder, for the reason that `folders.ascii_name` gives
        return subprocess.run(trial, cwd=folder, capture_output=True, timeout=120).returncode == 0
    except subprocess.TimeoutExpired:
        return False
