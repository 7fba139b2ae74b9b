"""Faults caused for real, in the middle of a live game."""

import signal

import numpy as np

from testbed.live_host import AUDIBLE, LiveHost
from testbed.typed_host import stored
from testbed.virtual_room import VirtualRoom, children, wait_until
from voice_host.runtime.device_monitor import SLEPT_AFTER

GAME = ("--players", 4, "--seed", 1, "--no-challenge-die")


def test_the_minute_outlasts_lost_devices_a_dead_voice_and_a_sleep(tmp_path):
    (tmp_path / "words.txt").write_text("umbrella\n")
    flags = ("--seconds", 200, "--deck", tmp_path / "words.txt")
    with VirtualRoom() as room, LiveHost(room, *GAME, *flags) as host:
        host.start_drawing()

        room.unplug("mic")
        host.expect("lost the microphone")
        room.plug("mic")
        host.record()  # the server moves recorders about as devices come and go
        host.expect("microphone is back").expect("three beeps").hear_out()

        room.set_noise(0)
        host.expect("lost the microphone").hear_out()
        room.set_noise(0.0005)
        host.expect("microphone is back").expect("three beeps").hear_out()

        room.unplug("speaker")
        host.expect("lost the speaker")
        room.plug("speaker")
        host.record()
        host.expect("speaker is back").expect("three beeps").hear_out()

        (engine,) = children("speaking.engines", host.process.pid)
        engine.kill()
        host.process.send_signal(signal.SIGSTOP)
        host.record()
        host.recording.wait_for_quiet(SLEPT_AFTER + 1)
        host.process.send_signal(signal.SIGCONT)
        host.expect("asleep. Penguins: square 0").expect("Paused").hear_out()
        assert np.abs(host.recording.samples()).max() > 0.1

        host.press(" ").expect("three beeps").answer("umbrella", "(chime)")


def test_the_secret_stays_out_of_the_room_when_the_earpiece_is_pulled_in_mid_word(home):
    with VirtualRoom() as room, LiveHost(room, *GAME, "--earpiece", "earpiece") as host:
        host.expect("earpiece")
        earpiece = room.record("earpiece")
        host.press("\n").expect("the secret is told")
        wait_until(lambda: np.abs(earpiece.samples()).max() > 0.03)
        room.unplug("earpiece")
        host.expect("lost the earpiece").press("\n").expect("no earpiece")
        host.hear_out()
        room.plug("earpiece")
        host.expect("earpiece is back").hear_out()

        earpiece = room.record("earpiece")
        host.record()
        host.press("\n")
        wait_until(lambda: np.abs(earpiece.samples()).max() > 0.03)
        earpiece.wait_for_quiet(0.1)  # the first word is over
        in_the_room = np.abs(host.recording.samples()) > AUDIBLE
        assert 0 < np.count_nonzero(in_the_room) < 0.3 * 24_000  # just the short tone
        secret = stored(home, "memory")["shown"][-1]
        assert secret not in "".join(host.lines).lower()
