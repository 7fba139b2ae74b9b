"""The words that a recognizer knows: the common ones, and which of them sound alike."""

from collections.abc import Callable
from functools import cache
from itertools import product
from pathlib import Path

import pocketsphinx
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voice_host.deck.builtin import builtin_deck
from voice_host.judge.lexicon import lemma
from voice_host.judge.sounds import pronunciations, syllables

Phrase = tuple[str, ...]

KEPT_WORDS = 30_000  # rarer words are seldom guessed, and would only steal from the secret
# People guess "nose" sooner than "notice", and that sooner than "nosed" or "Nuys".
DRAWABLE_WEIGHT, PLAIN_WEIGHT, ODD_WEIGHT = 7, 3, 1
MOST_CONTAINING = 100  # thousands of words contain "eye"
LONGEST_RESPELLED = 30  # letters
VOWEL_WORDS = {"a": "uh", "i": "e", "ie": "e", "y": "e", "o": "oh"}  # as in selfie


class Lexicon:
    def __init__(self, knows: Callable[[str], bool]) -> None:
        self.knows = knows
        self.common = [word for word in _by_frequency() if knows(word)]
        deck = (word for card in builtin_deck().words for word in card.key.split())
        self.drawable = {word for word in deck if word.isalpha() and knows(word)}
        self._sounds = [(word, sound) for word in self.common for sound in _by_frequency()[word]]
        self._keys = [sound for _, sound in self._sounds]

    def weight(self, word: str) -> int:
        """How likely the word is as a guess."""
        if word in self.drawable:
            return DRAWABLE_WEIGHT
        return PLAIN_WEIGHT if lemma(word) == word else ODD_WEIGHT

    def spell(self, phrase: str) -> Phrase:
        """The phrase in words that the recognizer knows, or nothing if that cannot be done."""
        pieces = [self._spell_word(word) for word in phrase.lower().split()]
        return sum(pieces, ()) if all(pieces) else ()

    def within(self, edits: int, phrase: Phrase) -> list[str]:
        """Words that many sounds or fewer from the phrase, so 0 gives its homophones."""
        return [
            self._sounds[index][0]
            for sound in _sounds_of(phrase)
            for _, _, index in process.extract(
                sound, self._keys, scorer=Levenshtein.distance, score_cutoff=edits, limit=None
            )
        ]

    def containing(self, phrase: Phrase) -> list[str]:
        """Words with the phrase inside them: catalog for cat."""
        inners = _sounds_of(phrase)
        words = [word for inner in inners for word, sound in self._sounds if inner in sound]
        return words[:MOST_CONTAINING]

    def _spell_word(self, word: str) -> Phrase:
        if not word.replace("'", "").isalpha() or len(word) > LONGEST_RESPELLED:
            return ()
        if self.knows(word):
            return (word,)
        return tuple(self.within(0, (word,))[:1]) or self._split(word)

    def _split(self, word: str) -> Phrase:
        """The fewest and most even pieces that are known: "spongebob" as sponge and bob."""
        best: dict[int, Phrase] = {0: ()}
        for end in range(1, len(word) + 1):
            ways = [
                (*pieces, piece)
                for start, pieces in best.items()
                if (piece := self._piece(word[start:end]))
            ]
            if ways:
                best[end] = min(ways, key=lambda way: (len(way), -min(map(len, way))))
        return best.get(len(word), ())

    def _piece(self, letters: str) -> str | None:
        """A known word that these letters sound like inside a longer one."""
        if letters in VOWEL_WORDS:
            return VOWEL_WORDS[letters]
        for word in (letters, letters + "e"):  # snore, in snorlax
            # The dictionary reads most short strings as initials, with a syllable for each letter.
            is_said = any(syllables(way) < len(letters) for way in pronunciations(word))
            if is_said and _has_vowel(letters) and self.knows(word):
                return word
        return None


def _has_vowel(letters: str) -> bool:
    return any(letter in "aeiouy" for letter in letters)


def _sounds_of(phrase: Phrase) -> list[str]:
    ways = product(*(sorted(pronunciations(word))[:2] for word in phrase[:6]))
    return ["".join(map(_letter, sum(way, ()))) for way in ways]


@cache
def _letter(phone: str) -> str:
    """One character for a phone, so that sounds compare as strings."""
    return chr(int.from_bytes(phone.encode()))


@cache
def _by_frequency() -> dict[str, list[str]]:
    """Words and their sounds, commonest first, from the English model inside PocketSphinx."""
    folder = Path(pocketsphinx.get_model_path("en-us"))
    model = pocketsphinx.NGramModel.readfile(str(folder / "en-us.lm.bin"))
    lines = (folder / "cmudict-en-us.dict").read_text(encoding="utf-8").splitlines()

    def word_of(line: str) -> str:
        return line.partition(" ")[0].partition("(")[0]  # "read(2) R IY D"

    words: dict[str, list[str]] = {}
    for line in sorted(lines, key=lambda line: -model.prob([word_of(line)])):
        if word_of(line).isalpha() and _has_vowel(word_of(line)):  # not "vs" or "mr"
            words.setdefault(word_of(line), []).append("".join(map(_letter, line.split()[1:])))
        if len(words) == KEPT_WORDS:
            break
    return words
