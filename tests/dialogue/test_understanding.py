"""Ordinary sentences, repair and doubt. The rows of utterances.tsv are model-written."""

import csv
from pathlib import Path

import pytest

from tests.conversation import game, launch
from voice_host.dialogue.commands import COMMANDS
from voice_host.language import templates

MOMENTS = {
    "players": launch,
    "teams": lambda: launch().talk("> nine"),
    "confirm": lambda: game(7, 3).talk("> game master quit"),
    "announced": lambda: game(7, 3).win_card(),
    "told": lambda: game(7, 3).talk("> tell me"),
    "minute": lambda: game(7, 3).start_drawing().talk("/wait 10"),
    "paused": lambda: game(7, 3).start_drawing().talk("> game master pause"),
    "which-team": lambda: game(20, 3).start_drawing().talk("> {word}"),
}
with (Path(__file__).parent.parent / "language/utterances.tsv").open(encoding="utf-8") as file:
    ROWS = list(csv.reader(file, delimiter="\t"))[1:]


def doubtfully(table, text):
    return table.hear(text, doubtful=True)


@pytest.mark.parametrize(("moment", "said", "means"), ROWS)
def test_a_sentence_does_what_its_short_phrase_does(moment, said, means):
    answer = MOMENTS[moment]().talk(f"> {said}").answer
    if means == "nothing":
        assert answer == ""
    else:
        assert answer == MOMENTS[moment]().talk(f"> {means}\n! Sorry\n! Did you say").answer != ""


def test_every_command_in_the_templates_has_an_action():
    assert set(COMMANDS) == set(templates.COMMANDS)


@pytest.mark.parametrize("moment", MOMENTS)
def test_every_short_phrase_of_a_command_is_answered_at_every_moment(moment):
    for entry in templates.ENTRIES:
        for phrase in entry.say if entry.intent in COMMANDS else ():
            assert MOMENTS[moment]().talk(f"> game master, {phrase}").answer


def test_an_answer_that_was_not_followed_is_repaired_and_set_up_cannot_dead_end():
    launch().talk("""
        > quite a few
        Sorry, just a number, please
        > purple
        For a game of 4 players, press the Enter key or say "the usual".
        > the usual
        4 players.
        on Start
    """)
    launch().talk("> purple\n> purple\n[enter]\n4 players.")
    launch().talk("> 4\n> purple\nSorry. How long\n> purple\nthe usual\n>\non Start")


def test_a_table_that_is_never_heard_is_offered_the_key_too():
    launch().talk("/wait 20\n! Enter\n/wait 20\nEnter key\n[enter]\n4 players.")


def test_a_second_failure_at_which_team_offers_the_keys():
    MOMENTS["which-team"]().talk("""
        > purple
        Say Penguins, Dragons, tie or nobody
        > purple
        1 for Penguins or 2 for Dragons
        > game master, repeat
        Which team?
        ! Sorry
    """)


@pytest.mark.parametrize("said", ["sorry, what?", "what was the question", "um, what do you mean?"])
def test_a_question_is_asked_again_without_the_wake_word(said):
    MOMENTS["teams"]().talk(f"> {said}\nHow long\n! Sorry")
    MOMENTS["which-team"]().talk(f"> {said}\nWhich team\n> dragons\nDragons roll")
    doubtfully(MOMENTS["which-team"](), "dragons").talk(
        f"> {said}\nDid you say Dragons?\n> yes\nroll"
    )
    MOMENTS["announced"]().talk(f"> {said}\n(silence)")


@pytest.mark.parametrize("said", ["um, what's the difference?", "how long is the short one"])
def test_a_question_about_a_choice_has_it_offered_again(said):
    launch().talk(f'> four\n> {said}\n"short" for about 15\n! Sorry')


def test_chatter_is_not_answered():
    launch().talk("/wait 7\n> purple\n(silence)")
    launch().talk("> has anybody seen where I put my drink\n(silence)")
    for moment in ("announced", "told", "minute", "paused"):
        MOMENTS[moment]().talk("> purple\n(silence)")


def test_repairs_of_one_question_come_to_an_end():
    launch().talk("> purple\nSorry\n" * 4 + "> purple\n(silence)\n> six\n6 players")


def test_after_the_wake_word_the_host_always_answers():
    table = game(7, 3).talk("> game master, purple\ndidn't follow\ntell me")
    table.talk('> game master\n> purple\n"game master, help"')
    table.start_drawing().talk("> game master, purple\ndidn't follow\n> {word}\n(chime)")


def test_a_doubtful_step_that_is_costly_is_asked_about():
    table = doubtfully(MOMENTS["which-team"](), "dragons").talk("Did you say Dragons?\n! roll")
    table.talk("> no\nWhich team?")
    doubtfully(table, "dragons").talk("> yes\nDragons roll 4.")
    doubtfully(table, "tell me").talk('Did you say "tell me"?\n! (softly)\n> tell me\n(softly)')
    doubtfully(table, "ready").talk("! beeps\n/wait 9\n> yes\n! beeps")


def test_a_doubtful_step_that_is_cheap_is_just_taken():
    doubtfully(game(7, 3), "game master status").talk("Penguins: square 7")


def test_a_doubtful_yes_ends_no_game():
    assert not doubtfully(MOMENTS["confirm"](), "yes").talk("yes or no?").host.evening.over


@pytest.mark.parametrize(
    "fragment", ["judge", "timer", "challenge die", "easy", "skips", "ticking", "precision"]
)
def test_a_fragment_of_a_command_changes_no_setting(fragment):
    table = game(7, 3)
    before = table.host.settings
    assert table.talk(f"> game master {fragment}").host.settings == before


def test_repeat_passes_over_errors_and_reminders():
    game(7, 3).talk("""
        > game master, purple
        > game master, undo
        nothing to undo
        /wait 20
        > game master, repeat
        Penguins, square 7: Object.
    """)
