"""Putting a model in the models folder whole or not at all, and taking it out."""

import errno
import lzma
import math
import shutil
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from voice_host.errors import HostError
from voice_host.folders import models_folder
from voice_host.models import catalogue, parakeet
from voice_host.models.catalogue import Model
from voice_host.models.checks import VOSK_PARTS, fault, vosk_root
from voice_host.models.progress import Progress

MAX_UNPACKED_BYTES = 1_000_000_000
MAX_FILES = 1_000
SPARE_BYTES = 100_000_000  # left free, so that the game can still be saved
# RuntimeError is what zipfile raises for a password or an unknown compression.
DAMAGED_ZIP = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError)


class BadModel(Exception):
    """Its message is the cause, worded to follow "because"."""


class FetchFailed(HostError):
    def __init__(self, model: Model, cause: Exception) -> None:
        self.cause = cause
        addresses = " and ".join(wanted.addresses[0] for wanted in model.downloads)
        super().__init__(
            f"{model.name} could not be downloaded because {cause}. "
            f"Try again with: voice-host models fetch {model.name}; "
            f"or get {addresses} by hand and run: voice-host models add FILE"
        )


def fetch(model: Model, models: Path, progress: Progress, hurry: bool = False) -> Path:
    """Install the model in the folder `models`, going on from where an earlier try stopped."""
    from voice_host.models.download import DownloadFailed, download

    downloads = _downloads(model, models)
    try:
        with _workbench(models, model.name) as bench:
            _check_space(model, models)
            downloads.mkdir(exist_ok=True)
            try:
                for wanted in model.downloads:
                    target = downloads / wanted.file_name
                    download(wanted, target, progress.of(wanted, target), hurry)
            finally:
                if not downloaded(model, models):
                    shutil.rmtree(downloads)
            folder = _made_from(downloads, model, bench, progress)
            place = _put_in_place(model, folder, bench)
    except BadModel as cause:
        shutil.rmtree(downloads, ignore_errors=True)
        raise FetchFailed(model, cause) from None
    except DownloadFailed as cause:
        raise FetchFailed(model, cause) from None
    progress.say(f"Installed {model.name}.")
    return place


def downloaded(model: Model, models: Path) -> int:
    """How many bytes an unfinished fetch has left."""
    return sum(file.stat().st_size for file in _downloads(model, models).glob("*"))


def space_lacking(model: Model, models: Path) -> int:
    """How many more bytes must be free to fetch the model, which may be none."""
    needed = model.size - downloaded(model, models) + model.made_size + SPARE_BYTES
    disk = next(folder for folder in (models, *models.parents) if folder.exists())
    return max(0, needed - shutil.disk_usage(disk).free)


def add(source: Path) -> Model:
    """Install a copy of a zip, a folder or a model's file that was brought by hand."""
    try:
        with _workbench(models_folder(), "added") as bench:
            if not source.exists():
                raise BadModel("there is no such file or folder")
            if source.is_dir() or source.suffix in (".onnx", ".json", ".safetensors"):
                model, original = _identify(source)
            else:
                model, original = _identify(_unpack(source, bench))
            _put_in_place(model, _own_copy(model, original, bench), bench)
            return model
    except BadModel as cause:
        raise HostError(
            f"{source} was not added because {cause}; name a small Vosk model's zip or folder, "
            "or the files of another model that voice-host models lists."
        ) from None


def remove(model: Model) -> None:
    """The model, and any unfinished download of it."""
    models = models_folder()
    found = [path for path in (models / model.name, _downloads(model, models)) if path.exists()]
    if not found:
        raise HostError(f"{model.name} is not installed; voice-host models lists those that are.")
    with _workbench(models, model.name) as bench:
        for path in found:
            path.rename(bench / path.name)


def _downloads(model: Model, models: Path) -> Path:
    return models / f"{model.name}.partial"


def _check_space(model: Model, models: Path) -> None:
    if lacking := space_lacking(model, models):
        raise HostError(
            f"The disk that holds {models} is too full for {model.name}; "
            f"free {math.ceil(lacking / 1e6):,} MB more, and fetch it again."
        )


