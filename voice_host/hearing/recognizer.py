"""The two jobs that a speech recognizer does for the listener."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

import numpy as np

from voice_host.hearing.vocabulary import Vocabulary
from voice_host.sound import Samples


class TimedWord(NamedTuple):
    text: str
    start: float  # seconds into the window
    end: float


class Reading(NamedTuple):
    """One way to take a window of sound."""

    words: tuple[TimedWord, ...]
    score: float  # log likelihood, comparable with other readings of the same sound


Spotter = Callable[[Samples], bool]  # takes the next step; true if a target may just have ended
Reader = Callable[[Samples], list[Reading]]  # takes a window; the best reading is first


class Recognizer(Protocol):
    def knows(self, word: str) -> bool: ...

    def spotter(self, vocabulary: Vocabulary) -> Spotter: ...

    def reader(self, vocabulary: Vocabulary) -> Reader: ...


def as_pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes()
