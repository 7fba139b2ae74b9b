"""Whether a finding is enough. `python -m benchmarks.hearing_weights` fits `weights.json`.

A guess faces two weighted sums: whether it was said rather than something unrelated, and rather
than a word that sounds like it. Each is in log odds above what it needs.
"""

import json
from collections.abc import Mapping
from importlib.resources import files

import numpy as np

from voice_host.hearing.evidence import Finding
from voice_host.hearing.vocabulary import GUESSES, Kind

WEIGHTS = json.loads(files(__package__).joinpath("weights.json").read_bytes())

# Vosk's lead and the large model's score, either of which is enough. A mistake with the wake word
# costs only a reading, and a "yes" counts only after a near miss, where it is likely.
ENOUGH = {Kind.WAKE_WORD: (-3.0, -6.0), Kind.OTHER_MEANING: (1.2, -0.5), Kind.YES: (-1.8, np.inf)}
# The clearer a word, the more the large model's doubt counts. False wins are too few to fit this.
VETO = 0.05


def margin(finding: Finding) -> float:
    """From 0 up it counts."""
    if finding.target.kind not in GUESSES:
        lead, score = ENOUGH[finding.target.kind]
        return max(finding.lead - lead, -np.inf if finding.score is None else finding.score - score)
    sums = WEIGHTS["vosk" if finding.score is None else "both"]
    found = terms(finding)
    least = min(weighted(found, sums[name]) for name in ("unrelated", "alike"))
    return least + VETO * found["clarity"] * min(found["score"] + 5, 0)


def weighted(terms: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return sum(weight * terms[name] for name, weight in weights.items())


def terms(finding: Finding) -> dict[str, float]:
    """Each is limited to the range that was fitted, so that no odd room or word runs away."""
    level, score = finding.level, max(finding.score or 0, -35)
    return {
        "one": 1.0,
        "lead": finding.lead,
        "lead over alikes": finding.lead_over_alikes,
        "shortness": 10 / min(max(finding.sounds, 3), 10),
        "clarity": min(max(level - 11, 0), 6),  # noise shrinks every lead
        "quiet": min(max(level - 21, 0), 4),
        "faintness": min(max(7 - min(level, finding.faintest_word + 3.5), 0), 5),
        "softness": min(max(min(finding.loudest_before - 5, 18) - level, 0), 4),
        "score": score,
        "written": max(score + 2, 0),
        "score of alikes": max(finding.alikes_score, -20),
    }
