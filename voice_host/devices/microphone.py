"""The microphone, as a stream of mono samples that outlasts unplugging."""

import threading
from collections import deque

import numpy as np
import soxr

from voice_host.audio_format import HEARING_RATE, Samples
from voice_host.devices.connection import Connection

QUEUE_SECONDS = 30
SECONDS_OF_SILENCE = 1.1  # of a constant signal, which no real room gives
MARGIN = 0.01  # seconds on each side of a block, over which the resampler's filter reaches


class Microphone(Connection):
    kind = "microphone"

    def __init__(self, name: str | None = None) -> None:
        self.dropped = 0  # samples lost to a full queue or an overflow
        self._blocks: deque[Samples] = deque()
        self._queued = 0
        self._constant_seconds = 0.0
        self._arrival = threading.Condition()
        super().__init__(name)

    @property
    def lost(self) -> bool:
        return not self._connected or self.silent

    @property
    def silent(self) -> bool:
        """It is there but gives nothing, as when muted. `read` goes on delivering."""
        return self._connected and self._constant_seconds >= SECONDS_OF_SILENCE

    def read(self, timeout: float) -> Samples:
        """Everything captured since the last call; empty if nothing comes within the timeout."""
        with self._arrival:
            if not self._arrival.wait_for(lambda: self._blocks, timeout):
                return np.zeros(0, np.float32)
            blocks, self._blocks, self._queued = self._blocks, deque(), 0
        return np.concatenate(blocks)

    def _on_open(self, rate: int) -> None:
        self._rate = rate
        self._overlap = np.zeros(round(2 * MARGIN * rate), np.float32)

    def _resampled(self, block: Samples) -> Samples:
        """Whole. soxr's stream keeps a part back, and the listener would wait a block for it."""
        joined = np.append(self._overlap, block)
        self._overlap = joined[-len(self._overlap) :]
        samples: Samples = soxr.resample(joined, self._rate, HEARING_RATE)
        first, count = round(MARGIN * HEARING_RATE), round(len(block) * HEARING_RATE / self._rate)
        return samples[first : first + count].clip(-1, 1)

    def _on_report(self, report: tuple[bytes, int, int]) -> None:
        block, channels, dropped = report
        frames = np.frombuffer(block, np.float32)
        mono = np.add.reduce([frames[channel::channels] for channel in range(channels)]) / channels
        mono = np.nan_to_num(mono).clip(-1, 1)
        if (mono == mono[:1]).all():
            self._constant_seconds += len(mono) / self._rate
        else:
            self._constant_seconds = 0
        samples = self._resampled(mono)
        with self._arrival:
            self.dropped += dropped * HEARING_RATE // self._rate
            self._blocks.append(samples)
            self._queued += len(samples)
            self._arrival.notify()
            while self._queued > QUEUE_SECONDS * HEARING_RATE:
                oldest = len(self._blocks.popleft())
                self._queued -= oldest
                self.dropped += oldest
