"""Whole cards over real audio streams."""

import signal

import psutil

from tests.live_host import LiveHost
from tests.virtual_room import VirtualRoom, wait_until


def test_a_game_by_voice_in_which_the_host_hears_its_echo_and_never_answers_it(tmp_path):
    # The host's own sentences hold every answer that it is waiting for, and also the secret.
    (tmp_path / "words.txt").write_text("seconds\n")
    (tmp_path / "board.txt").write_text("START\nobject\nFINISH\n")
    flags = ("--seconds", 200, "--deck", tmp_path / "words.txt", "--board", tmp_path / "board.txt")
    with (
        VirtualRoom(echo=True) as room,
        LiveHost(room, "--players", 4, "--seed", 1, "--no-challenge-die", *flags) as host,
    ):

        def unanswered(line):
            host.expect(line).hear_out()
            said = len(host.lines)
            host.hear_out()
            assert len(host.lines) == said
            return host

        unanswered('say "tell me"').answer("tell me", "the secret is told")
        unanswered('say "ready"').answer("ready", "three beeps")
        host.answer("game master, time left", "seconds left.")
        unanswered("seconds left.").answer("seconds", "(chime)")
        unanswered("Say Penguins, Dragons, tie or nobody").answer("dragons", "reach Finish!")
        host.answer("tell me", "the secret is told").answer("ready", "three beeps")
        host.answer("seconds", "Which team?").answer("dragons", "Game over: Dragons win.")
        assert sum("(chime)" in line for line in host.lines) == 2

        children = psutil.Process(host.process.pid).children(recursive=True)
        host.process.send_signal(signal.SIGTERM)
        assert host.process.wait(30) == 0
        wait_until(lambda: not any(child.is_running() for child in children))
