"""All that the host has in mind, and every change that the card on the table can go through.

Each field holds a value that never changes. `step` works on a copy and returns it, so the rest of
the dialogue can assign fields plainly and the whole is still a pure function. The card is the
exception: it changes only through the methods here.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from voice_host.deck.cards import Card, Deck
from voice_host.deck.piles import Pile, Printouts, printed_pile
from voice_host.deck.word import Word
from voice_host.dialogue.events import Device, Effect, Phone, Play, Say, StillSpeaking, Whisper
from voice_host.dialogue.settings import Memory, Recording, Settings
from voice_host.language.intent import Intent
from voice_host.narration.secrets import Secret
from voice_host.narration.tones import Tone
from voice_host.rules.category import Category
from voice_host.rules.dice import Challenge
from voice_host.rules.game import Board, Game, with_roster
from voice_host.rules.roster import Roster, nameless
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
class CardInPlay:
    turn: Turn
    words: Card
    number: int | None  # of a printed card
    seconds: int  # that its artists get
    practice: bool = False
    stage: Stage = Stage.ANNOUNCED
    seconds_used: float = 0  # when the clock last stopped
    second_picture: Category | None = None
    found: frozenset[Word] = frozenset()
    out: frozenset[str] = frozenset()  # teams that have forfeited an ALL PLAY
    swapped: bool = False
    timed: bool = True  # the clock shows how long the guessing took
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


class Topic(Enum):
    """What a question is about."""

    SAVED_GAME = auto()
    SAME_AS_LAST_TIME = auto()
    PLAYERS = auto()
    TEAMS = auto()
    LENGTH = auto()
    CHALLENGE_DIE = auto()
    SHORT_NAMES = auto()
    OTHER_FORMS = auto()
    BROADER_NAMES = auto()
    PRACTICE = auto()
    CONFIRM = auto()
    WHICH_TEAM = auto()
    WHO_TIED = auto()
    WHO_IS_OUT = auto()
    WHOSE_ARTIST = auto()
    IF_THE_ARTIST = auto()
    PIECE = auto()
    NAME = auto()
    KEEP_NAMES = auto()


@dataclass(frozen=True)
class Question:
    topic: Topic
    text: str
    answers: tuple[str, ...] = ("yes", "no")  # the names of intents
    in_full: str = ""  # the wording for a reminder, if the first was terse
    numbers: range = range(0)
    teams: tuple[str, ...] = ()  # those that an answer can name
    players: tuple[int, ...] = ()  # the numbers of those who give their names in turn
    place: int = 0  # how far that has got
    about: Intent | None = None  # what was said that raised the question
    interrupted: "Question | None" = None


@dataclass(frozen=True)
class Request:
    intent: Intent
    is_command: bool  # "louder" is the room's volume as a command, and the whisper's as an answer


@dataclass(frozen=True)
class Announcement:
    """Of the card on the table."""

    text: str = ""
    under_way: bool = False
    cut: bool = False  # by an interruption, and not repeated since
    unheard: tuple[str, ...] = ()  # the sentences that the host has yet to make up for


@dataclass(frozen=True)
class GameConfig:
    """What this evening's game is played with."""

    deck: Deck
    short_board: Board
    full_board: Board
    answered: frozenset[Topic] = frozenset()  # set-up questions that need not be asked
    teams: int | None = None  # if a flag gave their number
    team_names: tuple[str, ...] = ()  # from a flag, until the first game takes them
    new_game_flags: tuple[str, ...] = ()  # those given that cannot apply to a resumed game
    unfinished: tuple[Game, Deck] | None = None
    printouts: Printouts = field(default_factory=Printouts)
    voices: tuple[str, ...] = ()
    typed: bool = False
    large_model_offer: int | None = None  # the download's megabytes, if it is to be offered


@dataclass(frozen=True)
class PhoneState:
    online: bool = True
    connected: frozenset[Phone] = frozenset()
    ever_connected: bool = False
    moment: int = 0  # counts the changes of `table`
    table: object = field(default=None, repr=False)  # the position and the card's words
    seen: tuple[Phone, ...] = ()  # those that have been shown these words
    waited: bool = False  # for an artist who had not seen them
    tapping: Phone | None = None  # whose tap the present step answers


