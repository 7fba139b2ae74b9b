"""Reads an utterance as sentences, each with what it would mean."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from voice_host.hearing.lexicon import Lexicon
from voice_host.hearing.parakeet import Transcript
from voice_host.hearing.recognizer import LONGEST_WINDOW, Reader, Reading, Recognizer, TimedWord
from voice_host.hearing.sentence_grammar import SentenceGrammar
from voice_host.hearing.sound import RecentSound
from voice_host.language.intent import Context, Understanding
from voice_host.language.understanding import understand
from voice_host.language.words import words_of

KEPT_READERS = 6  # a card goes through about as many moments, and a grammar is slow to build
BREATH = 0.2  # seconds before a first word, without which it is misread
SHORT = 4  # words; with no rivals to beat, any long talk is read as some long sentence
JOINED_READINGS = 6  # of each part of a long sentence
MISSPELT_WAKE_WORD = -25.0  # the large model's score, from which it is tried in those words' place
FORGIVEN = 0.75  # of that score, since the model would sooner write "a master"

Words = Sequence[TimedWord]


class Sentence(NamedTuple):
    text: str
    words: Words
    understood: Understanding
    score: float | None  # behind Vosk's best reading; None if it is not among them
    known_pairs: int = 0  # of neighbouring words that the grammar has together
    usual: bool = False  # a short answer that most people give
    unfinished: bool = False  # it stops where a sentence would go on
    spelt: float | None = None  # behind the large model's best reading


class SentenceReader:
    def __init__(self, recognizer: Recognizer, lexicon: Lexicon, sound: RecentSound) -> None:
        self._recognizer, self._lexicon, self._sound = recognizer, lexicon, sound
        self._prepared = lru_cache(KEPT_READERS)(self._prepare)
        self._context = Context()

    def expect(self, context: Context) -> None:
        self._context = context
        self._prepared(context)

    def read(self, start: float, is_background: Callable[[TimedWord], bool]) -> list[Sentence]:
        self._is_background = is_background
        readings = self._readings(self._prepared(self._context)[0], start)
        sentences = (self._own(words, score - readings[0].score) for words, score in readings)
        return [sentence for sentence in sentences if sentence.words]

    def spell(
        self, sentences: list[Sentence], transcript: Transcript, span: tuple[float, float]
    ) -> list[Sentence]:
        """Adds the large model's own readings to Vosk's, and its score to each."""
        written, call = transcript.words, self._context.wake_word
        ways = [written]
        score, start, end = transcript.find(call)
        if score >= MISSPELT_WAKE_WORD:
            called = [TimedWord(word, start, end) for word in words_of(call)]
            after = [word for word in written if word.middle > end]
            ways.append([*(word for word in written if word.middle < start), *called, *after])
        own = [self._own(way, None) for way in ways]
        if not own[-1].understood.intent or own[-1].understood.left_over:
            amended = self._prepared(self._context)[1].amendments(own[-1].words)
            own += [one for way in amended if (one := self._own(way, None)).understood.intent]
        by_text = {one.text: one for one in own}
        for one in reversed(sentences):  # Vosk's grammar can only have guessed at a new name
            if one.understood.free:
                one = self._own(self._spliced(one, written), one.score)
            by_text[one.text] = one
        by_text.pop("", None)
        allowance = -FORGIVEN * max(score, MISSPELT_WAKE_WORD)
        return [
            one._replace(spelt=transcript.score(text, *span) + allowance * one.understood.addressed)
            for text, one in by_text.items()
        ]

    def dictate(self, request: Sentence, end: float) -> list[Sentence]:
        """Vosk reads it again as any English."""
        readings = self._readings(self._dictation, request.words[0].start - BREATH)
        return [
            self._sentence(self._spliced(request, [w for w in words if w.middle < end]), score)
            for words, score in readings
        ]

    def wake_word_in(self, addressed: Sentence) -> Words:
        words = addressed.words
        spans = (words[a : a + n] for n in range(1, len(words)) for a in range(len(words) - n + 1))
        return next((s for s in spans if self._sentence(s, 0).understood.addressed), words)

    def _spliced(self, request: Sentence, dictated: Words) -> list[TimedWord]:
        """The grammar hears the wake word better, and "call us the" before a new name."""
        new = " ".join(request.understood.free).split()
        free = [at for at, word in enumerate(request.words) if word.text in new]
        kept = request.words[: free[0]] if free else ()
        kept = kept or (self.wake_word_in(request) if request.understood.addressed else ())
        return [*kept, *(word for word in dictated if not kept or word.middle > kept[-1].end)]

    def _own(self, words: Words, score: float | None) -> Sentence:
        """It is taken whole, or else without the background's words at its two ends."""
        if (whole := self._sentence(words, score)).understood.intent:
            return whole
        own = [place for place, word in enumerate(words) if not self._is_background(word)]
        return self._sentence(words[own[0] : own[-1] + 1] if own else (), score)

    def _sentence(self, words: Words, score: float | None) -> Sentence:
        grammar, said = self._prepared(self._context)[1], tuple(word.text for word in words)
        text = grammar.text(said)
        understood = understand(text, self._context)
        if understood.intent and len(words) > SHORT and not self._recognizer.gives_rivals:
            understood = replace(understood, doubtful=True)
        pairs = grammar.known_pairs(said, addressed=understood.addressed)
        shape = pairs, grammar.is_usual(said), grammar.is_unfinished(said)
        return Sentence(text, words, understood, score, *shape)

    def _readings(self, reader: Reader, start: float) -> list[Reading]:
        """A sentence that is too long for Vosk is cut at its quietest moment."""
        now = self._sound.now
        if now - start <= LONGEST_WINDOW + 1e-6:
            return self._sound.read(reader, start)
        last = min(start + LONGEST_WINDOW, now - 1)
        cuts = np.linspace(min(max(now - LONGEST_WINDOW, start + 1), last - 1), last, 40)
        cut = min(map(float, cuts), key=lambda at: self._sound.level(at - 0.05, at + 0.05))
        parts = self._sound.read(reader, start, cut), self._readings(reader, cut)
        pairs = product(*(part[:JOINED_READINGS] for part in parts))
        joined = (Reading(a.words + b.words, a.score + b.score) for a, b in pairs)
        return sorted(joined, key=lambda reading: -reading.score)

    def _prepare(self, context: Context) -> tuple[Reader, SentenceGrammar]:
        expected = SentenceGrammar(context, self._lexicon, self._recognizer.most_decoys)
        return self._recognizer.reader(expected.grammar), expected

    @cached_property
    def _dictation(self) -> Reader:
        return self._recognizer.dictation()
