"""A guess that the crowd nearly covers, and what is said after it."""

from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from testbed.party import at_a_party, at_level, blocks_of, say, script, texts
from tests.hearing.test_guesses import minute
from voice_host.audio_format import HEARING_RATE
from voice_host.hearing.game_listener import GameListener


def over_the_crowd(above, *then):
    """The same crowd and the same guess, whatever follows."""
    sound = script(1, "pelican", *then, 5)[: 5 * HEARING_RATE]
    return at_a_party(sound, seed=6, above=above)


@pytest.fixture(scope="module")
def nearly_covered(vosk):
    """The crowd grows until the guess is first missed, which depends on the fitted weights."""
    for above in np.arange(8, 0, -0.25):
        listener = GameListener(vosk)
        listener.expect(minute("pelican"))
        if not texts(listener, over_the_crowd(above)):
            assert above < 6
            return partial(over_the_crowd, above)
    raise AssertionError("No crowd covered the guess.")


def exclaimed(text):
    return at_level(say(text, "en-us+m3"), 6)


@pytest.mark.parametrize("yes", ["yes", "yeah", "that's it"])
def test_a_yes_settles_a_near_miss(listener, nearly_covered, yes):
    listener.expect(minute("pelican"))
    reported = []
    for block in blocks_of(nearly_covered(0.5, exclaimed(yes))):
        promised = listener.heard_up_to
        reported += [(heard, promised) for heard in listener.hear(block)]
    [(heard, promised)] = reported
    assert heard.text == "pelican"
    # It is timed as the guess, so one that beat the buzzer still counts.
    assert promised < heard.end == pytest.approx(1 + len(say("pelican")) / HEARING_RATE, abs=0.3)


@pytest.mark.parametrize(("pause", "word"), [(0.5, "no"), (0.5, "window"), (1.8, "yes")])
def test_another_word_or_a_late_yes_does_not(listener, nearly_covered, pause, word):
    listener.expect(minute("pelican"))
    assert texts(listener, nearly_covered(pause, exclaimed(word))) == []


def test_nor_does_a_yes_once_the_secret_has_changed(listener, nearly_covered):
    sound = nearly_covered(0.9, exclaimed("yes"))
    listener.expect(minute("pelican"))
    assert texts(listener, sound[: round(2.4 * HEARING_RATE)]) == []
    listener.expect(minute("umbrella"))
    assert texts(listener, sound[round(2.4 * HEARING_RATE) :]) == []


def test_nor_does_a_describers_yes(listener, nearly_covered):
    listener.expect(replace(minute("pelican"), describing=True))
    assert texts(listener, nearly_covered(0.5, exclaimed("yes"))) == []


def test_a_yes_alone_wins_nothing(listener):
    listener.expect(minute("pelican"))
    egging_on = script(0.5, "yes", 0.6, "penguin", 0.3, "yes", 0.3, "that's it", 1.5)
    assert texts(listener, at_a_party(egging_on, above=15)) == []
