from collections import Counter

import pytest

from voice_host.deck.builtin import builtin_deck, builtin_labels
from voice_host.deck.children import for_age
from voice_host.deck.themes import THEMES, themed
from voice_host.importing.choice import chosen_deck

DECK = builtin_deck()


def keys(deck):
    return {word.key for word in deck.words}


def test_the_words_grow_with_the_child():
    assert keys(for_age(DECK, 3)) == keys(for_age(DECK, 7)) < keys(for_age(DECK, 8))
    assert keys(DECK.easy) < keys(for_age(DECK, 11)) < keys(DECK)
    assert for_age(DECK, 12) is DECK
    assert "cat" in keys(for_age(DECK, 6))
    assert "earthquake" in keys(for_age(DECK, 9)) - keys(for_age(DECK, 6))


def test_there_are_enough_young_words_in_each_category_and_theme():
    young = {key for key, labels in builtin_labels().items() if labels.young}
    counts = Counter(word.category for word in for_age(DECK, 6).words)
    assert len(counts) == 5
    assert min(counts.values()) >= 25
    for theme in THEMES:
        words = keys(for_age(themed(DECK, [theme]), 6))
        assert len(words) >= 20
        assert words <= young


@pytest.mark.parametrize("mix", [False, True])
def test_own_words_suit_a_child_unless_their_list_rates_them_hard(tmp_path, mix):
    rows = "word,level\nquokka,easy\nearthquake,easy\nabacus,easy\nentropy,hard\n"
    (tmp_path / "own.csv").write_text(rows)
    words = keys(for_age(chosen_deck(tmp_path / "own.csv", mix, False, print), 6))
    assert words - keys(for_age(DECK, 6)) == {"quokka", "earthquake", "abacus"}
