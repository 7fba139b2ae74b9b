"""Matching what was said to what can be said."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations

from voice_host.dialogue.host import Action, Options
from voice_host.judge.spelling import spoken_words

Words = tuple[str, ...]

# People add these without changing the meaning. They matter mostly when a game is typed.
_PADDING = {
    "a", "an", "the", "and", "please", "okay", "um", "er", "oh", "hey", "it's", "its", "we",
    "we're", "are", "of", "us", "there", "players", "people", "teams", "team", "number", "game",
    "set", "to", "seconds",
}  # fmt: skip


def after_call(words: Words, call: str) -> Words | None:
    """What follows the call, or None if the host was not called."""
    name = spoken_words(call)
    for start in range(len(words)):
        for length in {1, len(name)}:  # typed as one word, or as it is said
            if "".join(words[start : start + length]) == "".join(name):
                return words[start + length :]
    return None


def match(words: Words, options: Options) -> Action | None:
    wanted = _gist(words)
    for phrases, action in options.items():
        if wanted and any(_gist_of(phrase) == wanted for phrase in phrases):
            return action
    return None


@cache
def number(value: int) -> tuple[str, ...]:
    return (" ".join(spoken_words(str(value))),)


def team_name(team: str) -> tuple[str, ...]:
    return (team.lower(), team.lower().removesuffix("s"))


def team_names(teams: Sequence[str]) -> tuple[str, ...]:
    """Several teams named together, in any order."""
    orders = permutations(team.lower() for team in teams)
    return tuple(f"{' '.join(others)} and {last}" for *others, last in orders)


def _gist(words: Words) -> Words:
    return tuple(word.replace("'", "") for word in words if word not in _PADDING)


@cache
def _gist_of(phrase: str) -> Words:
    return _gist(spoken_words(phrase))
