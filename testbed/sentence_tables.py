"""The moments of a game, and tables of what is said at them. The rows are model-written."""

import csv
import re
from dataclasses import fields
from pathlib import Path

from voice_host.deck.themes import THEME_NAMES
from voice_host.language.intent import Context, Intent
from voice_host.language.templates import COMMANDS

TABLES = Path(__file__).parents[1] / "tests" / "language"
PLAYERS = "Lily, Mary Ann, Will, Anna, Ben, Cara, Dan, Eve, Tom, Jess, Aoife, Marcus, Sam 1, Sam 2"


def rows(name):
    with (TABLES / name).open(encoding="utf-8") as table:
        return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))


MOMENTS = {
    row["moment"]: Context(
        commands=COMMANDS,
        answers=tuple(row["answers"].split()),
        numbers=range(1, int(row["highest_number"]) + 1),
        teams=("Penguins", "Dragons", "Koalas"),
        players=() if row["moment"] == "players" else tuple(PLAYERS.split(", ")),
        paused=row["moment"] == "paused",
        words=("lighthouse", "ice cream", "Tractor"),
        themes=tuple(THEME_NAMES),
    )
    for row in rows("moments.tsv")
}


def written(understood):
    """As the tables have it: "timer change=30 + age number=6 players=jess", or "nothing"."""
    text = " + ".join(map(_written, understood.intents)) or "nothing"
    return text + " ..." * bool(understood.left_over) + " ?" * understood.doubtful


def _written(intent):
    slots = [(field.name, getattr(intent, field.name)) for field in fields(Intent)[1:]]
    told = (f"{name}={_listed(v)}" for name, v in slots if v != getattr(Intent(""), name))
    return " ".join((intent.name, *told)).lower()


def _listed(value):
    if not isinstance(value, tuple):
        return f"{value:g}" if isinstance(value, float) else value
    return ("/" if isinstance(value[0], tuple) else ",").join(map(_listed, value))


def spoken(said):
    """As a recognizer gives it."""
    return re.sub(r"[,.!?;:](?!\d)", "", said).lower()
