from tests.conversation import game, launch
from voice_host.dialogue.events import Hush, Pressed


def test_a_card_by_keys_alone():
    game(20, 3).talk("""
        [enter]
        (softly)
        [enter]
        (three beeps: draw!)
        [enter]
        (silence)
        [space]
        Paused.
        [space]
        (three beeps: draw!)
        [g]
        Which team?
        [2]
        Dragons roll 4.
        [u]
        Taken back.
    """)


def test_a_card_by_a_presenters_clicker():
    game(7, 3).talk("""
        [page down]
        [page down]
        [b]
        Paused.
        [page down]
        (three beeps: draw!)
        [page down]
        You roll 6.
        [page up]
        Penguins go back to square 7.
    """)


def test_set_up_by_keys():
    launch().talk("[5]\n5 players\n3 Penguins and 2 Dragons\n[enter]\non Start")


def test_a_key_cuts_speech_short_but_never_the_secret():
    table = game(7, 3).happen(Pressed("s"), finish_speaking=False)
    table.happen(Pressed("enter"), finish_speaking=False).talk("(softly)")
    assert table.effects[0] == Hush()
    table.happen(Pressed("enter")).talk("(silence)")


def test_a_second_click_during_the_beeps_wins_nothing():
    table = game(7, 3).talk("[right]").happen(Pressed("right"), finish_speaking=False)
    table.happen(Pressed("right")).talk("(silence)")
