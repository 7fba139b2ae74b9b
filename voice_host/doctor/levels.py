"""What the doctor makes of the microphone's sound: room noise, echo, level and clipping."""

from typing import NamedTuple

import numpy as np

from voice_host.audio_format import HEARING_RATE, Samples
from voice_host.echo.canceller import EchoCanceller
from voice_host.runtime.barge_in import ROOM_TAIL

# Levels are RMS, in decibels below full scale. They are rules of thumb, not fitted to hardware.
LOUDEST_ROOM = -30
FAINTEST_VOICE = -45
STANDS_OUT = 10  # above the room; with less, most guesses are missed
ECHO_DIED_AWAY = 20  # below its own peak
FULL_SCALE = 0.95  # resampling rounds a clipped peak off
MOST_CLIPPED_SECONDS = 0.002
_FRAME = HEARING_RATE // 50


class Diagnosis(NamedTuple):
    text: str
    failed: bool = False


def noise_level(samples: Samples) -> float:
    return float(np.median(_levels(samples)))


def has_sound(samples: Samples) -> bool:
    return bool(len(samples) and np.ptp(samples) > 1e-6)


def room_noise(level: float) -> Diagnosis:
    if level > LOUDEST_ROOM:
        return Diagnosis(
            f"The room is loud, at {_decibels(level)}; turn the music down, or move the "
            "microphone away from the noise.",
            failed=True,
        )
    return Diagnosis(f"Room noise is fine, at {_decibels(level)}.")


def echo(during: Samples, after: Samples, noise: float) -> Diagnosis:
    """From the microphone while the host spoke, and from the moment that it had finished."""
    peak = _levels(np.concatenate([during, after])).max()
    if peak < noise + STANDS_OUT:
        return Diagnosis("There is no echo. If you did not hear me, turn the speaker up.")
    ringing = np.flatnonzero(_levels(after) > max(peak - ECHO_DIED_AWAY, noise + STANDS_OUT))
    tail = (ringing[-1] + 1) * _FRAME / HEARING_RATE if len(ringing) else 0
    if tail > ROOM_TAIL:
        return Diagnosis(
            f"My echo lasts {tail:.1f} seconds, so I might answer myself; move the microphone "
            "away from the speaker, or connect the speaker by cable.",
            failed=True,
        )
    return Diagnosis("My echo dies away in time.")


def interruptions(canceller: EchoCanceller, *, wanted: bool) -> Diagnosis:
    """Taking turns is no fault, so none of these is a problem."""
    measured = (
        f"My echo comes back after {canceller.delay:.1f} seconds, and I take out "
        f"{max(0, canceller.removed):.0f} decibels of it. "
    )
    if not canceller.settled:
        verdict = "You cannot interrupt me; turn the speaker down, or move the microphone from it."
    elif wanted:
        verdict = "You can interrupt me."
    else:
        verdict = "You could interrupt me, but that is switched off; play with --interruptions."
    return Diagnosis(measured * canceller.found + verdict)


def voice_level(samples: Samples, noise: float) -> Diagnosis:
    level = float(np.sort(_levels(samples))[-5:].mean())
    if np.count_nonzero(np.abs(samples) > FULL_SCALE) > MOST_CLIPPED_SECONDS * HEARING_RATE:
        return Diagnosis(
            "The microphone clips; turn its level down in the system's sound settings.", failed=True
        )
    if level < max(FAINTEST_VOICE, noise + STANDS_OUT):
        return Diagnosis(
            f"Your voice is too faint, at {_decibels(level)}; bring the microphone closer, or "
            "turn its level up in the system's sound settings.",
            failed=True,
        )
    return Diagnosis(f"Your level is fine, at {_decibels(level)}, with no clipping.")


def _levels(samples: Samples) -> Samples:
    whole = (
        samples[: len(samples) // _FRAME * _FRAME] if len(samples) >= _FRAME else np.zeros(_FRAME)
    )
    return np.asarray(20 * np.log10(whole.reshape(-1, _FRAME).std(axis=1) + 1e-5), np.float32)


def _decibels(level: float) -> str:
    return f"minus {abs(level):.0f} decibels"
