"""Themes, the hat, and the words so far."""

from tests.conversation import game, next_evening, seated
from voice_host.deck.builtin import builtin_deck, builtin_labels
from voice_host.deck.cards import Deck
from voice_host.deck.word import Word
from voice_host.dialogue.words import put_in_the_hat
from voice_host.narration.wording import CATEGORY_NAMES
from voice_host.rules.category import Category


def dealt(table, cards):
    for _ in range(cards):
        announced = table.answer
        table.start_drawing()
        yield table.secrets[0], announced
        table.talk("/wait 62")


def test_a_theme_gives_only_its_words_under_true_categories_and_says_when_it_runs_out():
    table = game(7, 12, deck=builtin_deck()).talk("> game master, can we have Christmas words")
    christmas = {key for key, labels in builtin_labels().items() if "Christmas" in labels.themes}
    cards = list(dealt(table, len(christmas) + 1))
    assert len({word.key for word, _ in cards}) >= len(christmas) - 1  # but for a team's name
    for word, announced in cards:
        assert word.key in christmas
        named = {kind for kind in Category if f": {CATEGORY_NAMES[kind]}" in announced}
        assert named <= {word.category}
    assert sum("had all the words for Christmas" in announced for _, announced in cards) == 1


def test_themes_are_listed_and_one_that_is_missing_changes_nothing():
    table = game(7, 3).talk("> game master, only dinosaur words\nno theme of dinosaur\nHalloween")
    assert table.host.settings.themes == ()


def test_all_the_words_ends_a_theme():
    table = game(7, 3).talk("> game master, only animal words\n> game master, all the words")
    assert table.host.settings.themes == ()


def test_a_word_with_no_category_claims_none():
    game(7, 3, deck=Deck((Word("tractor"),))).talk("square 7: One of your words.\n! Object")


def test_no_word_comes_twice_while_others_are_unused():
    objects = [Word(f"thing {letter}", Category.OBJECT) for letter in "bcdfghjklmnpqrstvwxz"]
    table = game(12, 13, deck=Deck((*objects, Word("juggling", Category.ACTION))))
    assert len({word for word, _ in dealt(table, 21)}) == 21


def test_an_added_word_is_read_back_dealt_kept_listed_and_removed():
    table = game(7, 3).talk("> game master, add the word trampoline\nTrampoline is in the hat.")
    assert "trampoline" in [word.text for word, _ in dealt(table, 6)]
    next_evening(table).talk("""
        > yes
        > game master, what words have we added
        Trampoline.
        > game master, remove the word trampoline
        out of the hat
        > game master, what words have we added
        empty
    """)


def test_the_host_says_if_it_may_not_hear_a_word():
    game(7, 3).talk("> game master, add the word zxqflorp\nmay not hear it")


def test_a_private_word_is_not_listed_and_its_author_never_has_to_guess_it():
    table = game(7, 3, roster=seated("Anna Ben Carla Dan"))
    (carla,) = table.host.table.called("Carla")
    put_in_the_hat(table.host, "trampoline", carla.id)
    table.talk("> game master, what words have we added\n1 secret\n! rampoline")
    artists = {word.text: table.host.card.turn.artists for word, _ in dealt(table, 12)}
    assert artists["trampoline"][0].name != "Anna"


def test_the_words_so_far():
    table = game(7, 3).talk("> game master, what words have we had\nNo card")
    first, second = (word.text for word, _ in list(dealt(table, 2)))
    table.talk(f"> game master, what words have we had\n2 words\n{second.capitalize()}, {first}.")
