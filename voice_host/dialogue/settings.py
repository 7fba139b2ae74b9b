"""What the table chose and what the host has learnt. Both last from evening to evening."""

from dataclasses import dataclass, field, replace
from enum import Enum

from voice_host.deck.dealing import Shown
from voice_host.deck.piles import CardsUsed
from voice_host.deck.themes import THEMES
from voice_host.dialogue.events import Sensitivity
from voice_host.judge.precision import NORMAL, Precision
from voice_host.language.intent import DEFAULT_WAKE_WORD
from voice_host.rules.dice import Challenge

TIMER_SECONDS = range(1, 601)
VOLUMES = range(-24, 1)  # decibels below the loudest
WHISPER_VOLUMES = range(-48, -11)
SPEEDS = (70, 85, 100, 120, 140, 170, 200)  # percent


class Secrets(Enum):
    WHISPER = "whisper"
    EARPIECE = "earpiece"
    CARDS = "cards"
    PHONE = "phone"  # for one evening, and never stored


class Hints(Enum):
    OFF = "off"
    FREE = "free"
    COST = "cost"  # a square each
    HALF_TIME = "half_time"  # free, and the first comes unasked


@dataclass(frozen=True)
class Settings:
    short_game: bool = False
    seconds: int = 60
    timer_on: bool = True
    challenge_die: bool = True
    switched_off: frozenset[Challenge] = frozenset()
    own_turn_only: bool = False
    precision: Precision = NORMAL
    sensitivity: Sensitivity = Sensitivity.NORMAL
    people_judge: bool = False
    easy_words: bool = False
    themes: tuple[str, ...] = ()
    themes_mixed_in: bool = False  # or else theirs are the only words
    describing: bool = False
    hints: Hints = Hints.FREE
    free_skips: bool = False
    wait_for_pieces: bool = False
    ticking: bool = False
    remarks: bool = True
    barge_in: bool = True  # the host listens while it speaks
    secrets: Secrets = Secrets.WHISPER
    call: str = DEFAULT_WAKE_WORD
    voice: str | None = None
    speed: int = 100
    volume: int = -4
    whisper_volume: int = -24
    microphone: str | None = None  # None is the system's default
    speaker: str | None = None
    earpiece: str | None = None

    def __post_init__(self) -> None:
        levels = self.volume in VOLUMES and self.whisper_volume in WHISPER_VOLUMES
        if not (levels and self.seconds in TIMER_SECONDS and SPEEDS[0] <= self.speed <= SPEEDS[-1]):
            raise ValueError("a setting is out of range")
        if not set(self.themes) <= set(THEMES):
            raise ValueError("there is no such theme")

    @property
    def challenges(self) -> frozenset[Challenge]:
        return frozenset(Challenge) - self.switched_off if self.challenge_die else frozenset()

    def without_earpiece(self) -> "Settings":
        secrets = Secrets.WHISPER if self.secrets is Secrets.EARPIECE else self.secrets
        return replace(self, earpiece=None, secrets=secrets)


@dataclass(frozen=True)
class Memory:
    shown: Shown = ()
    explained: frozenset[str] = frozenset()  # topics that get the short wording from now on
    cards_used: CardsUsed = field(default_factory=dict)


@dataclass(frozen=True)
class Recording:
    """A player's name, as they said it."""

    sound: bytes = field(repr=False)
    kept: bool | None = None  # past this evening; None until the table has been asked
