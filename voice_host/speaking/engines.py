"""The voice's worker process: pyttsx3 or Piper, turning one sentence at a time into a sound file.

It is sent a Piper model's path or None, and answers with the names of its voices. Then each
(text, voice, speed) is answered with the bytes of a WAV or AIFF file, which may hold no sound.
"""

import contextlib
import io
import json
import os
import shutil
import sys
import tempfile
import wave
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from voice_host.onnx_session import open_session
from voice_host.speaking.pronunciation import for_espeak
from voice_host.worker_process import Parent

WORDS_A_MINUTE = 175
MOST_VOICES = 6
PIPER_FIXED = 0.17  # the share of a sentence's length that Piper's own scale does not change
ESPEAK_VOICES = {
    "American": "en-us",
    "American woman": "en-us+f3",
    "Deep American": "en-us+m3",
    "British": "en",
    "British woman": "en+f2",
}
# macOS lists joke voices among its English ones.
CLEAR_MACOS_VOICES = ("Samantha", "Alex", "Daniel", "Karen", "Moira", "Tessa")
WINDOWS_ENGLISH = 0x09  # in the low ten bits of a language identifier


class SystemEngine:
    """One pyttsx3 engine for the life of the process: making a second can crash."""

    def __init__(self, folder: str | None) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        # A new engine counts as busy, and would hold its commands back.
        self._engine.proxy.setBusy(False)
        self._driver = self._engine.driver_name
        self.voices = ESPEAK_VOICES if self._driver == "espeak" else _offered(self._engine)
        if sys.platform == "linux" and not folder:
            # Nameless, and in memory. Conda's Python has no os.memfd_create.
            memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
            self._nameless = tempfile.TemporaryFile(dir=memory)  # noqa: SIM115 (open until exit)
            self._file = Path(f"/proc/self/fd/{self._nameless.fileno()}")
        else:
            self._file = Path(
                str(folder), "speech.aiff" if self._driver == "nsss" else "speech.wav"
            )

    def render(self, text: str, voice: str, speed: float) -> bytes:
        self._file.write_bytes(b"")  # pyttsx3 swallows errors, and would leave the last sentence
        self._engine.setProperty("voice", self.voices[voice])
        self._engine.setProperty("rate", round(WORDS_A_MINUTE * speed))
        if self._driver == "nsss":
            # The loop's first timer declares the engine idle. Were the sentence already under
            # way, the stop that runAndWait queues behind it would be carried out at once.
            self._engine.proxy.setBusy(True)
        said = for_espeak(text) if self._driver == "espeak" else text
        self._engine.save_to_file(said, str(self._file))
        if self._driver == "espeak":
            # This loop ends when the file is written. runAndWait also sends eSpeak a stop, which
            # on a busy machine cancels one sentence in ten.
            self._engine.proxy.startLoop(True)
        elif self._engine.isBusy():  # Windows has already written the file
            self._engine.runAndWait()
        sound = self._file.read_bytes()
        self._file.write_bytes(b"")  # it may be a secret
        return sound


def _offered(engine: Any) -> dict[str, str]:
    """English voices' names and identifiers, with the user's own choice first."""
    english = list(_english_on_windows() if engine.driver_name == "sapi5" else _english(engine))
    chosen = engine.getProperty("voice")
    if any(name in CLEAR_MACOS_VOICES for name, _ in english):
        english = [
            voice for voice in english if voice[0] in CLEAR_MACOS_VOICES or voice[1] == chosen
        ]
    english.sort(key=lambda voice: voice[1] != chosen)
    return {name.split(" - ")[0]: identifier for name, identifier in english[:MOST_VOICES]}


def _english(engine: Any) -> Iterator[tuple[str, str]]:
    for voice in engine.getProperty("voices"):
        if voice.name and any(str(each).lower().startswith("en") for each in voice.languages):
            yield voice.name, voice.id


def _english_on_windows() -> Iterator[tuple[str, str]]:
    """pyttsx3 lists no voice at all if one has several languages, or lacks an age or a gender."""
    import comtypes.client

    for token in comtypes.client.CreateObject("SAPI.SpVoice").GetVoices():
        with contextlib.suppress(comtypes.COMError, ValueError):
            languages = token.GetAttribute("Language").split(";")  # "409;9"
            if any(int(language, 16) & 0x3FF == WINDOWS_ENGLISH for language in languages):
                yield token.GetDescription(), token.Id


class PiperEngine:
    def __init__(self, model: str) -> None:
        # Optimizing triples the time to load and gains nothing. The arena would keep the memory
        # of the longest sentence.
        session = open_session(model, graph_optimization_level=0, enable_cpu_mem_arena=False)
        import piper  # only now, as it imports ONNX Runtime

        config = piper.PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        # Piper's eSpeak cannot open a long path, nor on Windows one with an accent in it.
        os.chdir(Path(piper.__file__).parent)
        self._voice: Any = piper.PiperVoice(session, config, Path("espeak-ng-data"))
        self._config = piper.SynthesisConfig
        self.voices = {Path(model).stem: model}

    def render(self, text: str, voice: str, speed: float) -> bytes:
        # Piper's random variation garbles some lone words. Without it a word that was read back
        # rightly once is always said that way.
        length = (1 / speed - PIPER_FIXED) / (1 - PIPER_FIXED)
        config = self._config(length_scale=length, noise_scale=0.0, noise_w_scale=0.0)
        sound = io.BytesIO()
        with wave.open(sound, "wb") as file:
            file.setparams((1, 2, self._voice.config.sample_rate, 0, "NONE", ""))
            for phonemes in self._voice.phonemize(for_espeak(text)):
                # Without a space before it the first sound is clipped: "clapping" is "flapping".
                ids = self._voice.phonemes_to_ids([" ", *phonemes])
                samples = self._voice.phoneme_ids_to_audio(ids, config)
                file.writeframes((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())
        return sound.getvalue()


def main() -> None:
    folder = os.environ.get("SPEECH_FOLDER")
    parent = Parent(tidy_up=lambda: shutil.rmtree(folder) if folder else None)
    try:
        model = parent.inbox.get()
        engine = PiperEngine(model) if model else SystemEngine(folder)
        parent.send(tuple(engine.voices))
        while True:
            parent.send(engine.render(*parent.inbox.get()))
    finally:
        parent.exit()


if __name__ == "__main__":
    main()
