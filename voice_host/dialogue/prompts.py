"""Saying what the host is waiting for, and getting back to it after an interruption."""

from collections.abc import Callable

from voice_host.dialogue import announcing
from voice_host.dialogue.parts.asking import Question, Topic
from voice_host.dialogue.parts.game import Stage
from voice_host.dialogue.phones import in_use
from voice_host.dialogue.state import Host
from voice_host.language.intent import Intent
from voice_host.narration import cards, ending, phones, rulings


def prompt(host: Host) -> str:
    card, wake_word = host.card, host.settings.call
    if host.question:
        return host.question.in_full or host.question.text
    if card is None:
        return ending.what_next(wake_word) if host.game and not host.unfinished else ""
    match card.stage:
        case Stage.ANNOUNCED:
            return announcing.invitation(host)
        case Stage.CHOOSING:
            return cards.SAY_A_NUMBER
        case Stage.TOLD:
            return phones.SAY_READY if in_use(host) else cards.SAY_READY
        case Stage.DRAWING:
            guessing = cards.now_guessing(card.turn, announcing.kind(card))
            return f"{guessing} {cards.time_left(host.seconds_left)}"
        case Stage.PAUSED:
            return cards.paused(wake_word, host.seconds_left)
        case Stage.CHEERING:
            return rulings.GUESS_STANDS


def carry_on(host: Host) -> None:
    """With the moment that a question or a fault interrupted."""
    if host.drawing:
        host.say(rulings.PLAY_ON)
        host.start_drawing()
    elif not announcing.is_due(host):
        host.say(prompt(host))


def confirm(host: Host, text: str, then: Callable[[Host], None]) -> None:
    def take(host: Host, answer: Intent) -> None:
        (then if answer.name == "yes" else carry_on)(host)

    host.ask(Question(Topic.CONFIRM, text, take))
