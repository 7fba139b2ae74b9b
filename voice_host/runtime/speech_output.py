"""Turns effects into sound, in order, on the right device and at the right level."""

import re
from collections import deque
from concurrent import futures
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from voice_host.audio_format import SPEAKING_RATE, Samples
from voice_host.dialogue.events import Effect, Hush, Play, Say, Wait, Whisper
from voice_host.dialogue.settings import Secrets, Settings
from voice_host.narration.cards import FREQUENT_SENTENCES
from voice_host.narration.secrets import Secret
from voice_host.runtime.ports import Output
from voice_host.speaking.recorded_names import with_recorded_names
from voice_host.speaking.tones import render_tone
from voice_host.speaking.voice import Voice

BETWEEN_SENTENCES = 0.18  # seconds
# A Bluetooth speaker swallows half a second after a silence, so no word comes earlier than this.
# Where a tone does not fill the time, a breath of noise does.
LEAD_IN = 0.55
BREATH = (
    np.random.default_rng(0).normal(0, 0.002, round(LEAD_IN * SPEAKING_RATE)).astype(np.float32)
)
WHISPER_BELOW_ROOM = 8  # decibels, at least
EARPIECE_ABOVE_WHISPER = 12


class Sound(NamedTuple):
    """A sentence, a tone or a pause that a device has been given."""

    effect: Effect
    device: Output
    lead_in: float  # seconds before it
    seconds: float

    @property
    def text(self) -> str:
        return _text(self.effect)


class SpeechOutput:
    def __init__(
        self, voice: Voice, speaker: Output, earpiece: Output | None = None, *, live: bool = False
    ) -> None:
        """A `live` game goes on while a sentence is rendered. A simulated room's time waits."""
        self.speaker, self.earpiece = speaker, earpiece
        self._voice = voice
        self._renderer = futures.ThreadPoolExecutor(1) if live else None
        self._prepared_for: tuple[str | None, int] | None = None
        self._waiting: deque[tuple[Effect, Settings]] = deque()  # a sentence at a time
        self._next: futures.Future[tuple[Output, Samples]] | None = None  # the first of those
        self._handed_over: list[Sound] = []
        self._device = speaker
        self._awake_for = 0  # samples that the device has been given since it fell silent

    @property
    def busy(self) -> bool:
        return bool(self._waiting) or self._device.busy

    @property
    def rendering(self) -> bool:
        """False once all is handed over, or what is next must wait for another device."""
        return bool(self._waiting) and not (self._next and self._next.done())

    @property
    def waiting(self) -> list[Effect]:
        return [effect for effect, _ in self._waiting]

    def handed_over(self) -> list[Sound]:
        """Since the last call."""
        sounds, self._handed_over = self._handed_over, []
        return sounds

    def utter(self, effect: Effect, settings: Settings) -> None:
        parts: list[Effect] = []
        match effect:
            case Hush():
                self._waiting.clear()
                if self._next:
                    self._next.cancel()
                self._next, self._awake_for = None, 0
                self._device.hush()
            case Say(text):
                parts = [replace(effect, text=sentence) for sentence in sentences(text)]
            case Whisper(secret) if self.earpiece or settings.secrets is not Secrets.EARPIECE:
                parts = [Whisper(Secret(sentence)) for sentence in sentences(secret.text)]
            case Play() | Wait():
                parts = [effect]
        self._waiting.extend((part, settings) for part in parts)

    def go_on(self, *, wait: bool = False) -> None:
        """Hands over the next sound if it has been rendered, or with `wait` once it has."""
        if not self._waiting:
            return
        effect, settings = self._waiting[0]
        self._next = self._next or self._render(effect, settings)
        if not (wait or self._next.done()):
            return
        device, samples = self._next.result()
        if not self._device.busy:
            self._device, self._awake_for = device, 0
        if device is self._device:
            lead_in = self._lead_in() if isinstance(effect, Say | Whisper) else samples[:0]
            device.play(whole := np.concatenate([lead_in, samples]))
            self._awake_for = self._awake_for + len(whole) if whole.any() else 0
            seconds = len(lead_in) / SPEAKING_RATE, len(samples) / SPEAKING_RATE
            self._handed_over.append(Sound(effect, device, *seconds))
            self._waiting.popleft()
            self._next = None

    def play_tone(self) -> None:
        """If one is next. It takes no time to render, so a chime need not wait for its turn."""
        if self._waiting and isinstance(self._waiting[0][0], Play):
            self.go_on()

    def finish_rendering(self) -> None:
        """Hands over all that is waiting for the room, before something else keeps us busy."""
        while self.rendering:
            self.go_on(wait=True)

    def _lead_in(self) -> Samples:
        breath = BREATH[self._awake_for :]
        gap = _silence(max(0, BETWEEN_SENTENCES - len(breath) / SPEAKING_RATE))
        return np.concatenate([breath, gap])

    def _render(self, effect: Effect, settings: Settings) -> futures.Future[tuple[Output, Samples]]:
        if self._renderer and isinstance(effect, Say | Whisper):
            return self._renderer.submit(self._rendered, effect, settings)
        at_once: futures.Future[tuple[Output, Samples]] = futures.Future()
        at_once.set_result(self._rendered(effect, settings))
        return at_once

    def _rendered(self, effect: Effect, settings: Settings) -> tuple[Output, Samples]:
        device, level = self.speaker, settings.volume
        match effect:
            case Play(tone):
                return device, _at_level(render_tone(tone), level)
            case Wait(seconds):
                return device, _silence(seconds)
            case Whisper() if self.earpiece and settings.secrets is Secrets.EARPIECE:
                device, level = self.earpiece, settings.whisper_volume + EARPIECE_ABOVE_WHISPER
            case Whisper():
                level = min(settings.whisper_volume, settings.volume - WHISPER_BELOW_ROOM)
        return device, _at_level(self._spoken(effect, settings), level)

    def _spoken(self, effect: Effect, settings: Settings) -> Samples:
        speed = settings.speed
        changed = self._prepared_for != (settings.voice, speed)
        if changed:
            self._prepared_for = settings.voice, speed
            self._voice.use(settings.voice or self._voice.name)
        names = effect.recordings if isinstance(effect, Say) else {}
        render = partial(self._voice.render, speed=speed / 100)
        sound = with_recorded_names(_text(effect), names, render)
        if changed:  # only now, so that the greeting does not wait behind them
            self._voice.prepare(FREQUENT_SENTENCES, speed / 100)
        return sound


def sentences(text: str) -> list[str]:
    # An abbreviation such as "Mr." does not end a sentence.
    return re.split(r"(?<=[.!?])(?<![A-Z][a-z]\.)\s+", text)


def _text(effect: Effect) -> str:
    if isinstance(effect, Whisper):
        return effect.secret.text
    return effect.text if isinstance(effect, Say) else ""


def _at_level(samples: Samples, decibels: int) -> Samples:
    return samples * np.float32(10 ** (decibels / 20))


def _silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * SPEAKING_RATE), np.float32)
