"""Typed text as the words that one would say."""

import re
from functools import lru_cache

from anyascii import anyascii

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
_SHORTHAND = {
    "&": "and", "+": "plus", "%": "percent", "@": "at", "=": "equals",
    "mr": "mister", "mrs": "missus", "dr": "doctor", "prof": "professor", "capt": "captain",
    "sgt": "sergeant", "jr": "junior", "mt": "mount", "vs": "versus", "ave": "avenue",
    "rd": "road", "ok": "okay", "xmas": "christmas", "ii": "two", "iii": "three",
    "iv": "four", "vii": "seven", "viii": "the eighth",
}  # fmt: skip
_LONGEST_NUMBER = 12  # digits; more are read one by one


@lru_cache(maxsize=4096)
def spoken_words(text: str) -> Words:
    """Lower-case ASCII words, with any inner apostrophe: "R2-D2" is r, two, d, two."""
    plain = _ROCK_N_ROLL.sub(" and ", anyascii(text).lower().replace("`", "'"))
    tokens = list(_TOKEN.finditer(plain))
    words: list[str] = []
    for token in tokens:
        word = token[0]
        if token["number"]:
            words += _number(token["number"].replace(",", ""), token["ending"] or "")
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


def plain_numbers(words: Words) -> Words:
    """With each number said one way: "a hundred and one" as "one hundred one"."""
    if "hundred" not in words and "thousand" not in words:
        return words
    text = re.sub(r"\ba (?=hundred\b|thousand\b)", "one ", " ".join(words))
    return tuple(re.sub(r"\b(hundred|thousand) and\b", r"\1", text).split())


def letters(words: Words) -> str:
    """Equal for "light house" and "lighthouse", and for "cat's" and "cats"."""
    return "".join(words).replace("'", "")


def _number(digits: str, ending: str) -> list[str]:
    from num2words import num2words  # takes 0.1 s, and most text has no digits

    if "." in digits:
        whole, _, fraction = digits.partition(".")
        return [*_number(whole, ""), "point", *(num2words(int(digit)) for digit in fraction)]
    if len(digits) > _LONGEST_NUMBER or (digits[0] == "0" and len(digits) > 1):
        return [num2words(int(digit)) for digit in digits]
    number = int(digits)
    if ending in ("st", "nd", "rd", "th"):
        said = num2words(number, to="ordinal")
    else:
        said = num2words(number, to="year" if 1100 <= number < 2100 else "cardinal")
        if ending:
            said = re.sub("y$", "ie", said) + ("es" if said.endswith("x") else "s")
    return re.findall("[a-z]+", said)
