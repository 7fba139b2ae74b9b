"""A deck's pools of words, and the one fixed deal that can be printed."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from voice_host.deck.word import Word
from voice_host.rules.category import Category

Card = Mapping[Category, Word]

LINES = (  # of a printed card, from the top
    Category.PERSON_PLACE_ANIMAL,
    Category.OBJECT,
    Category.ACTION,
    Category.DIFFICULT,
    Category.ALL_PLAY,
)


@dataclass(frozen=True)
class Deck:
    words: tuple[Word, ...]  # at least one, each once
    favoured: frozenset[str] = frozenset()  # the keys of a mixed-in theme: it gets every other word

    def __post_init__(self) -> None:
        if not self.words:
            raise ValueError("a deck needs a word")

    @cached_property
    def pools(self) -> Mapping[Category, tuple[Word, ...]]:
        """The words that serve each category. One with none of its own borrows them all."""
        return {
            category: tuple(word for word in self.words if word.category in (category, None))
            or self.words
            for category in Category
        }

    @cached_property
    def easy(self) -> "Deck":
        """The words for a table that asks for easy ones, or all of them if none is marked."""
        return self.only(lambda word: word.easy)

    @cached_property
    def for_children(self) -> "Deck":
        """The words for one player who draws easy ones. Here a list's own levels count too."""
        return self.easy.only(lambda word: not word.rated_hard)

    def only(self, wanted: Callable[[Word], bool]) -> "Deck":
        """The words that are wanted, or all of them if none is."""
        return Deck(tuple(filter(wanted, self.words)) or self.words, self.favoured)

    @cached_property
    def printed_cards(self) -> tuple[Card, ...]:
        """Card n is at index n - 1. Every word is on a card; short pools come round again."""
        columns: dict[Category, list[Word]] = {category: [] for category in Category}
        for word in sorted(self.words, key=lambda word: (word.category is None, digest(word.key))):
            columns[word.category or min(columns, key=lambda c: len(columns[c]))].append(word)
        pools = {category: columns[category] or self.pools[category] for category in Category}
        return tuple(
            {category: pool[number % len(pool)] for category, pool in pools.items()}
            for number in range(max(map(len, columns.values())))
        )

    @cached_property
    def code(self) -> str:
        """Four digits, printed on each card, that change when the printed cards would."""
        return code_of(self.printed_cards)


def line_number(card: Card, line: Category) -> int | None:
    """A printed line goes by its number, from 1, when its word is not of its category."""
    return None if card[line].category is line else LINES.index(line) + 1


def code_of(cards: Iterable[Card], salt: str = "") -> str:
    words = [(word.text, word.all_play) for card in cards for word in card.values()]
    return str(1000 + int(digest(repr(words) + salt), 16) % 9000)


def digest(text: str) -> str:
    # Unlike a seeded shuffle, this order is the same in every version of Python.
    return hashlib.sha256(text.encode()).hexdigest()
