"""What the dialogue asks a listener for, and what it gets back."""

from dataclasses import dataclass
from enum import Enum

from voice_host.deck.word import Word
from voice_host.judge.precision import NORMAL, Precision

DEFAULT_CALL = "game master"


class Sensitivity(Enum):
    """How sure the host must be of what it heard. It has nothing to do with precision."""

    CAREFUL = "careful"
    NORMAL = "normal"
    EAGER = "eager"


@dataclass(frozen=True)
class Expected:
    """Everything that would mean something if it were said now. Phrases are plain lower case."""

    call: str = DEFAULT_CALL
    commands: tuple[str, ...] = ()  # these count only after the call
    answers: tuple[str, ...] = ()  # these count bare, or after the call
    secrets: tuple[Word, ...] = ()  # those still to be guessed
    precision: Precision = NORMAL
    sensitivity: Sensitivity = Sensitivity.NORMAL


@dataclass(frozen=True)
class Heard:
    text: str
    start: float  # seconds on the audio's own clock
    end: float
