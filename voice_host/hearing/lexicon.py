"""The words that a recognizer knows: the common ones, and which of them sound alike."""

from collections.abc import Callable
from functools import cache
from itertools import product

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voice_host.judge.sounds import pronunciations

Phrase = tuple[str, ...]

KEPT_WORDS = 30_000  # rarer words are seldom guessed, and would only steal from the secret
LONGEST_RESPELLED = 30  # letters


class Lexicon:
    def __init__(self, knows: Callable[[str], bool]) -> None:
        self._knows = knows
        self.common = [word for word in _by_frequency() if knows(word)]
        self._sounds = [(word, sound) for word in self.common for sound in _by_frequency()[word]]
        self._keys = [sound for _, sound in self._sounds]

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
        return [
            word for inner in _sounds_of(phrase) for word, sound in self._sounds if inner in sound
        ]

    def _spell_word(self, word: str) -> Phrase:
        if not word.isprintable() or len(word) > LONGEST_RESPELLED:
            return ()
        if self._knows(word):
            return (word,)
        return tuple(self.within(0, (word,))[:1]) or self._split(word)

    def _split(self, word: str) -> Phrase:
        """The fewest and most even known pieces. Shorter ones would be read out as letters."""
        best: dict[int, Phrase] = {0: ()}
        for end in range(1, len(word) + 1):
            ways = [
                (*pieces, word[start:end])
                for start, pieces in best.items()
                if (end - start >= 3 or word[start:end] == "a") and self._knows(word[start:end])
            ]
            if ways:
                best[end] = min(ways, key=lambda way: (len(way), -min(map(len, way))))
        return best.get(len(word), ())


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
    from pathlib import Path

    import pocketsphinx

    folder = Path(pocketsphinx.get_model_path("en-us"))
    model = pocketsphinx.NGramModel.readfile(str(folder / "en-us.lm.bin"))
    lines = (folder / "cmudict-en-us.dict").read_text(encoding="utf-8").splitlines()

    def word_of(line: str) -> str:
        return line.partition(" ")[0].partition("(")[0]  # "read(2) R IY D"

    words: dict[str, list[str]] = {}
    for line in sorted(lines, key=lambda line: -model.prob([word_of(line)])):
        if word_of(line).isalpha():
            words.setdefault(word_of(line), []).append("".join(map(_letter, line.split()[1:])))
        if len(words) == KEPT_WORDS:
            break
    return words
