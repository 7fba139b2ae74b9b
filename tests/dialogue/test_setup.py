import pytest

from tests.conversation import DECK, launch, next_evening
from voice_host.dialogue.state import Unfinished
from voice_host.rules.game import Way


def names(table):
    return [[player.name for player in team] for team in table.host.roster.teams.values()]


def test_two_answers_start_a_game():
    table = launch().talk("""
        Welcome to Pictionary.
        How many people are playing?
        > one
        needs two people
        > we are seven
        4 Penguins and 3 Dragons
        How long do we have?
        > half an hour
        We have 30 minutes.
        on Start: All Play.
    """)
    assert table.host.game.finish == 15


def test_the_answers_to_the_questions_that_are_no_longer_asked_still_work():
    table = launch().talk("> seven\n> three\n3 Penguins, 2 Dragons and 2 Koalas\n> short\non Start")
    table.talk("> the usual\n(silence)\n> no\n(silence)\n> tell me\n(softly)")
    assert table.host.game.finish == 15


def test_the_host_counts_the_names_itself():
    table = launch().talk(
        "> it's me, Ravi, then Nora, Hugh and Mei\nPenguins: Ravi and Hugh.\nHow long"
    )
    assert names(table) == [["Ravi", "Hugh"], ["Nora", "Mei"]]


@pytest.mark.parametrize(
    "script",
    [
        "> six of us in three teams and we have twenty minutes",
        "> we have twenty minutes\nHow many people\n> three teams\n> six",
        "> three teams, six players, twenty minutes",
        "> six\n> twenty minutes and three teams",
    ],
)
def test_answers_come_in_one_breath_and_in_any_order(script):
    host = launch().talk(f"{script}\non Start").host
    assert (len(host.roster.players), len(host.game.teams), host.game.minutes) == (6, 3, 20)


def test_the_teams_can_be_changed_and_named_before_the_first_card():
    table = launch().talk("""
        > Anna, Ben, Carla and Dan
        > swap Anna and Ben
        Penguins: Ben and Carla.
        > game master, call the Dragons the Sharks
        The Dragons are now the Sharks.
        > full
        on Start
    """)
    assert table.host.game.teams == ("Penguins", "Sharks")


def test_the_usual_skips_all_but_the_number_of_players():
    launch().talk("> the usual\nHow many people\n> 8\n4 Penguins and 4\non Start")


def test_three_players_are_told_how_that_works():
    launch().talk("> three\nOne of you draws for both teams.")


def test_a_class_is_offered_equal_turns():
    table = launch().talk(
        "> 24\n6 teams of 4\n> 40 minutes\nequal turns\n> yes\neach card is a point"
    )
    assert table.host.game.way is Way.EQUAL_TURNS


def test_a_board_that_a_flag_names_is_not_asked_about():
    launch(new_game_flags=("board",)).talk("> 4\n! How long\non Start")


def test_the_practice_card_teaches_and_moves_nobody():
    table = launch().talk("""
        > 4
        > the usual
        > game master, practice
        for practice
        > tell me
        "louder" or "softer"
        > ready
        no letters, numbers
        A chime means
        > {word}
        /wait 3
        Now for the real game.
        on Start
    """)
    assert table.host.game.history == ()


def test_the_practice_card_can_be_skipped_part_way():
    launch().talk("> 4\n> the usual\n> game master, practice\n> tell me\n> skip\non Start")


def test_a_returning_table_answers_one_question_and_hears_no_lessons():
    first = launch().talk("> 6\n> 3\n> short").win_card("penguins")
    second = next_evening(first).talk("""
        Welcome back.
        Same 6 players as last time?
        > yes
        on Start
        ! same word
    """)
    assert (second.host.roster, second.host.game.finish) == (first.host.roster, 15)
    next_evening(first).talk("> no\nHow many people\n> 4\n2 Penguins and 2 Dragons")


def test_an_unfinished_game_is_offered_with_the_standings():
    first = launch().talk("> 4\n> the usual").win_card("penguins")
    unfinished = Unfinished(first.host.game, DECK)
    second = next_evening(first, unfinished=unfinished).talk("Penguins: square 6\nShall we go on")
    second.talk("> yes\nPenguins, square 6")
    next_evening(first, unfinished=unfinished).talk("> no\nas last time")


def test_special_terms_are_remembered():
    first = launch().talk("> 4\n> the usual\n> game master, extra time\n> dragons")
    next_evening(first.talk("> tell me")).talk(
        "> yes\nArtist 1 of the Dragons\nYou have 90 seconds"
    )
