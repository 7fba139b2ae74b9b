"""What only the Picturist hears."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from voice_host.deck.word import Word
from voice_host.narration.wording import capitalized


@dataclass(frozen=True)
class Secret:
    """Not a string, so that it cannot be passed to the room or end up in a log by accident."""

    text: str = field(repr=False)


def told(words: Sequence[Word]) -> Secret:
    return Secret(" And the second picture. ".join(map(_twice, words)))


def choices(word: Word, others: Sequence[Word]) -> Secret:
    numbered = " ".join(f"{number}: {other.text}." for number, other in enumerate(others, 1))
    return Secret(f"{capitalized(word.text)}. Say the number of a second picture. {numbered}")


def spelt(words: Sequence[Word]) -> Secret:
    return Secret(" ".join(f"{capitalized(word.text)}. {_letters(word)}." for word in words))


def _twice(word: Word) -> str:
    parts = (word.text, word.hint, word.text)
    return " ".join(f"{capitalized(part.rstrip('.'))}." for part in parts if part)


def _letters(word: Word) -> str:
    parts = (", ".join(filter(str.isalnum, part.upper())) for part in word.text.split())
    return ". Space. ".join(filter(None, parts))
