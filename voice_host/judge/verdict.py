"""Whether a guess names the secret, and why."""

from dataclasses import dataclass

from voice_host.deck.word import Word
from voice_host.judge.forms import spoken_forms
from voice_host.judge.precision import Precision
from voice_host.judge.spelling import spoken_words


@dataclass(frozen=True)
class Verdict:
    counts: bool
    reason: str  # a plain sentence


def judge(secret: Word, guess: str, precision: Precision) -> Verdict:
    said = f" {' '.join(spoken_words(guess))} "
    if any(f" {form} " in said for form in spoken_forms(secret, precision)):
        return Verdict(True, "It names the word.")
    return Verdict(False, "It is a different guess.")
