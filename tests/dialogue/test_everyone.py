"""A part for a blind player, a child, and a team that is stuck or behind."""

import pytest

from tests.conversation import game, next_evening, seated
from voice_host.deck.builtin import builtin_deck, builtin_labels
from voice_host.dialogue.context import expected
from voice_host.dialogue.events import Say, TimePassed
from voice_host.rules.dice import Challenge


def family(*squares, **settings):
    """Anna and Tom are the Penguins, and Anna draws first."""
    return game(*squares or (1, 3), roster=seated("Anna Ben Tom Jess"), **settings)


def test_the_word_is_described_when_a_blind_player_guesses():
    table = family().talk("> game master, Tom is blind\nthe artist describes\nDescribe it.")
    assert expected(table.start_drawing().talk("without the word").host).describing
    table.talk("/wait 62\nDragons\n! Describe it")


def test_a_blind_artist_chooses_and_in_an_all_play_for_everybody():
    table = family(14, 3).talk("> game master, Tom is blind").win_card()
    table.talk("Tom, to describe it instead\n> describe\nall the artists describe it")
    assert table.host.card.describing
    assert not table.talk("> draw").host.card.describing


def test_a_challenge_that_needs_sight_has_a_spoken_counterpart_or_is_left_out():
    table = family(challenge=Challenge.EYES_CLOSED)
    table.talk("> game master, Tom is blind\nGive each clue as a question.\n! eyes")
    table = family(challenge=Challenge.EYES_CLOSED).talk("> game master, Anna is blind")
    assert table.host.card.turn.challenge is Challenge.NONE


@pytest.mark.parametrize("wait", ["", "/wait 3"])
def test_a_describer_who_slips_wins_nothing(wait):
    table = family(describing=True).start_drawing()
    table.talk(f"> {{word}}\n{wait}\n> game master, the describer said it\nnobody wins\nDragons")
    assert table.squares["Penguins"] == 1


def test_a_child_gets_her_own_words_time_and_no_challenge_drawing_or_guessing():
    table = family(deck=builtin_deck(), challenge_die=True).talk("> game master, Jess is six")
    others = []
    for _ in range(16):
        card = table.host.card
        young = builtin_labels()[card.secrets[0].key].young
        if "Dragons" in card.turn.teams:
            assert (young, card.seconds, card.turn.challenge) == (True, 90, Challenge.NONE)
        else:
            others.append((young, card.seconds))
        table.talk("> tell me")
        if any(artist.age for artist in card.turn.artists):
            assert card.secrets[0].meaning.casefold() in table.answer.casefold()
        table.talk("> one\n> ready\n/wait 92\n! age")
    assert (False, 60) in others


def test_terms_last_to_the_next_evening():
    first = family().talk("> game master, Jess is six and Tom is blind")
    next_evening(first).talk("> yes\nTom has the words described. Jess gets words for age 6")


def test_hints_get_stronger_and_the_clock_runs_on():
    table = family(deck=builtin_deck()).start_drawing()
    table.hear("game master give us a hint", finish_speaking=False)
    assert any(isinstance(effect, Say) for effect in table.effects)
    table.happen(TimePassed(2, 2), finish_speaking=False)
    assert table.host.seconds_left == 58
    table.happen().talk("> game master, another hint\nsyllable\n> game master, hint\nstarts with")
    table.talk("> game master, hint\nmy last hint")


def test_a_guess_over_a_hint_counts():
    table = family(deck=builtin_deck()).start_drawing().talk("/wait 5")
    table.hear("game master hint", finish_speaking=False).talk("> {word}\n(chime)")


def test_hints_can_be_off_cost_a_square_or_come_at_half_time():
    def asked(command):
        return family(5, 3, deck=builtin_deck()).talk(f"> game master, {command}").start_drawing()

    asked("no hints").talk("> game master, hint\nHints are off.")
    table = asked("hints cost a square").talk("> game master, hint\ncosts a square")
    assert table.squares["Penguins"] == 4
    assert table.talk("> game master, undo").squares["Penguins"] == 5
    asked("a hint at half time").talk("/wait 29\n(silence)\n/wait 2\nIt is")


def test_a_head_start_and_more_time_for_a_team():
    table = family().talk("> game master, give the Dragons a head start\nsquare 8")
    table.talk("> game master, give the Penguins twenty more seconds\nget 20 extra seconds")
    assert table.host.card.seconds == 80
    assert table.start_drawing().talk("/wait 82").host.card.seconds == 60


def test_with_no_timer_the_card_runs_until_it_is_won_or_given_up():
    table = family().talk("> game master, turn off the timer").start_drawing()
    table.talk("/wait 900\n(silence)\n> game master, time left\nNo timer.\n> {word}\n/wait 3\nroll")
    table.start_drawing().talk("> game master, give up\n> yes\nDragons")
