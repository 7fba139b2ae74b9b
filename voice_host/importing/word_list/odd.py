"""The one check for rows that are unlike the rest: titles, headings and talk around the list.

A row has a sign for each way in which it differs from most others. Three signs make it odd.
"""

import re
from collections import Counter
from itertools import pairwise

from voice_host.importing.labels import is_a, label_of
from voice_host.importing.text import Line, bare, bullet, is_plain
from voice_host.importing.word_list.rows import SAMPLE, Row, is_title_case

ODD = 3
RARE = 0.25  # a sign counts only if a smaller share of the ordinary rows has it
TOP = 4  # rows in which a title may stand

Signs = set[str]

_WEIGHTS = {"talk": 2, "aside": 2, "chatter": 3}
_NOT_ORDINARY = {"label", "above", "talk", "chatter", "edge"}
_BOLD = re.compile(r"\W{0,3}(?:\*\*[^*]+\*\*|__[^_]+__)(?: \(.*\))?\W*$|\[[^\[\]\"',]+\]\s*$")
_IN_QUOTES = re.compile(r'(?:^\W{0,5}|[\t,;|.] ?)["“]')


def odd_rows(rows: list[Row]) -> tuple[set[int], set[int]]:
    """By index: the odd rows, and the phrases that are one sign short of that."""
    has_more = 2 * sum(row.has_more for row in rows) >= sum(bool(row.words) for row in rows)
    signs = [
        set() if at > SAMPLE and _is_surely_a_word(row) else _signs(row, has_more)
        for at, row in enumerate(rows)
    ]
    _add_places(rows, signs)
    _drop_the_usual(rows, signs)
    weights = {at: sum(_WEIGHTS.get(sign, 1) for sign in it) for at, it in enumerate(signs) if it}
    odd = {at for at, weight in weights.items() if weight >= ODD}
    odd |= _with_the_title(rows, signs, odd)
    odd |= _headings(rows, signs, odd)
    near = {at for at in weights if weights[at] + (at - 1 in odd and at < TOP) >= ODD - 1}
    near = {at for at in near if " " in bare(rows[at].line.text)}
    # Quotes show that a row is meant, unless a program has put them around every row.
    are_quotes_rare = 2 * sum('"' in row.line.text for row in rows) <= len(rows)
    open_to_doubt = {at for at in odd | near if not _is_meant(rows[at], signs[at], are_quotes_rare)}
    return odd & open_to_doubt, (near - odd) & open_to_doubt


def _is_surely_a_word(row: Row) -> bool:
    """Most rows of a long list are, which spares them the other tests."""
    if row.words and row.words[0].category:
        return True
    text = row.line.text
    return is_plain(text) and (text.islower() or bool(bullet(text))) and not row.line.is_message


def _is_meant(row: Row, signs: Signs, are_quotes_rare: bool) -> bool:
    is_quoted_title = signs >= {"edge", "talk"} and "," in row.line.text  # as CSV saves it
    if are_quotes_rare and _IN_QUOTES.search(row.line.text) and not is_quoted_title:
        return True
    most = 4 if signs & {"talk", "chatter"} else 1
    return not 0 < len(row.words) <= most or bool(row.words[0].category)


def _signs(row: Row, rest_has_more: bool) -> Signs:
    line = row.line.text[:200].strip("\t,; ")
    text = bare(row.words[0].word[:200] if row.words and rest_has_more else line)
    label = label_of(line) if "(" in line or not row.has_more else None
    is_long = text.count(" ") > 2 and not is_title_case(text)
    has_stop = re.search(r"[a-z][.!?]\W{0,3}$", text[-6:])
    is_talk = not text.isalpha() and is_a("talk", text)
    tests = {
        "capital": text[:1].isupper() and not (text.isupper() and len(text) < 5),  # NASA
        "capitals": text.isupper() and text.replace(" ", "").isalpha(),
        "long": is_long,
        "stop": has_stop,
        "sentence": is_long and has_stop,
        "alone": rest_has_more and not (row.has_more or text.islower()),
        "no bullet": not bullet(line),
        "aside": is_long and row.line.text.startswith("  "),
        "label": label,
        "heading": label and is_a("heading", text),
        "talk": is_talk and not text[:1].islower(),
        "occasion": not text.isalpha()
        and (text[:1].islower() if is_talk else is_a("occasion", text)),
        "chatter": row.line.is_message and is_a("chatter", text),
    }
    return {sign for sign, holds in tests.items() if holds}


