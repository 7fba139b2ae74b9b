"""Printed cards: choosing a few to print, and following the pile that the table holds."""

import heapq
import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from voice_host.deck.cards import Card, Deck, code_of, digest
from voice_host.deck.dealing import Fit, Shown
from voice_host.deck.word import Word
from voice_host.rules.category import Category

CardsUsed = Mapping[str, int]  # by a selection's code, the number of the card that was used last


@dataclass(frozen=True)
class Printout:
    """What is kept of one run of `deck print`."""

    deck_code: str  # of the words that it was made from
    code: str  # on its cards
    selection: tuple[tuple[str, ...], ...] = ()  # each card's keys; empty for the whole deck

    def __post_init__(self) -> None:
        if any(len(keys) != len(Category) for keys in self.selection):
            raise ValueError("a card has a word for each category")


@dataclass(frozen=True)
class Printouts:
    """What has been printed on this machine."""

    dated: tuple[Printout, ...] = ()  # oldest first
    undated: frozenset[str] = frozenset()  # the codes of whole decks, printed before all of those

    def with_newest(self, printout: Printout) -> "Printouts":
        others = (other for other in self.dated if other.deck_code != printout.deck_code)
        return Printouts((*others, printout), self.undated)


@dataclass(frozen=True)
class Pile:
    deck: Deck  # the words that it was made from
    code: str
    cards: tuple[Card, ...]  # card n is at index n - 1

    @property
    def is_selection(self) -> bool:
        return self.code != self.deck.code

    @property
    def printout(self) -> Printout:
        cards = self.cards if self.is_selection else ()
        keys = tuple(tuple(card[category].key for category in Category) for card in cards)
        return Printout(self.deck.code, self.code, keys)

    def next_word(
        self, category: Category, shown: Shown, used: CardsUsed, fit: Fit = lambda _: True
    ) -> tuple[int, Category]:
        """A card's number and a line of it: the category's own, unless that would repeat a word.

        A selection goes card by card, and round again. Any pile skips to a fresh word if it must.
        """
        age = {key: place for place, key in enumerate(shown)}
        top = used.get(self.code, 0) % len(self.cards)
        copies = Counter(card[category].key for card in self.cards)

        def rank(spot: tuple[int, Category]) -> tuple[int, ...]:
            place, line = spot
            turn = (place - top) % len(self.cards) if self.is_selection else 0
            key = self.cards[place][line].key
            # A thin category's words fill its line again and again, and have no claim once seen.
            has_claim = line is category and (key not in age or copies[key] == 1)
            return key in age, turn, not has_claim, age.get(key, -1)

        spots = sorted(itertools.product(range(len(self.cards)), Category), key=rank)
        place, line = next((spot for spot in spots if fit(self.cards[spot[0]][spot[1]])), spots[0])
        return place + 1, line

    def after_using(self, used: CardsUsed, number: int) -> CardsUsed:
        return {**used, self.code: number} if self.is_selection else used

    def is_used_up(self, used: CardsUsed) -> bool:
        """True from a selection's last card until its first is used again."""
        return self.is_selection and used.get(self.code, 0) >= len(self.cards)


def whole_pile(deck: Deck) -> Pile:
    return Pile(deck, deck.code, deck.printed_cards)


def selected_pile(deck: Deck, count: int, shown: Shown, used: CardsUsed) -> Pile:
    """Words never shown come first, then those shown longest ago. At most a whole deck's cards."""
    age = dict.fromkeys((word.key for word in deck.words), -1)
    age |= {key: place for place, key in enumerate(shown)}

    def queue(pool: Sequence[Word]) -> list[tuple[int, int, Word]]:
        """Among words of one age, those of a mixed-in theme take every other place."""
        places = defaultdict[tuple[int, bool], Iterator[int]](itertools.count)
        entries: list[tuple[int, int, Word]] = []
        for word in sorted(pool, key=lambda word: digest(word.key)):
            favoured = word.key in deck.favoured
            place = 2 * next(places[age[word.key], favoured]) + (not favoured)
            entries.append((age[word.key], place * len(pool) + len(entries), word))
        return sorted(entries)

    queues = {category: queue(pool) for category, pool in deck.pools.items()}

    def take(category: Category, now: int) -> Word:
        waiting = queues[category]
        while True:
            queued_at, order, word = waiting[0]
            if queued_at == age[word.key]:
                age[word.key] = now
                return word
            heapq.heapreplace(waiting, (age[word.key], order, word))  # taken since it was queued

    cards = tuple(
        {
            category: take(category, len(shown) + number * len(Category) + line)
            for line, category in enumerate(Category)
        }
        for number in range(min(count, len(deck.printed_cards)))
    )
    # The same cards may come up again, and must then count as a new pile.
    codes = (code_of(cards, str(attempt)) for attempt in range(len(used) + 100))
    return Pile(deck, next(code for code in codes if code != deck.code and code not in used), cards)


def printed_pile(
    deck: Deck, easy_words: bool, printouts: Printouts, *, insist: bool = False
) -> Pile | None:
    """The pile that the table holds, or None if all that was printed here has other words.

    That is the newest printout of `deck` or of its easy words. `easy_words` decides only where
    there are no dates, unless the table has just asked for it or against it and so can `insist`.
    """
    wanted, other = (deck.easy, deck) if easy_words else (deck, deck.easy)
    if not printouts.dated and not printouts.undated:
        return whole_pile(wanted)  # perhaps printed on another machine
    if insist and (pile := _newest((wanted,), printouts)):
        return pile
    return _newest((wanted, other), printouts)


def displaced_by(pile: Pile, deck: Deck, printouts: Printouts, used: CardsUsed) -> list[Pile]:
    """The piles with cards left that the host would stop following. `deck` has all the words."""
    held = (_newest((deck, deck.easy), printouts), _newest((pile.deck,), printouts))
    others = {other.code: other for other in held if other and other.code != pile.code}
    return [other for other in others.values() if not other.is_used_up(used)]


def _newest(decks: tuple[Deck, ...], printouts: Printouts) -> Pile | None:
    for printout in reversed(printouts.dated):
        for deck in decks:
            if deck.code == printout.deck_code and (pile := _pile_of(printout, deck)):
                return pile
    return next((whole_pile(deck) for deck in decks if deck.code in printouts.undated), None)


def _pile_of(printout: Printout, deck: Deck) -> Pile | None:
    if not printout.selection:
        return whole_pile(deck)
    words = {word.key: word for word in deck.words}
    if not all(key in words for keys in printout.selection for key in keys):
        return None  # other words, whose four digits happen to be the same
    cards = tuple(
        {category: words[key] for category, key in zip(Category, keys, strict=True)}
        for keys in printout.selection
    )
    return Pile(deck, printout.code, cards)
