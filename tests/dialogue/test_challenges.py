from collections import Counter
from dataclasses import replace

import pytest

from tests.conversation import DECK, game
from voice_host.deck.cards import Deck
from voice_host.deck.word import Word
from voice_host.rules.dice import CHALLENGE_DIE, Challenge

TWO = Challenge.TWO_IMAGES


def choose_second(table):
    return table.talk("> tell me\n> two\n(softly) {Word}.\n> ready")


def test_no_challenge_has_two_faces():
    assert Counter(CHALLENGE_DIE) == {**dict.fromkeys(Challenge, 1), Challenge.NONE: 2}


@pytest.mark.parametrize(
    ("challenge", "meaning"),
    [
        (Challenge.OFF_HAND, "off hand. Draw with the hand that you don't write with."),
        (Challenge.EYES_CLOSED, "eyes closed. Keep your eyes shut"),
        (Challenge.ONE_LINE, "one line. Don't lift the pencil."),
        (TWO, "two images. Draw two words"),
    ],
)
def test_each_challenge_is_explained_once(challenge, meaning):
    game(7, 3, challenge=challenge).talk(f"""
        Challenge Die: {meaning}
        > game master, skip a player
        Object.
        {challenge.value.capitalize()}
        ! Challenge Die
    """)


def test_a_challenge_that_the_house_switches_off_counts_as_none():
    game(7, 3, challenge=Challenge.ONE_LINE).talk(
        "> game master, switch off one line\nObject.\n! One line"
    )


def test_two_images_offers_the_other_four_by_number():
    table = game(7, 3, challenge=TWO).talk("> tell me\n(softly) {Word}.\n1:\n2:\n3:\n4:")
    offered = table.answer.partition("2: ")[2].partition(".")[0]
    table.talk("> ready\nsay the number\n> 2\n(softly) {Word}.\nAnd {second}.")
    assert table.secrets[1].text == offered
    assert len(table.host.memory.shown) == 5


def test_the_second_picture_can_be_named():
    table = game(7, 3, challenge=TWO).talk("> tell me")
    offered = table.answer.partition("3: ")[2].partition(".")[0]
    assert table.talk(f"> I'll take {offered}").secrets[1].text == offered


def test_two_images_needs_both_in_any_order():
    choose_second(game(7, 3, challenge=TWO)).talk("""
        > {second}
        (ping: one of two)
        > {second}
        (silence)
        /wait 10
        > game master, time left
        50 seconds left.
        > {word}
        (chime)
        /wait 3
        {Word} and {second}!
        You roll
    """)


def test_one_image_is_not_enough():
    choose_second(game(7, 3, challenge=TWO)).talk("""
        > {word}
        /wait 62
        It was {word} and {second}.
        Dragons, square 3
    """)


def test_in_an_all_play_nobody_means_that_both_must_be_said_again():
    table = game(20, 3, challenge=TWO).talk("Penguins choose the second")
    choose_second(table).talk("""
        > {word}
        ! Which team
        > {second}
        Which team?
        > nobody
        both words again
        > {second}
        (ping: one of two)
        > {word}
        Which team?
    """)


def test_the_mark_on_the_second_word_changes_nothing():
    others_marked = [replace(w, all_play=w.category.name != "OBJECT") for w in DECK.words]
    table = choose_second(game(7, 3, challenge=TWO, deck=Deck(tuple(others_marked))))
    table.talk("> {word} and {second}\n(chime)\n! Which team")


def test_with_no_second_word_two_images_counts_as_no_challenge():
    table = game(7, 3, challenge=TWO, deck=Deck((Word("kite"),))).talk("! images")
    table.win_card().talk("Kite!").talk("> tell me\n(softly) Kite.")
