"""The public Python API. Every other module may change from release to release."""

from voice_host.deck.word import Word
from voice_host.errors import HostError
from voice_host.judge.compounds import card_for
from voice_host.judge.precision import PRESETS
from voice_host.judge.spelling import spoken_words
from voice_host.judge.verdict import Verdict, judge

__all__ = ["HostError", "Verdict", "judge_guess"]


def judge_guess(secret: str, guess: str, precision: str = "normal") -> Verdict:
    """Whether the guess wins, and why. A secret of the built-in deck has its other names."""
    if precision not in PRESETS:
        raise HostError(f"There is no precision {precision!r}; choose from {', '.join(PRESETS)}.")
    return judge(card_for(spoken_words(secret)) or Word(secret), guess, PRESETS[precision])