@contextmanager
def _workbench(models: Path, name: str) -> Iterator[Path]:
    """An empty folder on the models' own disk, so that one rename installs what was made in it.

    Each model has its own, so that a long download holds up no other.
    """
    import filelock

    bench = models / f".{name}.unfinished"
    try:
        models.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(models / f".{name}.lock", timeout=0):
            shutil.rmtree(bench, ignore_errors=True)  # left by a host that was killed
            bench.mkdir()
            try:
                yield bench
            finally:
                shutil.rmtree(bench, ignore_errors=True)
    except filelock.Timeout:
        raise HostError(
            "Another voice-host is installing that model; let it finish first."
        ) from None
    except OSError as error:
        raise HostError(
            f"The models in {models} could not be changed ({error.strerror or error}); "
            "check the free space and the permissions."
        ) from None


def _unpack(archive: Path, bench: Path) -> Path:
    try:
        with zipfile.ZipFile(archive) as zipped:
            files = zipped.infolist()
            if len(files) > MAX_FILES or sum(file.file_size for file in files) > MAX_UNPACKED_BYTES:
                raise BadModel("the zip holds more than 1 GB or 1,000 files")
            # Windows paths know both kinds of slash. zipfile makes no symbolic links.
            paths = [PureWindowsPath(file.filename) for file in files]
            if any(path.anchor or ".." in path.parts for path in paths):
                raise BadModel("the zip names files outside its own folder")
            zipped.extractall(bench / "unpacked")
    except DAMAGED_ZIP:
        raise BadModel("it is not a zip, or is cut off or damaged") from None
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise
        raise BadModel(f"it is damaged or cannot be read ({error.strerror or error})") from None
    return bench / "unpacked"


def _made_from(downloads: Path, model: Model, bench: Path, progress: Progress) -> Path:
    if model == catalogue.VOSK:
        return vosk_root(_unpack(downloads / model.downloads[0].file_name, bench))
    if model.name == catalogue.PARAKEET.name:
        progress.say("Converting it, which takes up to a minute.")
        return _converted(downloads, bench)
    return downloads


def _converted(published: Path, bench: Path) -> Path:
    from voice_host.models.conversion import convert

    (bench / "converted").mkdir()
    convert(published, bench / "converted")
    return bench / "converted"


def _identify(source: Path) -> tuple[Model, Path]:
    """Which model this is, and the folder that has its files."""
    if (vosk_root(source) / "am").is_dir():
        return catalogue.VOSK, vosk_root(source)
    if (source / parakeet.MANIFEST).is_file() and (source / parakeet.WEIGHTS).is_file():
        return catalogue.PARAKEET, source
    files = [*source.glob("*"), *source.glob("*/*")] if source.is_dir() else [source]
    for model in (*catalogue.PIPER_VOICES, catalogue.PARAKEET):
        for file in files:
            if file.name in (wanted.file_name for wanted in model.downloads):
                return model, file.parent
    raise BadModel("it holds no model that the host knows")


def _own_copy(model: Model, original: Path, bench: Path) -> Path:
    """Only the model's own files: a voice may lie among all the user's other downloads."""
    if model == catalogue.VOSK:
        return _copy(VOSK_PARTS, original, bench)
    if model != catalogue.PARAKEET:
        return _copy([file.file_name for file in model.downloads], original, bench)
    if (original / parakeet.WEIGHTS).is_file():  # converted on another machine
        return _copy(parakeet.FILES, original, bench)
    for wanted in model.downloads:  # other networks are published under the same names
        if not (original / wanted.file_name).is_file():
            raise BadModel(f"it needs {wanted.file_name} too")
        if not wanted.matches(original / wanted.file_name):
            raise BadModel(f"{wanted.file_name} is not that of {model.name}, or is damaged")
    return _converted(original, bench)


def _copy(names: Sequence[str], original: Path, bench: Path) -> Path:
    for name in names:
        for file in (original / name, *(original / name).rglob("*")):
            if file.is_file():
                copy = bench / "copy" / file.relative_to(original)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)  # without a memory stick's read-only permissions
    return bench / "copy"


def _put_in_place(model: Model, folder: Path, bench: Path) -> Path:
    if cause := fault(model, folder):
        raise BadModel(cause)
    place = bench.parent / model.name
    if place.exists():
        place.rename(bench / "old")
    folder.rename(place)
    shutil.rmtree(_downloads(model, bench.parent), ignore_errors=True)
    return place
