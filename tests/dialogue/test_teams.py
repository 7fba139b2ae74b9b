"""The table picks its teams, and each player keeps what is theirs."""

import pytest

from tests.conversation import game, launch, next_evening, seated
from voice_host.deck.cards import Deck
from voice_host.deck.word import Word
from voice_host.rules import records


def six(*squares):
    return game(*squares or (7, 3), roster=seated("Tom Jess Anna Dan Marcus Eve"))


def teams(table):
    roster = table.host.game.roster
    return {team: {player.name for player in players} for team, players in roster.teams.items()}


@pytest.mark.parametrize(
    ("said", "penguins"),
    [
        ("swap Tom and Jess", "Jess Anna Marcus"),
        ("put Dan on the Penguins", "Tom Anna Marcus Dan"),
        ("move Tom to the other team", "Anna Marcus"),
        ("Jess and Tom want to be together", "Tom Anna Jess"),
        ("split up Tom and Anna", "Tom Eve Marcus"),
        ("Tom, Jess and Eve against Anna, Dan and Marcus", "Tom Jess Eve"),
    ],
)
def test_the_teams_change_and_the_squares_stay(said, penguins):
    table = six().talk(f"> game master, {said}")
    assert teams(table)["Penguins"] == set(penguins.split())
    assert table.squares == {"Penguins": 7, "Dragons": 3}


def test_a_shuffle_gives_other_teams_each_time():
    table = six()
    for _ in range(5):
        before = sorted(map(sorted, teams(table).values()))
        table.talk("> game master, shuffle the teams")
        assert sorted(map(sorted, teams(table).values())) != before


def test_who_is_with_whom():
    six().talk("""
        > game master, who is on the Penguins
        Penguins: Tom, Anna and Marcus.
        ! Dragons
        > game master, which team is Eve on
        Eve is on the Dragons, with Jess and Dan.
    """)


def test_a_player_goes_by_any_part_of_their_name_and_stands_for_their_team():
    table = launch(players=("Anna", "Uncle Sam", "Eve", "Dan"))
    table.talk("> game master, call Sam's team the Rockets\nThe Dragons are now the Rockets.")
    table.talk("> game master, call Zed's team the Jets\n! Jets\n> game master, put Anna with Sam")
    assert teams(table)["Rockets"] == {"Anna", "Uncle Sam"}


def test_a_team_that_is_named_by_a_namesake_is_asked_about():
    table = game(20, 3, roster=seated("Anna Ben Sam Sam"))
    table.talk("> game master, call Sam's team the Rockets\nSam 1 or Sam 2?")
    table.talk("> two\nThe Dragons are now the Rockets.")


def test_a_team_is_not_left_too_small():
    table = game(7, 3, roster=seated("Tom Jess Anna Dan"))
    table.talk("> game master, put Dan on the Penguins\nleave the Dragons with only one player")
    assert teams(table)["Dragons"] == {"Jess", "Dan"}


def test_a_players_name_answers_which_team_and_gets_the_credit():
    table = six(20, 3).win_card("Marcus got it").talk("Penguins roll 6.")
    (win,) = records.wins(table.host.game)
    assert table.host.roster.player(win.guesser).name == "Marcus"
    table.talk("> game master, who has guessed the most\nMarcus, with 1.")


def test_namesakes_are_told_apart_and_asked_about():
    table = game(20, 3, roster=seated("Anna Ben Sam Sam")).win_card("Sam")
    table.talk("Sam 1 or Sam 2?\n> two\nDragons roll 4.")
    launch(players=("Sam", "Sam", "Eve", "Dan")).talk("Sam 1 and Sam 2, come close")


def test_a_team_may_take_the_name_of_a_word_which_is_then_not_dealt():
    table = six().talk("> game master, call the Dragons the Unicorns\nare now the Unicorns\n! hear")
    table.talk("> game master, call the Penguins the Tractors\nare now the Tractors")
    for _ in range(14):
        table.talk("> tell me\n! (softly) Tractor\n> ready\n/wait 62")


def test_terms_wait_for_their_player_and_go_to_nobody_else():
    first = launch(players=("Anna", "Ben", "Carla", "Dan")).talk(
        "> game master, give Anna more time"
    )
    second = next_evening(first, players=("Zoe", "Ben", "Carla", "Dan")).talk("! extra seconds")
    assert not any(player.extra_seconds for player in second.host.roster.players)
    third = next_evening(second, players=("Ben", "Carla", "Dan", "Anna"))
    third.talk("Anna gets 30 extra seconds.")
    assert third.host.table.called("Anna")[0].id == first.host.table.called("Anna")[0].id


def test_a_newcomer_inherits_nothing_from_a_leaver():
    table = six().talk("> game master, give Eve more time")
    (eve,) = table.host.table.called("Eve")
    table.talk("> game master, Eve has to leave\n> game master, Zoe is joining us")
    (zoe,) = table.host.table.called("Zoe")
    assert (zoe.id != eve.id, zoe.extra_seconds) == (True, 0)
    assert table.talk("> game master, Eve is back").host.table.called("Eve")[0].extra_seconds == 30


def test_last_times_table_can_be_amended_as_it_is_offered():
    first = launch(players=("Anna", "Ben", "Carla", "Dan", "Tom"))
    second = next_evening(first).talk("> sorry, what?\nAnna, Carla and Tom.\n> Tom isn't here")
    assert len(second.talk("on Start").host.game.roster.players) == 4
    assert len(next_evening(first).talk("> yes, plus Zoe").host.game.roster.players) == 6


def test_an_award_for_a_player_with_no_name_says_what_they_drew():
    game(30, 3).win_card("penguins").talk("whoever drew {word} for the Penguins\n! artist 1")


def test_a_new_name_at_which_team_is_asked_about_once():
    table = game(20, 20).win_card("Marcus got it").talk("Which team is Marcus on?\n> dragons\nroll")
    assert table.host.roster.player(table.host.game.position.win.guesser).name == "Marcus"
    table.talk("> game master, which team is Marcus on\nMarcus is on the Dragons")


def test_the_word_shouted_again_is_nobodys_name():
    table = game(20, 3, deck=Deck((Word("Zanzibar"),))).win_card("Zanzibar")
    assert "Zanzibar" not in table.answer
    table.talk("> Penguins\nPenguins roll 6.")


def test_the_table_may_play_on_without_saying_who_was_meant():
    six().talk("> game master, I'm blind\nWho is that?\n> tell me\n(softly)")


def test_a_request_that_waited_for_a_team_that_never_came_is_refused():
    launch().talk("> game master, put Ben on the Dragons\n> Anna and Ben\none of the teams")
