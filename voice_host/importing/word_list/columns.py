"""What each column of a table holds, by its name or else by its cells."""

import re
from collections.abc import Callable
from itertools import chain, zip_longest

from voice_host.importing.labels import Label, column_kind, is_a, label_of, named_category
from voice_host.importing.text import Line, Misread, letters
from voice_host.importing.word_list.rows import MARKED_HEADING, is_prose, is_sentence
from voice_host.importing.word_list.splitting import DASH

DETAILS = ("category", "all_play", "also_accept", "hint", "meaning", "level")
NAME_THEM = 'add a first line that names the columns, such as "word,hint" or "word,word"'

Table = list[list[str]]

# What a column holds, by most of its cells. The first that fits counts.
_CELLS: dict[str, Callable[[str], object]] = {
    "number": re.compile(r"\W*+\d[\W\d]*(?:[AP]M)?|[^\s@]+@\S+|https?:\S+").fullmatch,
    "level": lambda cell: (label_of(cell) or Label()).level and not named_category(cell),
    "category": named_category,
    "all_play": lambda cell: is_a("yes", cell) or is_a("no", cell),
    "topic": lambda cell: len(cell) == 1 or label_of(cell),
    "hint": is_prose,
}


def is_header(line: Line, table: Table, *, on_top: bool) -> bool:
    """It takes more than a name, as "word", "clue" and "easy" are also words to draw."""
    below = [(name, cells) for name, cells in zip(table[0], _columns(table), strict=False) if name]
    if (is_ruled := line.underlined and "|" in line.text) or len(below) < 2:
        return is_ruled
    kinds = [column_kind(name) for name, _ in below]
    known = sum(bool(column_kind(name) or label_of(name)) for name, _ in below) / len(below)
    if "word" in kinds and set(kinds) & set(DETAILS) and known >= 0.5:
        return True
    # The labels of "pizza,food,easy" go on in the rows below.
    labelled = [cells[1:] for name, cells in below if label_of(name) and not column_kind(name)]
    goes_on = any(_holds(cells) in ("level", "category", "topic") for cells in labelled)
    is_talk = ", " in line.text and (MARKED_HEADING.match(line.text) or is_sentence(line.text))
    if goes_on or not on_top or _has_note(table[0]) or (is_talk and '"' not in line.text):
        return False
    if len(table) == 1 or (line.text.islower() and re.search("[,;] ", line.text)):
        return known == 1 and ("word" in kinds or None in kinds or not line.text.islower())
    over_numbers = any(
        name.isalpha() and it[3:] and "".join(it[1:]).isdigit() for name, it in below
    )
    is_named = "word" in kinds or known > 0.5 or (known and _stands_out(table))
    return bool(is_named or over_numbers) and (any(table[1][1:]) or ", " not in line.text)


def by_names(header: Line, table: Table) -> list[str]:
    """The best evidence wins: "Word" over "Easy" and "Hard", and those over "Name"."""
    names, holds = table[0], [_holds(cells[1:]) for cells in _columns(table)]
    kinds = [column_kind(name) or ("group" if label_of(name) else "unknown") for name in names]

    def named(*wanted: str) -> list[int]:
        return [at for at, kind in enumerate(kinds) if kind in wanted]

    unknown = [at for at in named("unknown") if holds[at] in ("word", "hint")]
    groups = [
        at for at in named("group", "some word", "all_play", "maybe word") if label_of(names[at])
    ]
    is_grouped = len(groups) > 1 or any(names[at].endswith("s") for at in named("group"))
    ranks = (
        named("word"),
        groups + unknown if is_grouped else [],
        named("some word"),
        named("maybe word")[:1] or named("group"),
        named("name")[:1] if not (unknown and named("other")) else [],
        unknown if len(unknown) == 1 else [],
    )
    if not (words := next(filter(None, ranks), None)):
        raise Misread(
            header.number, 'no column is clearly the one to draw; name that column "word".'
        )
    for at, name in enumerate(names):
        if at in words:
            kinds[at] = "word"
        elif letters(name) == "easy":
            kinds[at] = "level"
        elif len(words) > 1 and (kinds[at] not in ("category", "level") or named(kinds[at])[1:]):
            kinds[at] = "other"  # beside several words, a note could be about any of them
        elif letters(name) in ("meaning", "description", "definition") and "hint" not in kinds:
            kinds[at] = "hint"
    return kinds


