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
    """It has no category. If the built-in deck has it too, it is judged and told as it is there."""
    text = bare(typed.strip()[:1000])
    if not text:
        raise Unusable("The word is missing; fill it in.")
    if found := _NOT_A_WORD.fullmatch(text):
        raise Unusable(f"{quoted(text)} {list(_NOT_WORDS)[(found.lastindex or 1) - 1]}")
    if twin := _builtin().get(text.casefold()):
        return replace(twin, text=text, category=None, all_play=False, easy=False)
    return Word(text)


@cache
def _builtin() -> dict[str, Word]:
    return {word.key: word for word in builtin_deck().words}
