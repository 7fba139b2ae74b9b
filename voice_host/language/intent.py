"""What somebody means, however they said it, and what could be meant at one moment."""

from dataclasses import dataclass

DEFAULT_WAKE_WORD = "game master"


@dataclass(frozen=True)
class Intent:
    name: str  # as in sentences.yaml
    number: int | None = None  # an amount outright; a time is in seconds, but a game's in minutes
    change: int = 0  # "ten seconds less" is -10
    factor: float = 1  # "halve it" is 0.5
    teams: tuple[str, ...] = ()  # the context's
    players: tuple[str, ...] = ()  # in the order said: the context's, or else as they were given
    groups: tuple[tuple[str, ...], ...] = ()  # of such players, where the sentence makes teams
    words: tuple[str, ...] = ()  # themes, or words for the deck
    value: str = ""  # which of several things, such as a challenge or a setting, or a new name
    on: bool = True  # for what can be switched

    def amount(self, now: int) -> int:
        """What the amount comes to, from its present value."""
        return round(now * self.factor) + self.change if self.number is None else self.number


@dataclass(frozen=True)
class Context:
    """Intents are given by name. Of two answers that fit a sentence equally, the earlier wins."""

    wake_word: str = DEFAULT_WAKE_WORD
    commands: tuple[str, ...] = ()  # these count only after the wake word, and there come first
    answers: tuple[str, ...] = ()  # these count bare, or after the wake word
    awake: bool = False  # the wake word was said alone a moment ago
    numbers: tuple[int, ...] | range = ()  # those that the `number` answer is likely to have
    teams: tuple[str, ...] = ()  # the names of those in play
    players: tuple[str, ...] = ()  # the names that are known as text
    words: tuple[str, ...] = ()  # those that the `word` answer can name
    paused: bool = False  # the clock was stopped in the middle of a card
    themes: tuple[str, ...] = ()  # every name of the deck's themes


@dataclass(frozen=True)
class Understanding:
    intents: tuple[Intent, ...] = ()  # in the order said, after corrections
    left_over: str = ""  # the words that matter and that no intent accounts for, as they were given
    free: tuple[str, ...] = ()  # the names and words in the intents that the context lacks
    addressed: bool = False  # the wake word was said
    wake_word_only: bool = False
    doubtful: bool = False  # an intent is a near miss, or the left-over words may change it
    table_talk: bool = False  # plainly not meant for the host, so it needs no repair

    @property
    def intent(self) -> Intent | None:
        return self.intents[0] if self.intents else None
