"""Amounts as people say them: "an hour and a quarter", "ten seconds less", "twice"."""

import re
from collections.abc import Iterator
from functools import cache

from unicode_rbnf import RbnfEngine

from voice_host.language.intent import Intent
from voice_host.language.matching import Span
from voice_host.language.words import Words

_SLOTS = ("number", "fraction", "time", "change", "factor")
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
_SECONDS = {"second": 1, "sec": 1, "minute": 60, "hour": 3600}
_PARTS = {"half": 2, "third": 3, "quarter": 4}
_FACTORS = {
    "double": 2,
    "doubled": 2,
    "twice": 2,
    "triple": 3,
    "treble": 3,
    "halve": 0.5,
    "halved": 0.5,
}

# These are matched against the words with each number in digits, and "_" for its further words.
_WHOLE = r"\d+(?: _)*"
_FRACTION = r"(?:(?:a|1) )?(?:half|quarter)|(?:a|1) third|2 thirds?|3 quarters?"
_MIXED = rf"(?:{_WHOLE} )?point(?: {_WHOLE})+|{_WHOLE} (?:and )?(?:{_FRACTION})"
_QUANTITY = rf"{_MIXED}|{_FRACTION}|{_WHOLE}"
_UNIT = rf"(?:{'|'.join(_SECONDS)})s?"
_MORE, _LESS = "more|extra|additional|further|longer|higher", "less|fewer|shorter|lower"
_TERM = (
    rf"(?:(?P<count>{_QUANTITY}|a couple|an?(?! sec)|another)(?: of)?(?: an?)? )?"
    rf"(?:(?:{_MORE}|{_LESS}|whole|full) )?(?P<unit>{_UNIT})(?: and (?P<part>{_FRACTION}))?"
)
_ANY_TERM = re.sub(r"\?P<\w+>", "?:", _TERM)


@cache
def _engine() -> RbnfEngine:
    return RbnfEngine.for_language("en")


@cache
def spelt_out(number: int) -> str:
    return _engine().format_number(number).text.replace("-", " ")


@cache
def number_words() -> dict[str, int]:
    return {spelt_out(n): n for n in (*range(20), *range(20, 100, 10))} | _SCALES


def amounts_in(words: Words) -> dict[str, list[Span]]:
    """What can fill each slot for an amount. Times are in seconds."""
    text = " ".join(_in_digits(words))
    found: dict[str, list[Span]] = {name: [] for name in _SLOTS}
    taken: set[int] = set()
    for start, end, seconds in _times(text):
        taken = taken if words[end - 1] in number_words() else taken | {*range(start, end)}
        is_plain = not _sign(" ".join(words[start:end]))
        found["time"] += [Span(start, end, Intent("", seconds))] * is_plain
        found["change"] += _changes(words, start, end, seconds)
    for start, end, said in _found(rf"{_QUANTITY}|a couple(?: of)?", text):
        if start in taken:
            continue
        value = _value(said)
        if re.fullmatch(_FRACTION, said):
            found["factor"].append(Span(start, end, Intent("", factor=value)))
        elif words[end : end + 1] in (("times",), ("percent",)):
            factor = value if words[end] == "times" else value / 100
            found["factor"].append(Span(start, end + 1, Intent("", factor=factor)))
        elif value % 1:  # "timer one and a half" is in minutes, so a fraction is in sixtieths
            found["fraction"].append(Span(start, end, Intent("", round(value * 60))))
            found["number"] += [Span(start, end - 3, Intent("", int(value)))] * (" and " in said)
        else:
            found["number"].append(Span(start, end, Intent("", int(value))))
    found["factor"] += [
        Span(place, place + 1, Intent("", factor=_FACTORS[word]))
        for place, word in enumerate(words)
        if word in _FACTORS
    ]
    return found


def _times(text: str) -> Iterator[tuple[int, int, int]]:
    """The "ten" of "an hour and ten" may also begin something else, so that is read both ways."""
    start, end, total, unit = 0, 0, 0.0, 0
    words = text.split()
    times: list[tuple[int, int, float, int]] = []
    for first, last, said in _found(_ANY_TERM, text):
        term = re.fullmatch(_TERM, said)
        assert term
        size = _SECONDS[term["unit"].removesuffix("s")]
        if not term["count"] and (size == 1 or term["unit"].endswith("s")):
            continue
        if size < unit and words[end:first] in ([], ["and"]):
            times.pop()
        else:
            start, total = first, 0
        end, unit = last, size
        total += size * (_value(term["count"] or "1") + _value(term["part"] or "0"))
        times.append((start, end, total, unit))
    for start, end, total, unit in times:
        yield start, end, round(total)
        rest = re.match(rf"(?:and )?({_WHOLE})(?! _| point| {_UNIT})\b", " ".join(words[end:]))
        if rest and unit > 1 and _value(rest[1]) < 60:
            yield start, end + len(rest[0].split()), round(total + _value(rest[1]) * unit / 60)


def _changes(words: Words, start: int, end: int, seconds: int) -> Iterator[Span]:
    """The word that makes a time a change stands before it, in it or after it."""
    before = " ".join(words[:start])
    lead = re.search(r"\b(another|(an )?(extra|additional)|a further|plus|minus)$", before)
    first = start - len(lead[0].split()) if lead else start
    last = end + bool(re.fullmatch(f"{_MORE}|{_LESS}", "".join(words[end : end + 1])))
    if sign := _sign(" ".join(words[first:last])):
        yield Span(first, last, Intent("", change=sign * seconds))


def _sign(said: str) -> int:
    if re.search(f"{_LESS}|minus", said):
        return -1
    return 1 if re.search(f"{_MORE}|another|plus", said) else 0


def _found(pattern: str, text: str) -> Iterator[tuple[int, int, str]]:
    for found in re.finditer(rf"(?<!\S)(?:{pattern})(?!\S)", text):
        start = text.count(" ", 0, found.start())
        yield start, start + len(found[0].split()), found[0]


def _value(quantity: str) -> float:
    if "point" in quantity:
        return float("0" + re.sub("[ _]", "", quantity).replace("point", "."))
    if fraction := re.search(rf"(?<!\S)(?:{_FRACTION})$", quantity):
        *count, part = fraction[0].removesuffix("s").split()
        whole = quantity[: fraction.start()].split() or ["0"]
        return int(whole[0]) + _value("".join(count) or "1") / _PARTS[part]
    first = quantity.split()[0]
    return int(first) if first.isdigit() else 1 + ("couple" in quantity)


def _in_digits(words: Words) -> list[str]:
    text = " ".join(words).replace("half a dozen", "six _ _")
    values, digits = number_words(), text.split()
    for start in range(len(digits)):
        end, total, room = start, 0, 100  # the next word must be worth less than `room`
        for place, word in enumerate(digits[start:], start):
            if word in _SCALES:
                total += (total % values[word] or 1) * values[word] - total % values[word]
                room = min(values[word], 100)
            elif values.get(word, room) < room:
                total += values[word]
                room = 10 if values[word] >= 20 else 0
            elif (word == "and" and total >= 100 and place == end) or (word, place) == ("a", start):
                room = 0 if word == "a" else room  # "a hundred", but not "a two minute timer"
                continue
            else:
                break
            end = place + 1
        if end > start:
            digits[start:end] = [str(total), *"_" * (end - start - 1)]
    return digits
