"""Loading each recognizer's files from wherever the user keeps them."""

import contextlib
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import pocketsphinx
import vosk

from voice_host.audio_format import Samples
from voice_host.errors import HostError
from voice_host.folders import ascii_name
from voice_host.models import parakeet
from voice_host.models.features import log_mel
from voice_host.onnx_session import open_session

THREADS = 2  # of the large model. The second nearly halves the wait for a reading.


def load_vosk(folder: Path, settings: Sequence[str]) -> vosk.Model:
    """Vosk reads settings only from the model's folder, which is not ours to change."""
    _require_address_space()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        twin = Path(temporary)
        try:
            for part in ("am", "graph", "ivector"):
                shutil.copytree(folder / part, twin / part, copy_function=_link_or_copy)
            (twin / "conf").mkdir()
            # Dither is random, so with it the same sound would not get the same verdict.
            for file, lines in {"mfcc.conf": ["--dither=0"], "model.conf": settings}.items():
                own = (folder / "conf" / file).read_text(encoding="utf-8")
                (twin / "conf" / file).write_text("\n".join([own, *lines, ""]), encoding="utf-8")
            with ascii_name(twin) as name:
                return vosk.Model(name)
        except Exception as error:  # Vosk raises nothing narrower
            raise HostError(
                f"The speech model in {folder} cannot be loaded. "
                "Download it again, or name another with --model."
            ) from error


def load_parakeet(folder: Path) -> tuple[Callable[[Samples], Samples], tuple[str, ...]]:
    """The network, from a window of sound to log probabilities, and the word pieces of those."""
    try:
        session = open_session(folder / parakeet.GRAPH, intra_op_num_threads=THREADS)
        pieces = tuple(json.loads((folder / parakeet.PIECES).read_bytes()))
    except Exception as error:  # onnxruntime's errors share nothing narrower
        raise HostError(
            "The large model cannot be loaded. Get it again with: voice-host models fetch parakeet"
        ) from error
    return lambda window: session.run(None, {"features": log_mel(window)})[0], pieces


def sphinx_folder() -> Path:
    return Path(pocketsphinx.get_model_path("en-us"))


def load_sphinx(**settings: object) -> pocketsphinx.Decoder:
    """A decoder with PocketSphinx's own sounds and dictionary, and no language model."""
    with ascii_name(sphinx_folder()) as name:
        return pocketsphinx.Decoder(
            hmm=f"{name}/en-us", dict=f"{name}/cmudict-en-us.dict", lm=None, **settings
        )


def load_language_model() -> pocketsphinx.NGramModel:
    with ascii_name(sphinx_folder()) as name:
        return pocketsphinx.NGramModel.readfile(f"{name}/en-us.lm.bin")


def _require_address_space() -> None:
    """Vosk's OpenBLAS asks for ever for memory that it is refused, deaf to signals."""
    if sys.platform == "linux":
        import resource

        if 0 <= resource.getrlimit(resource.RLIMIT_AS)[0] < 3e9:
            raise HostError("The speech model needs 3 GB of address space. Raise ulimit -v.")


def _link_or_copy(source: str, copy: str) -> None:
    # A hard link cannot cross disks, and Windows allows symbolic ones only to some users.
    for link in (os.link, os.symlink):
        with contextlib.suppress(OSError):
            link(Path(source).resolve(), copy)
        if Path(copy).exists():
            return
    shutil.copyfile(source, copy)
