"""What a speech recognizer does for the listeners."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

import numpy as np

from voice_host.audio_format import Samples

Phrase = tuple[str, ...]  # of words that the recognizer knows

LONGEST_WINDOW = 3.6  # seconds that a reader takes at once


class Grammar(NamedTuple):
    """Phrases, each with how likely it is beside the others. A rare word weighs 1."""

    wanted: Mapping[Phrase, int]
    decoys: Mapping[Phrase, int]  # the commonest first


class TimedWord(NamedTuple):
    text: str
    start: float = 0.0
    end: float = 0.0

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2


class Reading(NamedTuple):
    """One way to take a window of sound. Times count from the window's start."""

    words: tuple[TimedWord, ...]
    score: float  # log likelihood, comparable with other readings of the same sound


# Takes the next step of sound. Gives the words of the utterance so far, and whether it has ended.
Spotter = Callable[[Samples], tuple[list[str], bool]]
# Takes a window. The best reading comes first, and none that is left out beats the last.
Reader = Callable[[Samples], list[Reading]]


class Recognizer(Protocol):
    most_decoys: int  # how many common words a grammar should hold
    gives_rivals: bool  # whether a reader gives more readings than its best

    def knows(self, word: str) -> bool: ...

    def spotter(self, grammar: Grammar) -> Spotter | None:
        """None if it cannot follow speech, and so needs a pause after each phrase."""

    def reader(self, grammar: Grammar) -> Reader: ...

    def dictation(self) -> Reader:
        """A reader of any English."""


def as_pcm(samples: Samples, hiss: float = 1e-4) -> bytes:
    """With a faint hiss, always the same, because no recognizer was trained on true silence."""
    noisy = samples + np.random.default_rng(0).normal(0, hiss, len(samples))
    return bytes((np.clip(noisy, -1, 1) * 32767).astype(np.int16).tobytes())
