"""The dialogue's edges: the events that reach it, its effects, and what it listens for.

Times are seconds on the audio's own clock.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from voice_host.deck.word import Word
from voice_host.judge.precision import NORMAL, Precision
from voice_host.language.intent import Context, Intent, Understanding
from voice_host.narration.secrets import Secret
from voice_host.narration.tones import Tone


class Sensitivity(Enum):
    """How sure the host must be of what it heard. It has nothing to do with precision."""

    CAREFUL = "careful"
    NORMAL = "normal"
    EAGER = "eager"


@dataclass(frozen=True)
class Expected:
    """Everything that would mean something if it were said now."""

    secrets: tuple[Word, ...] = ()  # those still to be guessed
    precision: Precision = NORMAL
    sensitivity: Sensitivity = Sensitivity.NORMAL
    context: Context = Context()
    recording: bool = False  # a player is about to say their own name
    describing: bool = False  # somebody talks throughout, so a "yes" tells less


@dataclass(frozen=True)
class Heard:
    text: str
    start: float
    end: float
    doubtful: bool = False  # the listener may have misheard
    sound: bytes = field(default=b"", repr=False)  # only when recording: 16-bit PCM, as heard
    meant: Understanding = field(default_factory=Understanding)  # nothing, for a guess


class Device(Enum):
    MICROPHONE = "microphone"
    SPEAKER = "speaker"
    EARPIECE = "earpiece"


@dataclass(frozen=True)
class Started:
    pass


@dataclass(frozen=True)
class Meant:
    """An answer that came without words."""

    intent: Intent


@dataclass(frozen=True)
class Pressed:
    key: str


@dataclass(frozen=True)
class TimePassed:
    now: float
    heard_up_to: float  # nothing that was said before this is still to be reported


@dataclass(frozen=True)
class StillSpeaking:
    """What the host has yet to finish, beginning with what it is in the middle of."""

    sentences: tuple[str, ...] = ()  # for the room
    whispering: bool = False
    beeps: bool = False  # those that start the clock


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
class CheckedWords:
    """What the listener makes of the words on a new card."""

    unhearable: frozenset[Word]
    doubtful: frozenset[Word] = frozenset()


@dataclass(frozen=True)
class WokeUp:
    """The machine was asleep."""


@dataclass(frozen=True)
class Noticed:
    """Something outside the game that the table should know."""

    text: str


@dataclass(frozen=True)
class Saved:
    """Saving has begun to fail or to work again, or was tried again by request."""

    failure: str = ""  # its cause
    by_request: bool = False


@dataclass(frozen=True)
class Interrupted:
    """The program is about to end."""


@dataclass(frozen=True)
class Tapped:
    phone: str  # the id that its page made up
    moment: int  # at which its page was drawn
    button: str
    text: str = field(default="", repr=False)  # a word for the hat


@dataclass(frozen=True)
class PhonesChanged:
    connected: bool  # any phone at all


@dataclass(frozen=True)
class NetworkChanged:
    online: bool


@dataclass(frozen=True)
class CodeIssued:
    address: str
    port: int
    code: str
    no_other: bool = False  # another address was asked for, and there is none


Event = (
    Started
    | Heard
    | Meant
    | Pressed
    | TimePassed
    | StillSpeaking
    | FinishedSpeaking
    | Lost
    | Found
    | CheckedWords
    | WokeUp
    | Noticed
    | Saved
    | Interrupted
    | Tapped
    | PhonesChanged
    | NetworkChanged
    | CodeIssued
)


@dataclass(frozen=True)
class Say:
    text: str
    printed: bool = False  # even without captions
    aside: bool = False  # a refusal, a repair or a reminder, which "repeat" passes over
    over_the_clock: bool = False  # which does not stop for it
    recordings: Mapping[str, bytes] = field(default_factory=dict, repr=False)  # played for labels


@dataclass(frozen=True)
class Whisper:
    secret: Secret


@dataclass(frozen=True)
class Play:
    tone: Tone


@dataclass(frozen=True)
class Wait:
    seconds: float


@dataclass(frozen=True)
class Hush:
    """Stop speaking."""


@dataclass(frozen=True)
class Print:
    """A line for the terminal alone."""

    text: str


@dataclass(frozen=True)
class Show:
    """The secret, for the phone whose tap asked for it."""

    moment: int
    words: tuple[Word, ...] = field(repr=False)
    choices: tuple[Word, ...] = field(repr=False)  # for a second picture


@dataclass(frozen=True)
class Reply:
    """What came of a word for the hat, for the phone that sent it."""

    text: str = field(repr=False)
    refused: bool = False


@dataclass(frozen=True)
class IssueCode:
    """For a phone to join with. It comes back as CodeIssued, since the seed must not give it."""

    next_address: bool = False


@dataclass(frozen=True)
class FetchLargeModel:
    """The table has agreed to the download."""


@dataclass(frozen=True)
class SaveAgain:
    """It comes back as Saved."""


Effect = (
    Say
    | Whisper
    | Play
    | Wait
    | Hush
    | Print
    | Show
    | Reply
    | IssueCode
    | FetchLargeModel
    | SaveAgain
)
