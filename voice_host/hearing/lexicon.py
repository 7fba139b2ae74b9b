"""The words that a recognizer knows: the common ones, and which of them sound alike."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product, starmap

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voice_host.deck.builtin import builtin_words
from voice_host.hearing.recognizer import Phrase
from voice_host.hearing.respelling import Respeller
from voice_host.judge.lexicon import lemma
from voice_host.judge.sounds import dictionary_words, pronunciations
from voice_host.models.loading import load_language_model

KEPT_WORDS = 30_000  # rarer words are seldom guessed, and would only steal from the secret
# People guess "nose" sooner than "notice", and that sooner than "nosed" or "Nuys".
DRAWABLE_WEIGHT, PLAIN_WEIGHT, ODD_WEIGHT = 7, 3, 1
MOST_CONTAINING = 100  # thousands of words contain "eye"
MOST_RESEMBLING, MOST_BEGINNING_ALIKE = 300, 100
BEGINNING = 3  # sounds


class Lexicon:
    def __init__(self, knows: Callable[[str], bool]) -> None:
        self.knows = knows
        self.common = [word for word in _by_frequency() if knows(word)]
        deck = (word for key in builtin_words() for word in key.split())
        self.drawable = {word for word in deck if word.isalpha() and knows(word)}
        self._sounds = [(word, sound) for word in self.common for sound in _by_frequency()[word]]
        self._keys = [sound for _, sound in self._sounds]
        self._by_beginning: defaultdict[str, list[str]] = defaultdict(list)
        for word, sound in self._sounds:
            self._by_beginning[sound[:BEGINNING]].append(word)
        self.respeller = Respeller(knows, lambda word: self.within(0, (word,)))
        self.spell = self.respeller.spell

    def weight(self, word: str) -> int:
        """How likely the word is as a guess."""
        if word in self.drawable:
            return DRAWABLE_WEIGHT
        return PLAIN_WEIGHT if lemma(word) == word else ODD_WEIGHT

    def within(self, edits: int, phrase: Phrase) -> list[str]:
        """Words that many sounds or fewer from the phrase, so 0 gives its homophones."""
        return [
            self._sounds[index][0]
            for sound in sounds_of(phrase)
            for _, _, index in process.extract(
                sound, self._keys, scorer=Levenshtein.distance, score_cutoff=edits, limit=None
            )
        ]

    def containing(self, phrase: Phrase) -> list[str]:
        """Words with the phrase inside them: catalog for cat."""
        inners = sounds_of(phrase)
        words = [word for inner in inners for word, sound in self._sounds if inner in sound]
        return words[:MOST_CONTAINING]

    def resembling(self, phrase: Phrase) -> list[str]:
        """The nearest words that share half of its sounds, and the commonest that begin alike."""
        if not (sounds := sounds_of(phrase)):  # only the recognizer knows it, so go by its letters
            return [self.common[index] for index in _nearest("".join(phrase), self.common)]
        words = []
        for sound in sounds[:2]:
            words += [self._sounds[index][0] for index in _nearest(sound, self._keys)]
            words += self._by_beginning[sound[:BEGINNING]][:MOST_BEGINNING_ALIKE]
        return words


def _nearest(text: str, texts: list[str]) -> list[int]:
    scorer = Levenshtein.normalized_similarity
    found = process.extract(text, texts, scorer=scorer, score_cutoff=0.5, limit=MOST_RESEMBLING)
    return [index for _, _, index in found]


def count_sounds(phrase: Phrase) -> int:
    """Letters stand in for the sounds of a word that only the recognizer knows."""
    return min(map(len, sounds_of(phrase)), default=len("".join(phrase)))


def likeness(one: Phrase, other: Phrase) -> float:
    """The share of their sounds that they have in common."""
    pairs = product(sounds_of(one), sounds_of(other))
    return max(starmap(Levenshtein.normalized_similarity, pairs), default=0.0)


@lru_cache(maxsize=8192)
def sounds_of(phrase: Phrase) -> list[str]:
    """The ways to say it, with one character for each sound."""
    ways = product(*(sorted(pronunciations(word))[:2] for word in phrase[:6]))
    return ["".join(map(_letter, sum(way, ()))) for way in ways]


@cache
def _letter(phone: str) -> str:
    """One character for a phone, so that sounds compare as strings."""
    return chr(int.from_bytes(phone.encode()))


@cache
def _by_frequency() -> dict[str, list[str]]:
    """Words and their sounds, commonest first, from the English model inside PocketSphinx."""
    model = load_language_model()
    words = filter(re.compile("[aeiouy]").search, dictionary_words())  # not "vs" or "mr"
    commonest = sorted(words, key=lambda word: -model.prob([word]))[:KEPT_WORDS]
    return {
        word: ["".join(map(_letter, way)) for way in sorted(pronunciations(word))]
        for word in commonest
    }
