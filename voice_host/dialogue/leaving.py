"""Leaving a game: for another, or for the night."""

from voice_host.dialogue import rulings, setup
from voice_host.dialogue.events import Print, SaveAgain, Saved
from voice_host.dialogue.parts.asking import Question, Topic
from voice_host.dialogue.parts.game import Stage
from voice_host.dialogue.prompts import confirm
from voice_host.dialogue.state import Host
from voice_host.language.intent import Intent
from voice_host.narration import setup as farewells
from voice_host.narration import trouble


def ask_to_leave(host: Host, intent: Intent) -> None:
    leave = {"quit": _quit, "new_game": setup.set_up_again, "play_again": setup.play_again}
    if host.unfinished:
        asked = farewells.CONFIRM_QUIT if intent.name == "quit" else farewells.CONFIRM_NEW_GAME
        confirm(host, asked, leave[intent.name])
    else:
        leave[intent.name](host)


def note_saving(host: Host, event: Saved) -> None:
    began = event.failure and not host.evening.unsaved
    host.evening.note_saving(event.failure)
    if event.by_request:
        _quit(host)
    elif began:
        host.do(Print(warning := trouble.cannot_save(event.failure)))
        if not host.config.typed:
            host.speech.notice(warning)


def break_off(host: Host) -> None:
    """The program is about to end, by request or not."""
    if host.stage is Stage.CHEERING:
        rulings.let_stand(host)
    if host.evening.unsaved and not host.evening.over:
        host.do(Print(farewells.not_saved(host.evening.unsaved)))


def _quit(host: Host) -> None:
    if failure := host.evening.unsaved:
        host.ask(Question(Topic.CONFIRM, farewells.try_saving_again(failure), _take_saving))
    else:
        host.say(farewells.GOODBYE_FOR_NOW if host.unfinished else farewells.GOODBYE)
        host.evening.end()


def _take_saving(host: Host, answer: Intent) -> None:
    if answer.name == "yes":
        host.do(SaveAgain())
    else:
        host.say(farewells.GOODBYE_UNSAVED)
        host.evening.end()