@dataclass
class Host:
    config: GameConfig
    seed: int  # of the next game
    settings: Settings = field(default_factory=Settings)
    memory: Memory = field(default_factory=Memory)
    recordings: Mapping[str, Recording] = field(default_factory=dict)  # by the names' labels
    game: Game | None = None
    deck: Deck | None = None  # the game's own, which for a resumed game may not be the config's
    resumed: bool = False  # the unfinished game was taken up tonight
    last_card: CardInPlay | None = None  # its ruling can be disputed until the next secret
    last_words: tuple[Word, ...] = ()  # of the last card that was finished
    question: Question | None = None
    doubt: Request | None = None  # what the host has just asked "Did you say ...?" about
    failures: int = 0  # answers in a row that the host did not follow
    more: tuple[str, ...] = ()  # the rest of a list of commands
    unhearable: frozenset[Word] = frozenset()  # among the card's words
    doubtful: frozenset[Word] = frozenset()  # those that the listener may miss
    chosen: frozenset[str] = frozenset()  # settings that were chosen tonight, not only remembered
    phones: PhoneState = field(default_factory=PhoneState)
    remarks_made: tuple[str, ...] = ()  # a kind for each card that was won tonight
    earlier_games: Mapping[str, int] = field(default_factory=dict)  # how many each team won tonight
    ends_at: float | None = None  # when the table wants the game to be over
    card_times: tuple[float, ...] = ()  # how long tonight's cards took, talk and all
    last_ruling_at: float = 0

    now: float = 0
    awake_until: float | None = None  # after the wake word alone, commands need no other
    speaking: bool = False
    speaking_since: float = 0
    ahead: StillSpeaking = field(default_factory=StillSpeaking)
    announcement: Announcement = field(default_factory=Announcement)
    quiet_since: float = 0
    reminders: int = 0
    last_said: str = ""
    unsaid: str = ""  # what a lost speaker cut off
    lost: frozenset[Device] = frozenset()
    notices: tuple[str, ...] = ()  # still to be said
    leaving: bool = False
    effects: tuple[Effect, ...] = ()  # of the present step

    _card: CardInPlay | None = None
    _clock_started: float | None = None  # None while the minute's clock stands still

    # How things stand.

    @property
    def playing(self) -> Game:
        assert self.game
        return self.game

    @property
    def card(self) -> CardInPlay | None:
        return self._card

    @property
    def in_play(self) -> CardInPlay:
        assert self._card
        return self._card

    @property
    def stage(self) -> Stage | None:
        return self._card.stage if self._card else None

    @property
    def words(self) -> Deck:
        deck = self.deck or self.config.deck
        return deck.easy if self.settings.easy_words else deck

    @property
    def pile(self) -> Pile | None:
        """The printed cards that the table holds, or None if their words have changed."""
        deck, easy = self.deck or self.config.deck, self.settings.easy_words
        return printed_pile(deck, easy, self.config.printouts, insist="easy_words" in self.chosen)

    @property
    def unfinished(self) -> bool:
        return self.game is not None and self.game.position.winner is None

    @property
    def games_won(self) -> dict[str, int]:
        """Tonight, by each team of the present game."""
        winner, earlier = self.playing.position.winner, self.earlier_games
        return {team: earlier.get(team, 0) + (team == winner) for team in self.playing.teams}

    @property
    def drawing(self) -> bool:
        return self.stage is Stage.DRAWING and self.question is None

    @property
    def between_cards(self) -> bool:
        # A printed card is named as it is announced, so there the card begins with its clock.
        if self._card and self._card.number:
            return not self._card.begun
        return self.stage in (None, Stage.ANNOUNCED)

    @property
    def clock_runs(self) -> bool:
        return self._clock_started is not None

    @property
    def deadline(self) -> float:
        """When the minute ends, if the clock runs from now on."""
        started = self.now if self._clock_started is None else self._clock_started
        return started + self.in_play.seconds - self.in_play.seconds_used

    @property
    def seconds_left(self) -> float:
        return max(0, self.deadline - self.now)

    def seat(self, roster: Roster) -> None:
        """For this game and the next. A recording goes with its player, and a label with it."""
        roster = nameless(roster, lambda p: p.recorded and p.name not in self.recordings)
        labels = {player.name for player in roster.players if player.recorded}
        self.recordings = {name: self.recordings[name] for name in labels}
        self.settings = replace(self.settings, roster=roster)
        if self.game:
            self.game = with_roster(self.game, roster)

    # The card's transitions.

    def put_down(self, card: CardInPlay) -> None:
        self.clear_table()
        self._card = card

    def clear_table(self) -> None:
        self._card = self.question = self._clock_started = None

    def reveal(self) -> None:
        card = self.in_play
        choosing = card.turn.challenge is Challenge.TWO_IMAGES and not card.second_picture
        self._enter(Stage.CHOOSING if choosing else Stage.TOLD)

    def conceal(self) -> None:
        """The artist must ask for the secret anew."""
        self._enter(Stage.ANNOUNCED)

    def choose_second_picture(self, line: Category) -> None:
        self._card = replace(self.in_play, second_picture=line)

    def swap_words(self, words: Card, number: int | None) -> None:
        self._card = replace(
            self.in_play, words=words, number=number, second_picture=None, swapped=True
        )

    def start_drawing(self) -> None:
        """The clock starts when the beeps have ended."""
        self._enter(Stage.DRAWING)
        self.question = None
        self.play(Tone.GO)

    def restart_clock(self) -> None:
        self._card, self._clock_started = replace(self.in_play, seconds_used=0), None
        self.disregard_time()
        self.start_drawing()

    def disregard_time(self) -> None:
        self._card = replace(self.in_play, timed=False)

    def pause(self) -> None:
        self._enter(Stage.PAUSED)

    def mark_found(self, words: frozenset[Word]) -> None:
        self._card = replace(self.in_play, found=words)

    def cheer(self, seconds: float) -> None:
        self._enter(Stage.CHEERING)
        self._card = replace(self.in_play, cheer_ends=self.now + seconds)

    def put_out(self, teams: tuple[str, ...]) -> None:
        self._card = replace(self.in_play, out=self.in_play.out.union(teams))

    def start_or_stop_clock(self) -> None:
        """It runs only while people draw and the host can hear them. `step` sees to that."""
        running = self.drawing and not self.speaking and self.lost <= {Device.EARPIECE}
        if running and not self.clock_runs:
            self._clock_started = self.now
        elif self.clock_runs and not running:
            used = self.in_play.seconds - self.seconds_left
            self._card, self._clock_started = replace(self.in_play, seconds_used=used), None

    def _enter(self, stage: Stage) -> None:
        card = self.in_play
        assert stage is card.stage or stage in _NEXT_STAGES[card.stage]
        self._card = replace(card, stage=stage)

    # What the host does and says.

    def do(self, effect: Effect) -> None:
        self.effects += (effect,)

    def say(self, *sentences: str) -> None:
        if text := " ".join(filter(None, sentences)):
            self.do(Say(text))

    def say_aside(self, *sentences: str) -> None:
        self.do(Say(" ".join(filter(None, sentences)), aside=True))

    def say_and_print(self, text: str) -> None:
        self.do(Say(text, printed=True))

    def whisper(self, secret: Secret) -> None:
        self.do(Whisper(secret))

    def play(self, tone: Tone) -> None:
        self.do(Play(tone))

    def ask(self, question: Question) -> None:
        self.question, self.failures = question, 0
        self.say(question.text)

    def first_time(self, lesson: str) -> bool:
        """True once for each lesson, on any evening."""
        if lesson in self.memory.explained:
            return False
        self.memory = replace(self.memory, explained=self.memory.explained | {lesson})
        return True

    def explain(self, lesson: str, explanation: str) -> str:
        return explanation if self.first_time(lesson) else ""
