"""The microphone's sound without the host's own, and whether that can be relied on."""

import math

import numpy as np

from voice_host.audio_format import HEARING_RATE, Samples
from voice_host.echo.alignment import LONGEST_DELAY, Alignment
from voice_host.echo.removal import Removal
from voice_host.echo.subtraction import TAPS, LinearFilter
from voice_host.echo.suppression import HOP, Suppressor
from voice_host.echo.tape import Tape

KEPT_SECONDS = 40  # more than the microphone keeps for a host that has stalled
SILENCE = 1e-3  # a sample under this is the hiss that keeps a speaker awake
REMNANT, DOMINANT = -17.0, -4.0  # decibels of the microphone's sound that came through
ALIKE, UNLIKE = 0.15, 0.1  # likeness to what was played; a player's voice has about 0.05
USUAL_DELAY = 0.2  # seconds, until it has been measured

# In samples.
PIECE = 5 * HOP  # the most that is worked on at once
LEAD = 160  # of the filter, before the echo's peak
RINGS_FOR = 2 * TAPS
MEASURE_EVERY, MEASURE_SETTLED_EVERY = 10 * HOP, 20 * HOP
WAITS_FOR_THE_SPEAKER = HEARING_RATE // 2
REHEARSED = 25 * PIECE
LONGEST_HELD = 4 * HEARING_RATE
UNNOTICED = 8 * PIECE  # for so long a change may have leaked

# After so many measurements of a room the drift is known, and a new filter learns from the start.
REHEARSE_AT = 4


