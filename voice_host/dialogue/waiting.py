"""Saying what the host is waiting for, and getting back to it after an interruption."""

from voice_host.dialogue import clock
from voice_host.dialogue.announcing import invitation
from voice_host.dialogue.card import Stage
from voice_host.dialogue.host import Action, Host
from voice_host.dialogue.phrasings import Answer
from voice_host.narration import cards, rulings

SECONDS_TO_A_REMINDER = 20
REMINDERS = 2  # then the host waits quietly


def prompt(host: Host) -> str:
    card, call = host.card, host.settings.call
    if host.question:
        return host.question.in_full or host.question.text
    if card is None:
        return rulings.what_next(call)
    match card.stage:
        case Stage.ANNOUNCED:
            return invitation(host)
        case Stage.CHOOSING:
            return cards.SAY_A_NUMBER
        case Stage.TOLD:
            return cards.SAY_READY
        case Stage.DRAWING:
            return f"{cards.now_drawing(card.turn)} {cards.time_left(clock.seconds_left(host))}"
        case Stage.PAUSED:
            return cards.paused(call, clock.seconds_left(host))
        case Stage.CHEERING:
            return rulings.GUESS_STANDS


def remind(host: Host) -> None:
    awaited = host.question or (host.card and not host.card.begun)
    quiet = not host.speaking and not host.effects
    overdue = quiet and host.now >= host.quiet_since + SECONDS_TO_A_REMINDER
    if awaited and overdue and host.reminders < REMINDERS and not host.lost:
        host.reminders += 1
        host.say(prompt(host))


def carry_on(host: Host) -> None:
    if host.drawing:
        host.say(rulings.PLAY_ON)
        clock.resume(host)
    else:
        host.say(prompt(host))


def way_back(host: Host) -> Action:
    """An action that returns to this moment, from a question that is about to interrupt it."""
    interrupted = host.question

    def go_back(host: Host) -> None:
        host.question = interrupted
        carry_on(host)

    return go_back


def confirm(host: Host, question: str, action: Action) -> None:
    host.ask(question, {Answer.YES: action, Answer.NO: way_back(host)})
