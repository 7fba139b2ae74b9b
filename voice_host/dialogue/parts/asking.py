"""The open question, and what else the host and the table are waiting for from each other."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import takewhile
from typing import TYPE_CHECKING

from voice_host.language.intent import Intent

if TYPE_CHECKING:
    from voice_host.dialogue.state import Host

Action = Callable[["Host", Intent], None]

STUCK = "set-up is stuck"  # mentioned once the host has offered a way out
SECONDS_AWAKE = 5
REMINDERS = 2  # then the host waits quietly


class Topic(Enum):
    """What a question is about."""

    SAVED_GAME = auto()
    SET_UP = auto()
    CONFIRM = auto()
    WHICH_TEAM = auto()
    WHO_TIED = auto()
    WHO_IS_OUT = auto()
    WHO_IS_MEANT = auto()
    PIECE = auto()
    NAME = auto()
    KEEP_NAMES = auto()
    LARGE_MODEL = auto()


@dataclass(frozen=True)
class Request:
    intent: Intent
    is_command: bool  # "louder" is the room's volume as a command, and the whisper's as an answer


@dataclass(frozen=True)
class Question:
    topic: Topic
    text: str
    take: Action = field(compare=False)  # is given the answer, with the question closed
    answers: tuple[str, ...] = ("yes", "no")  # the names of intents
    in_full: str = ""  # the wording for a reminder, if the first was terse
    numbers: tuple[int, ...] | range = ()
    teams: tuple[str, ...] = ()  # those that an answer can name
    player: int | None = None  # whose name it asks for
    wanted: str = ""  # what to say to an answer that was not followed
    way_out: str = ""  # and after a second one
    interrupted: "Question | None" = None
    held: tuple[Request, ...] = ()  # the rest of the sentence that raised it


@dataclass
class Asking:
    question: Question | None = None
    agenda: tuple[Request, ...] = ()  # the rest of the sentence that is being carried out
    later: tuple[Request, ...] = ()  # what was said in set-up before it could be done
    doubt: tuple[Request, ...] = ()  # what the host has just asked "Did you say ...?" about
    failures: int = 0  # answers in a row that the host did not follow
    reminders: int = 0
    more: tuple[str, ...] = ()  # the rest of a long answer, a breath at a time
    awake_until: float | None = None  # after the wake word alone, commands need no other

    def open(self, question: Question) -> None:
        """The one that was open comes back afterwards, unless it is of the same topic, or about
        a player, since the table may have changed by then."""
        below = self.question
        if below and below.topic in (question.topic, Topic.WHO_IS_MEANT):
            below = below.interrupted
        self.question = replace(question, interrupted=below, held=self.agenda)
        self.agenda, self.failures = (), 0

    def close(self) -> None:
        assert self.question
        self.agenda = self.question.held + self.agenda
        self.question = self.question.interrupted

    def drop_questions(self) -> None:
        self.question = None

    def accept_too(self, *answers: str) -> None:
        assert self.question
        every = dict.fromkeys((*self.question.answers, *answers))
        self.question = replace(self.question, answers=tuple(every))

    def plan(self, requests: Iterable[Request]) -> None:
        self.agenda = (*requests, *self.agenda)

    def next_request(self) -> Request | None:
        first, self.agenda = self.agenda[:1], self.agenda[1:]
        return first[0] if first else None

    def take_alike(self, name: str) -> list[Intent]:
        """The requests of this name that come next, for a command that needs them all at once."""
        alike = [r.intent for r in takewhile(lambda r: r.intent.name == name, self.agenda)]
        self.agenda = self.agenda[len(alike) :]
        return alike

    def tell_apart(self, said: str, meant: str) -> None:
        """A name that two players share means the same one in the rest of the sentence."""

        def revised(intent: Intent) -> Intent:
            return replace(intent, players=tuple(meant if p == said else p for p in intent.players))

        self.agenda = tuple(replace(r, intent=revised(r.intent)) for r in self.agenda)

    def put_off(self, request: Request) -> None:
        self.later += (request,)

    def put_off_only(self, requests: Iterable[Request]) -> None:
        self.later = tuple(requests)

    def take_up_later(self) -> None:
        self.agenda, self.later = self.later + self.agenda, ()

    def question_doubt(self, requests: Sequence[Request]) -> None:
        self.doubt = tuple(requests)

    def drop_doubt(self) -> None:
        self.doubt = ()

    def answered(self) -> None:
        self.doubt, self.reminders, self.failures = (), 0, 0

    def failed(self) -> None:
        self.failures += 1

    def reminded(self, times: int) -> None:
        self.reminders = times

    def keep_more(self, rest: Sequence[str]) -> None:
        self.more = tuple(rest)

    def wake(self, now: float) -> None:
        self.awake_until = now + SECONDS_AWAKE

    def sleep(self) -> None:
        self.awake_until = None
