"""Typed or recognized text as the words that the templates are written in."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from anyascii import anyascii

from voice_host.judge.spelling import spoken_words
from voice_host.language.templates import LANGUAGE, TEMPLATE_WORDS

Words = tuple[str, ...]

_IN_FULL = LANGUAGE.spellings | LANGUAGE.contractions
_WITHOUT_APOSTROPHE = {
    short.replace("'", ""): full
    for short, full in LANGUAGE.contractions.items()
    if short.replace("'", "") not in ("were", "well", "ill", "wed", "hell", "shell")
}
_PIECE = re.compile(r"((?:\d[,:/]\d|\.(?=\w)|[^\s,;:/.!?()\"“”…—–])+)([\s,;:/.!?()\"“”…—–]*)")  # noqa: RUF001
_SHORTHAND = (
    (r"([a-z])\1{2,}\b", r"\1"),  # "yesss"
    (r"1/2", " a half "),
    (r"1/4", " a quarter "),
    (r"3/4", " three quarters "),
    (r"(?<=\d),(?=\d\b)", "."),
    (r"(?<!\w)\.(?=\d)", "0."),
    (r"(?<!\w)-(?=\d)", "minus "),
    (r"(?<=\d)s\b", " seconds"),
    (r"(?<=\d)(m(?![a-z])|:0?(?=\d))", " minutes "),
    (r"(?<=\d)h(?![a-z])", " hours "),
    (r"(?<=\d)x\b", " times"),
)


class Token(NamedTuple):
    word: str
    given: str = ""  # what was typed or heard; where that is several words, the first has it all
    after: str = " "  # the spaces and punctuation that follow it

    @property
    def ends_a_phrase(self) -> bool:
        return bool(self.after.strip())


Tokens = tuple[Token, ...]


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    """Lower case, with numbers spelt out and contractions in full."""
    plain = anyascii(text).lower().replace("`", "'")
    for short, full in _SHORTHAND:
        plain = re.sub(short, full, plain)
    return spoken_words(re.sub(r"[a-z](?:'?[a-z])+", _in_full, plain))


def _in_full(word: re.Match[str]) -> str:
    return _IN_FULL.get(word[0]) or _WITHOUT_APOSTROPHE.get(word[0], word[0])


def tokens_of(text: str) -> Tokens:
    return tuple(token for piece in _PIECE.findall(text) for token in _tokens(*piece))


def _tokens(given: str, after: str) -> Iterator[Token]:
    """The "'s" of "Zoe's here" is a word of its own, and so is that of "Zoe's turn"."""
    words = words_of(given)
    if words and words[-1].endswith("'s") and words[-1] not in TEMPLATE_WORDS and given[-1] in "sS":
        yield from _tokens(given[:-2], "")
        yield Token("is", given[-2:], after)
        return
    for place, word in enumerate(words, 1):
        yield Token(word, given if place == 1 else "", after if place == len(words) else "")


def words_in(tokens: Iterable[Token]) -> Words:
    return tuple(token.word for token in tokens)


def as_given(tokens: Tokens) -> str:
    text = "".join(token.given + token.after for token in tokens[:-1])
    return " ".join((text + tokens[-1].given).split()).strip("'‘’") if tokens else ""  # noqa: RUF001
