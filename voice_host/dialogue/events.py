"""What can happen to the host, besides hearing something. Times are on the audio's clock."""

from dataclasses import dataclass
from enum import Enum

from voice_host.dialogue.listening import Heard


class Device(Enum):
    MICROPHONE = "microphone"
    SPEAKER = "speaker"
    EARPIECE = "earpiece"


@dataclass(frozen=True)
class Started:
    pass


@dataclass(frozen=True)
class Pressed:
    key: str


@dataclass(frozen=True)
class TimePassed:
    now: float
    heard_up_to: float  # nothing that was said before this is still to be reported


@dataclass(frozen=True)
class FinishedSpeaking:
    pass


@dataclass(frozen=True)
class Lost:
    device: Device


@dataclass(frozen=True)
class Found:
    device: Device


@dataclass(frozen=True)
class WokeUp:
    """The machine was asleep."""


@dataclass(frozen=True)
class Noticed:
    """Something outside the game that the table should know."""

    text: str


@dataclass(frozen=True)
class Interrupted:
    """The program is about to end."""


Event = (
    Started
    | Heard
    | Pressed
    | TimePassed
    | FinishedSpeaking
    | Lost
    | Found
    | WokeUp
    | Noticed
    | Interrupted
)
