"""Choosing the next card: words never shown come first, then those shown longest ago."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random

from voice_host.deck.cards import Card, Deck
from voice_host.deck.word import Word
from voice_host.rules.category import Category

Shown = tuple[str, ...]  # the keys of words that players have learnt, oldest first
Fit = Callable[[Word], bool]  # whether a word can be played at this table

_BLIND_DRAWS = 30  # nearly always enough, which spares a pass over a large pool


def deal(deck: Deck, first: Category, seed: int, shown: Shown, fit: Fit = lambda _: True) -> Card:
    """Five words, different ones if the deck allows. The category `first` has the first pick.

    A category with no fresh word gets one of another, so see the word for its category.
    """
    chance = Random(f"{seed} {len(shown)} {shown[-1:]}")
    age = {key: place for place, key in enumerate(shown)}
    card = {}
    for category in sorted(Category, key=lambda category: category is not first):
        word = next(filter(fit, _best_first(deck, category, age, chance)), deck.words[0])
        card[category] = word
        age[word.key] = len(shown) + len(card)
    return {category: card[category] for category in Category}


def has_fresh(deck: Deck, shown: Shown, fit: Fit = lambda _: True) -> bool:
    """Whether the next word dealt will be one that has never been shown."""
    seen = set(shown)
    return any(word.key not in seen and fit(word) for word in deck.words)


def after_showing(shown: Shown, words: Sequence[Word]) -> Shown:
    keys = dict.fromkeys(word.key for word in words)
    return (*(key for key in shown if key not in keys), *keys)


def _best_first(
    deck: Deck, category: Category, age: Mapping[str, int], chance: Random
) -> Iterator[Word]:
    def fresh(words: Sequence[Word]) -> list[Word]:
        found = [word for word in words if word.key not in age]
        return chance.sample(found, len(found))

    pool = deck.pools[category]
    if deck.favoured and chance.random() < 0.5:
        yield from fresh([word for word in pool if word.key in deck.favoured])
    yield from (word for word in chance.choices(pool, k=_BLIND_DRAWS) if word.key not in age)
    yield from fresh(pool)
    yield from fresh(deck.words)
    by_age = sorted(deck.words, key=lambda word: age.get(word.key, -1))
    oldest = by_age[: 1 + len(by_age) // 4]
    chance.shuffle(oldest)
    yield from sorted(oldest, key=lambda word: word.category not in (category, None))
    yield from by_age
