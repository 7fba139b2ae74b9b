"""A real model, converted here, on sentences whose words are known."""

import pytest

from testbed.party import clearly, script
from tests import large_model as large
from tests.models import stand_in
from voice_host.hearing.parakeet import Parakeet


@pytest.fixture(
    scope="module",
    params=[
        pytest.param("parakeet", marks=pytest.mark.large_model),
        pytest.param("wav2vec2", marks=pytest.mark.stand_in_model),
    ],
)
def transcribe(request, tmp_path_factory):
    if request.param == "wav2vec2":
        return stand_in.transcriber(large.CACHE / "stand-in", tmp_path_factory.mktemp("model"))
    model = Parakeet(large.folder())
    return lambda sound: model.read(sound, 0)


@pytest.mark.parametrize(
    ("said", "word", "alike"),
    [
        ("the old captain lived in a lighthouse", "lighthouse", "white house"),
        ("i think it is an elephant with a hat", "elephant", "elegant"),
        ("she put the carpet by the window", "carpet", "pet"),
    ],
)
def test_a_sentence_is_written_down_and_a_word_in_it_found(transcribe, said, word, alike):
    transcript = transcribe(script(0.3, clearly(said), 0.3))
    assert " ".join(one.text for one in transcript.words) == said
    assert transcript.find(word).score > -1
    assert transcript.find(alike).score < -3
    assert transcript.find("helicopter").score < -15
