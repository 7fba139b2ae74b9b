"""What a player said, as words, with the pauses that its punctuation marks."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from itertools import accumulate, chain

from voice_host.judge.numbers import plain_numbers
from voice_host.judge.spelling import Words, spoken_words

_PAUSE = re.compile(r"[;!?\n…]|,(?!\d{3})|\.\.\.|(?<=[a-z]{5})\. ")  # but not in "Mr. Bean"


@dataclass(frozen=True)
class Guess:
    words: Words
    pauses: tuple[int, ...]  # the index of the word after each; also the start and the end

    def between_pauses(self, start: int, end: int) -> range:
        """The words said in one breath with words[start:end]. "Sea, horse" is two guesses."""
        first = self.pauses[bisect_right(self.pauses, start) - 1]
        return range(first, self.pauses[bisect_left(self.pauses, end)])


def read_guess(text: str) -> Guess:
    clauses = [plain_numbers(spoken_words(clause)) for clause in _PAUSE.split(text)]
    return Guess(tuple(chain.from_iterable(clauses)), (0, *accumulate(map(len, clauses))))
