"""A row of a list, and how a word differs from a note or a sentence."""

import re
from typing import NamedTuple

from voice_host.importing.labels import Label, is_a
from voice_host.importing.text import Line

SAMPLE = 500  # rows that decide what is usual in a file
MARKED_HEADING = re.compile(
    r"""\s*(?:\#+|//)(?:[ ]|$) | \#[a-z ]+:           # Markdown, or a comment
      | .{0,200}(?::|\w[ ][-\u2013])[\s,;*_"]*$       # Animals:
      | \s*([-=~])\1.{0,200}\1\1\s*$                  # -- Animals --
      | (?:[OAPD]|AP)[ ]-[ ](?:Obj|Act|Per|Diff|All)  # as on the game's own cards""",
    re.VERBOSE,
)


class Cells(NamedTuple):
    """One word's cells as they were typed."""

    word: str
    category: str = ""
    all_play: str = ""
    also_accept: str = ""
    hint: str = ""
    meaning: str = ""
    level: str = ""
    label: Label = Label()  # from its heading, its column or its note
    note: str = ""  # what was split from the word


class Row(NamedTuple):
    line: Line
    words: tuple[Cells, ...] = ()  # a heading has none
    has_more: bool = False  # a note, other cells or several words


class Notice(NamedTuple):
    line: int
    cause: str
    is_warning: bool = True  # something may be lost or misread, which is not so of a heading
    sheet: str = ""


def is_title_case(text: str) -> bool:
    first, *others = re.findall(r"\w[\w'\u2019.-]*", text[:200]) or [""]
    words = [first, *(word for word in others if not is_a("minor", word))]
    return not any(word.islower() and word[0].isalpha() for word in words)


def is_prose(text: str) -> bool:
    """Whether it reads more like a description than like a word to draw."""
    words = text[:200].split()
    is_long = len(words) > 3 or text.endswith(".") or any(is_a("minor", word) for word in words)
    return len(words) > 1 and is_long and not is_title_case(text)


def is_sentence(text: str) -> bool:
    ends = re.search(r"[.!?]\W{0,3}$", text[-5:]) and text.count(" ") > 3 * text.count(",") + 1
    return bool(ends) and not is_title_case(text) and "\t" not in text
