"""Teams' own names, which the host must later tell from all else that is said."""

from collections.abc import Iterable

from voice_host.judge.lookalikes import overlap, sound_alike
from voice_host.judge.sounds import phrase_readings
from voice_host.judge.spelling import spoken_words
from voice_host.language.intent import Context, Intent
from voice_host.language.templates import COMMANDS, ENTRIES
from voice_host.language.understanding import understand
from voice_host.narration import names
from voice_host.narration.wording import capitalized
from voice_host.rules.roster import LONGEST_NAME

MOST_WORDS = 5
SOUNDS_A_DIFFERENCE = 3  # one shout must tell two teams apart, so no Cats beside Bats
_RULINGS = ("team", "nobody", "tie", "everyone")
_PHRASES = [phrase for entry in ENTRIES for phrase in entry.say]


def tidied(name: str) -> str:
    """The host says "the" itself."""
    words = name.split()
    if words[1:] and words[0].lower() == "the":
        del words[0]
    return " ".join(map(capitalized, words))


def objection(name: str, other_teams: Iterable[str], wake_word: str) -> str:
    """Why a team cannot be called this, or nothing."""
    if len(name) > LONGEST_NAME or not 1 <= len(spoken_words(name)) <= MOST_WORDS:
        return names.team_name_too_long(MOST_WORDS)
    teams = tuple(other_teams)
    like = [other for other in (*teams, wake_word) if overlap(name, other)]
    like += [other for other in teams if sound_alike(name, other, SOUNDS_A_DIFFERENCE)]
    like += [phrase for phrase in _PHRASES if _sounds_the_same(name, phrase)]
    if like:
        return names.team_name_too_like(name, like[0])
    meant = understand(name, Context(wake_word, COMMANDS, _RULINGS, awake=True, teams=teams))
    as_an_answer = understand(name, Context(wake_word, answers=_RULINGS, teams=(*teams, name)))
    is_command = meant.intent and not meant.doubtful and not meant.intent.players
    if is_command or as_an_answer.intent != Intent("team", teams=(name,)):
        return names.team_name_means_something(name)
    return ""


def is_everyday(name: str) -> bool:
    """The dictionary lacks many plurals."""
    return any(phrase_readings(spoken_words(form)) for form in (name, name.removesuffix("s")))


def _sounds_the_same(name: str, phrase: str) -> bool:
    return sound_alike(name, phrase, sounds_a_difference=6)
