"""The large model. It spells what it hears, so any phrase can be scored, with no dictionary."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voice_host.audio_format import Samples
from voice_host.hearing.recognizer import TimedWord
from voice_host.models.loading import load_parakeet

FRAME = 0.08  # seconds for each row of the model's output
WORD_START = "▁"
BLANK_COST = 2.0  # in noise the model would sooner write nothing
SPLIT_COST = 2  # for a space more or less: "light house"
LONGEST_PIECE = 12  # letters
LAST_PIECE = 0.15  # seconds that a word goes on for after its last piece is written
NEVER = -1e4


class Spelling(NamedTuple):
    """A phrase at its likeliest place in a window."""

    score: float  # in natural logarithms; 0 if it is part of the best reading
    start: float
    end: float


class Transcript:
    """How likely each piece of a word is at each moment of a window that began at `start`."""

    def __init__(self, log_probs: Samples, pieces: tuple[str, ...], start: float) -> None:
        self._pieces, self._start = pieces, start
        self._ids = log_probs.argmax(axis=1)
        scores = log_probs - BLANK_COST * (np.arange(len(pieces) + 1) == len(pieces))
        self._behind = scores - scores.max(axis=1, keepdims=True)
        new_word = self._behind[:, _word_starts(pieces)].max(axis=1)
        self._word_is_over = np.zeros(len(scores) + 1)  # before each frame
        for at in reversed(range(len(scores))):
            silent = self._behind[at, -1] + self._word_is_over[at + 1]
            self._word_is_over[at] = max(new_word[at], silent)

    @property
    def words(self) -> list[TimedWord]:
        """The best reading."""
        words: list[TimedWord] = []
        ids = self._ids
        for at in np.flatnonzero((np.diff(ids, prepend=-1) != 0) & (ids % len(self._pieces) > 0)):
            piece, time = self._pieces[ids[at]], self._start + int(at) * FRAME
            begun = words.pop() if words and piece[0] != WORD_START else TimedWord("", time)
            words.append(
                TimedWord(begun.text + piece.strip(WORD_START), begun[1], time + LAST_PIECE)
            )
        return [word for word in words if word.text]

    def find(self, phrase: str, ends: tuple[float, float] = (0, np.inf)) -> Spelling:
        """Anything may be said around it. It must end between the two times."""
        scores, starts = self._align(phrase, 0.0)
        times = self._start + np.arange(len(scores)) * FRAME + LAST_PIECE
        scores = np.where((ends[0] < times) & (times < ends[1]), scores, NEVER)
        at = int(scores.argmax())
        start = self._start + float(starts[at] - 1) * FRAME
        return Spelling(float(scores[at]), start, float(times[at]))

    def score(self, sentence: str, start: float, end: float) -> float:
        """As all that is said between the two times."""
        times = self._start + np.arange(len(self._behind)) * FRAME
        silence = np.cumsum(self._behind[:, -1] * ((start < times) & (times < end)))
        scores, _ = self._align(sentence, np.append(0, silence[:-1]))
        return float(np.max(scores + silence[-1] - silence))

    def _align(self, phrase: str, before: Samples | float) -> tuple[Samples, Samples]:
        """Viterbi's search over all its spellings: for each last frame, the score and the first."""
        first, last, piece, cost = _arcs(phrase, self._pieces)
        # The start rides in the imaginary part, since complex numbers compare by the real one.
        entries = np.broadcast_to(before, len(self._behind)) + 1j * np.arange(len(self._behind))
        on = np.full(len(piece), NEVER, complex)  # while that piece is being written
        reached = np.full(last.max(initial=0) + 1, NEVER, complex)  # after so many letters
        ends = np.full(len(entries), NEVER, complex)
        for at, behind in enumerate(self._behind if len(piece) else ()):
            reached[0] = entries[at]
            on = np.maximum(on, reached[first] - cost) + behind[piece]
            reached += behind[-1]
            reached[-1] = NEVER
            np.maximum.at(reached, last, on)
            ends[at] = reached[-1] + self._word_is_over[at + 1]
        return ends.real, ends.imag


class Parakeet:
    def __init__(self, folder: Path) -> None:
        self._network, self._pieces = load_parakeet(folder)

    def read(self, window: Samples, start: float) -> Transcript:
        return Transcript(self._network(window), self._pieces, start)


@cache
def _ids(pieces: tuple[str, ...]) -> dict[str, int]:
    return {piece: number for number, piece in enumerate(pieces)}


@cache
def _word_starts(pieces: tuple[str, ...]) -> list[int]:
    return [number for number, piece in enumerate(pieces) if piece[0] == WORD_START]


@lru_cache(maxsize=512)
def _arcs(phrase: str, pieces: tuple[str, ...]) -> NDArray[np.int64]:
    """Each piece that can be part of the phrase: from which state, to which, its id and its cost.

    State 2n comes after n letters, and the next one after a space that was written on its own.
    """
    ids = _ids(pieces)
    words = ["".join(filter(ids.__contains__, word)) for word in phrase.split()]
    letters, spaces = "".join(words), {0, *np.cumsum([len(word) for word in words])}
    arcs = []
    for at in range(len(letters)):
        split = SPLIT_COST * (at not in spaces)
        arcs.append((2 * at, 2 * at + 1, ids[WORD_START], split))
        ways = [(2 * at, WORD_START, split), (2 * at + 1, "", 0), (2 * at, "", SPLIT_COST - split)]
        for end in range(at + 1, min(at + LONGEST_PIECE, len(letters)) + 1):
            for state, space, cost in ways if at else ways[:2]:
                if (piece := space + letters[at:end]) in ids:
                    arcs.append((state, 2 * end, ids[piece], cost))
    return np.array(arcs, np.int64).reshape(-1, 4).T
