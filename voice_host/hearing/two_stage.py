"""The listener: an eager spotter says when to look, and a careful reader decides."""

import numpy as np

from voice_host.deck.word import Word
from voice_host.dialogue.listening import Expected, Heard
from voice_host.hearing.lexicon import Lexicon
from voice_host.hearing.recognizer import Recognizer
from voice_host.hearing.vocabulary import Kind, Vocabulary
from voice_host.judge.forms import spoken_forms
from voice_host.judge.precision import STRICT
from voice_host.sound import HEARING_RATE, Samples

STEP = HEARING_RATE // 10
SETTLE = 2
KEPT = 4 * HEARING_RATE


class TwoStageListener:
    def __init__(self, recognizer: Recognizer) -> None:
        self._recognizer = recognizer
        self._lexicon = Lexicon(recognizer.knows)
        self._waiting = self._recent = np.zeros(0, np.float32)
        self._clock = 0
        self._reported = 0.0
        self._looks: set[int] = set()
        self._hiss = np.random.default_rng(0).normal(0, 1e-4, STEP).astype(np.float32)
        self.expect(Expected())

    def expect(self, expected: Expected) -> None:
        self._vocabulary = Vocabulary(expected, self._lexicon)
        self._spot = self._recognizer.spotter(self._vocabulary)
        self._read = self._recognizer.reader(self._vocabulary)
        self._reported = max(self._reported, self.heard_up_to)

    def hear(self, samples: Samples) -> list[Heard]:
        waiting = np.concatenate([self._waiting, samples])
        whole = len(waiting) - len(waiting) % STEP
        self._waiting = waiting[whole:].copy()
        return [h for step in waiting[:whole].reshape(-1, STEP) for h in self._step(step)]

    def skip(self, count: int) -> None:
        self._clock += len(self._waiting) + count
        self._waiting = self._recent = np.zeros(0, np.float32)
        self._looks.clear()

    @property
    def heard_up_to(self) -> float:
        return max(0.0, self._clock / HEARING_RATE - 0.9)

    def can_hear(self, word: Word) -> bool:
        return any(map(self.knows, spoken_forms(word, STRICT)))

    def knows(self, phrase: str) -> bool:
        return bool(self._lexicon.spell(phrase))

    def _step(self, step: Samples) -> list[Heard]:
        step = step + self._hiss
        self._clock += STEP
        self._recent = np.concatenate([self._recent, step])[-KEPT:]
        if self._spot(step):
            self._looks.add(self._clock + SETTLE * STEP)
        if self._clock not in self._looks:
            return []
        self._looks.remove(self._clock)
        begins = (self._clock - len(self._recent)) / HEARING_RATE
        now = self._clock / HEARING_RATE
        heard = []
        for reading in self._read(self._recent)[:1]:
            words = [w for w in reading.words if begins + (w.start + w.end) / 2 > self._reported]
            texts = tuple(word.text for word in words)
            for target, first, last in self._vocabulary.find(texts):
                start, end = begins + words[first].start, begins + words[last - 1].end
                wait = 1.0 if target.kind is Kind.CALL else 0.45
                goes_on = texts[first:last] in self._vocabulary.beginnings
                if now - end < 0.1 or (goes_on and now - begins - words[-1].end < wait):
                    self._looks.add(self._clock + 3 * STEP)
                    break
                self._reported = end
                if target.kind is not Kind.OTHER_MEANING:
                    heard.append(Heard(target.text, start, end))
        return heard