class EchoCanceller:
    """Times are seconds of the microphone's sound."""

    def __init__(self, *, cancelling: bool = True) -> None:
        """Unless it is `cancelling`, it only finds the delay and tells an echo when asked."""
        self._heard, self._played, self._out = (Tape(KEPT_SECONDS) for _ in range(3))
        self._alignment = Alignment(self._heard, self._played)
        self._suppressor, self._removal = Suppressor(), Removal()
        self._filter = LinearFilter(1.0) if cancelling else None
        self._done = self._measured_at = self._may_echo_until = self._rings_until = 0
        self._matches = self._changed_at = 0  # measurements since the filter began, and when
        self._holding, self._leak_ended = False, -math.inf
        self.settled_since = math.inf

    @property
    def settled(self) -> bool:
        """Whether what `cancel` returns is free enough of the host's voice to be listened to."""
        return self._removal.enough

    @property
    def found(self) -> bool:
        return self._alignment.found

    @property
    def delay(self) -> float:
        """From handing a sound to the speaker until the microphone has given its echo."""
        longest = LONGEST_DELAY / HEARING_RATE
        return min(max(self._alignment.delay, 0), longest) if self.found else USUAL_DELAY

    @property
    def lag(self) -> float:
        """By which the echo outlasts the speaker's `busy`, which knows nothing of a radio link."""
        return max(0, self.delay - USUAL_DELAY)

    @property
    def removed(self) -> float:
        """Decibels, by the linear filter alone."""
        return self._removal.decibels

    def forget(self) -> None:
        """A device has changed, so nothing that was learnt can be trusted."""
        self._alignment = Alignment(self._heard, self._played)
        self._matches = 0
        self._removal.forget()
        self.settled_since = math.inf

    def cancel(self, heard: Samples, played: Samples, *, sounding: bool = False) -> Samples:
        """Takes all that is new from both devices. The sound comes back whole, but a little later.

        While the speaker is `sounding`, a late report of what it played is waited for. So is a new
        filter after a change, or a hiccup in the speaker would lose whatever a player was saying.
        """
        self._played.add(played)
        self._heard.add(heard)
        if np.abs(played).max(initial=0) > SILENCE:
            self._alignment.note_arrival()
            self._may_echo_until = self._heard.end + LONGEST_DELAY
        start = self._out.end
        while count := self._ready(sounding):
            self._keep_aligned()
            sound = self._cleaned(count)
            self._done += count
            if not self._holding:
                self._out.add(sound)
            elif self.settled or not sounding or self._done > self._out.end + LONGEST_HELD:
                self._release()
            if self._removal.mistaken and self._leaks():
                self._start_afresh()
        return self._out.read(start, self._out.end - start)

    def is_echo(self, start: float, end: float, *, suspect: bool = False) -> bool:
        """Whether what `cancel` returned for that time may be the host's own sound.

        That is so if it is a faint remnant, or like something that was played. Neither test needs
        the delay or the filter, so they hold in the moment that those go wrong. A sound that is
        `suspect` for other reasons must be beyond doubt.
        """
        share, likeness = self._evidence(start, end)
        if suspect:
            return not (self.settled and self.found and share > DOMINANT and likeness < UNLIKE)
        return share < REMNANT or likeness > ALIKE

    def leaked(self, start: float, end: float) -> bool:
        """Whether echo may have come through then, before a change was noticed."""
        return start < self._leak_ended < end + UNNOTICED / HEARING_RATE

    def _evidence(self, start: float, end: float) -> tuple[float, float]:
        first, count = round(start * HEARING_RATE), max(HOP, round((end - start) * HEARING_RATE))
        sound = self._out.read(first, count)
        heard = self._heard.read(first - PIECE, count + PIECE)  # a remnant trails its cause
        share = 10 * np.log10((sound.var() + 1e-14) / (heard.var() + 1e-12))
        return float(share), self._alignment.likeness(sound, first)

    def _ready(self, sounding: bool) -> int:
        waiting = self._heard.end - self._done
        count = min(PIECE, waiting - waiting % HOP)
        unreported = self._alignment.source(self._done + count) + LEAD > self._played.end
        patient = sounding and self.settled and self.found and waiting < WAITS_FOR_THE_SPEAKER
        return 0 if patient and unreported else count

    def _keep_aligned(self) -> None:
        every = MEASURE_SETTLED_EVERY if self.settled and self.found else MEASURE_EVERY
        if not self._measured_at + every <= self._done < self._may_echo_until:
            return
        self._measured_at = self._done
        matched = self._alignment.measure(self._done)
        if not self._filter:
            return
        if matched and self._alignment.matches == 1:
            self._start_afresh()
        elif matched:
            self._matches += 1
            if self._matches == REHEARSE_AT:
                self._rehearse()
                self._suppressor.forget()  # only now are the filter's leftovers worth learning from
        if not self.found:
            self._removal.judge_with_no_echo_found()
        elif self._matches > REHEARSE_AT:
            self._removal.judge()
        if self.settled:
            self.settled_since = min(self.settled_since, self._done / HEARING_RATE)
        elif not self._holding:
            self.settled_since = math.inf

    def _leaks(self) -> bool:
        """A player can mislead the filter too, but does not sound like the host."""
        first = self._out.end - 3 * PIECE
        return self._alignment.likeness(self._out.read(first, 3 * PIECE), first) > ALIKE

    def _start_afresh(self) -> None:
        """A new filter learns a changed room sooner than the old one would unlearn the last."""
        self._matches, self._changed_at = 0, self._done - 3 * PIECE
        if self.settled:
            self._holding, self._leak_ended = True, self._done / HEARING_RATE
        self._rehearse()

    def _release(self) -> None:
        """Cleans what was held with the new filter, or else gives it up as unreliable."""
        self._holding, held = False, self._done - HOP - self._out.end
        if not (self._filter and self.settled and self.found):
            self._out.add(self._heard.read(self._out.end, held))
            self.settled_since = math.inf
            return
        pieces = []
        for at in range(self._done, self._out.end - UNNOTICED - RINGS_FOR, -PIECE)[:0:-1]:
            heard, played = self._heard.read(at, PIECE), self._source(at, PIECE)
            left = self._filter.cancel(heard, played)
            pieces.append(self._suppressor.suppress(heard, left, played, on=True))
        redone, sound = np.split(np.concatenate(pieces)[-UNNOTICED - held :], [UNNOTICED])
        # The leak has been listened to, but `is_echo` should ask whether a player was under it.
        old, new = self._out.take_back(UNNOTICED).reshape(-1, PIECE), redone.reshape(-1, PIECE)
        self._out.add(np.where((new.var(axis=1) < old.var(axis=1))[:, None], new, old).ravel())
        self._out.add(sound)

    def _rehearse(self) -> None:
        starts = range(max(self._changed_at, self._done - REHEARSED), self._done, PIECE)
        counts = [min(PIECE, self._done - at) for at in starts]
        heard = self._heard.read(starts[0], sum(counts))
        played = np.concatenate(list(map(self._source, starts, counts)))
        self._filter = LinearFilter(float(heard.var() / (played.var() + SILENCE**2)))
        self._filter.cancel(heard, played)
        self._removal.forget()

    def _cleaned(self, count: int) -> Samples:
        heard = left = self._heard.read(self._done, count)
        if not self._filter:
            return heard
        played = np.zeros(count, np.float32)
        if self._done < self._may_echo_until:
            played = self._source(self._done, count)
        if np.abs(played).max() > SILENCE:
            self._rings_until = self._done + count + RINGS_FOR
        if ringing := self.found and self._done < self._rings_until:
            left = self._filter.cancel(heard, played)
        aligned = self._matches > 0 or self._done >= self._may_echo_until
        self._removal.add(heard, left, played, aligned=aligned)
        sound = self._suppressor.suppress(heard, left, played, on=ringing and self.settled)
        return sound if self._done else sound[HOP:]  # so that each sample keeps its place

    def _source(self, at: int, count: int) -> Samples:
        start, end = (self._alignment.source(heard) + LEAD for heard in (at, at + count))
        return self._played.read_stretched(start, end, count)
