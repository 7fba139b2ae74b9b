"""The built-in words, model-written and model-labelled, in tab-separated files.

The deck has a file for each category. Printed cards carry a code made from its words and their
`all_play` and `easy` marks, so those never change: a new word goes in `themed.tsv`, and comes
into play only with one of its themes. A theme's cards have such a code too.

A file's header names the fields of `Word` and `Labels`. A mark is "yes" or empty, commas separate
the names in one cell, and a row may leave out its last cells when they are empty.
"""

import csv
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from voice_host.deck.cards import Deck
from voice_host.deck.word import Word
from voice_host.rules.category import Category


@dataclass(frozen=True)
class Labels:
    kind: str  # completes "It is ..."
    themes: tuple[str, ...]
    young: bool  # a six-year-old knows it and can draw it


@cache
def builtin_deck() -> Deck:
    return Deck(tuple(_word(row) for row in _deck_rows()))


@cache
def builtin_words() -> Mapping[str, Word]:
    """By their keys: the deck's words, and those that come only with a theme."""
    words = (*builtin_deck().words, *map(_word, _rows("themed")))
    return {word.key: word for word in words}


@cache
def builtin_labels() -> Mapping[str, Labels]:
    """By the words' keys. They are not part of `Word`, so a stored deck never has stale ones."""
    return {
        row["text"].casefold(): Labels(row["kind"], _names(row["themes"]), row["young"] == "yes")
        for row in (*_deck_rows(), *_rows("themed"))
    }


def _deck_rows() -> Iterator[dict[str, str]]:
    for category in Category:
        yield from (row | {"category": category.value} for row in _rows(category.name.lower()))


def _rows(name: str) -> Iterator[dict[str, str]]:
    table = files("voice_host.deck") / "words" / f"{name}.tsv"
    lines = table.read_text(encoding="utf-8").splitlines()
    return csv.DictReader(lines, delimiter="\t", restval="")


def _word(row: dict[str, str]) -> Word:
    return Word(
        text=row["text"],
        category=Category(row["category"]),
        all_play=row["all_play"] == "yes",
        easy=row["easy"] == "yes",
        hint=row["hint"],
        meaning=row["meaning"],
        variants=_names(row["variants"]),
        short_names=_names(row["short_names"]),
        broader_names=_names(row["broader_names"]),
        synonyms=_names(row["synonyms"]),
    )


def _names(cell: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in cell.split(",")) if cell else ()
