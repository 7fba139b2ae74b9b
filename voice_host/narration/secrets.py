"""What only the Picturist hears."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from voice_host.deck.word import Word
from voice_host.narration.wording import capitalized


@dataclass(frozen=True)
class Secret:
    """Not a string, so that it cannot be passed to the room or end up in a log by accident."""

    text: str = field(repr=False)


def told(words: Sequence[Word], *, with_meaning: bool) -> Secret:
    """One word is said twice, around its hint. Two have both been heard once already."""
    if len(words) == 1:
        (word,) = words
        gloss = word.meaning if with_meaning and word.meaning else word.hint
        return Secret(_sentences(word.text, gloss, word.text))
    first, second = words
    return Secret(_sentences(first.text, f"and {second.text}"))


def choices(word: Word, others: Sequence[Word], *, in_full: bool) -> Secret:
    numbered = " ".join(f"{number}: {other.text}." for number, other in enumerate(others, 1))
    asked = "Say the number of a second picture, or its word. " if in_full else ""
    return Secret(f"{_sentences(word.text)} {asked}{numbered}")


def explained(words: Sequence[Word]) -> Secret:
    meanings = [word.meaning or word.hint or "I have no meaning for that word" for word in words]
    if len(words) == 1:
        return Secret(_sentences(*meanings))
    return Secret(" ".join(map(_sentences, [word.text for word in words], meanings)))


def spelt(words: Sequence[Word]) -> Secret:
    return Secret(" ".join(f"{capitalized(word.text)}. {_letters(word)}." for word in words))


def _sentences(*parts: str) -> str:
    return " ".join(f"{capitalized(part.rstrip('.'))}." for part in parts if part)


def _letters(word: Word) -> str:
    parts = (", ".join(filter(str.isalnum, part.upper())) for part in word.text.split())
    return ". Space. ".join(filter(None, parts))
