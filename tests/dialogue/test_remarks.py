"""With this seed the Penguins roll 6, 6, 5, and the Dragons 4, 2, 3."""

import re

import pytest

from tests.conversation import game
from tests.random_play import RandomTable
from voice_host.dialogue.events import Say
from voice_host.narration import ending
from voice_host.rules import records


def win_after(table, seconds):
    return table.start_drawing().talk(f"/wait {seconds}\n> {{word}}\n/wait 3")


@pytest.mark.parametrize(
    ("seconds", "remark"),
    [(7, "In 7 seconds!"), (58, "With 2 seconds to spare!"), (30, "! second"), (0, "! second")],
)
def test_a_guess_that_was_fast_or_late(seconds, remark):
    win_after(game(7, 3), seconds).talk(remark)


def test_a_pause_does_not_count_as_guessing_time():
    table = game(7, 3).start_drawing().talk("/wait 4\n> game master pause\n/wait 40")
    table.talk("> game master resume\n/wait 2\n> {word}\n/wait 3\nIn 6 seconds!")


@pytest.mark.parametrize(
    "script",
    [
        "/wait 58\n> game master, we got it",
        "/wait 62\n> we got it",
        "/wait 40\n> game master, restart the clock\n/wait 5\n> {word}\n/wait 3",
    ],
)
def test_no_time_is_claimed_that_the_host_cannot_know(script):
    table = game(7, 3).start_drawing().talk(f"{script}\nroll 6\n! second\n! buzzer")
    assert table.host.game.position.win.seconds is None


def test_a_streak_and_undo_taking_it_back():
    table = game(1, 0).win_card().win_card().talk("! in a row").win_card().talk("3 in a row!")
    table.talk("> game master undo\n> game master undo")
    assert records.streak(table.host.game.positions, "Penguins") == 1


def test_a_comeback():
    game(1, 9).win_card().talk("! comeback").win_card().talk("comeback, from 8 behind!")


def test_a_close_finish():
    game(21, 25).win_card().talk("close finish")


def test_the_same_remark_does_not_come_twice_running():
    table = win_after(game(1, 0), 5).talk("In 5 seconds!")
    win_after(table, 5).talk("! second")


def test_less_talk_switches_them_off_but_not_the_news():
    table = game(25, 26).talk("> game master, less talk")
    win_after(table, 5).talk("! seconds\n! lead\nPenguins reach Finish!")


def test_awards_are_shared_around_and_the_evening_has_a_tally():
    table = win_after(win_after(game(7, 21), 5), 30).start_drawing().talk("/wait 62")
    win_after(win_after(win_after(table, 30), 30), 30).win_card("dragons").talk("""
        Game over: Dragons win.
        Fastest drawing: whoever drew
        for the Penguins
        in 5 seconds.
        Longest streak: the Dragons, with 4 cards in a row.
        ! tonight
        For a rematch, say "play again".
        > yes
        (silence)
        > play again
        > game master, who is winning
        Games won tonight: Dragons 1 and Penguins 0.
    """)


def test_undo_takes_a_game_out_of_the_tally():
    table = game(30, 3).win_card("penguins")
    assert table.host.games_won == {"Penguins": 1, "Dragons": 0}
    assert table.talk("> game master undo").host.games_won == {"Penguins": 0, "Dragons": 0}


def test_in_random_games_remarks_are_true_and_every_team_that_won_a_card_has_an_award():
    streaks = 0
    for seed in range(25):
        winners = []

        def watch(before, after, effects, winners=winners):
            nonlocal streaks
            if not before.game or after.game.position is before.game.position:
                return
            was, now = after.game.history[-1].pieces, after.game.position.pieces
            won = [team for team in now if now[team].wins > was[team].wins]
            winners[len(after.game.history) - 1 :] = [won]
            said = " ".join(effect.text for effect in effects if isinstance(effect, Say))
            if run := re.search(r"(\d+) (in a row|cards running)!", said):
                streaks += 1
                assert winners[-int(run[1]) :] == [won] * int(run[1])

        table = RandomTable(seed, watch)
        table.play_to_the_end()
        ended = table.host.game
        if not ended.roster.shared_picturist:
            awards = ending.awards(ended)
            assert all(win.team in awards for win in records.wins(ended))
    assert streaks > 10
