"""Hears guesses and the wake word: when to read the sound, and what to report of it."""

from collections import deque
from math import inf
from typing import NamedTuple

from voice_host.dialogue.events import Expected, Heard, Sensitivity
from voice_host.hearing import decision
from voice_host.hearing.evidence import Finding, spelt_in, weigh
from voice_host.hearing.lexicon import Lexicon
from voice_host.hearing.parakeet import Parakeet, Transcript
from voice_host.hearing.recognizer import LONGEST_WINDOW, Reading, Recognizer
from voice_host.hearing.sound import AUDIBLE, STEP, STRONG_FRAMES, RecentSound
from voice_host.hearing.spotting import Alarm, alarm
from voice_host.hearing.vocabulary import GUESSES, Kind, Vocabulary
from voice_host.judge.verdict import judge

# Seconds. Each of the first three buys certainty with delay.
PATIENCE = 0.3  # from an alarm to the look, unless there is a pause sooner
WORD_IS_OVER = 0.15  # "cat" may still become "catalog"
COMPOUND_IS_OVER = 0.35  # "dog" may still become "dog house"
BETWEEN_LOOKS = 0.2  # a sooner one would read much the same
LEAD_IN = 0.4  # sound before a target, for a reader to tell it from the end of a longer word
REPLAYED = 1.5  # for a new spotter, so that what is being said is not lost
LONG_TARGET = 1.1  # said slowly; its alarm may come well before its end
LONGEST_UNREAD = 1.3  # of speech that does not pause
CUT_OFF = 0.3  # at the end of such speech, and so read again
TRAIL = 0.9  # nothing older than this is reported, unless it is being waited for
YES_LOOKS = ((0.7, 1.0), (1.2, 1.4), (1.6, 1.9))  # after a near miss: the earliest and the latest
YES_WITHIN, REPEAT_WITHIN = (-0.2, 1.2), (0, 5)  # from a near miss's end

# Margins, as the decision gives them.
ENOUGH = {Sensitivity.CAREFUL: 1.0, Sensitivity.NORMAL: 0.0, Sensitivity.EAGER: -1.0}
PLAIN = 2.0  # with so much from Vosk, the chime does not wait for the large model
HOPELESS = -6.0  # with so little, nobody else is asked
AFTER_A_YES = 2.0  # the artist says "yes" to the right guess, but also to egg the team on
SECOND_TRY = 0.7  # people repeat a guess that got no chime
WAITED_OUT = 1.0  # for a word that was enough already, but might have gone on


class Look(NamedTuple):
    """A reading that is due at the first pause between two times."""

    earliest: float
    latest: float
    start: float  # of its window
    about: float = inf  # the end of the words that it is to settle
    may_be_early: bool = False
    waits: bool = False  # for the end of a word that may go on


