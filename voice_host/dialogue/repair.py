"""What the host does when it gets no answer, does not follow one, or is unsure of it."""

from collections.abc import Sequence

from voice_host.dialogue.events import Heard
from voice_host.dialogue.parts.asking import REMINDERS, STUCK, Request, Topic
from voice_host.dialogue.prompts import prompt
from voice_host.dialogue.state import Host
from voice_host.narration import repairs

SECONDS_TO_A_REMINDER = 20
SECONDS_TO_ANSWER = 6  # what is said later than this after a question may be for somebody else
SECONDS_OF_DOUBT = 8
MOST_REPAIRS = 4  # of one question, or the host could get into a conversation with a television


def remind(host: Host) -> None:
    speech, reminders = host.speech, host.asking.reminders
    awaited = host.question or (host.card and not host.card.begun)
    quiet = not speech.speaking and not speech.effects
    overdue = quiet and host.now >= speech.quiet_since + SECONDS_TO_A_REMINDER
    if awaited and overdue and reminders < REMINDERS and not speech.lost:
        host.asking.reminded(reminders + 1)
        # Somebody may have been answering all along, too softly to be heard at all.
        stuck = reminders + 1 == REMINDERS and host.game is None
        host.say_aside(prompt(host), _another_way(host) if stuck else "")


def answers_a_question(host: Host, heard: Heard) -> bool:
    prompt_enough = heard.start <= host.speech.quiet_since + SECONDS_TO_ANSWER
    return host.question is not None and prompt_enough and host.asking.failures < MOST_REPAIRS


def not_followed(host: Host) -> None:
    host.asking.failed()
    question, wake_word, failures = host.question, host.settings.call, host.asking.failures
    if question and failures > 1:
        host.say_aside(repairs.SORRY, prompt(host), _another_way(host))
    elif question and question.wanted:
        host.say_aside(question.wanted)
    elif question and "yes" in question.answers:
        host.say_aside(repairs.one_of(["yes", "no"]))
    elif question:
        host.say_aside(repairs.SORRY, prompt(host))
    elif host.drawing:
        host.say_aside(repairs.not_followed_briefly(wake_word, failures))
    else:
        host.say_aside(repairs.not_followed(wake_word, failures, prompt(host)))


def check(host: Host, requests: Sequence[Request], left_over: str) -> None:
    """Before a step that may not be what was meant. A doubtful "yes" confirms nothing."""
    if requests[0].intent.name != "yes":
        _ask_if_meant(host, requests, repairs.left_over(left_over) if left_over else "")
    elif host.asking.doubt:
        _ask_if_meant(host, host.asking.doubt)
    else:
        not_followed(host)


def ask_again(host: Host, doubt: Sequence[Request]) -> None:
    if doubt:
        _ask_if_meant(host, doubt)
    else:
        host.say_aside(prompt(host))


def let_doubt_lapse(host: Host) -> None:
    if not host.speaking and host.now > host.speech.quiet_since + SECONDS_OF_DOUBT:
        host.asking.drop_doubt()


def _ask_if_meant(host: Host, requests: Sequence[Request], reason: str = "") -> None:
    host.asking.question_doubt(requests)
    host.say_aside(reason, repairs.did_you_say([request.intent for request in requests]))


def _another_way(host: Host) -> str:
    question = host.question
    if question is None:
        return ""
    if question.topic in (Topic.SET_UP, Topic.SAVED_GAME):  # so that set-up cannot dead-end
        host.evening.is_news(STUCK)
        host.asking.accept_too("the_usual", "go_on")
        return question.way_out or repairs.the_usual(None)
    if question.teams:
        return repairs.team_keys(tuple(host.roster.teams), question.teams)
    return repairs.YES_OR_NO_KEYS if "yes" in question.answers else repairs.ENTER_KEY
