"""Learns the room's response to the speaker, and subtracts the echo that it predicts.

It is a partitioned frequency-domain Kalman filter. Each part of the response, at each pitch, moves
by how uncertain it is against how loud the rest of the room is. So it learns quickly at first, and
hardly at all from a player's shout. It only subtracts, so a player's voice passes unchanged.
"""

import numpy as np

from voice_host.audio_format import Samples
from voice_host.echo.suppression import HOP

PARTS = 12  # of the response, each a hop long
TAPS = PARTS * HOP
DECAY = 0.5  # of an ordinary room's response, in power, from one part to the next
WANDERS = 1e-4  # the share of the response's power by which it may change in a hop
SMOOTHING = 0.7  # of the power of what is left, from hop to hop
# Of the certainty that a hop seems to give. In theory it is a half, but one hop of speech is much
# like the last, and a filter that counts each as news stops learning too soon.
TRUST = 0.2


class LinearFilter:
    def __init__(self, gain: float) -> None:
        """`gain` is roughly the echo's power over that of what was played."""
        self._response = np.zeros((PARTS, HOP + 1), np.complex64)
        self._spectra = np.zeros_like(self._response)  # of what was played, latest first
        self._uncertainty = np.outer(gain * DECAY ** np.arange(PARTS), np.ones(HOP + 1))
        self._left_power = np.zeros(HOP + 1)
        self._last_played = np.zeros(HOP, np.float32)

    def cancel(self, heard: Samples, played: Samples) -> Samples:
        """What is left of a whole number of hops."""
        hops = zip(heard.reshape(-1, HOP), played.reshape(-1, HOP), strict=True)
        return np.concatenate([self._cancel_hop(*hop) for hop in hops])

    def _cancel_hop(self, heard: Samples, played: Samples) -> Samples:
        self._spectra[1:] = self._spectra[:-1]
        self._spectra[0] = np.fft.rfft(np.append(self._last_played, played))
        self._last_played = played
        echo = np.fft.irfft((self._response * self._spectra).sum(axis=0))[HOP:]
        left = np.asarray(heard - echo, np.float32)
        self._learn(left)
        return left

    def _learn(self, left: Samples) -> None:
        error = np.fft.rfft(np.append(np.zeros_like(left), left))
        self._left_power += (1 - SMOOTHING) * (np.abs(error) ** 2 - self._left_power)
        doubts = self._uncertainty * np.abs(self._spectra) ** 2
        total = doubts.sum(axis=0) + 2 * self._left_power + 1e-10  # the error fills half a window
        step = np.fft.irfft(self._uncertainty / total * self._spectra.conj() * error)
        self._response += np.fft.rfft(step[:, :HOP], 2 * HOP)  # the rest would wrap around
        self._uncertainty *= 1 - TRUST * doubts / total
        self._uncertainty += WANDERS * np.abs(self._response) ** 2
