import re
from random import Random

from tests.conversation import game
from tests.random_play import RandomTable
from voice_host.dialogue.events import FinishedSpeaking
from voice_host.dialogue.parts.game import Stage


def miss(table):
    return table.start_drawing().talk("/wait 62")


def test_the_last_round_is_called_in_time():
    table = game(7, 3).talk("> game master, we have five minutes\nWe have 5 minutes.")
    miss(table).talk("! Last round\n> game master, time left\nabout 4 minutes to go")
    miss(miss(table)).talk("Last round!")
    miss(miss(table)).talk("Game over: Penguins win.")
    assert abs(table.host.now - 300) < 30


def test_it_can_be_said_at_a_pause_and_leaves_the_board_alone():
    table = game(7, 3).start_drawing().talk("> game master, pause")
    board = table.host.game.board
    table.talk("> game master, we have half an hour\nWe have 30 minutes.")
    assert table.host.game.board == board


def test_more_time_puts_the_last_round_off():
    table = miss(game(7, 3).talk("> game master, we have two minutes")).talk("Last round!")
    table.talk("> game master, we have another hour\nThe last round can wait.")
    miss(miss(miss(table))).talk("! Last\n! Game over")


def test_a_rematch_after_the_time_has_no_limit():
    table = miss(miss(miss(game(7, 3).talk("> game master, we have two minutes"))))
    table.talk("Game over\n> play again\nno time limit")


def test_the_die_settles_a_tie_when_a_deciding_card_is_missed_after_the_time():
    table = game(7, 7).talk("> game master, we have two minutes")
    miss(miss(miss(table))).talk("The lead is shared\n! Game over")
    miss(table).talk("the highest roll wins\nGame over")
    winner = table.host.game.position.winner
    rolls = dict(re.findall(r"(\w+) roll (\d)", table.host.speech.last_said))
    assert len(set(rolls.values())) == 2
    assert winner == max(rolls, key=rolls.get)
    table.talk(f"! Better luck next time, {winner}")
    table.talk("> game master, undo\nhave not won yet\nTie-break")


def test_the_die_settles_a_tied_card_when_the_last_round_has_no_time_for_another():
    table = miss(game(7, 20).talk("> game master, we have two minutes")).talk("Last round!")
    table.win_card("tie").talk("the highest roll wins\n! Tie-break\nLast card!")


def test_deciding_cards_go_on_while_there_is_time():
    table = game(7, 7).talk("> game master, we have an hour\n> game master, last round")
    for _ in range(5):
        miss(table).talk("! highest roll\n! Game over")
    assert table.host.game.deciding


def test_a_deciding_card_can_be_claimed_after_the_die_has_settled_it():
    table = game(7, 7).talk("> game master, we have two minutes")
    miss(miss(miss(miss(table))))
    loser = table.host.game.team_after(table.host.game.position.winner)
    table.talk(f"> we got it\nWhich team?\n> {loser}\nGame over: {loser} win.")


def test_talk_long_after_the_last_card_does_not_claim_it():
    table = miss(miss(miss(game(7, 3).talk("> game master, we have two minutes"))))
    table.talk("Game over\n/wait 60\n> we got it\n(silence)")


def overshoot(seed):
    """In seconds, or None for a game that was won on FINISH."""
    chance, table = Random(seed), RandomTable(seed)
    minutes, skill, chatter = (
        chance.randint(10, 60),
        chance.uniform(0.3, 0.9),
        chance.uniform(0, 30),
    )
    table.say(f"game master we have {minutes} minutes")
    while table.host.unfinished:
        host = table.host
        if host.drawing and host.clock_runs:
            table.wait(chance.uniform(3, 59) if chance.random() < skill else 62)
            for word in table.host.card.secrets if table.host.drawing else ():
                table.say(word.text)
        else:
            table.wait(3 if host.stage is Stage.CHEERING else chance.uniform(0, chatter / 2))
            if table.host.unfinished and not table.host.drawing:
                table.play_sensibly()
            elif table.host.speaking:
                table.take(FinishedSpeaking())
    ended = table.host.game
    on_finish = ended.history[-1].pieces[ended.position.winner].square == ended.finish
    return None if on_finish else table.host.now - 60 * minutes


def misses_of(seeds):
    return [miss for seed in seeds if (miss := overshoot(seed)) is not None]


def test_seeded_games_end_near_their_time():
    few, many = misses_of(range(30)), misses_of(range(9000, 9200))
    assert len(few) >= 8
    assert sum(abs(miss) > 180 for miss in few) <= 1
    assert len(many) >= 80
    assert sum(abs(miss) <= 180 for miss in many) >= 0.95 * len(many)
