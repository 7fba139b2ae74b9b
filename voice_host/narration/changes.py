"""Reading back the settings that have changed, and saying why one cannot."""

from collections.abc import Iterable, Mapping
from typing import Any

from voice_host.judge.precision import PRESETS, Precision
from voice_host.language.templates import cue
from voice_host.narration.cards import PEOPLE_CALL_IT
from voice_host.narration.tones import Tone
from voice_host.narration.wording import capitalized, counted, listed, quoted
from voice_host.rules.dice import Challenge

Values = Mapping[str, Any]  # every setting, by name

WAIT_FOR_THE_CARD = "That must wait until this card is over."
PAUSE_FIRST = "Pause the clock first."
LIKE_THIS = "Like this."
NO_FURTHER = "That is as far as it goes."
ONLY_VOICE = "This is my only voice."
NEW_VOICE = "This is my new voice."
HERE_I_AM = "I am over here."
NO_LIMIT_TO_CHANGE = "We have no time limit. To set one, say how long we have."
NO_EASY_CARDS = "With printed cards, everybody draws from the same pile."
NO_EARPIECE = "No earpiece is set up. Start me with the earpiece option, and name the device."
NO_SUCH_CARDS = "You have printed no cards of those words, so we keep the ones you have."
CARDS_ARE_STALE = "The words have changed since the cards were printed. Please print them again."

_SWITCHES = {
    "remarks": {True: "I will say what I notice.", False: "I will keep to the facts."},
    "easy_words": {True: "We play with the easy words.", False: "We play with all the words."},
    "describing": {True: "Artists describe the words.", False: "Artists draw the words."},
    "short_game": {True: "We play the short game.", False: "We play the full game."},
    "free_skips": {
        True: "Artists may ask for a new word as often as they like.",
        False: "One new word a card.",
    },
    "people_judge": {
        True: f"You judge, and I keep the time and the board. {PEOPLE_CALL_IT}",
        False: "I judge the guesses.",
    },
    "ticking": {True: "The clock will tick.", False: "The clock will not tick."},
    "wait_for_pieces": {
        True: "I will wait while you move your pieces.",
        False: "I will not wait for pieces.",
    },
    "own_turn_only": {
        True: "A team on Finish wins only on its own turn.",
        False: "A team on Finish wins with any All Play.",
    },
}
_SECRETS = {
    "whisper": "I will whisper the secrets.",
    "earpiece": "The secrets go to the earpiece.",
    "cards": "The secrets are on your printed cards.",
    "phone": "The secrets go to your phones.",
}
_HINTS = {
    "off": "there are no hints",
    "free": "hints are free",
    "cost": "a hint costs a square",
    "half_time": "I give a hint at half time",
}
_SOUND = {
    "voice": "I am back to this voice.",
    "speed": "I speak at this speed.",
    "volume": "I speak at this volume.",
    "whisper_volume": "The whisper is as loud as it was.",
}

# The settings that change how the game is played or addressed. "The usual" puts them back.
REMEMBERED = (
    "call", "seconds", "timer_on", "easy_words", "themes", "themes_mixed_in", "describing", "hints",
    "people_judge", "challenge_die", "own_turn_only", "free_skips", "wait_for_pieces", "ticking",
    "switched_off", "precision", "sensitivity", "secrets",
)  # fmt: skip


def settings(names: Iterable[str], values: Values) -> str:
    return " ".join(filter(None, dict.fromkeys(_read_back(name, values) for name in names)))


def remembered(unusual: Iterable[str], values: Values) -> str:
    kept = list(dict.fromkeys(_briefly(name, values) for name in REMEMBERED if name in unusual))
    way_back = quoted(values["call"], cue("usual_settings"))
    return f"From last time, {listed(kept)}. To put that back, say {way_back}." if kept else ""


def reset(call: str) -> str:
    return f'The settings are back to the usual ones, and you call me "{call}".'


def _read_back(name: str, values: Values) -> str:
    if name in _SWITCHES:
        return _SWITCHES[name][values[name]]
    if name in _SOUND:
        return _SOUND[name]
    match name:
        case "challenge_die" | "switched_off" if not values["challenge_die"]:
            return "The Challenge Die is off."
        case "challenge_die" | "switched_off" if not values["switched_off"]:
            return "The Challenge Die is on, with every challenge."
        case "challenge_die":
            return _read_back("switched_off", values)
        case "seconds" | "timer_on" if not values["timer_on"]:
            return "There is no timer. A card runs until you guess it or give it up."
        case "precision":
            return _precision(values[name])
        case "sensitivity":
            return f"My hearing is now {values[name].value}."
        case "secrets":
            return _SECRETS[values[name].value]
    return f"{capitalized(_briefly(name, values))}." if name in REMEMBERED else ""


def _briefly(name: str, values: Values) -> str:
    """A switch is said as when it is not the usual way."""
    seconds = values["seconds"]
    without = " or ".join(c.value for c in Challenge if c in values["switched_off"])
    timer = (
        f"the timer is {counted(seconds, 'second')}" if values["timer_on"] else "there is no timer"
    )
    return {
        "call": f'you call me "{values["call"]}"',
        "seconds": timer,
        "timer_on": timer,
        "easy_words": "we play easy words",
        "themes": _themes(values),
        "themes_mixed_in": _themes(values),
        "describing": "you describe the words",
        "hints": _HINTS[values["hints"].value],
        "people_judge": "you judge the guesses",
        "challenge_die": "the Challenge Die is off",
        "own_turn_only": "a team wins only on its own turn",
        "free_skips": "skips are free",
        "wait_for_pieces": "I wait for your pieces",
        "ticking": "the clock ticks",
        "switched_off": f"we play without {without}",
        "precision": f"precision is {_precision_name(values['precision'])}",
        "sensitivity": f"my hearing is {values['sensitivity'].value}",
        "secrets": f"the secrets come by {values['secrets'].value}",
    }[name]


def _themes(values: Values) -> str:
    if not (themes := values["themes"]):
        return "there is no theme"
    if values["themes_mixed_in"]:
        return f"I mix in words for {listed(themes)}"
    return f"the {'themes are' if themes[1:] else 'theme is'} {listed(themes)}"


def _precision(chosen: Precision) -> str:
    switches = {
        "short names": chosen.short_names,
        "other forms": chosen.other_forms,
        "broader names": chosen.broader_names,
    }
    accepted = [kind for kind, counts in switches.items() if counts]
    counting = f"I accept {listed(accepted)}." if accepted else "Only the word itself counts."
    return f"Precision is {_precision_name(chosen)}. {counting}"


def _precision_name(chosen: Precision) -> str:
    return next((name for name, preset in PRESETS.items() if preset == chosen), "your own")


def tone_meaning(tone: Tone) -> str:
    return f"This tone means: {tone.value}."


def try_it(command: str) -> str:
    return f"To try that first, say {command} between cards."


def timer_range(seconds: range) -> str:
    return f"The timer can be from {seconds[0]} to {seconds[-1]} seconds."


def time_limit(minutes: int | None) -> str:
    if minutes is None:
        return "There is no time limit, so we play to the end."
    return f"We have {counted(minutes, 'minute')}."


def time_limit_range(minutes: range) -> str:
    return f"I can plan a game of {minutes[0]} to {minutes[-1]} minutes."


def game_time_left(minutes: int) -> str:
    return f"The game has about {counted(minutes, 'minute')} to go."
