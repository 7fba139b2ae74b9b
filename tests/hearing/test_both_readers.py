"""The pipeline with the real large model beside Vosk."""

import pytest

from testbed.party import at_a_party, clearly, script, texts
from tests import large_model as large
from tests.hearing.test_guesses import minute
from voice_host.hearing.game_listener import GameListener
from voice_host.hearing.parakeet import Parakeet

pytestmark = pytest.mark.large_model


@pytest.fixture(scope="module")
def parakeet():
    return Parakeet(large.folder())


@pytest.fixture
def listener(vosk, parakeet):
    return GameListener(vosk, parakeet)


@pytest.mark.parametrize(
    ("secret", "said", "wins"),
    [
        ("tractor", "it must be some kind of tractor or something", True),
        ("boat", "is it a boat on a lake", True),
        ("Hufflepuff", "I think it is Hufflepuff", True),
        ("dog", "is it a hot dog", False),
        ("cat", "it looks like a catalog", False),
        ("horse", "is that a house on a hill", False),
    ],
)
def test_a_word_in_a_sentence_counts_as_it_would_typed(listener, secret, said, wins):
    listener.expect(minute(secret))
    heard = texts(listener, at_a_party(script(2, clearly(said), 2), above=15))
    assert heard == [secret.lower()] * wins


def test_a_pause_does_not_cut_a_command_in_two(listener):
    listener.expect(minute("tractor"))
    said = script(1, clearly("game master"), 0.7, clearly("how long is left"), 2)
    [heard] = listener.hear(said)
    assert heard.meant.intent.name == "time_left"
