"""Digits and Roman numerals as the words that one would say."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

_LONGEST = 12  # digits; more are read one by one
_SMALL = (
    "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|first|second|third"
    "|(?:twen|thir|for|four|fif|six|seven|eigh|nine?|ten|eleven|twelf)(?:teen|ty|tie)?(?:th)?"
)
_LARGE = re.compile("(?:hundred|thousand|million|billion)(?:th)?")
_NUMBER = re.compile(f"{_SMALL}|{_LARGE.pattern}")
_ROMAN = re.compile("(xl|l?x{0,3})(ix|iv|v?i{0,3})")  # C, D and M are nearly always initials
_ROMAN_TENS = ("", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx")
_ROMAN_ONES = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


def number_readings(digits: str, ending: str = "") -> list[str]:
    """The usual reading comes first. The ending is that of "4th" or of "80s"."""
    whole, point, fraction = digits.replace(",", "").partition(".")
    if point:
        before = number_readings(whole)[0]
        return [f"{before} point {after}" for after in _one_by_one(fraction)]
    if len(whole) > _LONGEST or (whole[0] == "0" and len(whole) > 1):
        return _one_by_one(whole)
    number = int(whole)
    if ending in ("st", "nd", "rd", "th"):
        return [_spelled(number, "ordinal-verbose")]
    found = [_spelled(number, "cardinal-verbose")]
    if len(whole) == 4 and (digits == whole or number % 100 == 0):  # fifteen hundred
        is_year = digits == whole and (1000 < number < 2000 or 2010 <= number < 2100)
        found.insert(0 if is_year else 1, _spelled(number, "numbering-year"))
    if len(digits) > 2 and "," not in digits and number % 100:
        found += _one_by_one(whole)
        if len(digits) <= 4:  # a seven forty-seven
            found.append(f"{_spelled(number // 100)} {number_readings(whole[-2:])[-1]}")
    if digits == whole and 1100 < number < 2000 and number % 100:
        found.append(f"{_spelled(number // 100)} hundred and {_spelled(number % 100)}")
    return [_plural(reading) for reading in found] if ending else found


def roman_readings(numeral: str) -> list[str]:
    """As for a sequel and as for a monarch. Empty if the letters are no numeral."""
    if not (found := _ROMAN.fullmatch(numeral)):
        return []
    number = 10 * _ROMAN_TENS.index(found[1]) + _ROMAN_ONES.index(found[2])
    return [_spelled(number), f"the {_spelled(number, 'ordinal')}"]


def plain_numbers(words: tuple[str, ...]) -> tuple[str, ...]:
    """With each number said one way: "hundred and one" or "a hundred one" as "one hundred one"."""
    plain: list[str] = []
    for word in words:
        if _LARGE.fullmatch(word) and not (plain and _NUMBER.fullmatch(plain[-1])):
            plain = plain[:-1] if plain[-1:] == ["a"] else plain
            plain.append("one")
        if not (word == "and" and plain and _LARGE.fullmatch(plain[-1])):
            plain.append(word)
    return tuple(plain)


def said_numbers(words: tuple[str, ...]) -> list[tuple[str, ...]]:
    """The ways to say what `plain_numbers` gave: with and without "and", "one" and "a"."""
    plain = " ".join(words)
    with_and = re.sub(rf"\b({_LARGE.pattern}) (?=(?:{_SMALL})\b(?! hundred))", r"\1 and ", plain)
    first = re.compile(rf"(?<!ty )(?<!hundred )(?<!and )(?<!thousand )\bone (?={_LARGE.pattern}\b)")
    texts = (first.sub(one, text) for text in (with_and, plain) for one in ("one ", "a ", ""))
    return [tuple(text.split()) for text in dict.fromkeys(texts)]


def _one_by_one(digits: str) -> list[str]:
    with_zero = " ".join(_spelled(int(digit)) for digit in digits)
    with_oh = with_zero.replace("zero", "oh")
    return [with_zero, with_oh.replace("oh oh", "double oh"), with_oh]


def _plural(reading: str) -> str:
    return re.sub("y$", "ie", reading) + ("es" if reading.endswith("x") else "s")


@lru_cache(maxsize=1024)
def _spelled(number: int, rules: str = "cardinal") -> str:
    text = _engine().format_number(number, ruleset_names=[f"spellout-{rules}"]).text
    return " ".join(re.findall("[a-z]+", text))


@cache
def _engine() -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine  # 0.1 s, which words without digits spare

    return RbnfEngine.for_language("en")
