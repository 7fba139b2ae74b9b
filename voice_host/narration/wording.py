"""Turns of phrase that every part of the narration shares."""

from collections.abc import Sequence

from voice_host.rules.category import Category
from voice_host.rules.player import Player
from voice_host.rules.roster import Roster

CATEGORY_NAMES = {
    Category.ALL_PLAY: "All Play",
    Category.DIFFICULT: "Difficult",
    Category.ACTION: "Action",
    Category.PERSON_PLACE_ANIMAL: "Person, Place or Animal",
    Category.OBJECT: "Object",
}


def listed(things: Sequence[str], joiner: str = "and") -> str:
    *others, last = things
    return f"{', '.join(others)} {joiner} {last}" if others else last


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number:,} {thing}s"


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def quoted(call: str, phrase: str) -> str:
    return f'"{call}, {phrase}"'


def varied(turn_number: int, *wordings: str) -> str:
    return wordings[turn_number % len(wordings)]


def who(roster: Roster, player: Player) -> str:
    """A name, or failing that a place in a team's order of drawing."""
    places = (
        f"artist {players.index(player) + 1} of the {team}"
        for team, players in roster.teams.items()
        if player in players
    )
    return player.name or next(places, "the artist")
