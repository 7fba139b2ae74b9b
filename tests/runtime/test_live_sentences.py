"""A game that is won by sentences over a crowd, on real audio streams with the large model."""

import pytest

from testbed.live_host import LiveHost, player_says
from testbed.party import at_a_party, clearly, script
from testbed.virtual_room import VirtualRoom
from voice_host.audio_format import HEARING_RATE

WRONG = "is it a house on a hill"
RIGHT = ("oh, I think it is a boat on the sea", "it must be some kind of boat or something")


@pytest.mark.large_model
def test_sentences_over_a_crowd_win_a_game(tmp_path, large_model):
    minutes = [at_a_party(script(2, clearly(WRONG), 1, clearly(one), 1)) for one in RIGHT]
    player_says("Penguins")  # now, so that the table answers promptly
    (tmp_path / "words.txt").write_text("boat\n")
    (tmp_path / "board.txt").write_text("START\nobject\nFINISH\n")
    files = ("--deck", tmp_path / "words.txt", "--board", tmp_path / "board.txt")
    flags = ("--players", 4, "--seed", 1, "--seconds", 200, "--no-challenge-die")
    with VirtualRoom() as room, LiveHost(room, *flags, *files) as host:
        for sound, reply in zip(minutes, ("Finish", "Game over: Penguins win."), strict=True):
            host.expect("tell me").press("\n").expect("the secret is told").hear_out()
            host.press("\n").expect("three beeps").hear_out()
            room.say(sound, HEARING_RATE)
            host.expect("(chime)").expect("Which team").answer("Penguins", reply)
        assert not any("large model" in line for line in host.lines)
