"""What the host said when, so that it can tell its own words from a player's."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz import fuzz

from voice_host.dialogue.events import Effect, Say, Whisper
from voice_host.language.words import words_of
from voice_host.runtime.speech_output import Sound

KEPT_SECONDS = 40  # a busy host may be listening that far behind
SLACK = 0.5  # seconds by which a word's place in its sentence may be misjudged
TAIL = 0.15  # the same for the sentence's end
SAME_WORD = 75  # percent alike, as "second" and "seconds" are


class Played(NamedTuple):
    sound: Sound
    start: float  # after its lead-in
    end: float  # where it was cut off, if it was


class OwnSpeech:
    """Times are those at which sound is handed to a device, by the microphone's clock."""

    def __init__(self) -> None:
        self._spoken: deque[Played] = deque()

    def add(self, sound: Sound, now: float) -> None:
        while self._spoken and self._spoken[0].end < now - KEPT_SECONDS:
            self._spoken.popleft()
        start = max(now, self.end) + sound.lead_in
        self._spoken.append(Played(sound, start, start + sound.seconds))

    def cut(self, now: float) -> None:
        begun = [spoken for spoken in self._spoken if spoken.start < now]
        self._spoken = deque(spoken._replace(end=min(spoken.end, now)) for spoken in begun)

    @property
    def end(self) -> float:
        return self._spoken[-1].end if self._spoken else 0

    def unfinished(self, now: float) -> list[Effect]:
        return [spoken.sound.effect for spoken in self._spoken if spoken.end > now]

    def during(self, start: float, end: float) -> list[Sound]:
        """The sentences, without the tones."""
        return [spoken.sound for spoken in self._sentences(start, end)]

    def said(self, text: str, start: float, end: float) -> bool:
        """Whether most of this text is in words that the host said at about that time."""
        own, words = set(self._words((start + end) / 2, start, end)), words_of(text)
        shared = [word for word in words if any(fuzz.ratio(word, x) >= SAME_WORD for x in own)]
        return 2 * len("".join(shared)) > len("".join(words))

    def _sentences(self, start: float, end: float) -> Iterator[Played]:
        for spoken in self._spoken:
            if isinstance(spoken.sound.effect, Say | Whisper) and (
                spoken.start < end and start < spoken.end
            ):
                yield spoken

    def _words(self, middle: float, start: float, end: float) -> Iterator[str]:
        """A word's time is judged by its place among the letters of its sentence."""
        for sound, begun, _ in self._sentences(middle - TAIL, end + TAIL):
            words = words_of(sound.text)
            seconds_a_letter = sound.seconds / (len("".join(words)) or 1)
            for word in words:
                ended = begun + len(word) * seconds_a_letter
                if begun - SLACK < end and start < ended + SLACK:
                    yield word
                begun = ended
