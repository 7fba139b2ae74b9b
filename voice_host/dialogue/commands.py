"""What each command does, and when it has to wait."""

from dataclasses import replace
from functools import partial

from voice_host.dialogue import clock, corrections, inquiries, minute, setup, sound, telling
from voice_host.dialogue.announcing import announce_practice
from voice_host.dialogue.card import Stage
from voice_host.dialogue.changes import CHANGES, tell_secrets_by
from voice_host.dialogue.host import Action, Host, Options
from voice_host.dialogue.phrasings import Change, Command, Sound
from voice_host.dialogue.players import PLAYER_CHANGES
from voice_host.dialogue.settings import Secrets
from voice_host.dialogue.starting import start_game
from voice_host.dialogue.waiting import REMINDERS, confirm, prompt
from voice_host.narration import board, cards, changes
from voice_host.narration import setup as farewells


def pause(host: Host) -> None:
    if host.drawing or (host.stage is Stage.PAUSED and not host.question):
        host.card = replace(host.in_play, stage=Stage.PAUSED)
        host.say(prompt(host))
    else:
        host.reminders = REMINDERS
        host.say(cards.TAKE_YOUR_TIME)


def _resume(host: Host) -> None:
    if host.stage in (Stage.PAUSED, Stage.DRAWING) and not host.question:
        clock.resume(host)
    else:
        host.say(prompt(host))


def _word_again(host: Host) -> None:
    if host.card and host.card.begun:
        telling.word_again(host)
    elif host.stage in (Stage.CHOOSING, Stage.TOLD):
        telling.tell(host)
    else:
        host.say(prompt(host))


def _play_again(host: Host) -> None:
    if host.game:
        start_game(host)
    else:
        setup.set_up_again(host)


def _quit(host: Host) -> None:
    host.say(farewells.GOODBYE_FOR_NOW if host.unfinished else farewells.GOODBYE)
    host.leaving = True


def _confirmed(question: str, action: Action) -> Action:
    return lambda host: confirm(host, question, action) if host.unfinished else action(host)


def _after_the_cheer(action: Action) -> Action:
    """Anything but an objection lets the guess stand."""

    def command(host: Host) -> None:
        if host.stage is Stage.CHEERING:
            minute.end_cheer(host)
        action(host)

    return command


def _off_the_clock(action: Action) -> Action:
    return lambda host: host.say(changes.PAUSE_FIRST) if host.drawing else action(host)


def _between_cards(action: Action) -> Action:
    return lambda host: action(host) if host.between_cards else host.say(changes.WAIT_FOR_THE_CARD)


def _in_a_game(action: Action) -> Action:
    return lambda host: action(host) if host.unfinished else host.say(board.NO_GAME_YET)


_OBJECTIONS: Options = {
    Command.WE_GOT_IT: corrections.we_got_it,
    Command.WRONG: corrections.wrong,
    Command.FOUL: partial(corrections.forfeit, foul=True),
}
_AT_ANY_MOMENT: Options = {
    **inquiries.INQUIRIES,
    Command.PAUSE: pause,
    Command.RESUME: _resume,
    Command.WORD_AGAIN: _word_again,
    Command.GIVE_UP: partial(corrections.forfeit, foul=False),
    Command.UNDO: corrections.undo,
    Command.NEW_GAME: _confirmed(farewells.CONFIRM_NEW_GAME, setup.set_up_again),
    Command.PLAY_AGAIN: _confirmed(farewells.CONFIRM_NEW_GAME, _play_again),
    Command.QUIT: _confirmed(farewells.CONFIRM_QUIT, _quit),
}
_SOUNDS: Options = {
    Sound.LOUDER: partial(sound.change_volume, steps=1),
    Sound.SOFTER: partial(sound.change_volume, steps=-1),
    Sound.FASTER: partial(sound.change_speed, faster=True),
    Sound.SLOWER: partial(sound.change_speed, faster=False),
    Sound.NEXT_VOICE: sound.next_voice,
    Sound.TONES: sound.play_the_tones,
    Sound.WHERE: sound.beacon,
    Sound.WHISPER: partial(tell_secrets_by, way=Secrets.WHISPER),
}
_CHANGES: Options = {
    **CHANGES,
    **{said: _in_a_game(action) for said, action in PLAYER_CHANGES.items()},
    Change.PRACTICE: _in_a_game(announce_practice),
    Change.SETTINGS: partial(inquiries.list_commands, phrasings=inquiries.SETTINGS),
    Change.PLAYERS: partial(inquiries.list_commands, phrasings=inquiries.PLAYERS),
}
_OTHERS: Options = {
    **_AT_ANY_MOMENT,
    **{said: _off_the_clock(action) for said, action in _SOUNDS.items()},
    **{said: _between_cards(action) for said, action in _CHANGES.items()},
}

COMMANDS: Options = {
    **_OBJECTIONS,
    **{said: _after_the_cheer(action) for said, action in _OTHERS.items()},
}
