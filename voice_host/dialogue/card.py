"""The card on the table, from its announcement to its ruling."""

from dataclasses import dataclass
from enum import Enum, auto

from voice_host.deck.cards import Card
from voice_host.deck.word import Word
from voice_host.rules.category import Category
from voice_host.rules.turns import Turn


class Stage(Enum):
    ANNOUNCED = auto()  # waiting for "tell me"
    CHOOSING = auto()  # waiting for the number of a second picture
    TOLD = auto()  # waiting for "ready"
    DRAWING = auto()
    PAUSED = auto()
    CHEERING = auto()  # after the chime, while someone may still object


@dataclass(frozen=True)
class CardInPlay:
    turn: Turn
    words: Card
    number: int | None  # of a printed card
    seconds_left: float = 0  # when the clock last stopped
    stage: Stage = Stage.ANNOUNCED
    second_picture: Category | None = None
    found: frozenset[Word] = frozenset()
    out: frozenset[str] = frozenset()  # teams that have forfeited an ALL PLAY
    swapped: bool = False
    practice: bool = False
    cheer_ends: float = 0

    @property
    def secrets(self) -> tuple[Word, ...]:
        first = self.words[self.turn.category]
        return (first, self.words[self.second_picture]) if self.second_picture else (first,)

    @property
    def unguessed(self) -> tuple[Word, ...]:
        return tuple(word for word in self.secrets if word not in self.found)

    @property
    def teams_in(self) -> tuple[str, ...]:
        return tuple(team for team in self.turn.teams if team not in self.out)

    @property
    def begun(self) -> bool:
        return self.stage in (Stage.DRAWING, Stage.PAUSED, Stage.CHEERING)


def second_pictures(words: Card, first: Category) -> tuple[Category, ...]:
    """The lines of a card that hold another word. A small deck may repeat itself on a card."""
    lines = {word: category for category, word in words.items() if word != words[first]}
    return tuple(lines.values())
