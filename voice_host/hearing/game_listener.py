"""The pipeline: one store of sound, read for guesses and for sentences."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

from voice_host.audio_format import Samples
from voice_host.deck.word import Hearable, Word
from voice_host.dialogue.events import Expected, Heard
from voice_host.hearing.guesses import GuessListener
from voice_host.hearing.hearable import hearable
from voice_host.hearing.lexicon import Lexicon
from voice_host.hearing.parakeet import Parakeet
from voice_host.hearing.recognizer import Recognizer
from voice_host.hearing.sentences import SentenceListener
from voice_host.hearing.sound import RecentSound


class GameListener:
    behind = 0.0

    def __init__(self, recognizer: Recognizer, large: Parakeet | None = None) -> None:
        self.large, self._lexicon, self._sound = large, Lexicon(recognizer.knows), RecentSound()
        self._guesses = GuessListener(recognizer, self._lexicon, self._sound)
        self._sentences = SentenceListener(recognizer, self._lexicon, self._sound)
        self._expected = Expected()
        self._held: list[Heard] = []  # guesses that may be words of a command
        self.heard_up_to = 0.0

    def expect(self, expected: Expected) -> None:
        if expected.secrets != self._expected.secrets:
            self._held.clear()
        self._expected = expected
        self._guesses.expect(expected)
        self._sentences.expect(expected)

    def hear(self, samples: Samples, *, hurried: bool = False) -> list[Heard]:
        large = None if hurried else self.large
        return [heard for _ in self._sound.steps(samples) for heard in self._listen(large)]

    def skip(self, count: int) -> None:
        if count:
            self._sound.skip(count)
            self._guesses.forget()
            self._sentences.forget()
            self._held, self.heard_up_to = [], self._sound.now
            self.prompted()

    def prompted(self) -> None:
        self._sentences.prompted()

    @property
    def called(self) -> bool:
        return self._sentences.called_at < inf

    @property
    def likely_answer(self) -> Heard | None:
        return self._sentences.likely_answer

    def hearable(self, word: Word, *, large: bool = False) -> Hearable:
        return hearable(word, self._lexicon.respeller, large=large or self.large is not None)

    def knows(self, phrase: str) -> bool:
        return bool(self._lexicon.spell(phrase))

    def _listen(self, large: Parakeet | None) -> Iterator[Heard]:
        for heard in self._guesses.listen(large):
            if heard.text == self._expected.context.wake_word:
                self._sentences.spotted(heard.start)
            else:
                self._held.append(heard)
        sentences = self._sentences.listen(large)
        start, end = self._sentences.last_order
        guesses = [guess for guess in self._held if not start < _middle(guess) < end]
        self._held = [guess for guess in guesses if _middle(guess) > self._sentences.undecided_from]
        for heard in [*(guess for guess in guesses if guess not in self._held), *sentences]:
            yield replace(heard, end=max(heard.end, self.heard_up_to + 0.01))  # as promised
        waiting = [one.end - 0.1 for one in (*self._held, self._sentences.pending) if one]
        self.heard_up_to = max(self.heard_up_to, min([self._guesses.heard_up_to, *waiting]))


def _middle(heard: Heard) -> float:
    return (heard.start + heard.end) / 2
