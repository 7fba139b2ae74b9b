"""What the table accepts as an answer: one switch for each of the rulebook's three questions."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Precision:
    short_names: bool  # floss for dental floss
    other_forms: bool  # run for running; also variants, and repairs of slips and split words
    broader_names: bool  # puzzle for jigsaw puzzle; also synonyms


STRICT = Precision(short_names=False, other_forms=False, broader_names=False)
NORMAL = Precision(short_names=True, other_forms=True, broader_names=False)
GENEROUS = Precision(short_names=True, other_forms=True, broader_names=True)

PRESETS = {"strict": STRICT, "normal": NORMAL, "generous": GENEROUS}
