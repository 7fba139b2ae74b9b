"""Putting a model in the models folder whole or not at all, and taking it out."""

import errno
import lzma
import shutil
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from voice_host.errors import HostError
from voice_host.folders import models_folder
from voice_host.models import catalogue
from voice_host.models.catalogue import Model
from voice_host.models.checks import VOSK_PARTS, fault, vosk_root
from voice_host.models.download import DownloadFailed, download

MAX_UNPACKED_BYTES = 1_000_000_000
MAX_FILES = 1_000
# RuntimeError is what zipfile raises for a password or an unknown compression.
DAMAGED_ZIP = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError)


class Unusable(Exception):
    """Its message is the cause, worded to follow "because"."""


def fetch(model: Model, report: Callable[[str], None]) -> None:
    try:
        with _workbench() as bench:
            folder = bench / "download"
            folder.mkdir()
            for wanted in model.downloads:
                download(wanted, folder / wanted.file_name, report)
            if model == catalogue.VOSK:
                folder = vosk_root(_unpack(folder / model.downloads[0].file_name, bench))
            _put_in_place(model, folder, bench)
    except (DownloadFailed, Unusable) as cause:
        addresses = " and ".join(wanted.addresses[0] for wanted in model.downloads)
        raise HostError(
            f"{model.name} could not be downloaded because {cause}; "
            f"get {addresses} by hand and run: voice-host models add FILE"
        ) from None
    report(f"Installed {model.name}.")


def add(source: Path) -> Model:
    """Install a copy of a zip, a folder or a voice's file that was brought by hand."""
    try:
        with _workbench() as bench:
            if not source.exists():
                raise Unusable("there is no such file or folder")
            if not source.is_dir() and not source.name.endswith((".onnx", ".onnx.json")):
                model, folder = _identify(_unpack(source, bench))
            else:
                model, original = _identify(source)
                folder = _copy(model, original, bench)
            _put_in_place(model, folder, bench)
            return model
    except Unusable as cause:
        raise HostError(
            f"{source} was not added because {cause}; "
            "name a small Vosk model's zip or folder, or a voice that voice-host models lists."
        ) from None


def remove(model: Model) -> None:
    if not (models_folder() / model.name).exists():
        raise HostError(f"{model.name} is not installed; voice-host models lists those that are.")
    with _workbench() as bench:
        (models_folder() / model.name).rename(bench / "old")


@contextmanager
def _workbench() -> Iterator[Path]:
    """An empty folder on the models' own disk, so that one rename installs what was made in it."""
    import filelock

    bench = models_folder() / ".unfinished"
    try:
        models_folder().mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(models_folder() / ".lock", timeout=0):
            shutil.rmtree(bench, ignore_errors=True)  # left by a host that was killed
            bench.mkdir()
            try:
                yield bench
            finally:
                shutil.rmtree(bench, ignore_errors=True)
    except filelock.Timeout:
        raise HostError("Another voice-host is installing a model; let it finish first.") from None
    except OSError as error:
        raise HostError(
            f"The models in {models_folder()} could not be changed ({error.strerror or error}); "
            "check the free space and the permissions."
        ) from None


def _unpack(archive: Path, bench: Path) -> Path:
    try:
        with zipfile.ZipFile(archive) as zipped:
            files = zipped.infolist()
            if len(files) > MAX_FILES or sum(file.file_size for file in files) > MAX_UNPACKED_BYTES:
                raise Unusable("the zip holds more than 1 GB or 1,000 files")
            # Windows paths know both kinds of slash. zipfile makes no symbolic links.
            paths = [PureWindowsPath(file.filename) for file in files]
            if any(path.anchor or ".." in path.parts for path in paths):
                raise Unusable("the zip names files outside its own folder")
            zipped.extractall(bench / "unpacked")
    except DAMAGED_ZIP:
        raise Unusable("it is not a zip, or is cut off or damaged") from None
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise
        raise Unusable(f"it is damaged or cannot be read ({error.strerror or error})") from None
    return bench / "unpacked"


def _identify(source: Path) -> tuple[Model, Path]:
    """Which model this is, and the folder that has its files."""
    if (vosk_root(source) / "am").is_dir():
        return catalogue.VOSK, vosk_root(source)
    files = [*source.glob("*.onnx*"), *source.glob("*/*.onnx*")] if source.is_dir() else [source]
    for voice in catalogue.PIPER_VOICES:
        for file in files:
            if file.name in (wanted.file_name for wanted in voice.downloads):
                return voice, file.parent
    raise Unusable("it holds no model that the host knows")


def _copy(model: Model, original: Path, bench: Path) -> Path:
    """Only the model's own files: a voice may lie among all the user's other downloads."""
    names = VOSK_PARTS if model == catalogue.VOSK else [file.file_name for file in model.downloads]
    for name in names:
        for file in (original / name, *(original / name).rglob("*")):
            if file.is_file():
                copy = bench / "copy" / file.relative_to(original)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)  # without a memory stick's read-only permissions
    return bench / "copy"


def _put_in_place(model: Model, folder: Path, bench: Path) -> None:
    if cause := fault(model, folder):
        raise Unusable(cause)
    place = models_folder() / model.name
    if place.exists():
        place.rename(bench / "old")
    folder.rename(place)
