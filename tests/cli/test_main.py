"""Being stopped during start-up, and arguments that are not text."""

import signal
import subprocess
import sys

import psutil
import pytest

from testbed.typed_host import PIPES, VOICE_HOST
from testbed.virtual_room import PATIENCE, VirtualRoom, children, wait_until

# The signal comes while a library loads. Like NumPy, this one blames any failure on itself.
FRAGILE_LIBRARY = """
import signal
try:
    signal.raise_signal({number})
    (lambda: None)()
except BaseException as error:
    raise ImportError("This library is badly installed.") from error
"""
HOST = """
import sys
from voice_host.cli import main, play
play.command.callback = lambda **flags: (__import__("fragile"), sys.stdin.read())
main.main()
"""


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_waits_until_a_library_has_loaded(tmp_path, number):
    (tmp_path / "fragile.py").write_text(FRAGILE_LIBRARY.format(number=int(number)))
    with subprocess.Popen([sys.executable, "-c", HOST], cwd=tmp_path, text=True, **PIPES) as host:
        assert (host.wait(PATIENCE), host.stderr.read()) == (1, "\nAborted!\n")


def test_stopped_while_the_devices_open_it_leaves_quietly_and_takes_its_workers_along():
    with (
        VirtualRoom() as room,
        subprocess.Popen([VOICE_HOST, "play"], env=room.env, text=True, **PIPES) as host,
    ):
        wait_until(lambda: children("speaking.engines", host.pid))
        (engine,) = children("speaking.engines", host.pid)
        engine.suspend()  # so that start-up cannot finish first
        wait_until(lambda: engine.status() == psutil.STATUS_STOPPED)
        host.terminate()
        assert (host.wait(PATIENCE), host.stderr.read()) == (1, "\nAborted!\n")
        wait_until(lambda: not engine.is_running())


@pytest.mark.parametrize("command", ["play --text --players 4", "play", "doctor"])
def test_a_voice_whose_name_is_not_text(command):
    with VirtualRoom() as room:
        if command == "doctor":  # which would otherwise go through its whole round aloud
            room.kill_server()
        arguments = [VOICE_HOST, *command.split(), "--voice", b"caf\xe9"]
        done = subprocess.run(arguments, env=room.env, input=b"", capture_output=True)
    assert b"Traceback" not in done.stderr
    assert done.returncode == ("--text" not in command)
    assert "--text" in command or b"There is no voice called caf" in done.stdout + done.stderr
