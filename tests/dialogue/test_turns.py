"""The rulebook's turns. With this seed the Penguins roll 6, 6, 5 and the Dragons 4, 2, 3."""

from dataclasses import replace

from tests.conversation import DECK, game, launch, seated
from voice_host.deck.cards import Deck

MARKED = Deck(tuple(replace(word, all_play=True) for word in DECK.words))


def test_a_team_that_guesses_rolls_moves_and_plays_again():
    game(7, 3).talk("""
        Penguins, square 7: Object.
        > tell me
        (softly) {Word}.
        > ready
        (three beeps: draw!)
        > carrot
        (silence)
        > is it a {word}?
        (chime)
        ! {Word}
        /wait 3
        {Word}!
        You roll 6.
        Action.
    """)


def test_when_nobody_guesses_the_next_team_plays_its_own_square_with_no_roll():
    table = (
        game(7, 12)
        .start_drawing()
        .talk("""
        /wait 30
        (30 seconds left)
        /wait 20
        (10 seconds left)
        /wait 12
        (buzzer)
        It was {word}.
        Dragons, square 12: Action.
        ! roll
    """)
    )
    assert table.squares == {"Penguins": 7, "Dragons": 12}


def test_the_game_opens_with_an_all_play_owned_by_a_team_chosen_at_random():
    openings = {
        launch(seed=seed).talk("> 4\n> the usual\n! roll").answer.splitlines()[-2][:28]
        for seed in range(12)
    }
    assert openings == {"Penguins, on Start: All Play", "Dragons, on Start: All Play."}


def test_a_team_still_on_start_plays_all_play_on_each_turn():
    game(7, 0).start_drawing().talk("/wait 62\nDragons, on Start: All Play.")


def test_the_winner_of_an_all_play_rolls_and_the_order_goes_on_from_it():
    game(20, 3, 5).start_drawing().talk("""
        > {word}
        (chime)
        Which team?
        ! {word}
        > dragons
        {Word}!
        Dragons roll 4.
        Square 7: Object.
    """).start_drawing().talk("/wait 62\nKoalas, square 5")


def test_an_all_play_that_nobody_guesses_passes_to_the_team_after_its_owner():
    game(20, 3, 5).start_drawing().talk("/wait 62\nDragons, square 3")


def test_an_all_play_word_keeps_its_category_and_is_announced_before_the_secret():
    game(7, 3, deck=MARKED).talk("""
        Penguins, square 7: Object, All Play.
        > tell me
        > ready
        > {word}
        Which team?
    """)


def test_which_team_stops_the_clock_and_never_guesses_on_silence():
    game(20, 3).start_drawing().talk("""
        /wait 15
        > {word}
        /wait 600
        ! {word}
        > nobody
        Play on.
        > game master, time left
        45 seconds left.
    """)


def test_every_team_that_sketched_moves_on_to_its_next_picturist():
    table = game(20, 3, roster=seated("A B C D E")).talk("A and B, come close")
    table.win_card("dragons").talk("D, come close")
    table.start_drawing().talk("/wait 62\nC and B, come close")


def test_a_tie_is_settled_by_a_card_of_the_same_category_with_no_challenge():
    table = game(7, 13, deck=MARKED, challenge_die=True).win_card("tie")
    table.talk("We have a tie.\nTie-break for Penguins and Dragons: Object.\n! Challenge")
    table.win_card("dragons").talk("Dragons roll 4.")


def test_with_more_teams_the_host_asks_who_tied_and_only_they_play():
    game(20, 3, 5).win_card("tie").talk("""
        Which teams tied?
        > koalas
        And which other team?
        > dragons
        Tie-break for Dragons and Koalas: All Play.
    """).win_card("penguins").talk("Sorry. Which team?\n> koalas\nKoalas roll 1.")


def test_a_tie_break_that_nobody_guesses_passes_on_from_the_owner():
    table = game(20, 3, 5).win_card("koalas and dragons").talk("Tie-break")
    table.start_drawing().talk("/wait 62\nDragons, square 3: Object.")


def test_finish_needs_no_exact_roll_and_then_one_more_sketch():
    table = game(28, 3).win_card().talk("Penguins reach Finish!\nAll Play\n! Game over")
    table.win_card("penguins").talk("""
        Game over: Penguins win.
        You played 2 cards.
        Penguins won 2 cards. Better luck next time, Dragons.
        /wait 600
        (silence)
    """)


def test_a_team_on_finish_wins_with_any_all_play():
    game(20, 30).win_card("dragons").talk("Game over: Dragons win.")


def test_with_own_turn_only_it_just_takes_the_turn():
    table = game(20, 30, own_turn_only=True).win_card("dragons")
    table.talk("! Game over\nDragons, on Finish").win_card("dragons").talk("Game over")


def test_a_team_elsewhere_that_wins_the_finish_card_just_moves():
    game(30, 3).win_card("dragons").talk("Dragons roll 4.\n! Game over")


def test_with_three_players_one_draws_for_both_teams():
    table = game(7, 3, roster=seated("A B C")).talk("A, come close")
    table.start_drawing().talk("/wait 62\nDragons, square 3\nA, come close")


def test_a_foul_voids_the_shared_sketch_of_three_players():
    game(20, 3, players=3).start_drawing().talk("""
        > game master, foul
        Are you sure?
        > yes
        It was {word}.
        Dragons, square 3
    """)


def test_the_host_remarks_on_a_change_of_lead_and_on_nearing_finish():
    game(3, 5).win_card().talk("the lead!").win_card().talk("! lead")
    game(21, 5).win_card().talk("Only 3 squares to go!")


def test_the_host_can_wait_for_real_pieces():
    game(7, 3, wait_for_pieces=True).win_card().talk("""
        Penguins go to square 13.
        Move your piece
        ! Action
        > ready
        Penguins, square 13: Action.
    """)
