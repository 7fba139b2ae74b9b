"""The host does all that a sentence asks, or says which part it did not follow."""

import pytest

from tests.conversation import game, seated

SIX = "Jess Tom Aoife Dan Eve Marcus"


def after(said):
    return game(7, 3, roster=seated(SIX)).talk(f"> game master, {said}")


@pytest.mark.parametrize(
    ("said", "seconds"),
    [
        ("add thirty seconds to the timer", 90),
        ("take ten seconds off the timer", 50),
        ("timer one point five minutes", 90),
        ("set the timer to sixty seconds, no wait, ninety seconds", 90),
        ("double the timer", 120),
        ("halve the timer", 30),
    ],
)
def test_the_timer_takes_amounts_as_people_say_them(said, seconds):
    assert after(said).talk(f"The timer is {seconds} seconds.").host.card.seconds == seconds


@pytest.mark.parametrize(
    ("said", "minutes"), [("we have an hour and a quarter", 75), ("we have 1.5 hours", 90)]
)
def test_so_does_the_time_limit(said, minutes):
    assert after(said).talk(f"We have {minutes} minutes.").host.evening.ends_at == 60 * minutes


def test_two_requests_are_both_done_and_undone_together():
    table = after("easy words and timer ninety seconds")
    assert (table.host.settings.easy_words, table.host.settings.seconds) == (True, 90)
    assert table.answer.count("square 7") == 1
    settings = table.talk("> game master, undo").host.settings
    assert (settings.easy_words, settings.seconds) == (False, 60)


def test_her_is_the_name_just_said():
    table = after("Aoife's in the loo, skip her").talk("pass over Aoife\n! passes the pencil")
    assert table.host.card.turn.artists[0].name == "Jess"
    table.win_card().talk("We pass over Aoife.\nEve")


def test_the_part_that_was_not_followed_is_named():
    after("timer ninety seconds and make me a sandwich").talk("sandwich\nThe timer is 90")


def test_words_that_were_not_followed_are_not_repeated_while_a_secret_is_out():
    table = game(7, 3).start_drawing()
    table.talk("> game master, time left and fetch the {word}\n! {word}")


def test_the_rest_of_a_sentence_waits_for_the_answer_to_its_question():
    table = game(7, 3, roster=seated("Sam Sam Eve Dan"))
    table.talk("> game master, give Sam more time and easy words\nSam 1 or Sam 2?\n> Sam 2")
    table.talk("Sam 2 gets 30 extra seconds.\neasy words\n! Sam 1 or")
