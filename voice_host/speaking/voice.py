"""The host's voice: sentences in, evenly loud samples out."""

import contextlib
import importlib.util
import io
import re
import sys
import threading
from collections import deque
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import soundfile
import soxr
from cachetools import LRUCache
from numpy.typing import NDArray

from voice_host.audio_format import SPEAKING_RATE, Samples
from voice_host.errors import HostError
from voice_host.judge.spelling import for_a_voice
from voice_host.models import catalogue
from voice_host.models.store import installed_piper_voices
from voice_host.speaking.loudness import trim_and_level
from voice_host.speaking.plain_text import plain_text
from voice_host.speaking.synthesizer import Synthesizer

SLOWEST, FASTEST = 0.7, 2.0
CACHE_SECONDS = 240  # 11.5 MB
LONGEST_TEXT = 3000  # characters, about three minutes; the rest is not said
_FULL_SCALE = 32767


class Voice:
    """Call it from one thread at a time, except `close`. `prepare` works in its own."""

    def __init__(self, name: str | None = None) -> None:
        self._cache: LRUCache[tuple[str, str, float], NDArray[np.int16]] = LRUCache(
            CACHE_SECONDS * SPEAKING_RATE, getsizeof=len
        )
        self._cache_lock = threading.Lock()
        self._engine_lock = threading.Lock()
        self._right_of_way = threading.Lock()  # held by a caller who is waiting for the engine
        self._ahead: deque[tuple[str, float]] = deque()
        self._work = threading.Semaphore(0)
        self._closed = False
        self._preparer = threading.Thread(target=self._render_ahead, daemon=True)
        self._preparer.start()
        self._synthesizer = Synthesizer(None)
        self.name = ""
        self.fault = ""  # why the default voice was passed over
        try:
            if name:
                self.use(name)
            else:
                self._use_default()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def names(self) -> tuple[str, ...]:
        """The default comes first: Piper's on Linux, where the system's are hard to follow."""
        if sys.platform == "linux":
            return (*_piper_voices(), *self._system_voices)
        return (*self._system_voices, *_piper_voices())

    def use(self, name: str) -> None:
        """Change to one of `names`. After a HostError the voice is as it was."""
        if name == self.name != "":
            return
        found = _named(name, _piper_voices()) or _named(name, self._system_voices)
        if found is None:
            raise HostError(_why_not(name, self.names()))
        model = _piper_voices().get(found)
        with self._right_of_way, self._engine_lock:
            old = self._synthesizer
            new = old if model == old.piper_model else Synthesizer(model)
            try:
                if not new.voices():
                    raise HostError(f"The voice {found} cannot be loaded; {_remedy(new, found)}")
                _speech(new, "Hello.", found, 1.0)  # a mute voice must not pass for a working one
                self._synthesizer, self.name = new, found
            finally:
                for unused in {old, new} - {self._synthesizer}:
                    unused.close()

    @property
    def advice(self) -> str:
        """How to get a clearer voice, if the host has only eSpeak's."""
        if sys.platform != "linux" or _piper_voices():
            return ""
        install = "" if _has_piper() else "install the extra voice-host[piper], and "
        return f"For a much clearer voice, {install}run: voice-host models fetch ljspeech"

    def render(self, text: str, speed: float = 1.0) -> Samples:
        """Empty if there is nothing to say. A speed out of range counts as the nearest in it."""
        sound = self._cached(text, speed)
        if sound is None:
            with self._right_of_way:
                sound = self._synthesize(text, speed)
        return sound.astype(np.float32) / np.float32(_FULL_SCALE)

    def prepare(self, sentences: Iterable[str], speed: float = 1.0) -> None:
        """Render these in the background, in order, so that `render` has them at once."""
        for sentence in sentences:
            self._ahead.append((sentence, speed))
            self._work.release()

    def close(self) -> None:
        self._closed = True
        self._work.release()
        self._synthesizer.close()
        self._preparer.join(0.3)

    @cached_property
    def _system_voices(self) -> tuple[str, ...]:
        """Asked for only when needed, so that Piper's first word does not wait for them."""
        if self._synthesizer.piper_model is None:
            return self._synthesizer.voices()
        with contextlib.closing(Synthesizer(None)) as system:
            return system.voices()

    def _use_default(self) -> None:
        if sys.platform == "linux" and _piper_voices():
            try:
                return self.use(next(iter(_piper_voices())))
            except HostError as error:
                if not self._system_voices:
                    raise
                self.fault = str(error)
        return self.use(next(iter((*self._system_voices, *_piper_voices())), ""))

    def _render_ahead(self) -> None:
        while self._work.acquire() and not self._closed:
            text, speed = self._ahead.popleft()
            with self._right_of_way:
                pass
            # A failure is reported when the sentence is really wanted.
            with contextlib.suppress(HostError):
                self._synthesize(text, speed)

    def _cached(self, text: str, speed: float) -> NDArray[np.int16] | None:
        with self._cache_lock:
            return self._cache.get((self.name, text, speed))

    def _synthesize(self, text: str, speed: float) -> NDArray[np.int16]:
        words = for_a_voice(plain_text(text[:LONGEST_TEXT]))
        if not words.strip(".,;:!? "):
            return np.zeros(0, np.int16)
        with self._engine_lock:
            if (sound := self._cached(text, speed)) is not None:
                return sound
            sound = _speech(self._synthesizer, words, self.name, min(max(speed, SLOWEST), FASTEST))
            with self._cache_lock, contextlib.suppress(ValueError):  # longer than the whole cache
                self._cache[self.name, text, speed] = sound
            return sound