class GuessListener:
    """Vosk reads where its spotter raises an alarm, and the large model each burst of speech."""

    def __init__(self, recognizer: Recognizer, lexicon: Lexicon, sound: RecentSound) -> None:
        self._recognizer, self._lexicon, self._sound = recognizer, lexicon, sound
        self._reported: deque[Finding] = deque(maxlen=8)
        self._waited_out: Finding | None = None
        self._near_misses: list[Finding] = []
        self._looked_at = -inf
        self.forget()
        self.expect(Expected())

    def expect(self, expected: Expected) -> None:
        self._expected, self._vocabulary = expected, Vocabulary(expected, self._lexicon)
        grammar = self._vocabulary.for_reading(self._recognizer.most_decoys)
        self._reader = self._recognizer.reader(grammar)
        self._spotter: Alarm | None = None
        keys = {secret.key for secret in expected.secrets}
        self._near_misses = [miss for miss in self._near_misses if miss.target.meaning in keys]

    def forget(self) -> None:
        """The sound has a gap here, and nothing joins across it."""
        self._looks: list[Look] = []
        self._near_misses, self._spotter = [], None
        self.heard_up_to = self._transcribed_up_to = self._sound.now

    def listen(self, large: Parakeet | None) -> list[Heard]:
        """Call it after each step of the sound."""
        now, large = self._sound.now, large if self._expected.secrets else None
        if lasted := self._spot():
            latest, start = now + PATIENCE, now - lasted - LEAD_IN
            self._looks.append(Look(now, latest, start, may_be_early=lasted >= LONG_TARGET))
        heard, burst = [], large is not None and self._burst_is_over()
        if now + 1e-6 >= self._looked_at + BETWEEN_LOOKS and (burst or self._look_is_due()):
            due = [look for look in self._looks if look.earliest <= now + 1e-6]
            self._looks = [look for look in self._looks if look not in due]
            self._looked_at = now
            burst |= any(look.waits for look in due)
            heard = self._decide(self._look(due, large, burst=burst))
            early = [look.start for look in due if look.may_be_early]
            if early and not (heard or self._looks or self._sound.paused):
                self._looks.append(Look(now + PATIENCE, now + 0.5, min(early)))
        undecided = [look.about - 0.1 for look in self._looks]
        undecided += [at - LEAD_IN for at in self._unread()[:1] if large]
        self.heard_up_to = max(self.heard_up_to, min([now - TRAIL, *undecided]))
        return heard

    def _spot(self) -> float:
        if self._sound.stillness.lasted(steps=12):
            self._spotter = None
            return 0.0
        seconds = 0.1 if self._spotter else REPLAYED
        self._spotter = self._spotter or alarm(self._recognizer, self._vocabulary, self._sound)
        steps = self._sound.since(self._sound.now - seconds).reshape(-1, STEP)
        return max(map(self._spotter, steps))

    def _look_is_due(self) -> bool:
        now = self._sound.now + 1e-6
        return any(
            now >= look.latest or (now >= look.earliest and self._sound.paused)
            for look in self._looks
        )

    def _unread(self) -> list[float]:
        """The moments of speech that the large model has yet to read."""
        now = self._sound.now
        since = max(self._transcribed_up_to, now - LONGEST_UNREAD - LEAD_IN)
        loud = self._sound.above(AUDIBLE, since, now)
        return loud.tolist() if len(loud) >= STRONG_FRAMES else []

    def _burst_is_over(self) -> bool:
        now, loud = self._sound.now, self._unread()
        return bool(loud) and (
            self._sound.paused or now - loud[-1] > LEAD_IN or now - loud[0] > LONGEST_UNREAD
        )

    def _look(self, due: list[Look], large: Parakeet | None, *, burst: bool) -> list[Finding]:
        now, start = self._sound.now, min((look.start for look in due), default=inf)
        readings = self._read(start) if due else []
        findings = list(filter(self._is_new, weigh(readings, self._vocabulary, self._sound)))
        guesses = [one for one in findings if one.target.kind in GUESSES]
        best = max(map(self._margin, guesses), default=-inf)
        plain = any(min(best, decision.margin(one)) >= PLAIN for one in guesses)
        if not large or plain or not (burst or best >= HOPELESS):
            return findings
        # The seconds before a guess teach it to pass over the talk in the background.
        transcript = large.read(*self._sound.dry_since(now - LONGEST_WINDOW))
        self._transcribed_up_to = now if self._sound.paused else now - CUT_OFF
        spelt = tuple(spelt_in(transcript, self._vocabulary, self.heard_up_to))
        first = min((one.start for one in spelt if one.target.kind in GUESSES), default=inf)
        if first - LEAD_IN / 2 < start:
            readings = self._read(first - LEAD_IN)
        found = weigh(readings, self._vocabulary, self._sound, transcript, spelt)
        return [one for one in found if not self._means_something_else(one, transcript)]

    def _read(self, start: float) -> list[Reading]:
        return self._sound.read(self._reader, max(start, self._sound.now - LONGEST_WINDOW))

    def _means_something_else(self, finding: Finding, transcript: Transcript) -> bool:
        """A word inside a sentence counts as it would typed, so "sand castle" may be no castle."""
        start, end, precision = finding.start - 0.3, finding.end + 0.3, self._expected.precision
        said = " ".join(w.text for w in transcript.words if start < w.end and w.start < end)
        return f" {finding.target.text} " in f" {said} " and any(
            secret.key == finding.target.meaning and not judge(secret, said, precision).counts
            for secret in self._expected.secrets
        )

    def _margin(self, finding: Finding) -> float:
        margin = decision.margin(finding) - ENOUGH[self._expected.sensitivity]
        earlier = self._waited_out
        if earlier and earlier.target == finding.target and earlier.overlaps(finding):
            margin += WAITED_OUT
        tried = self._near_misses_before(finding, REPEAT_WITHIN)
        return margin + SECOND_TRY * any(t.target.meaning == finding.target.meaning for t in tried)

    def _near_misses_before(self, finding: Finding, within: tuple[float, float]) -> list[Finding]:
        return [m for m in self._near_misses if within[0] <= finding.start - m.end <= within[1]]

    def _decide(self, findings: list[Finding]) -> list[Heard]:
        """The longest phrase comes first, and a "yes" after the guess that it may answer."""
        findings.sort(key=lambda one: (one.target.kind is Kind.YES, -one.target.text.count(" ")))
        margins, self._waited_out, heard = list(map(self._margin, findings)), None, []
        for finding, margin in zip(findings, margins, strict=True):
            may_go_on = self._vocabulary.may_go_on(finding.target)
            over = finding.end + (COMPOUND_IS_OVER if may_go_on else WORD_IS_OVER)
            if not self._is_new(finding):
                continue
            if finding.target.kind is Kind.YES or over <= self._sound.now + 1e-3:
                heard += self._settle(finding, margin)
            elif margin >= HOPELESS / 2:
                start = finding.start - LEAD_IN - 0.1
                self._looks.append(Look(over, over, start, finding.end, waits=True))
                if margin >= 0:
                    self._waited_out = finding
                    break
        return sorted(heard, key=lambda one: one.end)

    def _settle(self, finding: Finding, margin: float) -> list[Heard]:
        kind, end = finding.target.kind, finding.end
        if margin < 0:
            if kind in GUESSES and margin >= -AFTER_A_YES:
                if not (self._expected.describing or any(map(finding.overlaps, self._near_misses))):
                    self._looks += [Look(end + a, end + b, end - 0.2, end) for a, b in YES_LOOKS]
                self._near_misses = [*self._near_misses[-7:], finding]
            return []
        if kind is Kind.YES:
            answered = self._near_misses_before(finding, YES_WITHIN)
            return self._settle(max(answered, key=decision.margin), 0) if answered else []
        self._reported.append(finding)
        self._near_misses = [
            miss for miss in self._near_misses if miss.target.meaning != finding.target.meaning
        ]
        self._looks = [look for look in self._looks if abs(look.about - end) > 0.3]
        return (
            [] if kind is Kind.OTHER_MEANING else [Heard(finding.target.text, finding.start, end)]
        )

    def _is_new(self, finding: Finding) -> bool:
        return finding.end > self.heard_up_to and not any(map(finding.overlaps, self._reported))
