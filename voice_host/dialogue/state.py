"""All that the host has in mind: a few parts, and the changes that reach across them.

`step` works on a copy and returns it, so the whole dialogue is still a pure function. Only this
module assigns the host's fields, and only a part's own module assigns that part's.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any

from voice_host.deck.cards import Deck
from voice_host.deck.piles import Pile, Printouts, printed_pile
from voice_host.deck.themes import themed
from voice_host.dialogue.events import Device, Effect, Play, Say, Whisper
from voice_host.dialogue.parts.asking import Asking, Question
from voice_host.dialogue.parts.evening import Evening
from voice_host.dialogue.parts.game import CardInPlay, GameInPlay, Stage
from voice_host.dialogue.parts.past import Facts, Past
from voice_host.dialogue.parts.phones import PhoneState, Seats
from voice_host.dialogue.parts.speech import Speech
from voice_host.dialogue.parts.table import Table
from voice_host.dialogue.settings import Memory, Recording, Settings
from voice_host.narration.secrets import Secret
from voice_host.narration.tones import Tone
from voice_host.rules import roster as rosters
from voice_host.rules.game import Board, Game, Way, with_roster, with_teams_renamed
from voice_host.rules.roster import Roster
from voice_host.rules.ways import RULES, Rules


@dataclass(frozen=True)
class Unfinished:
    """A game that was saved on another evening."""

    game: Game
    deck: Deck
    changes: tuple[Facts, ...] = ()  # since its last ruling, for undo
    phones: Seats = field(default_factory=dict)


@dataclass(frozen=True)
class GameConfig:
    """What the machine and the flags give this evening."""

    deck: Deck
    short_board: Board
    full_board: Board
    players: tuple[str, ...] = ()  # their names, or empty ones; with these, nothing is asked
    teams: int | None = None
    team_names: tuple[str, ...] = ()
    resume: bool = False
    new_game_flags: tuple[str, ...] = ()  # those given that cannot apply to a resumed game
    unfinished: Unfinished | None = None
    printouts: Printouts = field(default_factory=Printouts)
    voices: tuple[str, ...] = ()
    typed: bool = False
    large_model_offer: int | None = None  # the download's megabytes, if it is to be offered


@dataclass
class Host:
    config: GameConfig
    match: GameInPlay
    settings: Settings = field(default_factory=Settings)
    memory: Memory = field(default_factory=Memory)
    table: Table = field(default_factory=Table)
    recordings: Mapping[str, Recording] = field(default_factory=dict)  # by the names' labels
    evening: Evening = field(default_factory=Evening)
    asking: Asking = field(default_factory=Asking)
    speech: Speech = field(default_factory=Speech)
    phones: PhoneState = field(default_factory=PhoneState)
    past: Past = field(default_factory=Past)

    def copy(self) -> "Host":
        """Each field of a part holds a value that never changes, so this is deep enough."""
        parts = ("match", "evening", "asking", "speech", "phones", "past")
        return replace(self, **{name: copy(getattr(self, name)) for name in parts})

    # How things stand.

    @property
    def now(self) -> float:
        return self.evening.now

    @property
    def speaking(self) -> bool:
        return self.speech.speaking

    @property
    def question(self) -> Question | None:
        return self.asking.question

    @property
    def roster(self) -> Roster:
        assert self.table.roster
        return self.table.roster

    @property
    def game(self) -> Game | None:
        return self.match.game

    @property
    def playing(self) -> Game:
        assert self.match.game
        return self.match.game

    @property
    def rules(self) -> Rules:
        return RULES[self.playing.way]

    @property
    def unfinished(self) -> bool:
        return self.game is not None and self.game.position.winner is None

    @property
    def games(self) -> tuple[Game, ...]:
        """Tonight's, the present one last."""
        return (*self.evening.earlier_games, *filter(None, [self.game]))

    @property
    def games_won(self) -> dict[str, int]:
        """Tonight, by each team of the present game, in games between these teams."""
        teams = self.playing.teams
        won = Counter(game.position.winner for game in self.games if game.teams == teams)
        return {team: won[team] for team in teams}

    @property
    def card(self) -> CardInPlay | None:
        return self.match.card

    @property
    def in_play(self) -> CardInPlay:
        return self.match.in_play

    @property
    def stage(self) -> Stage | None:
        return self.card.stage if self.card else None

    @property
    def drawing(self) -> bool:
        return self.stage is Stage.DRAWING and self.question is None

    @property
    def between_cards(self) -> bool:
        # A printed card is named as it is announced, so there the card begins with its clock.
        if self.card and self.card.number:
            return not self.card.begun
        return self.stage in (None, Stage.ANNOUNCED)

    @property
    def clock_runs(self) -> bool:
        return self.match.clock_started is not None

    @property
    def deadline(self) -> float:
        return self.match.deadline(self.now)

    @property
    def seconds_left(self) -> float:
        """Infinite with no timer."""
        return max(0, self.deadline - self.now)

    @property
    def deck(self) -> Deck:
        """With the table's themes, and before it is narrowed to easy words."""
        deck = self.match.deck or self.config.deck
        return themed(deck, self.settings.themes, mix=self.settings.themes_mixed_in)

    @property
    def pile(self) -> Pile | None:
        """The printed cards that the table holds, or None if their words have changed."""
        insist = "easy_words" in self.evening.chosen
        return printed_pile(
            self.deck, self.settings.easy_words, self.config.printouts, insist=insist
        )

    # What is kept from evening to evening.

    def configure(self, **values: Any) -> None:
        self.config = replace(self.config, **values)

    def choose(self, **values: Any) -> None:
        self.settings = replace(self.settings, **values)
        self.evening.chose(values)

    def remember(self, **values: Any) -> None:
        self.memory = replace(self.memory, **values)

    def first_time(self, lesson: str) -> bool:
        """True once for each lesson, on any evening."""
        if lesson in self.memory.explained:
            return False
        self.remember(explained=self.memory.explained | {lesson})
        return True

    def explain(self, lesson: str, explanation: str) -> str:
        return explanation if self.first_time(lesson) else ""

    # The table. A game that is on follows it.

    def seat(self, roster: Roster, way: Way | None = None) -> None:
        self.set_table(self.table.seated(roster, way))

    def set_table(self, table: Table) -> None:
        """A recording goes with its player, and a label with its recording."""
        if table.roster:
            roster = rosters.with_each(
                table.roster,
                lambda player: (
                    replace(player, name="", recorded=False)
                    if player.recorded and player.name not in self.recordings
                    else player
                ),
            )
            table = replace(table, roster=roster)
        labels = {player.name for player in table.players if player.recorded}
        self.recordings = {label: self.recordings[label] for label in labels}
        self.table = table
        if self.game and table.roster:
            self._follow_the_table(self.game, table.roster)

    def _follow_the_table(self, game: Game, roster: Roster) -> None:
        same_teams = tuple(roster.teams) == game.teams and self.table.way is game.way
        if not same_teams:
            self.match.close_disputes()
        if same_teams or self.unfinished:
            way, one_way = self.table.way, game.one_way and (same_teams or not game.history)
            self.match.update(replace(with_roster(game, roster), way=way, one_way=one_way))

    def rename_teams(self, names: Mapping[str, str]) -> None:
        self.evening.keep_games(with_teams_renamed(g, names) for g in self.evening.earlier_games)
        if self.game:
            self.match.update(with_teams_renamed(self.game, names))
        self.match.close_disputes()
        self.seat(rosters.renamed(self.roster, names))

    def keep_recordings(self, recordings: Mapping[str, Recording]) -> None:
        self.recordings = {**self.recordings, **recordings}

    # Undo.

    @property
    def facts(self) -> Facts:
        """All that undo can take back, by name. The words that were told stay told."""
        return {
            **vars(self.settings),
            "table": self.table,
            "recordings": self.recordings,
            "game": self.game,
            "deck": self.match.deck,
            "calls": self.card and (self.card.turn, self.card.calls),
            "ends_at": self.evening.ends_at,
            "earlier_games": self.evening.earlier_games,
            "settled": self.evening.settled,
            "later": self.asking.later,
        }

    def restore(self, change: Facts) -> None:
        facts = {**self.facts, **change}
        self.choose(**{name: change[name] for name in vars(self.settings) if name in change})
        # An id is not given out again, or a newcomer could get the phone of one who was undone.
        self.table = replace(facts["table"], next_id=self.table.next_id)
        self.recordings = facts["recordings"]
        self.match.use_deck(facts["deck"])
        if change.get("calls") and self.card:
            self.match.call(change["calls"][1])
        if facts["game"] and self.game and _same_card(facts["game"], self.game):
            self.match.update(facts["game"])
        else:
            self.match.replace_game(facts["game"])
        self.evening.end_at(facts["ends_at"])
        self.evening.keep_games(facts["earlier_games"])
        self.evening.settle_only(facts["settled"])
        self.asking.put_off_only(facts["later"])

    # What the host does and says.

    def do(self, effect: Effect) -> None:
        self.speech.do(effect)

    def say(self, *sentences: str) -> None:
        if text := _joined(sentences):
            self.do(Say(text))

    def say_aside(self, *sentences: str) -> None:
        self.do(Say(_joined(sentences), aside=True))

    def say_and_print(self, text: str) -> None:
        self.do(Say(text, printed=True))

    def whisper(self, secret: Secret) -> None:
        self.do(Whisper(secret))

    def play(self, tone: Tone) -> None:
        self.do(Play(tone))

    def ask(self, question: Question) -> None:
        self.asking.open(question)
        self.say(question.text)

    def start_drawing(self) -> None:
        """The clock starts when the beeps have ended."""
        self.match.start_drawing()
        self.asking.drop_questions()
        self.play(Tone.GO)

    def start_or_stop_clock(self) -> None:
        """It runs only while people draw and the host can hear them. `step` sees to that."""
        heard = not self.speaking or (self.speech.over_the_clock and self.clock_runs)
        running = self.drawing and heard and self.speech.lost <= {Device.EARPIECE}
        self.match.run_clock(self.now, running=running)


def _same_card(one: Game, other: Game) -> bool:
    """Both have had the same rulings, between the same teams."""
    first, second = ((g.seed, g.teams, len(g.history), g.position.win) for g in (one, other))
    return first == second


def _joined(sentences: Iterable[str]) -> str:
    return " ".join(filter(None, sentences))
