"""Commands that ask the host something, and change nothing."""

from collections.abc import Callable

from voice_host.dialogue import clock
from voice_host.dialogue.card import Stage
from voice_host.dialogue.host import Action, Host, Options
from voice_host.dialogue.phrasings import Change, Command, ForArtist, Phrasing, Sound
from voice_host.dialogue.waiting import prompt
from voice_host.narration import board, cards, help
from voice_host.rules.game import Game

IN_THE_MINUTE = (
    Command.PAUSE, Command.TIME_LEFT, Command.WORD_AGAIN, Command.WE_GOT_IT, Command.FOUL,
    Command.GIVE_UP,
)  # fmt: skip
WITH_THE_WORD = (Command.RULES, Command.STATUS, Sound.TONES, Command.QUIT)
BETWEEN_CARDS = (
    Command.STATUS, Command.AHEAD, Command.RULES, Command.UNDO, Sound.LOUDER, Sound.TONES,
    Change.SETTINGS, Change.PLAYERS, Command.QUIT,
)  # fmt: skip
WITH_NO_GAME = (
    Command.REPEAT,
    Command.RULES,
    Sound.LOUDER,
    Sound.SLOWER,
    Sound.WHERE,
    Command.NEW_GAME,
    Command.QUIT,
)
SETTINGS = (
    Sound.LOUDER, Sound.SOFTER, Sound.FASTER, Sound.SLOWER, Sound.NEXT_VOICE, Change.STRICT,
    Change.GENEROUS, Change.EAGER, Change.CAREFUL, Change.TIMER_90, Change.NO_CHALLENGE_DIE,
    Change.EASY_WORDS, Change.FREE_SKIPS, Change.PEOPLE_JUDGE, Change.TICKING,
    Change.WAIT_FOR_PIECES, Change.EARPIECE, Change.CARDS, Change.PRACTICE,
)  # fmt: skip
PLAYERS = (
    Change.ADD_PLAYER, ForArtist.REMOVE, ForArtist.SKIP, ForArtist.EXTRA_TIME,
    ForArtist.ONLY_GUESSING, ForArtist.NO_EYES_CLOSED, ForArtist.USUAL_TERMS, Change.EVERYONE_DRAWS,
)  # fmt: skip


def give_help(host: Host) -> None:
    useful: tuple[Phrasing, ...]
    if host.card and host.card.begun:
        useful = IN_THE_MINUTE
    elif not host.between_cards:
        useful = WITH_THE_WORD
    else:
        useful = BETWEEN_CARDS if host.unfinished else WITH_NO_GAME
    list_commands(host, useful)
    if (
        host.card
        and not host.card.begun
        and host.stage is not Stage.ANNOUNCED
        and not host.question
    ):
        host.say(help.WITH_THE_WORD)
    if not host.drawing:
        host.say(prompt(host))


def list_commands(host: Host, phrasings: tuple[Phrasing, ...]) -> None:
    host.say(help.commands(host.settings.call, [phrasing[0] for phrasing in phrasings]))


def _rules(host: Host) -> None:
    if not host.card or not host.card.begun:
        host.say(help.THE_GAME if host.between_cards else "")
    if host.card:
        shared = host.playing.roster.shared_picturist is not None
        host.say(help.this_card(host.card.turn, shared_sketch=shared))


def _time_left(host: Host) -> None:
    host.say(cards.time_left(clock.seconds_left(host)) if host.card else cards.NO_CARD_YET)


def _about_the_board(describe: Callable[[Game], str]) -> Action:
    return lambda host: host.say(describe(host.game) if host.game else board.NO_GAME_YET)


INQUIRIES: Options = {
    Command.TIME_LEFT: _time_left,
    Command.STATUS: _about_the_board(board.status),
    Command.WHOSE_TURN: _about_the_board(board.whose_turn),
    Command.AHEAD: _about_the_board(board.ahead),
    Command.REPEAT: lambda host: host.say(host.last_said or prompt(host)),
    Command.HELP: give_help,
    Command.RULES: _rules,
}
