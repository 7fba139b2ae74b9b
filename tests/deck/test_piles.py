from random import Random

import pytest

from voice_host.deck.builtin import builtin_deck
from voice_host.deck.cards import Deck
from voice_host.deck.dealing import after_showing, has_fresh
from voice_host.deck.piles import Printout, Printouts, printed_pile, selected_pile, whole_pile
from voice_host.deck.themes import themed
from voice_host.deck.word import Word
from voice_host.rules.category import Category

DECK = builtin_deck()
WHOLE, EASY = whole_pile(DECK), whole_pile(DECK.easy)
FORTY = selected_pile(DECK, 40, (), {})


def keys_on(cards):
    return [word.key for card in cards for word in card.values()]


def printed(*piles, undated=()):
    printouts = Printouts(undated=frozenset(pile.code for pile in undated))
    for pile in piles:
        printouts = printouts.with_newest(pile.printout)
    return printouts


def test_the_built_in_decks_keep_the_codes_that_are_on_peoples_cards():
    assert (WHOLE.code, EASY.code) == ("9893", "8527")


@pytest.mark.parametrize("seed", range(10))
def test_a_selection_has_the_words_that_were_seen_least_lately(seed):
    chance = Random(seed)
    shown = after_showing((), chance.sample(DECK.words, chance.choice([0, 300, 1500, 1600])))
    count = chance.randint(1, 320)
    cards = selected_pile(DECK, count, shown, {}).cards
    age = {key: place for place, key in enumerate(shown)}
    assert len(set(keys_on(cards))) == 5 * count
    for category, pool in DECK.pools.items():
        assert {card[category].category for card in cards} == {category}
        ages = [age.get(card[category].key, -1) for card in cards]
        assert ages == sorted(age.get(word.key, -1) for word in pool)[:count]


def test_words_with_no_category_are_selected_too_and_once_each():
    own = tuple(Word(f"own {number}") for number in range(20))
    shown = after_showing((), DECK.words)
    keys = keys_on(selected_pile(Deck((*DECK.words, *own)), 10, shown, {}).cards)
    assert sorted(keys[:20]) == sorted(word.key for word in own)
    assert len(set(keys)) == 50


def test_a_selection_is_never_longer_than_the_deck():
    assert len(selected_pile(Deck((Word("kite"),)), 40, (), {}).cards) == 1


def test_a_selection_is_followed_card_by_card_and_then_used_up():
    used, numbers, used_up = {}, [], []
    for _ in range(42):
        used_up.append(FORTY.is_used_up(used))
        numbers.append(FORTY.next_word(Category.ACTION, tuple(keys_on(FORTY.cards)), used)[0])
        used = FORTY.after_using(FORTY.after_using(used, numbers[-1]), numbers[-1])  # told twice
    assert numbers == [*range(1, 41), 1, 2]
    assert used_up == [False] * 40 + [True, False]


def test_a_whole_deck_skips_to_the_first_fresh_word():
    shown = (WHOLE.cards[0][Category.ACTION].key,)
    assert WHOLE.next_word(Category.ACTION, shown, {}) == (2, Category.ACTION)
    assert WHOLE.next_word(Category.OBJECT, shown, {}) == (1, Category.OBJECT)


def test_a_second_copy_has_the_same_code_until_the_first_has_been_played():
    assert selected_pile(DECK, 40, (), {}) == FORTY
    again = selected_pile(DECK, 40, (), {FORTY.code: 40})
    assert again.cards == FORTY.cards
    assert not again.is_used_up({FORTY.code: 40})


@pytest.mark.parametrize("easy_words", [False, True])
def test_the_newest_printout_is_followed_whatever_the_setting(easy_words):
    few_easy = selected_pile(DECK.easy, 7, (), {})
    other = whole_pile(Deck((Word("kite"),)))
    piles = [WHOLE, EASY, FORTY, few_easy]
    for older in piles:
        for newer in piles:
            assert printed_pile(DECK, easy_words, printed(older, newer, other)) == newer
    assert printed_pile(DECK, easy_words, printed(FORTY, undated=[WHOLE, EASY])) == FORTY
    assert printed_pile(DECK, easy_words, printed(undated=[EASY])) == EASY


@pytest.mark.parametrize("printouts", [printed(), printed(undated=[WHOLE, EASY])])
def test_without_dates_the_setting_decides(printouts):
    assert printed_pile(DECK, False, printouts) == WHOLE
    assert printed_pile(DECK, True, printouts) == EASY


def test_a_table_that_asks_for_its_older_cards_gets_them():
    assert printed_pile(DECK, True, printed(EASY, FORTY), insist=True) == EASY
    assert printed_pile(DECK, False, printed(EASY, undated=[WHOLE]), insist=True) == WHOLE
    assert printed_pile(DECK, True, printed(FORTY), insist=True) == FORTY


def test_cards_of_other_words_are_not_followed():
    edited = Deck((*DECK.words, Word("quokka", easy=True)))
    assert printed_pile(edited, False, printed(EASY, FORTY, undated=[WHOLE])) is None
    namesake = Printout(DECK.code, "1234", (("quokka",) * 5,))
    assert printed_pile(DECK, False, Printouts((namesake,))) is None


@pytest.mark.parametrize("count", [None, 20])
def test_a_pile_with_one_action_does_not_repeat_it(count):
    objects = (Word(f"thing {number}", Category.OBJECT) for number in range(20))
    deck = Deck((*objects, Word("running", Category.ACTION)))
    pile = selected_pile(deck, count, (), {}) if count else whole_pile(deck)
    shown, used, played = (), {}, []
    for _ in range(20):
        number, line = pile.next_word(Category.ACTION, shown, used)
        card = pile.cards[number - 1]
        played.append(card[line].key)
        assert played[-1] not in shown or not has_fresh(deck, shown)
        shown, used = after_showing(shown, list(card.values())), pile.after_using(used, number)
    assert played[0] == "running"
    assert played.count("running") == 1


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("theme", ["Christmas", "animals"])
def test_a_selection_with_thin_lines_gives_all_its_words_before_any_twice(theme, seed):
    pile, chance = selected_pile(themed(builtin_deck(), [theme]), 40, (), {}), Random(seed)
    keys, shown, used = set(keys_on(pile.cards)), (), {}
    for _ in keys:
        number, line = pile.next_word(chance.choice(list(Category)), shown, used)
        shown = after_showing(shown, [pile.cards[number - 1][line]])
        used = pile.after_using(used, number)
    assert set(shown) == keys
