"""Typed text as the words that one would say."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product

from anyascii import anyascii

from voice_host.judge.lexicon import is_small, listed, listed_rows
from voice_host.judge.numbers import number_readings, roman_readings
from voice_host.judge.sounds import is_said_as_letters, pronunciations

Words = tuple[str, ...]

_MOST_WAYS = 12  # they multiply with each number
_MOST_INITIALS = 5
_TOKEN = re.compile(
    r"""(?P<dollars>\$)? (?P<number>\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?)
        (?P<ending>(?:st|nd|rd|th|'?s)\b)?
      | [a-z]+(?:'[a-z]+)*
      | [&+%@=]""",
    re.VERBOSE | re.IGNORECASE,
)
_SPELT_OUT = (
    (re.compile(r"(?<=[a-z]{3})[ '-]{1,2}n[ '-]{1,2}(?=[a-z]{3})", re.IGNORECASE), " and "),
    (re.compile(r"(?<=\d) ?[xX] ?(?=\d)"), " by "),
    (re.compile(r"(?:#|\b[Nn]o\. ?)(?=\d)"), "number "),
    (re.compile(r"(?<=\d):00\b"), " o'clock"),
    (re.compile(r"\bWW ?(?=II?\b|[12]\b)", re.IGNORECASE), "World War "),
)
# Such an abbreviation cannot be a player's name. Voices know St., Dr. and Mr. by themselves.
_NO_VOWEL = re.compile(r"(\w )?\b(?!St\b|Dr\b|Mrs?\b)([A-Z][b-df-hj-np-tv-z]{1,3})\b(\.?)")
_FRACTION = re.compile(r"(?:(\d) |(?<![\d/]))(1/[234]|3/4)(?![\d/])")
_END = re.compile(r"\s*(?:$|[^\w\s.-]|[.-](?:\s|$)|of )")
_SIGNS = {"&": "and", "+": "plus", "%": "percent", "@": "at", "=": "equals"}
_AFTER_A_NAME = {"st": "street", "dr": "drive", "mt": "mountain"}
_AFTER_A_NUMBER = {
    "ft": "feet foot", "lb": "pounds pound", "lbs": "pounds", "oz": "ounces ounce",
    "kg": "kilograms kilos", "km": "kilometers k", "cm": "centimeters", "deg": "degrees",
    "hr": "hour hours", "hrs": "hours", "min": "minutes minute", "mins": "minutes",
}  # fmt: skip
_FRACTIONS = {"1/2": "a half", "1/3": "a third", "1/4": "a quarter", "3/4": "three quarters"}
_MONTH = re.compile(
    r"(?:jan|febr)uary|march|april|may|ju(?:ne|ly)|august|(?:sept|nov|dec)ember|october"
)


@lru_cache(maxsize=4096)
def spoken_words(text: str) -> Words:
    """The usual way to say it, in lower-case ASCII words: "R2-D2" is r, two, d, two."""
    return tuple(" ".join(readings[0] for readings in _readings(text)).split())


@lru_cache(maxsize=256)
def ways_to_say(text: str) -> tuple[Words, ...]:
    """The usual way first. Numbers and initials have others: "seven four seven", "u f o"."""
    ways = islice(product(*map(dict.fromkeys, _readings(text))), _MOST_WAYS)
    return tuple(tuple(" ".join(way).split()) for way in ways)


def for_a_voice(text: str) -> str:
    """A voice would say "Charles roman two" and "F T Knox"."""

    def in_full(found: re.Match[str]) -> str:
        ways = listed_rows("abbreviations").get(found[2].lower())
        # After a word, its full stop may also end the sentence.
        return (f"{found[1]}{ways[0]}{found[3]}" if found[1] else ways[0]) if ways else found[0]

    def in_words(found: re.Match[str]) -> str:
        return " ".join((found[1], *spoken_words(found[0])[len(spoken_words(found[1])) :]))

    return re.sub(r"\b([^\W\d]+) [IVX]{2,}\b", in_words, _NO_VOWEL.sub(in_full, text))


def _readings(text: str) -> Iterator[list[str]]:
    """For each word, number or sign of the text, the ways to say it."""
    plain = anyascii(re.sub("(?=[¼-¾⅓])", " ", text)).replace("`", "'")
    plain = _FRACTION.sub(
        lambda it: f"{it[1] + ' and' if it[1] else ''} {_FRACTIONS[it[2]]}", plain
    )
    for pattern, words in _SPELT_OUT:
        plain = pattern.sub(words, plain)
    before = ""
    for token in _TOKEN.finditer(plain):
        if token["number"]:
            readings = _as_number(token, before)
        else:
            readings = _in_full(token, before) or _with_numerals(token, before)
        yield readings
        before = token[0].lower() if token["number"] else readings[0].replace(" ", "")


def _as_number(token: re.Match[str], before: str) -> list[str]:
    digits, ending = token["number"], (token["ending"] or "").lower()
    readings = number_readings(digits, ending)
    if token["dollars"]:
        return [f"{reading} dollar{'' if digits == '1' else 's'}" for reading in readings]
    is_day_or_monarch = len(digits) < 3 and (
        _MONTH.fullmatch(before) or before in listed("monarchs")
    )
    if is_day_or_monarch or (
        ending in ("st", "nd", "rd", "th") and before and not is_small(before)
    ):
        ordinal = number_readings(digits, "th")[0]
        return [*readings, ordinal, f"the {ordinal}"]  # July 4, Henry 8, Friday 13th
    return readings


def _in_full(token: re.Match[str], before: str) -> list[str]:
    """The ways to say a sign or an abbreviation. Empty for any other word."""
    word, known = token[0].lower(), listed_rows("abbreviations")
    if word in _SIGNS:
        return [_SIGNS[word]]
    if before[:1].isdigit() and word in _AFTER_A_NUMBER:
        return [*_AFTER_A_NUMBER[word].split(), word]
    has_stop = token.string.startswith(".", token.end())
    ways = list(known.get(word) or (known.get(f"{word}.", ()) if has_stop else ()))
    if word in _AFTER_A_NAME and before and not is_small(before):
        is_last = not _TOKEN.search(token.string, token.end())
        ways.insert(0 if is_last else 1, _AFTER_A_NAME[word])
    return ways


def _as_word_or_initials(written: str) -> list[str]:
    word = written.lower()
    if not (1 < len(word) <= _MOST_INITIALS and word.isalpha()):
        return [word]
    initials = " ".join(word)
    if not pronunciations(word) and not re.search("[aeiouy]", word):
        return [initials]
    if not pronunciations(word) and written.isupper() and len(word) <= 3:
        return [initials, word]
    # In a list that is all in capitals, "CAT" is still a cat.
    may_be_initials = written.isupper() and (len(word) == 2 or not pronunciations(word))
    return [word, initials] if may_be_initials or is_said_as_letters(word) else [word]


def _with_numerals(token: re.Match[str], before: str) -> list[str]:
    word, plain = token[0].lower(), _as_word_or_initials(token[0])
    is_loose = not before or is_small(before)
    # A lone letter is a numeral only at the end of a name, and not in "The King and I".
    if len(word) == 1 and (word == "l" or is_loose or not _END.match(token.string, token.end())):
        return plain
    if not (numerals := roman_readings(word)):
        return plain
    if before in listed("monarchs"):
        return [*reversed(numerals), *plain[:1] * (len(word) == 1)]
    if len(word) == 1:
        return [*plain, numerals[0]]  # Malcolm X, Rocky V
    if is_loose or "l" in word:  # an IV drip, Jet Li, size XL
        return [*plain, " ".join(word), numerals[0]]
    return [*numerals, *plain[:1] * bool(pronunciations(word) and len(set(word)) > 1)]


def letters(words: Words) -> str:
    """Equal for "light house" and "lighthouse", and for "cat's" and "cats"."""
    return "".join(words).replace("'", "")
