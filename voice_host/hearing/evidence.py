"""What the readers and the sound's level say about each target that may have been spoken.

Scores are in natural logarithms of odds: one more makes the target e times likelier.
"""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from voice_host.hearing.lexicon import count_sounds, likeness
from voice_host.hearing.parakeet import Transcript
from voice_host.hearing.recognizer import Reading, TimedWord
from voice_host.hearing.sound import RecentSound
from voice_host.hearing.vocabulary import Kind, Spoken, Target, Vocabulary

UNRIVALLED = 7.0  # the most that Vosk's readings can tell: beyond it the rival is dropped
ALIKE, MOST_ALIKES = 0.5, 6  # the share of the target's sounds that a sound-alike has
WORTH_A_READING = -10.0  # the large model's score, for a target that Vosk did not spot
SAME_PLACE = 0.5  # seconds by which the two readers may differ on a word's end
WEAK_WORD = 0.2  # seconds; a shorter one, like "the", need not stand out


class Finding(NamedTuple):
    target: Target
    start: float
    end: float
    sounds: int
    level: float
    faintest_word: float  # or "polar" and some babble would pass for "polar bear"
    loudest_before: float  # a guess far softer than the shouts before it is often babble
    lead: float = 0.0  # of Vosk's readings that hold it, over the others
    lead_over_alikes: float = 0.0
    score: float | None = None  # the large model's: 0 if it is part of the best reading
    alikes_score: float = -np.inf  # the same for the best of Vosk's sound-alikes

    def overlaps(self, other: "Finding") -> bool:
        return min(self.end, other.end) - max(self.start, other.start) > 0.1


def spelt_in(transcript: Transcript, vocabulary: Vocabulary, since: float) -> Iterator[Spoken]:
    """Each target that the large model finds likely enough to look into."""
    for target, ways in vocabulary.spellings.items():
        score, start, end = max(transcript.find(way, (since, np.inf)) for way in ways)
        if score >= WORTH_A_READING and target.kind is not Kind.YES:  # it finds one in any babble
            yield Spoken(target, [TimedWord(target.text, start, end)])


def weigh(
    readings: list[Reading],
    vocabulary: Vocabulary,
    sound: RecentSound,
    transcript: Transcript | None = None,
    spelt: tuple[Spoken, ...] = (),
) -> Iterator[Finding]:
    """Each target that is among Vosk's readings, as the best of them has it, or was `spelt`."""
    found = [list(vocabulary.find(reading.words)) for reading in readings]
    weighed: list[Spoken] = []
    for spoken in chain(*found, spelt):
        if any(map(spoken.bears_out, weighed)):
            continue
        weighed.append(spoken)
        holding: list[Reading] = []
        others: list[Reading] = []
        for reading, targets in zip(readings, found, strict=True):
            (holding if any(map(spoken.bears_out, targets)) else others).append(reading)
        alikes = {reading: text for reading in others if (text := _alike_in(reading, spoken))}
        finding = _measured(spoken, sound)
        # What Vosk has no word for, it can neither bear out nor deny.
        if spoken.target in vocabulary.targets.values():
            leads = _lead(holding, others), _lead(holding, list(alikes))
            finding = finding._replace(lead=leads[0], lead_over_alikes=leads[1])
        if transcript:
            ends = finding.end - SAME_PLACE, finding.end + SAME_PLACE
            rivals = list(dict.fromkeys(alikes.values()))[:MOST_ALIKES]
            score, theirs = (
                max((transcript.find(text, ends).score for text in texts), default=-np.inf)
                for texts in (vocabulary.ways_to_spell(spoken.target.meaning), rivals)
            )
            finding = finding._replace(score=score, alikes_score=theirs)
        yield finding


def _measured(spoken: Spoken, sound: RecentSound) -> Finding:
    start, end = spoken.start, spoken.end
    level = sound.level(start, end)
    levels = [sound.level(w.start, w.end) for w in spoken.words if w.end - w.start > WEAK_WORD]
    before = max(sound.level(at, at + 0.4) for at in start - np.arange(1, 31) / 10)
    sounds = count_sounds(spoken.phrase)
    return Finding(spoken.target, start, end, sounds, level, min(levels, default=level), before)


def _lead(holding: list[Reading], others: list[Reading]) -> float:
    if not holding:
        return -UNRIVALLED
    held, against = (np.logaddexp.reduce([one.score for one in side]) for side in (holding, others))
    return float(np.clip(held - against, -UNRIVALLED, UNRIVALLED))


def _alike_in(reading: Reading, spoken: Spoken) -> str:
    instead = tuple(w.text for w in reading.words if spoken.start < w.middle < spoken.end)
    phrases = instead, *((word,) for word in instead)
    return next((" ".join(p) for p in phrases if likeness(p, spoken.phrase) >= ALIKE), "")
