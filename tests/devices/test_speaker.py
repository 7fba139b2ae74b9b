import threading

import numpy as np
import psutil
import pytest

from testbed.virtual_room import children, note, seconds_of, wait_for_another_try, wait_until
from voice_host.devices.microphone import Microphone
from voice_host.devices.speaker import Earpiece, Speaker
from voice_host.errors import HostError

FLOOR_PEAK = 0.001


@pytest.fixture
def speaker(room):
    with Speaker(None) as speaker:
        yield speaker


@pytest.fixture
def earpiece(speaker):
    with Earpiece("small ear", speaker) as earpiece:
        yield earpiece


def plays_on(room, device, speaker):
    recording = room.record(device)
    speaker.play(note(0.2))
    wait_until(lambda: not speaker.busy)
    wait_until(lambda: seconds_of(recording.samples()) > 0.1)
    return seconds_of(recording.wait_for_quiet().stop()) == pytest.approx(0.2, abs=0.02)


def start_a_long_sound(room, device, speaker):
    recording = room.record(device)
    speaker.play(note(20))
    wait_until(lambda: seconds_of(recording.samples()) > 0.1)
    recording.stop()


@pytest.mark.parametrize("device", ["speaker", "earpiece"])
def test_closing_as_soon_as_it_is_not_busy_cuts_nothing_off(room, request, device):
    speaker = request.getfixturevalue(device)
    recording = room.record(device)
    for sound in (note(0.3), note(0), note(0.3, 500)):
        speaker.play(sound)
    assert speaker.busy
    wait_until(lambda: not speaker.busy)
    speaker.close()
    wait_until(lambda: seconds_of(recording.samples()) > 0.1)
    assert seconds_of(recording.wait_for_quiet().stop()) == pytest.approx(0.6, abs=0.005)


def test_hush_drops_the_queue_and_leaves_an_inaudible_floor(room, speaker):
    start_a_long_sound(room, "speaker", speaker)
    speaker.play(note(20))
    speaker.hush()
    wait_until(lambda: not speaker.busy)
    recording = room.record("speaker", 48_000)
    wait_until(lambda: len(recording.samples()) > 24_000)
    assert 20 * np.log10(recording.stop()[-12_000:].std()) == pytest.approx(-75, abs=2)
    assert plays_on(room, "speaker", speaker)


def test_an_unplugged_speaker_is_lost_and_comes_back_with_an_empty_queue(room, speaker):
    with Microphone() as microphone:
        start_a_long_sound(room, "speaker", speaker)
        room.unplug("speaker")
        room.plug("auto_null")
        room.pactl("set-default-sink", "auto_null")
        wait_until(lambda: speaker.lost)
        speaker.play(note(20))
        wait_for_another_try(speaker)
        assert (speaker.lost, speaker.busy) == (True, False)
        room.plug("speaker")
        wait_until(lambda: not speaker.lost or microphone.lost)
        assert (speaker.busy, microphone.lost) == (False, False)
        assert plays_on(room, "speaker", speaker)


def test_the_default_speaker_gives_way_to_other_hardware_but_not_to_the_earpiece(room, speaker):
    room.plug("headphones", hardware=True)
    room.pactl("set-default-sink", "speaker")
    with Earpiece("headphones", speaker):
        room.unplug("speaker")
        room.pactl("set-default-sink", "headphones")
        wait_until(lambda: speaker.lost)
        wait_for_another_try(speaker)
        assert speaker.lost
        room.plug("laptop", hardware=True)
        room.pactl("set-default-sink", "laptop")
        wait_until(lambda: not speaker.lost)
        assert plays_on(room, "laptop", speaker)


def test_a_stall_is_a_loss_and_what_was_queued_is_not_played_late(room, speaker, earpiece):
    speaker.play(note(20))
    earpiece.play(note(20))
    with room.frozen():
        wait_until(lambda: speaker.lost and earpiece.lost)
    wait_until(lambda: not speaker.lost and not earpiece.lost)
    assert plays_on(room, "speaker", speaker)
    assert plays_on(room, "earpiece", earpiece)


def test_a_muted_speaker_is_lost(room, speaker):
    start_a_long_sound(room, "speaker", speaker)
    room.pactl("set-sink-mute", "speaker", "1")
    wait_until(lambda: speaker.lost and speaker.muted)
    room.pactl("set-sink-mute", "speaker", "0")
    wait_until(lambda: not speaker.lost and not speaker.busy)
    assert plays_on(room, "speaker", speaker)


def test_closing_on_a_frozen_server_leaves_nothing_behind(room):
    threads, files = set(threading.enumerate()), psutil.Process().num_fds()
    speaker, microphone = Speaker(), Microphone()
    with room.frozen():
        speaker.play(note(20))
        speaker.close()
        microphone.close()
        assert not children("devices.stream")
        wait_until(lambda: set(threading.enumerate()) <= threads)
    assert psutil.Process().num_fds() <= files


def test_a_secret_never_reaches_the_room_when_the_earpiece_is_pulled_out(room, speaker, earpiece):
    others = [room.record("speaker"), room.record("mic")]
    for _ in range(2):
        start_a_long_sound(room, "earpiece", earpiece)
        room.unplug("earpiece")
        earpiece.play(note(1))
        wait_until(lambda: earpiece.lost)
        earpiece.play(note(1))
        room.plug("earpiece")
        wait_until(lambda: not earpiece.lost)
    assert plays_on(room, "earpiece", earpiece)
    assert np.abs(others[0].stop()).max() < FLOOR_PEAK
    assert np.abs(others[1].stop()).max() < 0.01
    assert not speaker.lost


def test_the_server_itself_will_not_move_the_earpiece(room, speaker, earpiece):
    """So the secret does not depend on how quickly the host notices."""
    streams = room.pactl("list", "sink-inputs").split("Sink Input #")[1:]
    pids = [f'process.id = "{process.pid}"' for process in children("devices.stream")]
    ours = [stream.split()[0] for stream in streams if any(pid in stream for pid in pids)]
    assert len(ours) == 2
    with pytest.raises(Exception, match="non-zero exit"):
        room.pactl("move-sink-input", ours[1], "speaker")
    room.pactl("move-sink-input", ours[0], "earpiece")


def test_the_earpiece_cannot_be_the_rooms_speaker(speaker):
    for name in ("speaker", "ROOM", "default", ""):
        with pytest.raises(HostError, match="is the room's speaker too"):
            Earpiece(name, speaker)


def test_the_earpiece_cannot_be_a_device_that_hands_its_sound_on(room, speaker):
    room.pactl("load-module", "module-remap-sink", "sink_name=equalizer", "master=speaker")
    with pytest.raises(HostError, match="passes its sound on"):
        Earpiece("equalizer", speaker)
