"""The large model for the tests that are marked as needing it, fetched as a user fetches it.

VOICE_HOST_LARGE_MODEL may name one that is at hand, or be "none" to try the stand-in.
"""

import os
import shutil
import sys
import zlib
from pathlib import Path

import voice_host.models
from voice_host.models import catalogue, install
from voice_host.models.checks import fault
from voice_host.models.progress import Progress

CACHE = Path(__file__).parent / ".models"
OUTCOME = "VOICE_HOST_TESTS_LARGE_MODEL"
NOT_TESTED = (
    "Parakeet's weights could not be had, so the tests that need them DID NOT RUN. "
    "facebook/wav2vec2-base-960h stood in, to test downloading, quantizing and decoding."
)


def prepare(wanted):
    named = os.environ.get("VOICE_HOST_LARGE_MODEL")
    os.environ[OUTCOME] = (named or str(_fetched() or "")) if wanted and named != "none" else ""


def folder():
    return Path(os.environ[OUTCOME]).resolve() if os.environ[OUTCOME] else None


def _fetched():
    """None if the hub refuses it. Any other failure is the tests' failure."""
    # A changed converter must not be judged by what the old one made.
    code = Path(voice_host.models.__file__).parent
    converter = (code / "conversion.py").read_bytes() + (code / "onnx_writer.py").read_bytes()
    models = CACHE / f"large-{zlib.crc32(converter):08x}"
    for stale in set(CACHE.glob("large-*")) - {models}:
        shutil.rmtree(stale)
    if not fault(catalogue.PARAKEET, models / catalogue.PARAKEET.name):
        return models / catalogue.PARAKEET.name
    progress = Progress(lambda line: print(line, file=sys.stderr))
    try:
        return install.fetch(catalogue.PARAKEET, models, progress)
    except install.FetchFailed as failure:
        if "answered with error" not in str(failure.cause):
            raise
        progress.say(str(failure))
        return None
