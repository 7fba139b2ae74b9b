"""The canceller in simulated rooms, with eSpeak as the host's voice."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from testbed.echo_rooms import BUFFER, ECHO_LEVEL, Acoustics, EchoPath, Room, level
from voice_host.audio_format import HEARING_RATE
from voice_host.echo.canceller import EchoCanceller
from voice_host.echo.tape import Tape
from voice_host.narration.cards import PRACTICE, PRACTICE_CLOCK
from voice_host.speaking.voice import Voice


@pytest.fixture(scope="module")
def speech():
    with Voice("American") as voice:
        return voice.render(f"{PRACTICE} {PRACTICE_CLOCK}") * np.float32(0.63)


def speaking(speech, **acoustics):
    room = Room(EchoPath(Acoustics(**acoustics)))
    room.play(speech)
    return room, EchoCanceller()


def listen(room, canceller, seconds):
    blocks = (room.read(1) for _ in range(round(seconds * 10)))
    return np.concatenate([canceller.cancel(b, room.played(), sounding=room.busy) for b in blocks])


@pytest.mark.parametrize(("delay", "drift"), [(0, 200), (0.5, -200)])
def test_it_finds_the_delay_and_removes_the_echo_in_spite_of_drift(speech, delay, drift):
    room, canceller = speaking(speech, delay=delay, drift=drift)
    listen(room, canceller, 1)
    assert not canceller.settled
    listen(room, canceller, 6)
    assert canceller.settled
    assert canceller.delay == pytest.approx(delay + BUFFER, abs=0.03)
    assert level(listen(room, canceller, 2)) < ECHO_LEVEL / 20


@pytest.mark.parametrize(
    "upset", [EchoPath.move, lambda path: path.stall(0.1), lambda path: path.turn_up(8)]
)
def test_when_the_echo_changes_it_holds_the_sound_until_it_can_clean_it(speech, upset):
    room, canceller = speaking(speech)
    before = listen(room, canceller, 5)
    upset(room.path)
    leak = listen(room, canceller, 1)
    assert not canceller.settled
    assert len(leak) < 0.7 * HEARING_RATE
    after = listen(room, canceller, 4)
    assert canceller.settled
    assert canceller.settled_since < 5
    assert len(before) + len(leak) + len(after) > 9.9 * HEARING_RATE
    assert level(after[: HEARING_RATE * 3 // 2]) < ECHO_LEVEL / 4
    assert [canceller.leaked(at, at + 0.3) for at in (4, 5.1, 6)] == [False, True, False]


@pytest.mark.parametrize(("decibels", "hushed", "seconds"), [(8, True, 0.5), (40, False, 4)])
def test_held_sound_is_given_up_when_the_host_stops_or_clips(speech, decibels, hushed, seconds):
    room, canceller = speaking(speech)
    before = listen(room, canceller, 5)
    room.path.turn_up(decibels)
    leak = listen(room, canceller, 1)
    if hushed:
        room.hush()
    after = listen(room, canceller, seconds)
    assert canceller.settled_since == np.inf
    assert len(before) + len(leak) + len(after) > (room.now - 0.1) * HEARING_RATE


def test_a_slight_change_in_a_well_learnt_room_does_not_come_through(speech):
    room, canceller = speaking(speech, distortion=0.005, noise=55, direct=30)
    listen(room, canceller, 14)
    room.path.turn_up(1.2)
    assert level(listen(room, canceller, 0.6)) < ECHO_LEVEL / 100
    assert canceller.settled


@pytest.mark.parametrize("acoustics", [{"distortion": 0.5}, {"distortion": 0.6}, {"delay": 2}])
def test_it_never_settles_on_a_clipping_or_very_late_speaker(speech, acoustics):
    room, canceller = speaking(speech, **acoustics)
    for _ in range(20):
        listen(room, canceller, 0.5)
        assert not canceller.settled


@pytest.mark.parametrize("hertz", [100, 200, 1000, 6000])
def test_a_players_pitch_comes_through_the_hosts_speech_at_its_own_level(speech, hertz):
    room, canceller = speaking(speech)
    listen(room, canceller, 5)
    wave = np.exp(2j * np.pi * hertz * np.arange(HEARING_RATE) / HEARING_RATE)
    room.say(3 * ECHO_LEVEL * wave.imag)
    heard = listen(room, canceller, 1)[HEARING_RATE // 4 :][: HEARING_RATE // 2]
    assert canceller.settled
    assert 2 * abs(np.mean(heard * wave[: len(heard)])) == pytest.approx(3 * ECHO_LEVEL, rel=0.1)


def test_it_goes_on_listening_under_noise_that_comes_and_goes(speech):
    room, canceller = speaking(speech)
    chance = np.random.default_rng(0)
    bursts = np.repeat(10 ** (chance.uniform(-22, 0, 80) / 20), HEARING_RATE // 5)
    room.background = chance.normal(0, ECHO_LEVEL, len(bursts)) * bursts
    listen(room, canceller, 15)
    assert canceller.settled_since < 8


def test_with_no_echo_at_all_it_settles(speech):
    room, canceller = speaking(speech)
    room.path.turn_up(-100)
    listen(room, canceller, 7)
    assert canceller.settled
    assert not canceller.found


def test_an_echo_is_known_with_interruptions_off(speech):
    room, _ = speaking(speech[: 2 * len(speech) // 10], delay=0.4)
    canceller = EchoCanceller(cancelling=False)
    listen(room, canceller, 2)
    room.say(np.random.default_rng(0).normal(0, 10 * ECHO_LEVEL, HEARING_RATE))
    listen(room, canceller, 2)
    assert not canceller.settled
    assert canceller.is_echo(1, 1.6)
    assert not canceller.is_echo(2.2, 2.8)


@settings(derandomize=True, database=None, deadline=None, max_examples=15)
@given(st.lists(st.integers(0, 3000) | st.just(7 * HEARING_RATE), max_size=5))
def test_while_the_host_is_silent_every_sample_comes_back_in_its_place(sizes):
    sound = np.random.default_rng(0).normal(0, 0.1, sum(sizes)).astype(np.float32)
    canceller, blocks = EchoCanceller(), np.split(sound, np.cumsum(sizes, dtype=int))
    back = np.concatenate([canceller.cancel(block, 0 * block) for block in blocks])
    assert len(sound) - len(back) < 0.04 * HEARING_RATE
    assert np.allclose(back, sound[: len(back)], atol=1e-6)


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.integers(0, 400)), st.integers(0, 160), st.integers(0, 200))
def test_a_tape_keeps_its_last_samples_and_reads_the_future_as_silence(sizes, back, count):
    sound, tape = np.arange(1, sum(sizes) + 1, dtype=np.float32), Tape(160 / HEARING_RATE)
    for block in np.split(sound, np.cumsum(sizes, dtype=int)):
        tape.add(block)
    expected = np.pad(sound, 200)[200 + len(sound) - back :][:count]
    assert np.array_equal(tape.read(len(sound) - back, count), expected)
