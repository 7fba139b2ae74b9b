"""The last few seconds of sound, and where somebody near the microphone speaks in them."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from voice_host.audio_format import HEARING_RATE, Samples
from voice_host.hearing.dereverb import dereverberated
from voice_host.hearing.recognizer import LONGEST_WINDOW, Reader, Reading, TimedWord

STEP = HEARING_RATE // 10  # sound is taken in these, however it arrives
FRAMES_A_SECOND = 40
FRAME = HEARING_RATE // FRAMES_A_SECOND
KEPT_SECONDS = 10
ROOM_SECONDS = 4  # tell how the room echoes
STALE_SECONDS = 60  # across a shorter gap the background is remembered
VOICE_HERTZ = (100, 4000)  # lower is rumble, and higher is clatter
BACKGROUND_PERCENTILE = 25  # of the frames: what is left between the shouts
FAINTEST = 1e-5  # below what 16 bits can hold
STIR = 2.5  # times the power of the faintest step, which no steady noise reaches

# Decibels. A crowd wavers by about 7, so an utterance must rise further than that somewhere.
STANDS_OUT, AUDIBLE = 11.0, 7.0  # above the background
FADED = 15.0  # below the utterance's strong syllables: its echo, or somebody further away
AS_LOUD = 12.0  # below them, at most
PAUSE = 6.0  # below the burst before it
STRONG_FRAMES = 4  # a knock or one of the host's tones is over sooner, and so sets no standard

_TAPER = np.hanning(FRAME)
_VOICE = slice(*(hertz // FRAMES_A_SECOND for hertz in VOICE_HERTZ))


class Utterance(NamedTuple):
    start: float
    end: float  # so far
    level: float  # of its strong syllables
    floor: float  # what is fainter than this is not part of it


class Stillness:
    """Tells silence or a steady noise, such as a fan's, from anything that might be speech."""

    def __init__(self) -> None:
        self._hisses: deque[float] = deque(maxlen=10 * ROOM_SECONDS)

    def add(self, step: Samples) -> None:
        self._hisses.append(float(np.diff(step[::2], prepend=step[0]).var()) + FAINTEST**2)

    def lasted(self, steps: int) -> bool:
        return max(list(self._hisses)[-steps:]) <= STIR * min(self._hisses)


