"""Themes: their names, and the decks that they make."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache

from voice_host.deck.builtin import builtin_labels, builtin_words
from voice_host.deck.cards import Deck
from voice_host.errors import HostError

_OTHER_NAMES = {
    "animals": "animal, creatures, creature, wildlife, zoo",
    "food": "foods, food and drink, cooking, eating, things to eat",
    "sport": "sports, sporty, sporting, athletics",
    "travel": "traveling, travelling, vacation, vacations, transport, places, around the world",
    "school": "schools, classroom, back to school",
    "films and stories": "films, film, movies, movie, cinema, stories, story, books, "
    "fairy tales, fairy tale, characters, movies and stories",
    "Christmas": "xmas, x-mas, christmassy, festive, santa",
    "Halloween": "hallowe'en, spooky, scary, creepy",
    "nature": "outdoors, outdoor, countryside",
    "seaside": "beach, sea, ocean, under the sea",
    "home": "house, household, around the house",
    "jobs": "job, work, professions, occupations, careers",
    "space": "outer space, astronomy, planets",
    "music": "musical, instruments, musical instruments",
    "the body": "body, human body, body parts, parts of the body",
}

THEMES = tuple(_OTHER_NAMES)  # as the host says them
THEME_NAMES: Mapping[str, str] = {  # every name that people use, in lower case, and its theme
    name.lower(): theme
    for theme, others in _OTHER_NAMES.items()
    for name in (theme, *others.split(", "))
}


def theme_named(name: str) -> str | None:
    said = " ".join(name.lower().replace("&", " and ").split())
    return THEME_NAMES.get(re.sub("^the | (words|theme)$", "", said))


def themes_named(lists: Iterable[str]) -> tuple[str, ...]:
    """The themes in a flag's values, each of which may be a list such as "animals,xmas"."""
    found = set()
    for name in (name.strip() for names in lists for name in names.split(",")):
        parts = [name] if theme_named(name) else re.split(" and |[&+]", name)
        found |= set(map(theme_named, parts))
        if None in found:
            raise HostError(f"There is no theme {name!r}; choose from {', '.join(THEMES)}.")
    return tuple(theme for theme in THEMES if theme in found)


def themed(deck: Deck, themes: Collection[str], *, mix: bool = False) -> Deck:
    """The words of these `THEMES`, alone or mixed into `deck`, whose entry wins a repeat."""
    if not themes:
        return deck
    keys = frozenset().union(*map(_keys, themes))
    words = {key: word for key, word in builtin_words().items() if key in keys}
    words |= {word.key: word for word in deck.words if mix or word.key in keys}
    return Deck(tuple(words.values()), favoured=keys if mix else frozenset())


@cache
def _keys(theme: str) -> frozenset[str]:
    return frozenset(key for key, labels in builtin_labels().items() if theme in labels.themes)
