from dataclasses import replace

import pytest

from tests.conversation import DECK, game, seated
from voice_host.deck.cards import Deck
from voice_host.dialogue.events import Play
from voice_host.judge.precision import Precision
from voice_host.narration.tones import Tone
from voice_host.rules.dice import Challenge


def sizes(table):
    return {team: len(players) for team, players in table.host.game.roster.teams.items()}


def test_the_board_by_ear():
    game(18, 3).talk("""
        > game master, status
        Penguins: square 18, 12 to go. Dragons: square 3, 27 to go. The Penguins have the turn.
        > game master, repeat
        Penguins: square 18
        > game master, what's ahead?
        1: Action. 2: All Play. 3: Difficult. 4: Difficult. 5: Difficult. 6: Difficult.
    """)
    game(28, 3).talk("> game master, what's ahead\nnext 2 squares\n2: Finish.")


def test_help_and_rules_answer_for_the_moment():
    table = game(7, 3, challenge=Challenge.ONE_LINE).talk(
        "> game master, help\npractice card\ntell me"
    )
    table.start_drawing().talk("""
        > game master, help
        pause, time left
        ! undo
        > game master, rules
        Don't lift the pencil.
        ! Teams race
    """)


def test_help_plays_every_tone():
    table = game(7, 3).talk("> game master, play the tones")
    assert {effect.tone for effect in table.effects if isinstance(effect, Play)} == set(Tone)


def test_settings_wait_until_the_card_is_over():
    table = game(7, 3).start_drawing().talk("> game master, be generous\nmust wait")
    assert not table.host.settings.precision.broader_names


def test_each_precision_switch_stands_alone():
    table = game(7, 3).talk("> game master, refuse short names\nI accept other forms.")
    assert table.host.settings.precision == Precision(False, True, False)


def test_the_timer_applies_to_the_waiting_card():
    table = game(7, 3).talk("> game master, set the timer to 30 seconds\nThe timer is 30 seconds.")
    table.start_drawing().talk("/wait 32\nIt was")


@pytest.mark.parametrize(
    ("said", "seconds"),
    [("1 second", 1), ("seventy five seconds", 75), ("ten minutes", 600), ("601 seconds", 60)],
)
def test_the_timer_takes_any_time_within_its_range(said, seconds):
    assert game(7, 3).talk(f"> game master, timer {said}").host.settings.seconds == seconds


def test_the_voice_goes_up_to_double_speed_and_through_its_voices():
    table = game(7, 3, box={"voices": ("first", "second")})
    table.talk(
        "> game master, faster\nLike this.\n" * 4 + "> game master, faster\nas far as it goes"
    )
    table.talk("> game master, next voice\n> game master, softer")
    settings = table.host.settings
    assert (settings.speed, settings.voice, settings.volume) == (200, "second", -8)


def test_easy_words():
    deck = Deck(tuple(replace(word, easy=word.text == "ladder") for word in DECK.words))
    game(7, 3, deck=deck).talk("> game master, easy words\n> tell me\n(softly) Ladder.")


def test_extra_time_belongs_to_one_player():
    table = game(1, 3, roster=seated("A B C D")).talk("> game master, extra time\nA gets 30 extra")
    table.start_drawing().talk("> game master, time left\n90 seconds\n> {word}\n/wait 3\nC, ")
    table.start_drawing().talk("> game master, time left\n60 seconds")


def test_a_player_who_only_guesses_never_draws_and_a_team_keeps_an_artist():
    table = game(1, 3, roster=seated("A B C D")).talk("> game master, only guessing\nA only\nC, ")
    table.win_card().talk("C, \n> game master, only guessing\nNobody else can draw")
    table.talk("> game master, everyone draws\nA, come")


def test_a_challenge_left_out_for_one_artist_is_left_out_of_the_all_play():
    game(20, 3, challenge=Challenge.EYES_CLOSED).talk("""
        > game master, leave out eyes closed
        Which team's artist?
        > dragons
        All Play.
        ! Eyes closed
    """)


def test_a_team_chooses_another_first_picturist():
    game(7, 3, roster=seated("A B C D")).talk("> game master, skip a player\nA passes\nC, ")


def test_a_newcomer_joins_the_smallest_team():
    game(7, 3, players=5).talk("> game master, add a player\njoins the Dragons")
    assert sizes(game(7, 3, players=3).talk("> game master, add a player")) == {
        "Penguins": 2,
        "Dragons": 2,
    }


def test_a_team_left_with_one_gets_a_player_from_the_largest_and_the_squares_stay():
    table = game(7, 3, 5, roster=seated("A B C D E F G", 3)).start_drawing()
    table.talk(
        "/wait 62\n> game master, remove a player\nB leaves the game. G moves to the Dragons."
    )
    assert sizes(table) == {"Penguins": 2, "Dragons": 2, "Koalas": 2}
    assert table.squares == {"Penguins": 7, "Dragons": 3, "Koalas": 5}


def test_with_no_player_to_spare_a_team_breaks_up_and_then_one_draws_for_both():
    game(7, 3, 5).talk("""
        > game master, remove a player
        One of the Penguins moves to the Dragons.
        Dragons, square 3
        > game master, remove a player
        > game master, remove a player
        now draws for both teams
        > game master, remove a player
        You play together
        > game master, remove a player
        nobody can leave.
    """)


def test_easy_words_for_one_player_also_hold_in_an_all_play():
    easy = {word for pool in DECK.pools.values() for word in pool[:3]}
    deck = Deck(tuple(replace(word, easy=word in easy) for word in DECK.words))
    table = game(7, 20, deck=deck).talk("> game master, easy words for me\ndraws easy words")
    child, others = table.host.game.artist("Penguins"), []
    for _ in range(24):
        drawing = [table.host.game.artist(team) for team in table.host.card.turn.teams]
        table.talk("> tell me\n> new word\n> ready")
        if child in drawing:
            assert table.secrets[0].easy
        else:
            others.append(table.secrets[0].easy)
        table.talk("/wait 62")
    assert not all(others)
