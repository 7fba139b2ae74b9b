import re

import pytest

from tests.conversation import game, launch, seated
from tests.dialogue.test_turns import MARKED
from voice_host.deck.cards import Deck
from voice_host.deck.word import Word
from voice_host.dialogue.settings import Secrets


def test_who_is_winning():
    game(3, 7).talk("> game master, who's winning\nThe Dragons lead by 4 squares.")
    game(7, 3, 7).talk("> game master, who's winning\nPenguins and Koalas are level, on square 7.")


def test_who_is_drawing():
    asked = "> game master, who's drawing\n"
    game(20, 3, roster=seated("A B C D")).talk(f"{asked}A draws for the Penguins. B draws for the")
    game(7, 3).win_card().talk(f"{asked}Artist 2 of the Penguins draws.")
    game(7, 3, roster=seated("A B C")).talk(f"{asked}A draws for Penguins.")


def test_the_category():
    game(7, 3, deck=MARKED).talk("> game master, what's the category\nObject, All Play.")


def test_the_last_word_is_never_the_live_one():
    table = game(7, 3).talk("> tell me\n> game master, what was the word\nNo card\n! {word}")
    finished = table.talk("> ready\n/wait 62").secrets[0].text
    table.start_drawing().talk(f"> game master, what was the word\nwas {finished}.\n! {{word}}")
    again = game(7, 3, deck=Deck((Word("kite"),))).win_card().start_drawing()
    again.talk("> game master, what was the word\n! kite")


def test_explain_it_whispers_the_meaning_or_says_that_there_is_none():
    kite = Deck((Word("kite", meaning="a toy on a string"),))
    game(7, 3, deck=kite).talk("> tell me\n> explain it\n(softly) A toy on a string.")
    game(7, 3).talk("> explain it\n(silence)\n> tell me\n> explain it\n(softly) I have no meaning")
    printed = game(7, 3, deck=kite, secrets=Secrets.CARDS)
    printed.talk("> explain it\ncover your ears\n(softly) A toy")


@pytest.mark.parametrize("asked", ["help", "settings", "help with players"])
@pytest.mark.parametrize("moment", [launch, lambda: game(7, 3)])
def test_a_list_comes_four_at_a_time(moment, asked):
    table, listed = moment().talk(f"> game master, {asked}"), []
    while True:
        things = re.split(", | or ", re.search(r"and then: (.*?)\.", table.answer)[1])
        assert len(things) <= 4
        listed += things
        if "For others" not in table.answer:
            break
        table.say("say more")
    assert len(set(listed)) == len(listed) > 4
