"""Digits as the words that one would say. Libraries for this take 0.1 s or more to import."""

import re

_SMALL = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
    "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))
_ORDINALS = {
    "one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth",
    "nine": "ninth", "twelve": "twelfth",
}  # fmt: skip
_LONGEST = 12  # digits; more are read one by one


def number_words(digits: str, ending: str = "") -> list[str]:
    """The ending is that of "4th" or of "80s". Four digits may be a year."""
    whole, point, fraction = digits.replace(",", "").partition(".")
    if point:
        return [*number_words(whole), "point", *_one_by_one(fraction)]
    if len(whole) > _LONGEST or (whole[0] == "0" and len(whole) > 1):
        return _one_by_one(whole)
    number = int(whole)
    is_year = len(digits) == 4 and (1100 <= number < 2000 or 2010 <= number < 2100)
    *words, last = _year(number) if is_year else _cardinal(number)
    if ending in ("st", "nd", "rd", "th"):
        last = _ORDINALS.get(last) or re.sub("y$", "ie", last) + "th"
    elif ending:
        last = re.sub("y$", "ie", last) + ("es" if last == "six" else "s")
    return [*words, last]


def plain_numbers(words: tuple[str, ...]) -> tuple[str, ...]:
    """With each number said one way: "a hundred and one" as "one hundred one"."""
    text = re.sub(r"\ba (?=(hundred|thousand|million)\b)", "one ", " ".join(words))
    return tuple(re.sub(r"\b(hundred|thousand) and\b", r"\1", text).split())


def _one_by_one(digits: str) -> list[str]:
    return [_SMALL[int(digit)] for digit in digits]


def _year(number: int) -> list[str]:
    century, rest = divmod(number, 100)
    if rest == 0:
        return [*_cardinal(century), "hundred"]
    return [*_cardinal(century), *(["oh"] if rest < 10 else []), *_cardinal(rest)]


def _cardinal(number: int) -> list[str]:
    for size, name in _SCALES:
        if number >= size:
            count, rest = divmod(number, size)
            link = ["and"] if 0 < rest < 100 else []
            return [*_cardinal(count), name, *link, *(_cardinal(rest) if rest else [])]
    if number < len(_SMALL):
        return [_SMALL[number]]
    tens, ones = divmod(number, 10)
    return [_TENS[tens - 2], *([_SMALL[ones]] if ones else [])]
