"""Turns down what the linear filter leaves of the echo, and only where that is expected.

At each pitch, the leftover's power is modelled as a weighted sum of four causes: what was just
played there, what still rings there, the speaker's distortion of every pitch, and the room's own
noise. The weights are learnt while nobody talks. Whatever stands well above the model is a player.
"""

import numpy as np
from numpy.typing import NDArray

from voice_host.audio_format import HEARING_RATE, Samples

HOP = HEARING_RATE // 50
MARGIN = 6.0  # times the expected power, which chance alone often trebles
RINGING = 0.7  # of the power, from one hop to the next
# Of the power that the filter subtracted. It may do far better for minutes, but the slightest
# change in the room would then come through as words.
LEAST_LEFT = 0.01
FIRST_WEIGHTS = [[0.03], [0.03], [0.003]]  # of the echo's three causes

# A step changes the weights' logarithms, once for each hop.
STEP, FIRST_STEP, FIRST_HOPS = 0.03, 0.15, 60
SURPRISE = 4.0  # times the expected power; no more than this is learnt from
TALK = 0.5  # the mean error, as a share of the expected power, at which somebody is talking
SLOWER_IN_TALK = np.array([0.05, 0.05, 0.05, 0.2])[:, None, None]

_BINS = HOP + 1
_WINDOW = np.sin(np.pi * (np.arange(2 * HOP) + 0.5) / (2 * HOP))
_BANDS = np.geomspace(4, _BINS, 24).round().astype(int)[:-1] - 4  # the first bin of each
_WIDTHS = np.diff(_BANDS, append=_BINS)
_VOICE = slice(6, 160)  # 150 to 4,000 Hz
_FAINTEST = 1e-9

Powers = NDArray[np.float64]


class Suppressor:
    def __init__(self) -> None:
        self._last_hops = np.zeros((3, HOP))
        self._overlap = np.zeros(HOP)
        self._ringing, self._distortion = np.zeros(_BINS), 0.0
        self._weights = np.full((4, len(_BANDS)), 1e-3)
        self._chance = np.random.default_rng(0)
        self.forget()

    def forget(self) -> None:
        """The filter is a new one."""
        self._weights[:3] = FIRST_WEIGHTS
        self._hops = 0  # with sound, since then

    def suppress(self, heard: Samples, left: Samples, played: Samples, *, on: bool) -> Samples:
        """Takes a few whole hops, and returns as many, one hop late.

        `left` is what the filter left of `heard`. Unless `on`, it learns and returns `heard`.
        """
        hops = np.hstack([self._last_hops, [heard, left, played]]).reshape(3, -1, HOP)
        self._last_hops = hops[:, -1]
        frames = np.concatenate([hops[:, :-1], hops[:, 1:]], axis=2) * _WINDOW
        spectra = np.fft.rfft([frames[1], frames[2], frames[0] - frames[1]])
        power, source, subtracted = spectra.real**2 + spectra.imag**2
        parts = self._causes(source) * np.repeat(self._weights, _WIDTHS, axis=1)[:, None]
        self._hops += len(power) * bool(played.any())
        self._learn(parts, power)
        echo = np.maximum(parts[:3].sum(axis=0), LEAST_LEFT * subtracted)
        sound = self._without_echo(spectra[0], power, echo, parts[3]) if on else frames[0]
        halves = (sound * _WINDOW).reshape(-1, 2, HOP)
        ready = halves[:, 0] + np.vstack([self._overlap, halves[:-1, 1]])
        self._overlap = halves[-1, 1]
        return np.asarray(ready.ravel(), np.float32)

    def _without_echo(
        self, spectra: NDArray[np.complex128], power: Powers, echo: Powers, room: Powers
    ) -> NDArray[np.float64]:
        kept = np.maximum(0, 1 - MARGIN * echo / (power + _FAINTEST))
        # The holes are filled with noise, or the room would seem to start up after each word.
        noise = self._chance.standard_normal((len(power), 2 * _BINS)).view(np.complex128)
        return np.fft.irfft(kept * spectra + np.sqrt((1 - kept**2) * room / 2) * noise)

    def _causes(self, source: Powers) -> Powers:
        causes = np.ones((4, *source.shape))
        causes[0] = np.convolve(source.ravel(), [0.25, 0.5, 0.25], "same").reshape(source.shape)
        for hop, mean in enumerate(source.mean(axis=1)):
            causes[1, hop] = self._ringing
            causes[2, hop] = self._distortion = max(RINGING * self._distortion, mean)
            self._ringing = RINGING * self._ringing + (1 - RINGING) * causes[0, hop] + 1e-20
        return causes

    def _learn(self, parts: Powers, power: Powers) -> None:
        """A step towards the likeliest weights, each by its share of the blame."""
        expected = parts.sum(axis=0)
        error = np.minimum(power / expected, SURPRISE) - 1
        new = self._hops < FIRST_HOPS
        talk = error[:, _VOICE].mean(axis=1, keepdims=True) > TALK
        steps = FIRST_STEP if new else STEP * np.where(talk, SLOWER_IN_TALK, 1)
        blame = np.add.reduceat((parts * (steps * error / expected)).sum(axis=1), _BANDS, axis=1)
        self._weights = np.maximum(self._weights * np.exp(blame / _WIDTHS), _FAINTEST)
