"""The last few seconds of a stream, addressed by the count of its samples."""

import math

import numpy as np

from voice_host.audio_format import HEARING_RATE, Samples

_REACH = 16  # samples on each side, for reading between two of them
_TAPS = np.arange(1 - _REACH, _REACH + 1)


class Tape:
    """What it has forgotten, or has not been given yet, reads as silence."""

    def __init__(self, seconds: float) -> None:
        self._kept = round(seconds * HEARING_RATE)
        self._store = np.zeros(self._kept * 9 // 8, np.float32)  # so that it is seldom copied
        self._samples = self._store[:0]
        self.end = 0

    def add(self, samples: Samples) -> None:
        self.end += len(samples)
        if (size := len(self._samples) + len(samples)) > len(self._store):
            samples, size = np.append(self._samples, samples)[-self._kept :], self._kept
        self._store[size - len(samples) : size] = samples
        self._samples = self._store[:size]

    def take_back(self, count: int) -> Samples:
        last = self.read(self.end - count, count)
        self._samples, self.end = self._samples[:-count], self.end - count
        return last

    def read(self, start: int, count: int) -> Samples:
        first = start - self.end + len(self._samples)
        there = self._samples[max(0, first) : max(0, first + count)]
        samples = np.zeros(count, np.float32)
        samples[max(0, -first) :][: len(there)] = there
        return samples

    def read_stretched(self, start: float, end: float, count: int) -> Samples:
        """So many samples, from a stretch that is a fraction of a sample longer or shorter."""
        early, late = self._read_between(start, count), self._read_between(end - count, count)
        return early + (late - early) * (np.arange(count, dtype=np.float32) / count)

    def _read_between(self, start: float, count: int) -> Samples:
        """From a fraction of a sample on, by a windowed sinc."""
        whole = math.floor(start)
        around = self.read(whole + 1 - _REACH, count + len(_TAPS) - 1)
        if not around.any():
            return around[:count]
        distances = _TAPS - (start - whole)
        weights = np.sinc(distances) * np.cos(np.pi / 2 * distances / _REACH) ** 2
        return np.correlate(around, weights.astype(np.float32))