def _add_places(rows: list[Row], signs: list[Signs]) -> None:
    """The signs that come from where a row stands."""
    gaps = [below.line.number - row.line.number for row, below in pairwise(rows)]
    usual = min(filter(None, gaps), default=1)
    depths = [_depth(row.line) for row in rows]
    is_sorted = len(rows) > 9 and all(a.line.text <= b.line.text for a, b in pairwise(rows))
    for at, gap in enumerate(gaps):
        if depths[at + 1] > depths[at]:
            signs[at].add("above")
            signs[at].update("above two" for depth in depths[at + 2 : at + 3] if depth > depths[at])
        if is_sorted or ("label" in signs[at + 1] and gap <= usual):
            signs[at].discard("label")  # it heads nothing
    blocks = [at for at, gap in enumerate(gaps, 1) if gap > usual]
    first = next((at for at, row in enumerate(rows) if row.words), 0)  # below any comments
    ends = [at for at, sign in ((first, "heading"), (-1, "talk")) if sign in signs[at]]
    for at in (0, *blocks, *ends):
        if "no bullet" in signs[at]:
            signs[at].add("edge")
    # A few rows may stand apart, above a longer list.
    top = blocks[0] if blocks and blocks[0] <= min(TOP, (len(rows) - 1) / 2) else 0
    is_title = all(re.search(r"[A-Z].* ", row.line.text[:200]) for row in rows[:top])
    for found in signs[:top] if "label" not in signs[0] and "edge" in signs[0] else ():
        found |= {"edge", "apart", "title"} if is_title else {"edge", "apart"}


def _depth(line: Line) -> int:
    """As in an outline: bold type, then plain, a number and a dot or dash, at each indent."""
    if len(line.cells) > 1 or line.text.startswith("|"):
        return 2
    if line.text[:3].isalpha() and not line.underlined:
        return 0
    text = line.text[:200].expandtabs(4)
    if mark := bullet(text):
        rank = 1 if any(map(str.isalnum, mark)) else 2
    else:
        rank = -3 if line.underlined or _BOLD.match(text) else 0
    return rank + 3 * ((len(text) - len(text.lstrip()) + 2) // 4)


def _drop_the_usual(rows: list[Row], signs: list[Signs]) -> None:
    sample = [found for row, found in zip(rows[:SAMPLE], signs, strict=False) if row.words]
    ordinary = [found for found in sample if not found & _NOT_ORDINARY] or sample
    counts = Counter(sign for found in ordinary for sign in found)
    usual, usual_in_others = (
        {sign for sign, count in counts.items() if count - own >= RARE * (len(ordinary) - own)}
        for own in (0, 1)
    )
    for found in filter(None, signs):
        found -= usual if found & _NOT_ORDINARY else usual_in_others


def _with_the_title(rows: list[Row], signs: list[Signs], odd: set[int]) -> set[int]:
    """Some lines go together: a school, a class and its teacher, or "Thanks," and a name."""
    texts = [row.line.text.strip("\t,; ") for row in rows[:TOP]]
    titles = [at for at in range(len(texts)) if at in odd or not rows[at].words]
    is_signed = len(rows) > 2 and "edge" in signs[-2] and is_a("sign-off", rows[-2].line.text)
    found = {len(rows) - 2, len(rows) - 1} if is_signed else set()
    for at, text in enumerate(texts if titles else []):
        is_beside = "apart" in signs[at] & signs[titles[0]]
        is_above = at + 1 in odd and all(it - {"edge", "above"} for it in signs[: at + 1])
        if not text.islower() and (is_beside or is_above or is_a("teacher", text)):
            found.add(at)
    return found


def _headings(rows: list[Row], signs: list[Signs], odd: set[int]) -> set[int]:
    """Later rows that stand as the first does show that they all are headings."""
    first = next((at for at, row in enumerate(rows) if row.words and at not in odd), 0)
    found, alike = set[int](), set[int]()
    for top in range(max(0, first - 2), first + 1):
        is_sure = is_a("first heading", rows[top].line.text.strip("\t,; "))  # so any label will do
        for at in range(first + 1, len(rows) - 1) if signs[top] else ():
            shared = signs[top] & signs[at]
            is_label = "label" in shared and is_sure and not rows[at].line.text.islower()
            if is_label or "above" in shared or shared > {"label"}:
                found |= {top, at}
            elif shared > {"edge"} and "apart" not in shared:
                alike |= {top, at}
    # Where most blocks have a heading, the others have one too.
    edges = {at for at, it in enumerate(signs) if "edge" in it}
    openers = {at for at in edges if at + 1 not in edges}
    openers -= {at for at in openers if at - 1 in edges and signs[at] == {"edge"}}
    if len(alike | (openers & (odd | found))) > max(1, len(openers) / 2):
        found |= alike | {at for at in openers if not rows[at].has_more}
    return found
