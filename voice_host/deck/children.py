"""The words for a child."""

from voice_host.deck.builtin import builtin_labels, builtin_words
from voice_host.deck.cards import Deck
from voice_host.deck.word import Word

YOUNG_UP_TO = 7  # years
EASY_UP_TO = 11


def for_age(deck: Deck, age: int) -> Deck:
    """The table's own words suit every child, unless their list rates them hard."""

    def suits(word: Word) -> bool:
        if builtin_words().get(word.key) != word:
            return not word.rated_hard
        return builtin_labels()[word.key].young or (word.easy and age > YOUNG_UP_TO)

    return deck if age > EASY_UP_TO else deck.only(suits)
