import pytest

from voice_host.deck.builtin import builtin_deck, builtin_labels, builtin_words
from voice_host.deck.cards import Deck, digest
from voice_host.deck.dealing import after_showing, deal
from voice_host.deck.piles import selected_pile
from voice_host.deck.themes import THEME_NAMES, THEMES, theme_named, themed, themes_named
from voice_host.deck.word import Hearable, Word
from voice_host.errors import HostError
from voice_host.hearing.listener import open_listener
from voice_host.rules.category import Category

DECK = builtin_deck()
ADDED = set(builtin_words().values()) - set(DECK.words)


def texts(deck):
    return {word.text for word in deck.words}


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_has_enough_words_and_easy_ones(theme):
    words = themed(DECK, [theme]).words
    assert 60 <= len(words) < 200
    assert sum(word.easy for word in words) >= 20


def test_the_tags_are_the_themes_and_every_added_word_has_one():
    assert len(THEMES) >= 12
    assert {tag for labels in builtin_labels().values() for tag in labels.themes} == set(THEMES)
    assert set(themed(DECK, THEMES).words) > ADDED


def test_every_added_word_can_be_heard(vosk_folder):
    listener = open_listener(vosk_folder)
    assert [word.text for word in ADDED if listener.hearable(word) is not Hearable.SURE] == []


def test_the_themes_keep_the_codes_that_are_on_peoples_cards():
    decks = [themed(DECK, [theme]) for theme in THEMES]
    assert digest(repr([(deck.code, deck.easy.code) for deck in decks]))[:8] == "1c71b0cd"


def test_themes_come_alone_together_or_mixed_in():
    assert themed(DECK, []) is DECK
    assert {"reindeer", "tinsel"} <= texts(themed(DECK, ["Christmas"]))
    assert "tinsel" not in texts(DECK) | texts(themed(DECK, ["animals"]))
    both = themed(DECK, ["food", "animals"])
    assert texts(both) == texts(themed(DECK, ["food"])) | texts(themed(DECK, ["animals"]))
    assert both == themed(DECK, ["animals", "food"])
    own = Deck((Word("Grandpa's shed"), Word("Tinsel", hint="ours")))
    mixed = themed(own, ["Christmas"], mix=True)
    assert set(own.words) < set(mixed.words)
    assert len(mixed.words) == len(themed(DECK, ["Christmas"]).words) + 1


def test_a_mixed_in_theme_gets_about_every_other_word_dealt_or_printed():
    mixed, shown = themed(DECK, ["food"], mix=True).easy, ()
    for _ in range(40):
        shown = after_showing(shown, [deal(mixed, Category.OBJECT, 1, shown)[Category.OBJECT]])
    assert 14 <= len(mixed.favoured.intersection(shown)) <= 30
    printed = [card[Category.OBJECT].key for card in selected_pile(mixed, 20, (), {}).cards]
    assert [key in mixed.favoured for key in printed] == [True, False] * 10


def test_a_theme_is_found_by_the_names_that_people_use():
    said = ["Xmas", "movies", "SPORTS", "creatures", "the seaside", "animal words", "dinosaurs"]
    meant = ["Christmas", "films and stories", "sport", "animals", "seaside", "animals", None]
    assert list(map(theme_named, said)) == meant
    assert all(theme_named(name) == theme for name, theme in THEME_NAMES.items())
    flags = ["xmas, Films & Stories", "food and animals"]
    assert themes_named(flags) == ("animals", "food", "films and stories", "Christmas")
    with pytest.raises(HostError, match="no theme 'dinosaurs'; choose from animals, food"):
        themes_named(["food,dinosaurs"])
