"""One of the table's own words, from a list or typed at the table."""

import re
from dataclasses import replace
from functools import cache

from voice_host.deck.builtin import builtin_deck
from voice_host.deck.word import Word
from voice_host.importing.text import bare, quoted

MAX_CHARACTERS = 80

_NOT_WORDS = {
    f"is longer than {MAX_CHARACTERS} characters; shorten it.": f".{{{MAX_CHARACTERS + 1},}}",
    "has no letters or digits; write it as it is said.": r"[\W_]*",
    "is a spreadsheet's error; mend that cell.": r"#(?:N/A|[A-Z]{3,5}(?:/0)?[?!])",
    "is an address; delete it.": r"(?:https?://|www\.).*|[\w.+-]+@\w[\w-]*\.[\w.]+",
    "is a date; delete it.": r"\d+[-/.]\d+[-/.]\d+(?:[ T,]+\d+:\d\d.*)?",
    "is not part of the list; delete it.": r"<.*>|\[[\w ]+\]|[Pp]age \d+ of \d+",
}
_NOT_A_WORD = re.compile("|".join(f"({pattern})" for pattern in _NOT_WORDS.values()))


class Unusable(ValueError):
    """Its text is a sentence that gives the cause and the remedy."""


def own_word(typed: str) -> Word:
    """It has no category."""
    return with_builtin_details(Word(usable_text(typed)))


def usable_text(typed: str) -> str:
    text = bare(typed.strip()[:1000])
    if not text:
        raise Unusable("The word is missing; fill it in.")
    if found := _NOT_A_WORD.fullmatch(text):
        raise Unusable(f"{quoted(text)} {list(_NOT_WORDS)[(found.lastindex or 1) - 1]}")
    return text


def with_builtin_details(word: Word) -> Word:
    """A word that the built-in deck also has is judged and told as well as it is there."""
    if not (twin := _builtin().get(word.key)):
        return word
    return replace(
        twin,
        text=word.text,
        category=word.category,
        all_play=word.all_play,
        easy=False,
        hint=word.hint or twin.hint,
        meaning=word.meaning or twin.meaning,
        also_accept=word.also_accept or twin.also_accept,
    )


@cache
def _builtin() -> dict[str, Word]:
    return {word.key: word for word in builtin_deck().words}
