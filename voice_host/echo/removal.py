"""Whether enough of the echo is being removed for the host to listen while it speaks."""

from collections import deque

import numpy as np

from voice_host.audio_format import Samples
from voice_host.echo.suppression import HOP

# In hops, of a fiftieth of a second.
FEWEST, JUDGED = 40, 200
FEWEST_WITH_NO_ECHO = 120  # more than the longest delay, so that an echo has had time to come
RINGS_FOR = 8

SPEECH = 0.003  # RMS of a played hop whose echo is worth judging; the usual whisper has more
ENOUGH, STILL_ENOUGH = 12.0, 10.0  # decibels removed: to begin listening, and to go on
CLEANEST = 70  # the percentile of the hops that is judged, since players talk over some
BETWEEN_VOICES = 25  # the percentile that is the room's own sound
DROWNED = 5.0  # decibels over the room's own sound, within which a leftover does not matter
# Laughter and talk hide how much is removed, but unlike a leftover they do not swell with the echo.
SWELLS, STILL_SWELLS = 3.0, 5.0  # decibels, from the third of the hops with least echo to the most
SOME = 6.0  # decibels that must be seen to be removed even so
FOLLOWS = 0.25  # a correlation, which a player seldom causes
SHOUT = 15.0  # decibels over the echo, beyond which that correlation says nothing
FADES = 0.95  # the weight of that correlation's past, with each hop
FLAT = 6.0  # decibels between loud and quiet hops, in a microphone that hears no echo


class Removal:
    def __init__(self) -> None:
        self.enough = False
        self.decibels = 0.0
        # What was heard, what was left of it, and what was taken out.
        self._speech: deque[tuple[float, float, float]] = deque(maxlen=JUDGED)
        self._room: deque[float] = deque(maxlen=JUDGED)
        self._quiet_for = RINGS_FOR
        self._products = np.zeros((2, 2))  # of what is left and what is taken out, lately

    def forget(self) -> None:
        self.enough, self.decibels = False, 0.0
        self._speech.clear()
        self._products[:] = 0

    @property
    def mistaken(self) -> bool:
        """What the filter leaves is loud, and follows what it takes out, as after a change."""
        (left, shared), (_, taken) = self._products
        loud = -STILL_ENOUGH < 10 * np.log10((left + 1e-12) / (taken + 1e-12)) < SHOUT
        return bool(self.enough and loud and shared**2 > FOLLOWS**2 * left * taken)

    def add(self, heard: Samples, left: Samples, played: Samples, *, aligned: bool) -> None:
        """Unless `played` is `aligned` with the echo, its pauses need not be the echo's."""
        powers = np.reshape([heard, left, played, heard - left], (4, -1, HOP)).var(axis=2)
        # Without the bass, in which two voices agree by chance, and without the host's pauses.
        parts = np.diff(np.reshape([left, heard - left], (2, -1, HOP))[:, powers[2] > SPEECH**2])
        parts = parts.reshape(2, -1)
        self._products = self._products * FADES ** (len(heard) / HOP) + parts @ parts.T
        for before, after, source, taken in (10 * np.log10(powers.T + 1e-10)).tolist():
            self._quiet_for += 1
            if source > 20 * np.log10(SPEECH):
                self._speech.append((before, after, taken))
                self._quiet_for = 0
            elif aligned and self._quiet_for > RINGS_FOR:
                self._room.append(after)

    def judge(self) -> None:
        if len(self._speech) >= FEWEST:
            heard, left, taken = np.array(self._speech).T
            self.decibels = _percentile(heard - left, CLEANEST)
            room = _percentile(np.array(self._room or [-np.inf]), BETWEEN_VOICES)
            drowned = _percentile(left, 50) < room + DROWNED
            least, _, most = map(np.median, np.array_split(left[np.argsort(taken)], 3))
            needed, swell = (STILL_ENOUGH, STILL_SWELLS) if self.enough else (ENOUGH, SWELLS)
            unrelated = self.decibels >= SOME and bool(most - least < swell)
            self.enough = drowned or unrelated or self.decibels >= needed

    def judge_with_no_echo_found(self) -> None:
        """There may be none, as with a speakerphone that cancels its own, or it may be very late.

        So the microphone must once have stayed level while the host spoke.
        """
        if len(self._speech) >= FEWEST_WITH_NO_ECHO and not self.enough:
            heard = np.array(self._speech)[-FEWEST_WITH_NO_ECHO:, 0]
            self.enough = _percentile(heard, 90) < _percentile(heard, 10) + FLAT


def _percentile(values: np.ndarray, percent: int) -> float:
    return float(np.sort(values)[len(values) * percent // 100])  # NumPy's own is slow to start
