import numpy as np
import pytest

from testbed.virtual_room import (
    PATIENCE,
    children,
    note,
    read_a_sound,
    seconds_of,
    wait_for_another_try,
    wait_until,
)
from voice_host.audio_format import HEARING_RATE
from voice_host.devices import microphone as microphone_module
from voice_host.devices.microphone import Microphone
from voice_host.errors import HostError


@pytest.fixture
def microphone(room):
    with Microphone(None) as microphone:
        yield microphone


def heard_after(room, microphone, sound):
    microphone.read(0)
    room.say(sound)
    return read_a_sound(microphone)


def hears(room, microphone):
    heard = heard_after(room, microphone, note(0.3))
    return seconds_of(heard, HEARING_RATE) == pytest.approx(0.3, abs=0.03)


@pytest.mark.parametrize(("rate", "channels"), [(44_100, 2), (8000, 1), (96_000, 4)])
def test_any_device_is_heard_whole_as_mono_at_the_hearing_rate(room, rate, channels):
    room.unplug("mic")
    room.plug("mic", rate, channels)
    with Microphone("table") as microphone:
        heard = heard_after(room, microphone, note(0.5, 440))
        assert (heard.dtype, heard.ndim, microphone.dropped) == (np.float32, 1, 0)
    assert seconds_of(heard, HEARING_RATE) == pytest.approx(0.5, abs=0.03)
    assert np.abs(np.fft.rfft(heard, 8 * HEARING_RATE)).argmax() / 8 == pytest.approx(440, abs=1)


def test_each_block_arrives_whole_and_joins_the_last_without_a_click(room, microphone):
    room.set_noise(0)
    wait_until(lambda: microphone.silent)
    microphone.read(0)
    assert len(microphone.read(PATIENCE)) % (HEARING_RATE // 10) == 0
    room.say(note(1, 440), wait=False)
    heard = read_a_sound(microphone)
    middle = heard[np.flatnonzero(abs(heard) > 0.01)[0] :][HEARING_RATE // 5 :][: HEARING_RATE // 2]
    turn = 2 * np.cos(2 * np.pi * 440 / HEARING_RATE)  # a pure note follows from two samples
    assert np.abs(middle[2:] - turn * middle[1:-1] + middle[:-2]).max() < 0.01 * middle.max()


def test_an_unplugged_microphone_is_lost_not_swapped_and_is_picked_up_again(room, microphone):
    room.unplug("mic")
    wait_until(lambda: microphone.lost)
    wait_for_another_try(microphone)  # the server now offers a speaker's monitor as its default
    microphone.read(0)
    assert (microphone.lost, microphone.silent, len(microphone.read(0.1))) == (True, False, 0)
    room.plug("mic")
    wait_until(lambda: not microphone.lost)
    assert hears(room, microphone)


def test_a_stall_is_a_loss_until_it_ends(room, microphone):
    with room.frozen():
        wait_until(lambda: microphone.lost)
    wait_until(lambda: not microphone.lost)
    assert hears(room, microphone)


def test_it_outlasts_the_sound_server(room, microphone):
    room.kill_server()
    wait_until(lambda: microphone.lost)
    room.start_server()
    wait_until(lambda: not microphone.lost)
    assert hears(room, microphone)


def test_silence_is_a_loss_that_the_first_sound_ends_without_being_cut(room, microphone):
    room.set_noise(0)
    wait_until(lambda: microphone.lost)
    assert microphone.silent
    microphone.read(0)
    assert len(microphone.read(PATIENCE))
    room.say(note(0.5), wait=False)
    wait_until(lambda: not microphone.lost)
    assert seconds_of(read_a_sound(microphone), HEARING_RATE) == pytest.approx(0.5, abs=0.005)
    wait_until(lambda: microphone.lost)


def test_a_stuck_value_is_silence_but_the_faintest_room_is_not(room, microphone):
    room.set_noise(0.00003)  # the lowest bit
    wait_until(lambda: not microphone.lost)
    microphone.read(0)
    heard = 0
    while heard < 2 * HEARING_RATE:
        heard += len(microphone.read(PATIENCE))
        assert not microphone.lost
    room.set_noise(0)
    room.say(np.full(5 * 48_000, 0.25), 48_000, wait=False)
    wait_until(lambda: microphone.read(PATIENCE).mean() > 0.2 and microphone.silent)


def test_a_full_queue_drops_the_oldest_and_counts_it(room, microphone, monkeypatch):
    monkeypatch.setattr(microphone_module, "QUEUE_SECONDS", 0.5)
    room.say(note(0.2))
    already = microphone.dropped
    wait_until(lambda: microphone.dropped > already + 0.8 * HEARING_RATE)
    kept = microphone.read(0)
    assert 0.35 < len(kept) / HEARING_RATE <= 0.5  # it drops whole blocks
    assert np.abs(kept).max() < 0.01


def test_a_crashed_stream_is_restarted(room, microphone):
    children("devices.stream")[0].kill()
    wait_until(lambda: microphone.lost)
    wait_until(lambda: not microphone.lost)
    assert hears(room, microphone)


def test_an_unknown_name_is_refused_with_the_choices(room):
    with pytest.raises(HostError, match=r"No microphone matches 'webcam'.*Table Microphone"):
        Microphone("webcam")
    assert not children("devices.stream")
