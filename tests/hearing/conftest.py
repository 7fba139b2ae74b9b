import pytest

from voice_host.hearing.kaldi import VoskRecognizer
from voice_host.hearing.sphinx import SphinxRecognizer
from voice_host.hearing.two_stage import TwoStageListener
from voice_host.hearing.whisper import Whisper


@pytest.fixture(scope="session")
def vosk(vosk_folder):
    return VoskRecognizer(vosk_folder)


@pytest.fixture(scope="session")
def whisper(whisper_folder):
    return Whisper(whisper_folder)


@pytest.fixture
def listener(vosk, whisper):
    return TwoStageListener(vosk, whisper)


@pytest.fixture(params=["vosk", "sphinx"])
def either(request, vosk):
    """As a host hears that lacks Whisper, or Vosk too."""
    return TwoStageListener(vosk if request.param == "vosk" else SphinxRecognizer())
