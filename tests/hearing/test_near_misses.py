"""A guess that the crowd nearly covers, and what is said after it."""

import pytest

from testbed.party import at_a_party, at_level, blocks_of, say, script, texts
from tests.hearing.test_guesses import minute
from voice_host.audio_format import HEARING_RATE


def nearly_covered(*then):
    """The same crowd and the same guess, whatever follows."""
    sound = script(1, "pelican", *then, 5)[: 5 * HEARING_RATE]
    return at_a_party(sound, seed=6, above=4.5)


def exclaimed(text):
    return at_level(say(text, "en-us+m3"), 6)


@pytest.mark.parametrize("yes", ["yes", "yeah", "that's it"])
def test_a_yes_settles_a_near_miss(listener, yes):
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
def test_another_word_or_a_late_yes_does_not(listener, pause, word):
    listener.expect(minute("pelican"))
    assert texts(listener, nearly_covered(pause, exclaimed(word))) == []


def test_nor_does_a_yes_once_the_secret_has_changed(listener):
    sound = nearly_covered(0.9, exclaimed("yes"))
    listener.expect(minute("pelican"))
    assert texts(listener, sound[: round(2.4 * HEARING_RATE)]) == []
    listener.expect(minute("umbrella"))
    assert texts(listener, sound[round(2.4 * HEARING_RATE) :]) == []


def test_a_yes_alone_wins_nothing(listener):
    listener.expect(minute("pelican"))
    egging_on = script(0.5, "yes", 0.6, "penguin", 0.3, "yes", 0.3, "that's it", 1.5)
    assert texts(listener, at_a_party(egging_on, above=15)) == []
