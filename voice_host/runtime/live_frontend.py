"""A game that is heard and spoken. Its time is the count of the microphone's samples."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

from voice_host.audio_format import HEARING_RATE, Samples
from voice_host.deck.cards import Card
from voice_host.deck.word import Hearable
from voice_host.devices.awake import Awake
from voice_host.dialogue.context import expected
from voice_host.dialogue.events import (
    CheckedWords,
    Device,
    Effect,
    Event,
    Expected,
    FetchLargeModel,
    FinishedSpeaking,
    Found,
    Noticed,
    Pressed,
    StillSpeaking,
    TimePassed,
)
from voice_host.dialogue.state import Host
from voice_host.hearing.listener import Listener
from voice_host.narration import trouble
from voice_host.runtime.barge_in import BargeIn
from voice_host.runtime.device_monitor import DeviceMonitor
from voice_host.runtime.large_model import LargeModel
from voice_host.runtime.ports import Input
from voice_host.runtime.speech_output import SpeechOutput
from voice_host.runtime.transcript import show_effects

LONGEST_BLOCK = HEARING_RATE // 10
BEHIND_AFTER = 5.0  # seconds of sound that wait to be heard
SECONDS_BETWEEN_COMPLAINTS = 600


class LiveFrontend:
    def __init__(
        self,
        microphone: Input,
        speech: SpeechOutput,
        listener: Listener,
        next_key: Callable[[], str | None] = lambda: None,
        from_phones: Callable[[], Iterable[Event]] = tuple,
        *,
        captions: bool,
        barge_in: bool = False,
        awake: Awake | None = None,
        large_model: LargeModel | None = None,
    ) -> None:
        self._awake, self._large_model = awake, large_model
        self._microphone, self._speech, self._listener = microphone, speech, listener
        self._next_key, self._from_phones, self._captions = next_key, from_phones, captions
        self._monitor = DeviceMonitor(microphone, speech.speaker, speech.earpiece)
        self._position = 0  # samples that the listener has heard or skipped
        self._barge_in = BargeIn(speech, wanted=barge_in)
        self._progress = StillSpeaking()
        self._sounding = False
        self._listening_for: Expected | None = None
        self._checked: Card | None = None
        self._dropped = 0
        self._complained_at = -math.inf

    def carry_out(self, effects: Sequence[Effect], host: Host) -> None:
        show_effects(effects, captions=self._captions)
        for effect in effects:
            if isinstance(effect, FetchLargeModel) and self._large_model:
                self._large_model.fetch()
            self._barge_in.utter(effect, host.settings)
            self._sounding = True
        self._host = host
        if self._awake:
            game_over = host.game is not None and not host.unfinished
            self._awake.follow(game_over=game_over, active=bool(effects))

    def events(self) -> Iterator[Event]:
        for event in self._events():
            if (progress := self._barge_in.progress()) != self._progress:
                self._progress = progress
                yield progress
            if isinstance(event, Found) and event.device is not Device.EARPIECE:
                self._barge_in.forget_the_room()
            yield event

    def _events(self) -> Iterator[Event]:
        while True:
            self._speech.go_on()
            # Asked before reading, so that all of the host's own sound is in what is read.
            finished = self._sounding and not self._speech.busy
            reading = self._listener.behind > 0
            samples = self._microphone.read(
                timeout=0.01 if reading else 0.02 if self._sounding else 0.15
            )
            samples = self._barge_in.clean(samples, finished=finished)
            yield from self._monitor.look(self._now)
            if finished and not self._speech.busy:
                self._sounding = False
                yield FinishedSpeaking()
            yield from self._complaints(len(samples))
            for start in range(0, max(len(samples), reading), LONGEST_BLOCK):
                yield from self._listen(samples[start : start + LONGEST_BLOCK])
                self._speech.play_tone()
                yield from self._monitor.look(self._now)
            while key := self._next_key():
                yield from self._check_words()
                yield Pressed(key)
            for event in self._from_phones():
                yield from self._check_words()
                yield event

    @property
    def _now(self) -> float:
        return self._position / HEARING_RATE

    def _check_words(self) -> Iterator[Event]:
        card = self._host.card
        if card and card.words is not self._checked:
            self._checked = card.words
            grades = {word: self._listener.hearable(word) for word in card.words.values()}
            yield CheckedWords(
                frozenset(word for word in grades if grades[word] is Hearable.UNHEARABLE),
                frozenset(word for word in grades if grades[word] is Hearable.DOUBTFUL),
            )

    def _listen(self, block: Samples) -> Iterator[Event]:
        listener = self._listener
        if (wanted := expected(self._host)) != self._listening_for:
            self._listening_for = wanted
            listener.expect(wanted)
        heard_up_to = listener.heard_up_to  # before this block, whose words come after the time
        if deaf := self._barge_in.deaf_at(self._now):
            listener.skip(len(block))
        elif self._barge_in.speaking_at(self._now):
            listener.prompted()
        heard = listener.hear(block[:0] if deaf else block)
        self._position += len(block)
        if heard or not listener.behind:  # or it may be loading, and the loop would wait for that
            yield from self._check_words()
        if len(block):
            yield TimePassed(self._now, heard_up_to)
        said = (words for words in heard if self._barge_in.is_a_player(words, wanted))
        yield from map(self._barge_in.with_its_doubt, said)
        self._barge_in.attend(self._now, expected(self._host) if heard else wanted, listener)

    def _complaints(self, waiting: int) -> Iterator[Event]:
        if complaint := self._barge_in.complaint():
            yield Noticed(complaint)
        if self._large_model:
            in_play = bool(self._listening_for and self._listening_for.secrets)
            yield from map(Noticed, self._large_model.notices(between_cards=not in_play))
        dropped, self._dropped = self._microphone.dropped > self._dropped, self._microphone.dropped
        behind = waiting / HEARING_RATE + self._listener.behind > BEHIND_AFTER
        listening = not self._barge_in.speaking_at(self._now)
        if (
            listening
            and (dropped or behind)
            and self._now > self._complained_at + SECONDS_BETWEEN_COMPLAINTS
        ):
            self._complained_at = self._now
            yield Noticed(trouble.AUDIO_DROPPED if dropped else trouble.FALLING_BEHIND)
