"""Commands that ask the host something, and change nothing."""

from collections.abc import Callable, Sequence
from functools import partial

from voice_host.dialogue import announcing, phones, time_limit
from voice_host.dialogue.events import Wait
from voice_host.dialogue.interruptions import announce_whole
from voice_host.dialogue.parts.game import Stage
from voice_host.dialogue.prompts import prompt
from voice_host.dialogue.state import Host
from voice_host.judge.precision import PRESETS
from voice_host.judge.verdict import judge
from voice_host.language.intent import Intent
from voice_host.language.templates import cue
from voice_host.narration import board, cards, changes, ending, help, words
from voice_host.narration.tones import Tone

MOST_LISTED = 4  # a listener cannot keep more in mind

_ABOUT_THE_BOARD = {
    "status": board.status,
    "who_is_winning": board.who_is_winning,
    "whose_turn": board.whose_turn,
    "ahead": board.ahead,
}
_IN_THE_MINUTE = (
    "pause", "time_left", "hint", "we_got_it", "word_again", "foul", "slip", "give_up",
    "restart_clock",
)  # fmt: skip
_PAUSED = ("resume", "time_left", *_IN_THE_MINUTE[3:], "quit")
_WITH_THE_WORD = ("again", "spell_it", "explain_it", "new_word")
_BETWEEN_CARDS = (
    "status", "undo", "settings", "help_with_players", "last_round", "rules", "ahead",
    "words_so_far", "quit",
)  # fmt: skip
_BEFORE_THE_FIRST = ("practice", "rules", "settings", "help_with_players", "status", "quit")
_IN_SET_UP = ("repeat", "louder", "slower", "rules", "settings", "where", "quit")
_AFTER_THE_GAME = ("play_again", "new_game", "undo", "quit")
_LISTS = {
    "settings": (
        cue("timer"), cue("switch", "easy_words"), cue("list_themes"), cue("switch", "describing"),
        cue("way_to_play", "together"), cue("way_to_play", "equal_turns"), cue("time_limit"),
        cue("add_word"), cue("precision", "generous"), cue("louder"),
        cue("switch", "challenge_die", on=False), cue("switch", "remarks", on=False),
        cue("timer", on=False), cue("hints", "cost"), cue("slower"), cue("next_voice"),
        cue("sensitivity", "eager"), cue("switch", "people_judge"), cue("switch", "free_skips"),
        cue("switch", "wait_for_pieces"), cue("secrets", "cards"), cue("secrets", "earpiece"),
        cue("secrets", "phone"), cue("tones"), cue("practice"), cue("usual_settings"),
    ),
    "help_with_players": tuple(map(cue, (
        "add_player", "swap_players", "age", "cannot_see", "remove_player", "shuffle_teams",
        "name_team", "head_start", "learn_names", "easy_for_artist", "extra_time", "skip_player",
        "rename_player", "only_guessing", "leave_out", "usual_terms", "everyone_draws",
        "forget_names",
    ))),
}  # fmt: skip


def describe_board(host: Host, intent: Intent) -> None:
    host.say(_ABOUT_THE_BOARD[intent.name](host.game) if host.game else board.NO_GAME_YET)
    if host.game and intent.name == "who_is_winning" and host.evening.earlier_games:
        host.say(ending.tally(host.games_won, least=1))


def time_left(host: Host) -> None:
    host.say(cards.time_left(host.seconds_left) if host.card else cards.NO_CARD_YET)
    if host.between_cards and (minutes := time_limit.minutes_left(host)):
        host.say(changes.game_time_left(minutes))


def repeat(host: Host) -> None:
    if phones.gave_a_code_last(host):
        phones.ask_for_address(host)
    elif host.speech.announcement.cut and not host.question:
        announce_whole(host)
    else:
        host.say(host.speech.last_said or prompt(host))


