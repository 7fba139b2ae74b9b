"""What the host says when it did not follow, or is unsure."""

from collections.abc import Sequence

from voice_host.language.intent import Intent
from voice_host.language.templates import cue
from voice_host.narration.wording import counted, listed, quoted

SORRY = "Sorry."
A_NUMBER_OR_NAMES = "Sorry, just a number, please, or all your names in one go."
YES_OR_NO_KEYS = "Or press the Y key or the N key."
ENTER_KEY = "Or press the Enter key."
_NOT_FOLLOWED = "Sorry, I didn't follow."

LONGEST_QUOTE = 60  # characters

# How a request that names somebody or something is read back, and its opposite.
_READ_BACK = {
    "add_player": ("to add {who}", ""),
    "remove_player": ("that {who} must leave", ""),
    "skip_player": ("to skip {who}", ""),
    "rename_player": ("to call {who} {value}", ""),
    "swap_players": ("to swap {who}", ""),
    "move_player": ("to put {players} on the {teams}", ""),
    "team_up": ("to put {who} together", "to keep {who} apart"),
    "head_start": ("a head start for {who}", ""),
    "extra_time": ("more time for {who}", "the usual time for {who}"),
    "easy_for_artist": ("easy words for {who}", "all the words for {who}"),
    "only_guessing": ("no drawing for {who}", "drawing again for {who}"),
    "leave_out": ("no {value} for {who}", ""),
    "usual_terms": ("the usual terms for {who}", ""),
    "age": ("a child's words for {who}", "the usual words for {who}"),
    "cannot_see": ("that {who} cannot see", "that {who} can see"),
    "we_got_it": ("that {who} got it", ""),
    "theme": ("words for {who}", "no words for {who}"),
    "add_word": ("to add {who}", ""),
    "remove_word": ("to remove {who}", ""),
}
_AMOUNTS = {
    "timer": ("a timer of {}", "second"),
    "time_limit": ("that you have {}", "minute"),
    "team_count": ("{}", "team"),
    "add_player": ("to add {}", "player"),
    "age": ("that somebody is {} old", "year"),
}


def one_of(answers: Sequence[str]) -> str:
    return f"Sorry, {listed(answers, 'or')}?"


def not_followed(wake_word: str, failures: int, wanted: str) -> str:
    if failures == 1:
        return f"{_NOT_FOLLOWED} {wanted}"
    return f"Sorry, I still didn't follow. {_ask_for_help(wake_word)}"


def not_followed_briefly(wake_word: str, failures: int) -> str:
    if failures == 1:
        return f"{_NOT_FOLLOWED} Play on."
    return (
        f"{SORRY} To stop the clock, press the space bar or say {quoted(wake_word, cue('pause'))}."
    )


def the_usual(players: int | None) -> str:
    usual = f"For a game of {players} players" if players else "To leave it to me"
    return f'{usual}, press the Enter key or say "{cue("the_usual")}".'


def team_keys(teams: Sequence[str], open_teams: Sequence[str]) -> str:
    keys = [f"{key} for {team}" for key, team in enumerate(teams, 1) if team in open_teams]
    return f"Or press a key: {listed(keys, 'or')}."


def did_you_say(intents: Sequence[Intent]) -> str:
    return f"Did you say {listed([_phrase(intent) for intent in intents])}?"


def left_over(words: str) -> str:
    quotable = 0 < len(words) <= LONGEST_QUOTE
    return f'I didn\'t follow "{words}".' if quotable else "I didn't follow all of that."


def not_now(intent: Intent) -> str:
    return f"It is not the moment for {_phrase(intent)}."


def _phrase(intent: Intent) -> str:
    named = (*intent.players, *intent.teams, *intent.words)
    if named and intent.name in _READ_BACK:
        return _READ_BACK[intent.name][not intent.on].format(
            who=listed(named),
            players=listed(intent.players or ("you",)),
            teams=listed(intent.teams or ("other team",)),
            value=intent.value,
        )
    match intent:
        case Intent("team" | "player" | "roll_call") if named:
            return listed(named)
        case Intent("set_teams", groups=groups):
            return " against ".join(map(listed, groups))
        case Intent("number" | "roll_call", number):
            return str(number)
        case Intent("word"):
            return "that picture"  # which is a secret
        case Intent("name_team", value=name):
            return f"that the team is the {name}"
        case Intent("rename_player", value=name) if name:
            return f"that your name is {name}"
        case Intent(name, on=True) if name in _AMOUNTS and (amount := _amount(intent)):
            return _AMOUNTS[name][0].format(amount)
    return f'"{cue(intent.name, intent.value, intent.on)}"'


def _amount(intent: Intent) -> str:
    unit = _AMOUNTS[intent.name][1]
    if intent.number is not None:
        return counted(intent.number, unit)
    if intent.change:
        return f"{counted(abs(intent.change), unit)} {'more' if intent.change > 0 else 'less'}"
    return {1: "", 0.5: "half as much", 2: "twice as much"}.get(intent.factor, "another length")


def _ask_for_help(wake_word: str) -> str:
    return f"For some things to say, press the H key or say {quoted(wake_word, cue('help'))}."
