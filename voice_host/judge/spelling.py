"""Typed text as the words that one would say."""

import re
from functools import lru_cache

from anyascii import anyascii

from voice_host.judge.numbers import number_words
from voice_host.judge.sounds import pronunciations

Words = tuple[str, ...]

_TOKEN = re.compile(
    r"""(?P<dollars>\$)? (?P<number>\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?)
        (?P<ending>(?:st|nd|rd|th|'?s)\b)?
      | [a-z]+(?:'[a-z]+)*
      | [&+%@=]""",
    re.VERBOSE,
)
_ROCK_N_ROLL = re.compile(r"(?<=[a-z]{3})[ '-]{1,2}n[ '-]{1,2}(?=[a-z]{3})")
_FOUR_BY_FOUR = re.compile(r"(?<=\d) ?x ?(?=\d)")
_SHORTHAND = {
    "&": "and", "+": "plus", "%": "percent", "@": "at", "=": "equals",
    "mr": "mister", "mrs": "missus", "dr": "doctor", "prof": "professor", "capt": "captain",
    "sgt": "sergeant", "jr": "junior", "mt": "mount", "vs": "versus", "ave": "avenue",
    "rd": "road", "ok": "okay", "xmas": "christmas", "ii": "two", "iii": "three",
    "iv": "four", "vii": "seven", "viii": "the eighth",
}  # fmt: skip


@lru_cache(maxsize=4096)
def spoken_words(text: str) -> Words:
    """Lower-case ASCII words, with any inner apostrophe: "R2-D2" is r, two, d, two."""
    plain = _ROCK_N_ROLL.sub(" and ", anyascii(text).lower().replace("`", "'"))
    tokens = list(_TOKEN.finditer(_FOUR_BY_FOUR.sub(" by ", plain)))
    words: list[str] = []
    for token in tokens:
        word = token[0]
        if token["number"]:
            words += number_words(token["number"], token["ending"] or "")
            if token["dollars"]:
                words.append("dollar" if token["number"] == "1" else "dollars")
        elif word == "st":
            words.append("street" if words and token is tokens[-1] else "saint")
        elif word in _SHORTHAND:
            words += _SHORTHAND[word].split()
        elif re.fullmatch("[^aeiouy']{2,5}", word) and not pronunciations(word):
            words += word  # initials, said letter by letter
        else:
            words.append(word)
    return tuple(words)


def letters(words: Words) -> str:
    """Equal for "light house" and "lighthouse", and for "cat's" and "cats"."""
    return "".join(words).replace("'", "")