def _speech(synthesizer: Synthesizer, words: str, voice: str, speed: float) -> NDArray[np.int16]:
    for _ in range(2):
        sound = _decode(synthesizer.synthesize(words, voice, speed))
        # A voice may rightly have nothing to say for a symbol, or for another script.
        if len(sound) or not re.search("[A-Za-z0-9]", words):
            return sound
        synthesizer.end_worker()
    raise HostError(f"The voice {voice} makes no sound; {_remedy(synthesizer, voice)}")


def _decode(file: bytes) -> NDArray[np.int16]:
    try:
        samples, rate = soundfile.read(io.BytesIO(file), dtype="float32", always_2d=True)
    except soundfile.SoundFileError:
        return np.zeros(0, np.int16)
    speech = trim_and_level(soxr.resample(samples.mean(axis=1), rate, SPEAKING_RATE))
    return np.round(speech * _FULL_SCALE).astype(np.int16)


def _named(name: str, names: Iterable[str]) -> str | None:
    return next((each for each in names if each.casefold() == name.casefold()), None)


def _has_piper() -> bool:
    return importlib.util.find_spec("piper") is not None


def _piper_voices() -> dict[str, Path]:
    return installed_piper_voices() if _has_piper() else {}


def _remedy(synthesizer: Synthesizer, voice: str) -> str:
    if synthesizer.piper_model:
        mend = f'install it again with "voice-host models remove {voice}" and then "fetch"'
    elif sys.platform == "linux":
        mend = "install the package espeak-ng again"
    else:
        mend = "download it again in the system's speech settings"
    return f"{mend}, or choose another with --voice."


def _why_not(name: str, names: tuple[str, ...]) -> str:
    if voice := _named(name, (voice.name for voice in catalogue.PIPER_VOICES)):
        if _has_piper():
            return f"The voice {voice} is not installed; run: voice-host models fetch {voice}"
        return f"The voice {voice} needs Piper; install it with: pip install 'piper-tts>=1.3'"
    if names:
        return f"There is no voice called {plain_text(name)}; choose from: {', '.join(names)}."
    if sys.platform == "linux":
        return "There is no voice to speak with; install the package espeak-ng."
    return "There is no English voice; add one in the system's speech settings."
