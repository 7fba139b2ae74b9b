import pytest

from tests.conversation import game


def test_we_got_it_in_the_minute():
    game(7, 3).start_drawing().talk("> game master, we got it\n{Word}!\nYou roll 6.")


def test_we_got_it_needs_no_call_just_after_the_buzzer():
    game(7, 3).start_drawing().talk("/wait 60.5\n> we got it\nYou roll 6.")
    table = (
        game(7, 3).start_drawing().talk("/wait 62\nDragons\n> we got it\nto the Penguins.\nAction.")
    )
    assert len(table.host.game.history) == 1


def test_we_got_it_works_until_the_next_secret_is_told():
    table = game(7, 3).start_drawing().talk("/wait 120\n> we got it\n(silence)")
    table.talk("> game master, we got it\nYou roll 6.")
    table.start_drawing().talk("/wait 62\n> tell me\n> game master, we got it\nno card to correct")


def test_we_got_it_after_an_all_play_asks_which_team():
    table = (
        game(20, 3, 5)
        .start_drawing()
        .talk("""
        /wait 62
        > we got it
        Which team?
        > nobody
        say "tell me"
        > game master, we got it
        > koalas
        Koalas roll 1.
    """)
    )
    assert table.squares == {"Penguins": 20, "Dragons": 3, "Koalas": 6}


@pytest.mark.parametrize("objection", ["wrong", "that wasn't us"])
def test_before_the_word_is_named_the_same_card_goes_on(objection):
    game(7, 3).start_drawing().talk(f"""
        /wait 10
        > {{word}}
        /wait 2
        > game master, {objection}
        Play on.
        ! {{word}}
        > game master, time left
        50 seconds left.
        > {{word}}
        (chime)
    """)


def test_after_the_word_is_named_the_move_is_taken_back_for_a_new_card():
    table = game(7, 3).win_card()
    named = table.secrets
    table.talk("> game master, wrong\nPenguins go back to square 7.\nPenguins, square 7: Object.")
    assert table.win_card().talk("You roll 6.").secrets != named


@pytest.mark.parametrize("command", ["foul", "give up"])
def test_a_forfeit_is_confirmed_and_counts_as_time_running_out(command):
    game(7, 3).start_drawing().talk(f"""
        > game master, {command}
        ?
        /wait 100
        > no
        Play on.
        > game master, {command}
        > yes
        It was {{word}}.
        Dragons, square 3
        > game master, we got it
        no card to correct
    """)


def test_a_foul_can_be_called_during_the_cheer():
    table = game(7, 3).start_drawing()
    table.talk("> {word}\n> game master, foul\n/wait 10\n> yes\nDragons, square 3")


def test_in_an_all_play_only_the_fouling_team_is_out_and_the_others_must_still_guess():
    game(20, 3).start_drawing().talk("""
        /wait 20
        > game master, foul
        Which team is out
        > dragons
        The Dragons are out of this card.
        ! roll
        > game master, time left
        40 seconds left.
        > {word}
        > dragons
        The Dragons are out of this card.
        Which team?
        > penguins
        Penguins roll 6.
    """)


def test_an_all_play_ends_when_every_team_is_out():
    game(20, 3).start_drawing().talk("""
        > game master, give up
        > dragons
        > game master, give up
        > penguins
        It was {word}.
    """)


def test_undo_goes_many_deep_and_takes_back_a_win():
    table = (
        game(22, 3)
        .win_card()
        .win_card()
        .win_card("penguins")
        .talk("""
        Game over
        > game master, undo
        Penguins have not won yet.
        > game master, undo
        Penguins go back to square 28.
        > game master, undo
        Penguins go back to square 22.
        > game master, undo
        There is nothing to undo.
    """)
    )
    assert table.host.game.position.cards_played == 0


def test_anything_but_an_objection_lets_the_guess_stand():
    game(7, 3).start_drawing().talk("> {word}\n> game master, status\nPenguins: square 13")


def test_quit_and_new_game_are_confirmed_while_a_game_runs():
    table = game(7, 3).talk("> game master, new game\nstart another?\n> no\ntell me")
    table.talk("> game master, play again\n> yes\non Start")
    assert not table.talk("> game master, quit\nStop playing").host.evening.over
    assert table.talk("> yes\nGoodbye.").host.evening.over


def test_a_question_that_was_interrupted_comes_back():
    game(20, 3).start_drawing().talk("""
        > {word}
        > game master, quit
        > no
        Which team?
        > dragons
        Dragons roll 4.
    """)


def test_after_a_game_nothing_is_confirmed():
    table = game(30, 3).win_card("penguins").talk("> new game\n(silence)")
    table.talk("> game master, new game\nas last time\n! start another")
