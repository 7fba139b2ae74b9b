"""Whisper's way of spelling: pieces of words, numbered commonest first."""

import json
from itertools import pairwise
from pathlib import Path

Tokens = tuple[int, ...]

END, OPENING = 50256, (50257, 50362)  # "start of transcript", "no timestamps"
SPACE = "\N{LATIN CAPITAL LETTER G WITH DOT ABOVE}"
# What may follow a word is nearly always among these. The others would take 70 MB, so only those
# of the words in question are used.
COMMON_TOKENS = 4000


class Speller:
    def __init__(self, vocabulary: Path) -> None:
        self._numbers: dict[str, int] = json.loads(vocabulary.read_bytes())
        self.word_breaks = [
            number
            for text, number in self._numbers.items()
            if number < COMMON_TOKENS and text[0] in f"{SPACE}.,!?-"
        ]

    def spell(self, text: str) -> Tokens:
        return tuple(token for word in text.split() for token in self._spell_word(word))

    def _spell_word(self, word: str) -> Tokens:
        """Byte pair encoding: neighbours join, the pair with the lowest number first."""
        parts = [SPACE, *(letter for letter in word if letter in self._numbers)]
        while pairs := [
            (self._numbers[a + b], at)
            for at, (a, b) in enumerate(pairwise(parts))
            if a + b in self._numbers
        ]:
            at = min(pairs)[1]
            parts[at : at + 2] = [parts[at] + parts[at + 1]]
        return tuple(self._numbers[part] for part in parts)
