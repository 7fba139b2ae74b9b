import numpy as np
import pytest

from testbed.virtual_room import children, wait_until
from voice_host.audio_format import SPEAKING_RATE
from voice_host.demo.simulated_room import SimulatedRoom
from voice_host.dialogue.events import Hush, Play, Say, Wait, Whisper
from voice_host.dialogue.settings import Secrets, Settings
from voice_host.narration.secrets import Secret
from voice_host.narration.tones import Tone
from voice_host.runtime.speech_output import SpeechOutput
from voice_host.speaking.voice import Voice

SECRET = Whisper(Secret("Lighthouse."))
HALF_A_SECOND = SPEAKING_RATE // 2


@pytest.fixture(scope="module")
def voice():
    with Voice("American") as voice:
        yield voice


class Tape(SimulatedRoom):
    """Keeps what it is given to play."""

    def __init__(self):
        super().__init__(lambda block: None)
        self.played = np.zeros(0, np.float32)

    def play(self, samples):
        super().play(samples)
        self.played = np.concatenate([self.played, samples])


def utter(voice, effects, *, earpiece=None, **settings):
    speaker = Tape()
    speech = SpeechOutput(voice, speaker, earpiece)
    for effect in effects:
        speech.utter(effect, Settings(**settings))
    while speech.busy:
        speech.go_on()
        assert not (earpiece and earpiece.busy and speaker.busy)
        for device in filter(None, (speaker, earpiece)):
            device.read(0)
    return speaker.played


@pytest.mark.parametrize("before", [[], [Play(Tone.UNDERSTOOD)], [Say("Ears."), Wait(2)]])
def test_no_word_falls_in_the_half_second_that_a_bluetooth_speaker_swallows(voice, before):
    sound = utter(voice, [*before, SECRET])
    lead_in = sound[: -len(voice.render("Lighthouse."))][-HALF_A_SECOND:]
    assert len(lead_in) == HALF_A_SECOND
    assert np.count_nonzero(lead_in) > 0.9 * HALF_A_SECOND


@pytest.mark.parametrize("levels", [{}, {"volume": -24, "whisper_volume": -12}])
def test_the_whisper_is_always_well_under_the_rooms_volume(voice, levels):
    aloud = utter(voice, [Say("Lighthouse.")], **levels)
    assert utter(voice, [SECRET], **levels).max() < 0.45 * aloud.max()


def test_a_live_game_goes_on_while_the_voice_renders_and_a_hushed_sentence_is_never_played(voice):
    speaker = Tape()
    speech = SpeechOutput(voice, speaker, live=True)
    (engine,) = children("speaking.engines")
    engine.suspend()
    speech.utter(Whisper(Secret("A word that is new to the voice.")), Settings())
    speech.go_on()
    assert (speech.busy, len(speaker.played)) == (True, 0)

    answer = [Play(Tone.UNDERSTOOD), Say("Paused.")]
    for effect in (Hush(), *answer):
        speech.utter(effect, Settings())
    speech.go_on()
    assert speaker.played.any()
    assert engine.is_running()  # a host that had waited would have replaced it

    engine.resume()
    wait_until(lambda: speech.go_on() or not speech.waiting)
    assert np.array_equal(speaker.played, utter(voice, answer))


def test_the_earpiece_and_the_room_take_turns(voice):
    earpiece = Tape()
    room = utter(voice, [SECRET, Say("Ready?")], earpiece=earpiece, secrets=Secrets.EARPIECE)
    assert np.array_equal(room, utter(voice, [Say("Ready?")]))
    assert earpiece.played.max() > 0.05


def test_with_no_earpiece_its_secret_is_not_told_at_all(voice):
    assert len(utter(voice, [SECRET], secrets=Secrets.EARPIECE)) == 0


def test_a_recording_is_played_in_place_of_its_label(voice):
    whistle = (3000 * np.sin(np.arange(8000) * 2 * np.pi * 2000 / 16000)).astype(np.int16).tobytes()

    def whistled(text):
        sound = utter(voice, [Say(text, recordings={"Player 1": whistle})])
        power = np.abs(np.fft.rfft(sound)) ** 2
        pitch = np.fft.rfftfreq(len(sound), 1 / SPEAKING_RATE)
        return power[np.abs(pitch - 2000) < 10].sum() / power.sum()

    assert whistled("Player 1.") > 0.9
    assert whistled("Hello, Player 1, please.") > 0.2
    assert whistled("Player 12, please.") < 0.02
