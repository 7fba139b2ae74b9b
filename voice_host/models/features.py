"""Sound as the large model takes it."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voice_host.audio_format import HEARING_RATE, Samples


def log_mel(sound: Samples) -> Samples:
    """The features that the model was trained on: 80 bands for each 10 ms."""
    sound = np.append(sound[0], sound[1:] - 0.97 * sound[:-1])
    frames = sliding_window_view(np.pad(sound, 256), 512)[::160][: len(sound) // 160]
    power = np.abs(np.fft.rfft(frames * np.pad(np.hanning(400), 56))) ** 2
    bands = np.log(np.einsum("tf,bf->tb", power, _mel_filters()) + 2**-24)
    return np.asarray((bands - bands.mean(0)) / (bands.std(0, ddof=1) + 1e-5), np.float32)


@cache
def _mel_filters() -> NDArray[np.float64]:
    """Slaney's scale, which is linear up to 1 kHz, its 15th step, and logarithmic above."""
    ratio = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(HEARING_RATE / 2000) / ratio, 82)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * ratio))
    hertz = np.fft.rfftfreq(512, 1 / HEARING_RATE)
    corners = sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, at, [0, 2 / (at[2] - at[0]), 0]) for at in corners])
