import numpy as np
import pytest

from testbed.party import CHATTER, script
from voice_host.hearing.dereverb import dereverberated


def test_an_echo_is_weakened():
    dry = script(CHATTER[0], 0.3)
    wet = dry + 0.6 * np.roll(dry, 960)
    assert np.std(dereverberated(wet) - dry) < 0.85 * np.std(wet - dry)


def test_sound_with_no_echo_is_left_nearly_alone():
    hiss = np.random.default_rng(0).normal(0, 0.1, 64_000).astype(np.float32)
    assert np.std(dereverberated(hiss) - hiss) < 0.3 * np.std(hiss)


@pytest.mark.parametrize("count", [1, 1600, 12_345])
def test_silence_stays_silence(count):
    assert dereverberated(np.zeros(count, np.float32)).tolist() == [0] * count
