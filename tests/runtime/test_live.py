"""Whole cards over real audio streams."""

import signal

import psutil

from testbed.live_host import LiveHost, player_says
from testbed.virtual_room import PATIENCE, VirtualRoom, wait_until


def test_a_command_interrupts_the_first_announcement_and_is_answered_in_its_place():
    command = player_says("game master, status")
    with (
        VirtualRoom(echo=True) as room,
        LiveHost(room, "--players", 4, "--seed", 1, "--voice", "American") as host,
    ):
        host.expect("tell me").until_it_can_be_interrupted()
        room.say(command)
        host.expect("square 0")
        assert host.cut_off
        host.answer("tell me", "Cover your ears.").expect("the secret is told")


def test_a_game_by_voice_in_which_the_host_hears_its_echo_and_never_answers_it(tmp_path):
    for line in ("tell me", "ready", "game master, time left", "seconds", "dragons"):
        player_says(line)  # now, so that the player answers promptly
    # The host's own sentences hold the answers that it is waiting for, and also the secret.
    (tmp_path / "words.txt").write_text("seconds\n")
    (tmp_path / "board.txt").write_text("START\nobject\nFINISH\n")
    flags = ("--seconds", 200, "--deck", tmp_path / "words.txt", "--board", tmp_path / "board.txt")
    with (
        VirtualRoom(echo=True) as room,
        LiveHost(room, "--players", 4, "--seed", 1, "--no-challenge-die", *flags) as host,
    ):

        def without(caption, after):
            """Its own words have come back to it, and it has had time to answer them."""
            before = sum(caption in line for line in host.expect(after).lines)
            assert sum(caption in line for line in host.hear_out(2).lines) == before
            return host

        without("the secret is told", after="tell me").answer("tell me", "the secret is told")
        without("three beeps", after="ready").answer("ready", "three beeps")
        host.answer("game master, time left", "seconds left.")
        without("(chime)", after="seconds left.").answer("seconds", "(chime)")
        without(" roll ", after="Which team").answer("dragons", "Finish")
        host.answer("tell me", "the secret is told").answer("ready", "three beeps")
        host.answer("seconds", "Which team").answer("dragons", "Game over: Dragons win.")
        assert sum("(chime)" in line for line in host.lines) == 2

        children = psutil.Process(host.process.pid).children(recursive=True)
        host.process.send_signal(signal.SIGTERM)
        assert host.process.wait(PATIENCE) == 0
        wait_until(lambda: not any(child.is_running() for child in children))
