"""The game on the table, and every change that its card and clock can go through."""

import math
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from voice_host.deck.cards import Card, Deck
from voice_host.deck.word import Word
from voice_host.rules.category import Category
from voice_host.rules.dice import Challenge
from voice_host.rules.game import Game
from voice_host.rules.turns import Turn


class Stage(Enum):
    ANNOUNCED = auto()  # waiting for "tell me"
    CHOOSING = auto()  # waiting for the choice of a second picture
    TOLD = auto()  # waiting for "ready"
    DRAWING = auto()
    PAUSED = auto()
    CHEERING = auto()  # after the chime, while someone may still object


# Where a card can go from each stage, besides staying there or leaving the table.
_NEXT_STAGES = {
    Stage.ANNOUNCED: {Stage.CHOOSING, Stage.TOLD},
    Stage.CHOOSING: {Stage.TOLD, Stage.ANNOUNCED},
    Stage.TOLD: {Stage.DRAWING, Stage.CHOOSING, Stage.ANNOUNCED},
    Stage.DRAWING: {Stage.PAUSED, Stage.CHEERING},
    Stage.PAUSED: {Stage.DRAWING},
    Stage.CHEERING: {Stage.DRAWING},
}


@dataclass(frozen=True)
class Calls:
    """What the table has had done during a card, which undo can take back."""

    out: frozenset[str] = frozenset()  # teams that have forfeited an ALL PLAY
    hints: int = 0


@dataclass(frozen=True)
class CardInPlay:
    turn: Turn
    words: Card
    line: Category  # that holds the secret
    number: int | None  # of a printed card
    seconds: int | None  # that its artists get; None with no timer
    dealt_for: object = field(default=None, repr=False)  # when that changes, it is dealt anew
    practice: bool = False
    describing: bool = False
    stage: Stage = Stage.ANNOUNCED
    seconds_used: float = 0  # when the clock last stopped
    second_picture: Category | None = None
    found: frozenset[Word] = frozenset()
    calls: Calls = Calls()
    swapped: bool = False
    timed: bool = True  # the clock shows how long the guessing took
    cheer_ends: float = 0

    @property
    def secrets(self) -> tuple[Word, ...]:
        first = self.words[self.line]
        return (first, self.words[self.second_picture]) if self.second_picture else (first,)

    @property
    def unguessed(self) -> tuple[Word, ...]:
        return tuple(word for word in self.secrets if word not in self.found)

    @property
    def other_lines(self) -> tuple[Category, ...]:
        """Those that hold another word. A small deck may repeat itself on a card."""
        lines = {word: line for line, word in self.words.items() if word != self.words[self.line]}
        return tuple(lines.values())

    @property
    def teams_in(self) -> tuple[str, ...]:
        return tuple(team for team in self.turn.teams if team not in self.calls.out)

    @property
    def begun(self) -> bool:
        return self.stage in (Stage.DRAWING, Stage.PAUSED, Stage.CHEERING)


@dataclass
class GameInPlay:
    seed: int  # of the next game
    game: Game | None = None
    deck: Deck | None = None  # the game's own, which for a resumed game may not be the config's
    resumed: bool = False  # the unfinished game was taken up tonight
    card: CardInPlay | None = None
    last_card: CardInPlay | None = None  # its ruling can be disputed until the next secret
    unhearable: frozenset[Word] = frozenset()  # among the card's words
    doubtful: frozenset[Word] = frozenset()  # those that the listener may miss
    clock_started: float | None = None  # None while the minute's clock stands still

    @property
    def in_play(self) -> CardInPlay:
        assert self.card
        return self.card

    # The game.

    def begin(self, game: Game, deck: Deck, *, resumed: bool = False) -> None:
        self.replace_game(game)
        self.deck, self.resumed = deck, self.resumed or resumed
        self.seed += self.seed == game.seed  # games are told apart by their seeds

    def replace_game(self, game: Game | None) -> None:
        """With one in which the cards on the table make no sense."""
        self.game = game
        self.card = self.last_card = self.clock_started = None

    def update(self, game: Game) -> None:
        self.game = game

    def use_deck(self, deck: Deck | None) -> None:
        self.deck = deck

    def close_disputes(self) -> None:
        self.last_card = None

    # The card.

    def put_down(self, card: CardInPlay) -> None:
        self.card, self.clock_started = card, None

    def note_circumstances(self, dealt_for: object) -> None:
        self.card = replace(self.in_play, dealt_for=dealt_for)

    def put_away(self, *, guessed: bool) -> CardInPlay:
        card = replace(self.in_play, found=frozenset(self.in_play.secrets if guessed else ()))
        self.card = self.clock_started = None
        self.last_card = None if card.practice else card
        return card

    def note_hearing(self, unhearable: frozenset[Word], doubtful: frozenset[Word]) -> None:
        self.unhearable, self.doubtful = unhearable, doubtful

    def reveal(self) -> None:
        card = self.in_play
        choosing = card.turn.challenge is Challenge.TWO_IMAGES and not card.second_picture
        self._enter(Stage.CHOOSING if choosing else Stage.TOLD)

    def conceal(self) -> None:
        """The artist must ask for the secret anew."""
        self._enter(Stage.ANNOUNCED)

    def choose_second_picture(self, line: Category) -> None:
        self.card = replace(self.in_play, second_picture=line)

    def swap_words(self, other: CardInPlay) -> None:
        self.card = replace(
            self.in_play,
            words=other.words,
            line=other.line,
            number=other.number,
            second_picture=None,
            swapped=True,
        )

    def describe(self, describing: bool) -> None:
        self.card = replace(self.in_play, describing=describing)

    def start_drawing(self) -> None:
        self._enter(Stage.DRAWING)

    def pause(self) -> None:
        self._enter(Stage.PAUSED)

    def mark_found(self, words: frozenset[Word]) -> None:
        self.card = replace(self.in_play, found=words)

    def cheer(self, until: float) -> None:
        self._enter(Stage.CHEERING)
        self.card = replace(self.in_play, cheer_ends=until)

    def call(self, calls: Calls) -> None:
        self.card = replace(self.in_play, calls=calls)

    def _enter(self, stage: Stage) -> None:
        card = self.in_play
        assert stage is card.stage or stage in _NEXT_STAGES[card.stage]
        self.card = replace(card, stage=stage)

    # The clock.

    def seconds_used(self, now: float) -> float:
        running = 0 if self.clock_started is None else now - self.clock_started
        return self.in_play.seconds_used + running

    def deadline(self, now: float) -> float:
        """When the minute ends, if the clock runs from now on."""
        started = now if self.clock_started is None else self.clock_started
        return started + (self.in_play.seconds or math.inf) - self.in_play.seconds_used

    def run_clock(self, now: float, *, running: bool) -> None:
        if running and self.clock_started is None:
            self.clock_started = now
        elif not running and self.clock_started is not None:
            used = min(self.seconds_used(now), self.in_play.seconds or math.inf)
            self.card, self.clock_started = replace(self.in_play, seconds_used=used), None

    def restart_clock(self) -> None:
        self.card, self.clock_started = replace(self.in_play, seconds_used=0, timed=False), None

    def disregard_time(self) -> None:
        self.card = replace(self.in_play, timed=False)
