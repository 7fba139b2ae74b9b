"""Whisper chooses between a target and what the reader nearly took it for.

It hears no better than the reader, but it makes other mistakes.
"""

import numpy as np

from voice_host.hearing.evidence import Finding
from voice_host.hearing.recent import RecentSound, at_level
from voice_host.hearing.vocabulary import GUESSES, Kind
from voice_host.hearing.whisper import Whisper
from voice_host.sound import HEARING_RATE

HELPED = (*GUESSES, Kind.ANSWER)  # it did nothing for commands
RIVALS = 5  # each costs time, and later ones seldom matter
BEFORE, AFTER = 0.15, 0.3  # seconds; with more before it, Whisper expects the babble first
LEVEL = 0.06
SAY = 0.6  # how much its odds count beside the reader's
MOST_SWAY = 3.0  # so a finding that is this far from the threshold need not wait for it


def second_opinion(whisper: Whisper, finding: Finding, sound: RecentSound) -> float:
    """Evidence to add to the reader's."""
    text, rivals = finding.match.target.text, finding.rivals[:RIVALS]
    # Its own rival is the end of something longer, "dog" of "hot dog", which Whisper is not given.
    if not rivals or text in rivals or finding.match.target.kind not in HELPED:
        return 0.0
    word = sound.last(sound.now - finding.start + BEFORE)
    word = word[: round((BEFORE + finding.end - finding.start + AFTER) * HEARING_RATE)]
    try:
        own, *others = SAY * np.array(whisper.likelihoods(at_level(word, LEVEL), [text, *rivals]))
    except FileNotFoundError:  # the model was removed while the host ran
        return 0.0
    lead = own - np.logaddexp.reduce(others) + np.log(len(others))
    return float(np.clip(lead, -MOST_SWAY, MOST_SWAY))