class RecentSound:
    """Times are seconds on the audio's own clock, and levels are decibels above the background."""

    def __init__(self) -> None:
        self._samples = self._part_of_a_step = np.zeros(0, np.float32)
        self._powers = self._ratios = np.zeros(0)  # of each frame
        self.stillness = Stillness()
        self._dry: Samples = self._samples
        self._count = 0

    @property
    def now(self) -> float:
        return self._count / HEARING_RATE

    def steps(self, samples: Samples) -> Iterator[None]:
        """Takes a block of any size, and stops after each whole step."""
        samples = np.concatenate([self._part_of_a_step, samples], dtype=np.float32)
        whole = len(samples) - len(samples) % STEP
        self._part_of_a_step = samples[whole:].copy()
        for step in np.nan_to_num(samples[:whole]).clip(-1, 1).reshape(-1, STEP):
            self._add(step)
            yield

    def _add(self, step: Samples) -> None:
        self._count += STEP
        self._samples = np.append(self._samples, step)[-KEPT_SECONDS * HEARING_RATE :]
        self._dry = self._samples[:0]
        self.stillness.add(step)
        spectra = np.abs(np.fft.rfft(step.reshape(-1, FRAME) * _TAPER)) ** 2
        powers = spectra[:, _VOICE].mean(axis=1) / np.sum(_TAPER**2) + FAINTEST**2
        self._powers = np.append(self._powers, powers)[-KEPT_SECONDS * FRAMES_A_SECOND :]
        padded = np.concatenate([self._powers[:1], self._powers, self._powers[-1:]])
        smooth = np.convolve(padded, np.ones(3) / 3, "valid")
        rank = len(smooth) * BACKGROUND_PERCENTILE // 100
        self._ratios = (smooth / np.partition(smooth, rank)[rank])[-len(self._samples) // FRAME :]

    def skip(self, count: int) -> None:
        self._count += len(self._part_of_a_step) + count
        self._samples = self._part_of_a_step = self._samples[:0]
        self.stillness = Stillness()
        if count >= STALE_SECONDS * HEARING_RATE:
            self._powers = self._powers[:0]

    def since(self, start: float) -> Samples:
        """In whole frames, and no further back than the last gap."""
        return self._samples[-max(1, round((self.now - start) * FRAMES_A_SECOND)) * FRAME :]

    def dry_since(self, start: float) -> tuple[Samples, float]:
        """The same without the room's echo, and when it really starts."""
        count = len(self.since(start))
        if len(self._dry) < count:
            self._dry = dereverberated(self.since(min(start, self.now - ROOM_SECONDS)))
        return self._dry[-count:], self.now - count / HEARING_RATE

    def level(self, start: float, end: float) -> float:
        """On average between the two."""
        ratios = self._between(start, end)
        return float(_decibels(ratios.mean())) if len(ratios) else 0.0

    def peak(self, start: float, end: float) -> float:
        return float(_decibels(self._between(start, end).max(initial=1)))

    def above(self, level: float, start: float, end: float) -> np.ndarray:
        """The times between the two at which the sound was that loud."""
        levels = _decibels(self._between(start, end))
        return min(end, self.now) - (len(levels) - np.flatnonzero(levels > level)) / FRAMES_A_SECOND

    def as_loud_as(self, utterance: Utterance, start: float, end: float) -> float:
        """For how many seconds between the two somebody spoke about as loudly."""
        loud = self.above(max(STANDS_OUT, utterance.level - AS_LOUD), start, end)
        return len(loud) / FRAMES_A_SECOND

    @property
    def paused(self) -> bool:
        """True for a quarter of a second's lull just after a burst of sound, such as a guess."""
        burst = np.percentile(self._between(self.now - 0.8, self.now), 85)
        return bool(_decibels(burst) - self.level(self.now - 0.25, self.now) > PAUSE)

    def utterance(self, since: float, longest_pause: float) -> Utterance | None:
        """The last one after that time. It may be going on."""
        levels = _decibels(self._between(since, self.now))
        recent = levels[-round((1.5 + longest_pause) * FRAMES_A_SECOND) :]
        if len(recent) < STRONG_FRAMES or recent.max() < STANDS_OUT:
            return None
        strong = float(np.sort(recent)[-STRONG_FRAMES])
        floor = max(AUDIBLE, strong / 2, strong - FADED)
        loud = np.flatnonzero(levels > floor)
        runs = np.split(loud, np.flatnonzero(np.diff(loud) > longest_pause * FRAMES_A_SECOND) + 1)
        run = next(run for run in reversed(runs) if levels[run].max() >= STANDS_OUT)
        start, end = self.now - (len(levels) - np.array([run[0], run[-1] + 1])) / FRAMES_A_SECOND
        return Utterance(float(start), float(end), strong, floor)

    def read(self, reader: Reader, start: float, end: float = np.inf) -> list[Reading]:
        """The readings of the sound from then until `end` or now, timed by this clock."""
        dry, start = self.dry_since(start)
        return [
            Reading(tuple(TimedWord(text, start + a, start + b) for text, a, b in words), score)
            for words, score in reader(
                dry[: round(min(LONGEST_WINDOW, end - start) * HEARING_RATE)]
            )
        ]

    def _between(self, start: float, end: float) -> np.ndarray:
        first, last = (
            max(0, len(self._ratios) - round((self.now - time) * FRAMES_A_SECOND))
            for time in (start, end)
        )
        return self._ratios[first:last]


def _decibels(ratio: np.ndarray | float) -> np.ndarray:
    return np.asarray(10 * np.log10(ratio))
