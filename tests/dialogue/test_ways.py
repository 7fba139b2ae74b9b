"""Playing together, against the clock, and in equal turns."""

from collections import Counter

from tests.conversation import game, launch, next_evening, seated
from voice_host.rules.game import Way

COUPLE = ("Anna", "Ben")


def miss(table):
    return table.start_drawing().talk("/wait 62")


def to_the_end(table, guessing=True):
    while table.host.unfinished:
        table.talk("> tell me\n> one\n> ready\n/wait 30")
        table.talk("> game master, we got it" if guessing else "/wait 32")
    return table


def test_a_couple_plays_together_with_a_score_to_beat_next_time():
    first = to_the_end(
        launch(players=COUPLE).talk("Anna and Ben play together.\nas few cards as you can")
    )
    cards = first.host.game.position.cards_played
    first.talk(f"Game over: you win.\nSo {cards} cards is the score to beat")
    next_evening(first, players=COUPLE).talk(f"Your best is {cards} cards.")
    next_evening(first, players=("Anna", "Zoe")).talk("! Your best")


def test_against_the_clock_a_better_score_is_the_new_best():
    table = launch().talk("> Anna and Ben\n> against the clock\n> five minutes\nin 5 minutes")
    to_the_end(table, guessing=False).talk("Game over: time is up.\nSo 0 cards")
    assert 240 <= table.host.now <= 360
    again = next_evening(table).talk("> yes\nin 5 minutes")
    to_the_end(again).talk("A new best!")


def test_any_table_can_play_together_and_go_back_to_teams():
    table = game(7, 3, players=6).talk("> game master, let's all play together\nYou play together")
    table.win_card().talk("! Which team\n> game master, two teams\nrace to Finish")
    assert len(table.host.game.teams) == 2


def test_two_cannot_be_split():
    launch(players=COUPLE).talk("> game master, two teams\n1 team at most")


def test_in_equal_turns_every_team_gets_as_many_cards_in_its_time():
    table = launch().talk("> forty players in eight teams\n> half an hour\n> yes")
    while table.host.unfinished and not table.host.game.deciding:
        table.talk("> tell me\n> one\n> ready\n/wait 30")
        table.talk("/wait 32" if len(table.host.game.history) % 3 else "> game master, we got it")
    assert len(set(Counter(p.turn for p in table.host.game.history).values())) == 1
    assert abs(table.host.now - 1800) < 240


def test_many_teams_are_ranked_and_those_that_are_level_named_together():
    game(1, 5, 1, 0, 5, 0, 0, 2).talk("""
        > game master, status
        Dragons and Badgers: square 5. Toucans: square 2. Penguins and Koalas: square 1.
    """)


def test_an_all_play_with_eight_teams_is_answered_by_a_name():
    names = " ".join(
        f"{a}{b}" for a in ("Mar", "Tor", "Bel", "Zan") for b in ("a", "ek", "io", "un")
    )
    table = game(20, *[0] * 7, roster=seated(names, 8)).start_drawing()
    table.talk("> {word}\nSay the player's name, the team, tie or nobody\n> Zanun\nToucans roll")


def test_leaving_the_board_in_mid_game_is_confirmed():
    table = game(7, 3).win_card().talk("> game master, equal turns\nstarts a new game\n> no")
    assert table.host.game.way is Way.RACE
    assert table.talk("> game master, equal turns\n> yes").squares == {"Penguins": 0, "Dragons": 0}
