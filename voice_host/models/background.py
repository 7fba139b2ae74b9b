"""Fetching the large model during a game, in a worker process that gives way to the host."""

import os
import sys
import threading
from importlib.util import find_spec
from pathlib import Path
from typing import Self

import psutil

from voice_host.errors import HostError
from voice_host.folders import models_folder
from voice_host.models import catalogue, install
from voice_host.models.progress import Progress
from voice_host.models.store import LARGE_MODEL_VARIABLE
from voice_host.worker_process import Parent, Worker, WorkerLost

MEMORY_NEEDED = 3_500_000_000  # bytes in all. A "4 GB" machine reports a little more than this.
NO_LIMIT = 1e9  # seconds. The download has timeouts of its own.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "VECLIB_MAXIMUM_THREADS": "1"}


def room_for_parakeet() -> bool:
    """Whether the large model is worth offering: it would be used, and it would fit."""
    try:
        return (
            not os.environ.get(LARGE_MODEL_VARIABLE)
            and find_spec("onnxruntime") is not None
            and psutil.virtual_memory().total >= MEMORY_NEEDED
            and not install.space_lacking(catalogue.PARAKEET, models_folder())
        )
    except OSError:  # the models' folder cannot be read
        return False


def parakeet_begun() -> bool:
    """Whether an unfinished download is waiting to be resumed."""
    return install.downloaded(catalogue.PARAKEET, models_folder()) > 0


class BackgroundFetch:
    """Starts at once. Whatever has come when it is closed is kept for the next fetch."""

    def __init__(self) -> None:
        self._outcome: Path | HostError | None = None
        self._worker = Worker(__name__, ONE_THREAD)
        self._worker.send((catalogue.PARAKEET, models_folder()))
        threading.Thread(target=self._await_outcome, daemon=True).start()

    def poll(self) -> Path | None:
        """The model's folder once it is installed. A failure is raised, as a `HostError`."""
        if isinstance(self._outcome, HostError):
            raise self._outcome
        return self._outcome

    def close(self) -> None:
        self._worker.kill()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _await_outcome(self) -> None:
        try:
            self._outcome = self._worker.receive(NO_LIMIT)
        except WorkerLost:
            self._outcome = HostError("The large model's download was stopped before its end.")
        self.close()


def _work() -> None:
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)
    parent = Parent()
    model, models = parent.inbox.get()
    try:
        parent.send(install.fetch(model, models, Progress(lambda line: None)))
    except install.FetchFailed as failure:  # without its addresses, since it may be spoken
        parent.send(HostError(f"The large model could not be downloaded because {failure.cause}."))
    except HostError as error:
        parent.send(error)
    parent.exit()


if __name__ == "__main__":
    _work()
