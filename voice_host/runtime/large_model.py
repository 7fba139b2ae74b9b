"""Offering the large model, fetching it behind a game, and taking it into use."""

import time
from collections.abc import Iterator
from contextlib import ExitStack

import numpy as np
from threadpoolctl import threadpool_limits

from voice_host.errors import HostError
from voice_host.models.background import BackgroundFetch, room_for_parakeet
from voice_host.models.catalogue import PARAKEET
from voice_host.models.store import installed_parakeet
from voice_host.narration import trouble
from voice_host.runtime.listener_process import ListenerProcess

# Multiplications a second on one core. The model itself is timed once it is there.
LEAST_SPEED = 12e9


def megabytes_to_offer() -> int | None:
    """None if the model is there already, or this machine could not run it."""
    if installed_parakeet() or not room_for_parakeet():
        return None
    return PARAKEET.megabytes if _speed() >= LEAST_SPEED else None


def _speed() -> float:
    matrix, times = np.ones((256, 256), np.float32), []
    with threadpool_limits(1):
        for _ in range(20):
            began = time.perf_counter()
            np.matmul(matrix, matrix)
            times.append(time.perf_counter() - began)
    return 256**3 / min(times)


class LargeModel:
    def __init__(self, listener: ListenerProcess, stack: ExitStack) -> None:
        self._listener, self._stack = listener, stack
        self._fetch: BackgroundFetch | None = None

    def fetch(self) -> None:
        self._fetch = self._fetch or self._stack.enter_context(BackgroundFetch())

    def notices(self, *, between_cards: bool) -> Iterator[str]:
        """Loading it takes seconds, so that waits until nobody is guessing."""
        while self._listener.notices:
            yield self._listener.notices.pop(0)
        if not (self._fetch and between_cards):
            return
        try:
            if folder := self._fetch.poll():
                self._fetch = None
                self._listener.use_large_model(folder)
        except HostError as error:
            self._fetch = None
            yield trouble.large_model_not_fetched(str(error))
