"""The words for a child."""

from voice_host.deck.builtin import builtin_labels, builtin_words
from voice_host.deck.cards import Deck
from voice_host.deck.word import Word

YOUNG_UP_TO = 7  # years
EASY_UP_TO = 11


def for_age(deck: Deck, age: int) -> Deck:
    """The table's own words suit every child, unless their list rates them hard."""
    if age > EASY_UP_TO:
        return deck
    return deck.for_children if age > YOUNG_UP_TO else deck.for_children.only(_suits_the_young)


def _suits_the_young(word: Word) -> bool:
    return builtin_words().get(word.key) != word or builtin_labels()[word.key].young
