import pytest

from tests.conversation import DECK, game
from voice_host.deck.cards import Deck
from voice_host.deck.word import Word
from voice_host.dialogue.context import expected
from voice_host.dialogue.events import CheckedWords, Heard, Play, TimePassed, Wait, Whisper
from voice_host.narration.tones import Tone


@pytest.mark.parametrize(
    ("start", "end", "counts"),
    [(59.0, 59.8, True), (59.9, 61.4, True), (60.1, 60.6, False), (59.5, 61.6, False)],
)
def test_the_buzzer_goes_by_when_a_guess_was_spoken(start, end, counts):
    table = game(7, 3).start_drawing()
    table.happen(TimePassed(now=70, heard_up_to=59))  # a slow machine
    assert table.answer == "(buzzer)\n"
    table.happen(Heard(table.secrets[0].text, start, end))
    assert ("(chime)" in table.answer) == counts


def test_the_host_says_nothing_until_a_late_answer_could_have_ended():
    game(7, 3).start_drawing().talk("/wait 61\n! It was\n/wait 0.5\nIt was {word}.")


def test_the_clock_stops_for_a_pause_and_guesses_do_not_count():
    game(7, 3).start_drawing().talk("""
        /wait 20
        > game master, pause
        Paused. 40 seconds left.
        /wait 300
        (silence)
        > {word}
        (silence)
        > game master, resume
        (three beeps: draw!)
        /wait 39
        > {word}
        (chime)
    """)


def test_a_second_resume_plays_no_beeps():
    table = game(7, 3).start_drawing().talk("> game master, pause\n> game master, resume\nbeeps")
    table.talk("> game master, resume\nalready running\n! beeps")


def test_the_clock_can_be_restarted_while_it_runs_or_is_paused():
    game(7, 3).talk("> game master, restart the clock\nnot running").start_drawing().talk("""
        /wait 40
        > game master, restart the clock
        (three beeps: draw!)
        /wait 5
        > game master, pause
        55 seconds left.
        > game master, restart the clock
        > game master, time left
        60 seconds left.
    """)


def test_the_clock_stops_while_the_host_speaks():
    table = game(7, 3).start_drawing()
    table.hear("game master status", finish_speaking=False)
    table.happen(TimePassed(50, 50), finish_speaking=False)
    assert table.host.clock_runs is False
    assert table.host.seconds_left == 60


def test_a_bare_command_is_only_a_guess():
    game(7, 3).start_drawing().talk("""
        > pause
        (silence)
        > stop, go back
        (silence)
        > we got it
        (silence)
    """)


def test_a_commands_words_never_win():
    game(7, 3, deck=Deck((Word("time"),))).start_drawing().talk("""
        > game master, time left
        ! chime
        > game master, what time is it
        ! chime
        > time
        (chime)
    """)


def test_the_call_may_come_a_moment_before_the_command():
    game(7, 3).start_drawing().talk("""
        > game master
        (listening)
        /wait 2
        > time left
        58 seconds left.
        > game master
        /wait 6
        > time left
        (silence)
    """)


def test_the_call_can_be_changed():
    game(7, 3, call="umpire").talk("> game master status\n(silence)\n> umpire status\nsquare 7")


def test_word_again_gives_time_to_cover_ears():
    table = game(7, 3).start_drawing()
    table.talk("> game master, word again\ncover your ears\n(softly) {Word}.\n(three beeps")
    kinds = [type(effect) for effect in table.effects]
    assert kinds.index(Wait) < kinds.index(Whisper)


def test_precision_is_the_houses():
    deck = Deck((Word("dental floss", short_names=("floss",)),))
    game(7, 3, deck=deck).start_drawing().talk("> floss\n(chime)")
    strict = game(7, 3, deck=deck).talk("> game master, precision strict\nPrecision is strict.")
    strict.start_drawing().talk("> floss\n(silence)")


def test_when_people_judge_the_host_listens_for_no_secret():
    table = game(7, 3).talk("> game master, people judge").start_drawing()
    assert expected(table.host).secrets == ()
    table.talk("> {word}\n(silence)\n> we got it\nYou roll 6.")


def test_a_word_that_cannot_be_heard_is_left_to_the_artist():
    game(7, 3).happen(CheckedWords(frozenset(DECK.words))).talk("""
        > tell me
        > ready
        the artist must call "we got it"
        (three beeps: draw!)
        > we got it
        You roll 6.
    """)


@pytest.mark.parametrize(("said", "answer"), [("we got it", "You roll 6."), ("{word}", "(chime)")])
def test_a_doubtful_word_is_listened_for_and_may_be_called_by_the_artist(said, answer):
    game(7, 3).happen(CheckedWords(frozenset(), frozenset(DECK.words))).talk(f"""
        > tell me
        > ready
        I may miss this word. If I do, the artist calls "we got it".
        (three beeps: draw!)
        > {said}
        {answer}
    """)


def test_the_clock_ticks_only_on_request():
    def ticks(table):
        return table.start_drawing().talk("/wait 20").effects.count(Play(Tone.TICK))

    assert ticks(game(7, 3)) == 0
    assert ticks(game(7, 3).talk("> game master, start ticking")) == 10
