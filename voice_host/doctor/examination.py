"""The doctor's round: it tries each part of the host, and says and prints what it finds."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import numpy as np

from voice_host.audio_format import HEARING_RATE, Samples
from voice_host.deck.word import Word
from voice_host.devices.listing import microphones, speakers
from voice_host.devices.microphone import Microphone
from voice_host.devices.speaker import Earpiece, Speaker
from voice_host.dialogue.events import Expected, Say
from voice_host.dialogue.settings import Settings
from voice_host.doctor import large_model, levels
from voice_host.doctor.levels import Diagnosis
from voice_host.echo.canceller import EchoCanceller
from voice_host.errors import HostError
from voice_host.hearing.listener import Listener, open_listener
from voice_host.models.store import installed_vosk
from voice_host.runtime.barge_in import ROOM_TAIL
from voice_host.runtime.speech_output import EARPIECE_ABOVE_WHISPER, SpeechOutput
from voice_host.speaking.voice import Voice
from voice_host.terminal import show

WORD = "lighthouse"
SECONDS_TO_ANSWER = 6
SECONDS_OF_QUIET = 1
KEEP_QUIET = (  # long enough for the canceller to settle, at the fastest speed too
    "Please keep quiet for a moment. I am listening to my own voice as it comes back through the "
    "microphone, to learn how late it is, and how much of it I can take out. If I can take out "
    "enough, you may interrupt me during a game."
)
SILENT = (
    "The microphone gives only silence; unmute it, let this program use it in the system's "
    "privacy settings, or choose another with --input."
)

Part = TypeVar("Part", bound=AbstractContextManager[object])


class Doctor:
    """Opens the parts that `settings` names. What it opens is closed with the stack."""

    def __init__(self, settings: Settings, stack: ExitStack) -> None:
        self.problems = 0
        self.working: set[str] = set()  # the settings whose named part could be opened
        self._stack = stack
        self._settings = settings
        self._unreported: list[Diagnosis] = []
        self._voice = self._open("voice", Voice, settings.voice)
        self._speaker = self._open("speaker", Speaker, settings.speaker)
        self._microphone = self._open("microphone", Microphone, settings.microphone)
        self._speech = None
        if self._voice and self._speaker:
            self._settings = replace(settings, voice=self._voice.name)
            self._speech = SpeechOutput(self._voice, self._speaker)

    def examine(self, model: Path | None) -> None:
        if self._voice:
            self.report(Diagnosis(f"Voice: {self._voice.name}."))
            if self._voice.fault:
                self.report(Diagnosis(self._voice.fault, failed=True))
            elif self._voice.advice:
                self.report(Diagnosis(self._voice.advice))
        if self._speaker:
            self.report(_in_use("Speaker", self._speaker.name, speakers()))
        if self._microphone:
            self.report(_in_use("Microphone", self._microphone.name, microphones()))
        for diagnosis in self._unreported:
            self.report(diagnosis)
        if self._speaker and self._settings.earpiece:
            self._try_earpiece(self._settings.earpiece, self._speaker)
        folder = self._find_model(model)
        self.report(large_model.diagnosis())
        if self._microphone:
            self._try_hearing(self._microphone, open_listener(folder))
        if self._speaker and self._speaker.lost:
            text = "The speaker is muted or has stopped; unmute it, or plug it in again."
            self.report(Diagnosis(text, failed=True))

    def report(self, diagnosis: Diagnosis, meanwhile: Callable[[], None] = lambda: None) -> None:
        self.problems += diagnosis.failed
        text = f"Problem: {diagnosis.text}" if diagnosis.failed else diagnosis.text
        show(text)
        if self._speech:
            try:
                _say(self._speech, text, self._settings, meanwhile)
            except HostError as error:  # the round goes on in print
                self._speech = self._voice = None
                self.report(Diagnosis(str(error), failed=True))

    def _open(
        self, setting: str, part: Callable[[str | None], Part], name: str | None
    ) -> Part | None:
        """Where the named one fails, the round goes on with the default."""
        try:
            opened = part(name)
        except HostError as error:
            if (diagnosis := Diagnosis(str(error), failed=True)) not in self._unreported:
                self._unreported.append(diagnosis)
            return self._open("", part, None) if name else None
        self._stack.enter_context(opened)
        self.working.add(setting)
        return opened

    def _try_earpiece(self, name: str, room: Speaker) -> None:
        try:
            earpiece = self._stack.enter_context(Earpiece(name, room))
        except HostError as error:
            self.report(Diagnosis(f"The earpiece cannot be used. {error}", failed=True))
            return
        self.working.add("earpiece")
        self.report(Diagnosis(f"Earpiece: {earpiece.name}. Listen to it now."))
        if self._voice:
            level = self._settings.whisper_volume + EARPIECE_ABOVE_WHISPER
            softly = replace(self._settings, volume=level)
            _say(SpeechOutput(self._voice, earpiece), "This is the earpiece.", softly)
        if earpiece.lost:
            text = "The earpiece is muted or has stopped; unmute it, or plug it in again."
            self.report(Diagnosis(text, failed=True))

    def _find_model(self, named: Path | None) -> Path | None:
        try:
            folder = installed_vosk(named)
            if folder is None:
                raise HostError(
                    "The Vosk model is not installed, and without it I hear far worse; "
                    "run: voice-host models fetch"
                )
        except HostError as error:
            self.report(Diagnosis(str(error), failed=True))
            return None
        self.report(Diagnosis("The Vosk model is in place."))
        return folder

    def _try_hearing(self, microphone: Microphone, listener: Listener) -> None:
        canceller = EchoCanceller()
        during = self._record_own_voice(microphone, canceller)
        after = _record(microphone, SECONDS_OF_QUIET + canceller.lag)
        noise = levels.noise_level(_record(microphone, SECONDS_OF_QUIET))
        if self._stopped(microphone):
            return
        if self._speech:
            self.report(levels.echo(during, after[round(canceller.lag * HEARING_RATE) :], noise))
            self.report(levels.interruptions(canceller, wanted=self._settings.barge_in))

        listener.expect(Expected((Word(WORD),)))  # first, or a slow machine misses the answer
        self.report(Diagnosis(f"Now say: {WORD}."))
        if self._speech:
            _record(microphone, ROOM_TAIL + canceller.lag)
        heard = []

        def listen(block: Samples) -> bool:
            heard.extend(listener.hear(block))
            return bool(heard)

        answer = _record(microphone, SECONDS_TO_ANSWER, until=listen)
        if self._stopped(microphone):
            return
        # Only now, since a microphone with a noise gate is silent until somebody speaks.
        if not levels.has_sound(answer):
            self.report(Diagnosis(SILENT, failed=True))
            return
        self.report(levels.room_noise(noise))
        self.report(levels.voice_level(answer, noise))
        missed = f"I did not hear {WORD}; say it nearer, or choose another microphone with --input."
        self.report(Diagnosis(f"I heard {WORD}.") if heard else Diagnosis(missed, failed=True))

    def _record_own_voice(self, microphone: Microphone, canceller: EchoCanceller) -> Samples:
        """The canceller learns from it, as it does from the greeting of a game."""
        blocks, speaker = [microphone.read(0)[:0]], self._speaker

        def listen() -> None:
            if speaker:
                blocks.append(microphone.read(0))
                canceller.cancel(blocks[-1], speaker.played(), sounding=True)

        if speaker:
            speaker.played()
        self.report(Diagnosis(KEEP_QUIET), meanwhile=listen)
        return np.concatenate(blocks)

    def _stopped(self, microphone: Microphone) -> bool:
        stopped = microphone.lost and not microphone.silent
        if stopped:
            self.report(Diagnosis("The microphone has stopped; plug it in again.", failed=True))
        return stopped


def _in_use(kind: str, name: str, names: list[str]) -> Diagnosis:
    others = "; ".join(other for other in names if other != name)
    return Diagnosis(f"{kind}: {name}. Others: {others}." if others else f"{kind}: {name}.")


def _say(
    speech: SpeechOutput,
    text: str,
    settings: Settings,
    meanwhile: Callable[[], None] = lambda: None,
) -> None:
    speech.utter(Say(text), settings)
    while speech.busy:
        speech.go_on()
        meanwhile()
        time.sleep(0.01)


def _record(
    microphone: Microphone, seconds: float, until: Callable[[Samples], bool] = lambda _: False
) -> Samples:
    """From now on. It ends early if the microphone stops."""
    blocks = [microphone.read(0)[:0]]
    while sum(map(len, blocks)) < seconds * HEARING_RATE:
        blocks.append(microphone.read(timeout=1.5))
        if not len(blocks[-1]) or until(blocks[-1]):
            break
    return np.concatenate(blocks)
