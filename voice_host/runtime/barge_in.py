"""Listening while the host speaks: when it can, and what it must not take for a player."""

import math
from dataclasses import replace

from voice_host.audio_format import HEARING_RATE, Samples
from voice_host.dialogue.events import (
    Effect,
    Expected,
    Heard,
    Hush,
    Play,
    Say,
    StillSpeaking,
    Whisper,
)
from voice_host.dialogue.settings import Settings
from voice_host.echo.alignment import LONGEST_DELAY
from voice_host.echo.canceller import EchoCanceller
from voice_host.hearing.listener import Listener
from voice_host.narration import trouble
from voice_host.narration.tones import Tone
from voice_host.runtime.own_speech import OwnSpeech
from voice_host.runtime.speech_output import SpeechOutput

# Seconds.
ROOM_TAIL = 0.3  # for which the host's last word may still ring in the microphone
LATEST_ECHO = LONGEST_DELAY / HEARING_RATE
FURTHEST_BEHIND = 5  # a slower machine takes turns, or its speech would have gaps
PATIENCE = 20  # of speech whose echo is not removed, before the table is told


class BargeIn:
    """All of the host's speech and the microphone's sound pass through it.

    Times are seconds of the microphone's sound.
    """

    def __init__(self, speech: SpeechOutput, *, wanted: bool) -> None:
        self._speech, self._wanted = speech, wanted
        self._canceller = EchoCanceller(cancelling=wanted)
        self._own = OwnSpeech()
        self._captured = 0.0
        self._last_word = -math.inf  # when its echo arrives; infinite while there is more to say
        self._called = self._called_by_itself = self._ducked = False
        self._unheard_for = 0.0
        self._told = False

    def utter(self, effect: Effect, settings: Settings) -> None:
        self._speech.utter(effect, settings)
        if isinstance(effect, Hush):
            self._own.cut(self._captured)
            self._duck(False)
        elif isinstance(effect, Say | Whisper):
            self._last_word = math.inf

    def clean(self, samples: Samples, *, finished: bool) -> Samples:
        """Takes all that was captured, up to the end of the host's sound if it has `finished`."""
        seconds, speaker = len(samples) / HEARING_RATE, self._speech.speaker
        self._captured += seconds
        for sound in self._speech.handed_over():
            self._own.add(sound, self._captured)
        if self._canceller.settled:
            self._unheard_for = 0
        elif self._own.during(self._captured - seconds, self._captured):
            self._unheard_for += seconds
        if finished:
            self._own.cut(self._captured)  # a lost speaker drops what it is given
        if finished and self._last_word == math.inf:
            self._last_word = self._captured + self._canceller.lag
        return self._canceller.cancel(samples, speaker.played(), sounding=speaker.busy)

    def forget_the_room(self) -> None:
        self._canceller.forget()

    def speaking_at(self, now: float) -> bool:
        return now < self._last_word

    def deaf_at(self, now: float) -> bool:
        if not self.speaking_at(now):
            return False
        # The canceller knows nothing of the earpiece, which may be lying by the microphone.
        sounds = self._own.during(now - self._canceller.delay - ROOM_TAIL, now)
        in_the_ear = any(sound.device is not self._speech.speaker for sound in sounds)
        behind = self._captured - now > FURTHEST_BEHIND
        return now < self._canceller.settled_since or in_the_ear or behind

    def is_a_player(self, heard: Heard, expected: Expected) -> bool:
        # The tail is listened to, since a prompt answer begins in it, but is itself no answer.
        middle = (heard.start + heard.end) / 2
        if middle < min(self._last_word + ROOM_TAIL, self._canceller.settled_since):
            return False
        if not self._own.during(heard.start - LATEST_ECHO, heard.end):
            return True
        start, end = heard.start - self._canceller.delay, heard.end - self._canceller.delay
        meant, leaked = heard.meant, self._canceller.leaked(heard.start, heard.end)
        if leaked and not meant.addressed:
            return False  # a scrap of echo can pass for any short answer
        if not meant.addressed and (expected.recording or not meant.intent):
            # Over the host's voice that is chatter or a guess, and nobody guesses over a secret.
            over = self._own.during((start + end) / 2, end)
            if any(isinstance(sound.effect, Whisper) or not expected.secrets for sound in over):
                return False
        own_words = self._own.said(heard.text, start, end)
        return not self._canceller.is_echo(heard.start, heard.end, suspect=own_words or leaked)

    def with_its_doubt(self, heard: Heard) -> Heard:
        """Under leaked echo one command can pass for another."""
        leaked = self._canceller.leaked(heard.start, heard.end)
        return replace(heard, doubtful=True) if leaked else heard

    def attend(self, now: float, expected: Expected, listener: Listener) -> None:
        """Lowers the voice for as long as somebody seems to be addressing the host."""
        if listener.called and not self._called:
            end = now - self._canceller.delay
            spans = ((end - back - 0.5, end - back) for back in (0, 0.5, 1))
            call = expected.context.wake_word
            self._called_by_itself = any(self._own.said(call, *span) for span in spans)
        self._called, answer = listener.called, listener.likely_answer
        self._duck(
            self.speaking_at(now)
            and (
                expected.context.awake
                or (self._called and not self._called_by_itself)
                or (answer is not None and self.is_a_player(answer, expected))
            )
        )

    def progress(self) -> StillSpeaking:
        left = [*self._own.unfinished(self._captured), *self._speech.waiting]
        return StillSpeaking(
            tuple(effect.text for effect in left if isinstance(effect, Say)),
            whispering=any(isinstance(effect, Whisper) for effect in left),
            beeps=Play(Tone.GO) in left,
        )

    def complaint(self) -> str:
        """Once, when the host has to take turns although the table did not ask for that."""
        if self._told or not self._wanted or self._unheard_for <= PATIENCE:
            return ""
        self._told = True
        return trouble.TOO_MUCH_ECHO

    def _duck(self, ducked: bool) -> None:
        if ducked != self._ducked:
            self._ducked = ducked
            self._speech.speaker.duck(ducked)
