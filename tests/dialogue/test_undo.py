"""Undo takes back the last thing that happened, and says what it was."""

from dataclasses import replace

import pytest

from tests.conversation import game, launch, seated
from tests.random_play import RandomTable


def after_a_won_card():
    return game(7, 3, roster=seated("Anna Ben Carla Dan Eve Finn")).win_card()


@pytest.mark.parametrize(
    ("change", "taken_back", "put_back"),
    [
        ("Eve has to leave", "Eve joins the Penguins.", "Eve leaves the game."),
        ("timer ninety seconds", "The timer is 60 seconds.", "The timer is 90 seconds."),
        ("call the Dragons the Sharks", "Sharks are now the Dragons", "are now the Sharks"),
        ("swap Anna and Ben", "Anna moves to the Penguins.", "Anna moves to the Dragons."),
        ("Eve is six", "Eve plays on the usual terms.", "Eve gets words for age 6"),
        ("Finn is blind", "Finn plays on the usual terms.", "When Finn guesses"),
        ("only animal words", "There is no theme.", "The theme is animals."),
        ("turn off the timer", "The timer is 60 seconds.", "There is no timer."),
        ("give the Dragons a head start", "go back to square 3.", "Dragons go to square 8."),
        ("let's describe instead", "Artists draw the words.", "Artists describe the words."),
        ("no hints", "Hints are free.", "There are no hints."),
        ("add the word trampoline", "out of the hat", "Trampoline is in the hat."),
        ("we have an hour", "no time limit", "We have 60 minutes."),
        ("skip Eve", "Eve draws as usual.", "Eve will be passed over."),
        ("last round", "The last round can wait.", "comes the last round"),
        ("let's all play together", "race to Finish", "You play together"),
    ],
)
def test_a_change_is_undone_before_the_card_that_came_first(change, taken_back, put_back):
    table = after_a_won_card().talk(f"> game master, {change}")
    table.talk(f"> game master, take that back\nTaken back.\n{taken_back}")
    assert table.squares == {"Penguins": 13, "Dragons": 3}
    table.talk(f"> game master, redo\nPut back.\n{put_back}")


def test_redo_brings_a_card_back_until_something_else_happens():
    table = after_a_won_card().talk("> game master, undo\nthe card with {word}.")
    assert table.talk("> game master, redo").squares["Penguins"] == 13
    table.talk("> game master, redo\nnothing to redo\n> game master, undo")
    table.talk("> game master, easy words\n> game master, redo\nnothing to redo")


def test_a_question_changes_nothing_that_undo_would_have_to_pass():
    table = after_a_won_card().talk("> game master, status\n> game master, undo")
    assert table.squares["Penguins"] == 7


def test_an_answer_in_set_up_can_be_taken_back():
    launch().talk("> six\n> game master, undo\nHow many people\n> five\n3 Penguins and 2 Dragons")


def test_a_new_game_can_be_taken_back():
    table = after_a_won_card().talk("> game master, play again\n> yes\non Start")
    table.talk("> game master, undo\nPenguins: square 13")


def test_a_team_that_was_ruled_out_by_mistake_is_back_in_the_same_card():
    table = game(20, 3).start_drawing().talk("> game master, foul\n> dragons")
    table.talk("> game master, undo\nDragons are back\n> {word}\n> dragons\nDragons roll")


def lasting(host):
    """An id is never given out twice, and what was called on a card goes with the card."""
    return {**host.facts, "table": replace(host.table, next_id=0), "calls": None}


def test_any_run_of_commands_undoes_and_redoes_to_the_same_states():
    longest = 0
    for seed in range(40):
        table = RandomTable(seed, names=True)
        states = [lasting(table.host)]
        for _ in range(25):
            table.change_something()
            if lasting(table.host) != states[-1]:
                states.append(lasting(table.host))
        for command, wanted in (("undo", states[-2::-1]), ("redo", states[1:])):
            for state in wanted:
                table.say(f"game master {command}")
                assert lasting(table.host) == state
        longest = max(longest, len(states))
    assert longest > 15