def who_is_drawing(host: Host) -> None:
    if host.unfinished:
        teams = host.card.teams_in if host.card else [host.playing.position.turn]
        host.say(cards.who_draws(host.playing, teams))
    else:
        host.say_aside(cards.NO_CARD_YET)


def category(host: Host) -> None:
    host.say(cards.category(announcing.kind(host.card)) if host.card else cards.NO_CARD_YET)


def last_word(host: Host) -> None:
    if not (played := _cards_played(host)):
        host.say_aside(cards.NO_WORD_YET)
    elif any(_is_live(host, word) for word in played[0]):
        host.say_aside(changes.WAIT_FOR_THE_CARD)
    else:
        host.say(cards.last_words(played[0]))


def words_so_far(host: Host) -> None:
    """Not while a secret is live, or a word that was left out would give it away."""
    had = words_had(host)
    if not had:
        host.say_aside(cards.NO_WORD_YET)
    elif any(_is_live(host, word) for word in had):
        host.say_aside(changes.WAIT_FOR_THE_CARD)
    else:
        host.say(words.so_far(len(had)))
        say_in_breaths(host, had, words.some)


def words_had(host: Host) -> list[str]:
    return list(dict.fromkeys(word for card in _cards_played(host) for word in card))


def best_guesser(host: Host) -> None:
    host.say(ending.best_guessers(host.games, host.roster) if host.games else cards.NO_WORD_YET)


def give_help(host: Host) -> None:
    useful: tuple[str, ...]
    if host.card and host.card.begun:
        useful = _PAUSED if host.stage is Stage.PAUSED else _IN_THE_MINUTE
    elif not host.between_cards:
        useful = _WITH_THE_WORD
    elif host.unfinished:
        useful = _BETWEEN_CARDS if host.memory.shown or host.playing.history else _BEFORE_THE_FIRST
    else:
        useful = _AFTER_THE_GAME if host.game else _IN_SET_UP
    say_in_breaths(host, tuple(map(cue, useful)), partial(help.commands, host.settings.call))
    if host.question or (host.card and not host.card.begun):
        host.say(prompt(host))


def list_commands(host: Host, intent: Intent) -> None:
    say_in_breaths(host, _LISTS[intent.name], partial(help.commands, host.settings.call))


def say_in_breaths(host: Host, items: Sequence[str], word: Callable[[Sequence[str]], str]) -> None:
    starts = range(0, len(items), MOST_LISTED)
    host.asking.keep_more([word(items[start : start + MOST_LISTED]) for start in starts])
    say_more(host)


def say_more(host: Host) -> None:
    if not (more := host.asking.more):
        host.say_aside(help.NO_MORE)
        return
    host.asking.keep_more(more[1:])
    host.say(more[0])
    if more[1:]:  # in the minute, somebody may shout "more" as a guess
        host.say(help.there_is_more(host.settings.call if host.drawing else None))


def rules(host: Host) -> None:
    if host.between_cards:
        host.say(help.THE_GAME[host.table.way])
    if card := host.card:
        host.say(
            help.this_card(
                card.turn,
                card.secrets[0].category,
                host.settings.call,
                describing=card.describing,
                shared_sketch=host.roster.shared_picturist is not None,
            )
        )


def play_the_tones(host: Host) -> None:
    for tone in Tone:
        host.say_aside(changes.tone_meaning(tone))
        host.play(tone)
        host.do(Wait(0.5))


def beacon(host: Host) -> None:
    host.say_aside(changes.HERE_I_AM)
    host.play(Tone.BEACON)


def _cards_played(host: Host) -> list[tuple[str, ...]]:
    """Tonight, the latest first."""
    return [p.words for game in reversed(host.games) for p in reversed(game.positions) if p.words]


def _is_live(host: Host, text: str) -> bool:
    """A small deck can deal the same word again."""
    live = host.card.secrets if host.card and host.stage is not Stage.ANNOUNCED else ()
    return any(judge(secret, text, PRESETS["generous"]).counts for secret in live)