def by_cells(first: Line, sample: Table, *, is_typed: bool) -> list[str]:
    """For rows with no header, such as "kite, object". Empty if every cell is a word."""
    table = [row for row in sample if sum(map(bool, row)) > 1 and not named_category("".join(row))]
    columns = _columns(table)
    if len(table) < 1 + (len(columns) > 2) or 2 * sum(map(_has_note, table)) > len(table):
        return []
    # Past the second, a column that is not half full tells nothing.
    is_thin = [at > 1 and 0 < 2 * len(cells) <= len(table) for at, cells in enumerate(columns)]
    kinds = ["word" if thin else _holds(it) for thin, it in zip(is_thin, columns, strict=True)]
    kinds = kinds if "word" in kinds else [kind.replace("hint", "word") for kind in kinds]
    words = [at for at, kind in enumerate(kinds) if kind == "word"]
    is_common = 2 * len(table) > len(sample)
    labels = [
        at for at, it in enumerate(kinds) if it == "category" or (it == "level" and is_common)
    ]
    if kinds[:3] == ["word", "category", "all_play"] and len(kinds) <= 5:
        return ["word", *DETAILS[:4]]  # the order of the manual's example
    if words and labels and (len(words) == 1 or kinds.count(kinds[labels[0]]) == 1):
        heads_rows = labels[0] < words[0] and len(set(columns[labels[0]])) == len(table)
        return [
            "unknown" if at in words[1:] and not heads_rows else it for at, it in enumerate(kinds)
        ]
    if words and first.text.startswith("#separator:"):  # flashcards, with the word on the front
        return ["unknown" if at in words[1:] else kind for at, kind in enumerate(kinds)]
    if not (words and is_common and len(table) > 1) or (is_typed and len(kinds) > 2):
        return []
    is_mixed = set(kinds) - {"word", "number"} and (len(words) > 1 or kinds[0] == "hint")
    if is_mixed or (len(words) > 1 and not is_typed and _are_unlike(table, columns)):
        raise Misread(first.number, f"the columns are of different kinds; {NAME_THEM}.")
    is_pairs = kinds == ["word", "word"] and len(table) == len(sample) > 2
    return kinds if len(words) == 1 or is_pairs or any(map(_CELLS["number"], table[0])) else []


def _are_unlike(table: Table, columns: Table) -> bool:
    """Such as names beside words, or words under a header that is not understood."""
    for test in (str.islower, str.isalpha) if len(columns) == 2 < len(table) else ():
        left, right = (sum(map(test, cells)) for cells in columns)
        if abs(left - right) > 0.6 * len(table):
            return True
    return _stands_out(table) and "".join(chain(*table[1:])).islower()


def _stands_out(table: Table) -> bool:
    over_lower_case = any("".join(cells).islower() for cells in _columns(table[1:]))
    return over_lower_case and not any(name.islower() for name in table[0])


def _columns(table: Table) -> Table:
    return [list(filter(None, cells)) for cells in zip_longest(*table)]


def _holds(cells: list[str]) -> str:
    for kind, test in _CELLS.items():
        if not cells or 2 * sum(map(bool, map(test, cells))) > len(cells):
            return kind
    return "topic" if len(cells) >= max(3, 2 * len(set(cells))) else "word"


def _has_note(row: list[str]) -> bool:
    """Then the commas of its line are not those of a table: "Easy: kite, tractor"."""
    return bool(DASH.search(row[0]) or re.search(r": *[^\W\d]|\([^)]*$", row[0]))
