from random import Random

import pytest

from tests.conversation import DECK
from voice_host.deck.cards import Deck
from voice_host.deck.dealing import after_showing, deal, has_fresh
from voice_host.deck.word import Word
from voice_host.rules.category import Category


def told(deck, cards, seed, shown=()):
    words = []
    for _ in range(cards):
        words.append(deal(deck, Category.OBJECT, seed, shown)[Category.OBJECT])
        shown = after_showing(shown, words[-1:])
    return words, shown


def test_a_card_has_one_word_of_each_category():
    card = deal(DECK, Category.ACTION, 1, ())
    assert [word.category for word in card.values()] == list(Category)


def test_words_of_earlier_evenings_come_last_and_the_deck_never_runs_out():
    for seed in range(50):
        first, shown = told(DECK, 5, seed)
        second, _ = told(DECK, 40, seed + 1, shown)
        evenings = first + second
        assert len(set(evenings[:8])) == 8
        assert all(len(set(evenings[n : n + 5])) == 5 for n in range(40))


def test_words_with_no_category_serve_all_and_are_not_repeated_on_a_card():
    deck = Deck(tuple(Word(text) for text in "abcde"))
    assert all(len(set(deal(deck, Category.OBJECT, seed, ()).values())) == 5 for seed in range(50))


def test_an_empty_category_borrows():
    deck = Deck((Word("running", Category.ACTION),))
    assert deal(deck, Category.OBJECT, 1, ())[Category.OBJECT].text == "running"


def test_the_printed_deal_has_every_word_whatever_their_order():
    backwards = Deck(DECK.words[::-1])
    assert {word for card in DECK.printed_cards for word in card.values()} == set(DECK.words)
    assert backwards.printed_cards == DECK.printed_cards
    assert backwards.code == DECK.code != Deck(DECK.words[1:]).code


@pytest.mark.parametrize("seed", range(20))
def test_no_word_comes_twice_while_another_is_unused(seed):
    chance = Random(seed)
    kinds = chance.choices([*Category, None], weights=[1, 0, 1, 1, 20, seed % 2], k=25)
    deck = Deck(tuple(Word(f"word {number}", kind) for number, kind in enumerate(kinds)))
    barred, shown = deck.words[0], ()

    def fit(word):
        return word != barred

    for category in chance.choices(list(Category), k=24):
        assert has_fresh(deck, shown, fit)
        word = deal(deck, category, seed, shown, fit)[category]
        left = [w for w in deck.words[1:] if w.key not in shown]
        assert word in ([w for w in left if w.category in (category, None)] or left)
        shown = after_showing(shown, [word])
    assert not has_fresh(deck, shown, fit)
    assert has_fresh(deck, shown)
    assert deal(deck, Category.ACTION, seed, shown, fit)[Category.ACTION].key in shown[:7]
