"""Which text in a user's file is a word, a category, a hint or a title."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from voice_host.deck.category_names import named_category
from voice_host.deck.typed import DELIMITERS, Line, bare, is_bulleted, items, letters, quoted, rows

HEADER_WITHIN = 20  # lines
MAX_COLUMNS = 100

# In the order of a table that has no header.
_HEADINGS = {
    "word": "word words phrase phrases wordphrase wordorphrase term terms prompt secret text",
    "category": "category categories type kind",
    "all_play": "allplay ap allplayword isallplay",
    "also_accept": "also alsoaccept alsoaccepted accept alternatives aliases synonyms",
    "hint": "hint hints clue meaning description definition",
}
_FIELDS = {heading: field for field, names in _HEADINGS.items() for heading in names.split()}
_COUNTERS = {"id", "no", "nr", "number", "card", "index"}
_TITLE = re.compile(r"\b(?:words|list|pictionary|deck)\b|^sep=", re.IGNORECASE)
_ROW_NUMBER = re.compile(r'\s*"?\d+"?(?:\t|[,;](?=[^,;\d][^,;]*$))')


@dataclass(frozen=True)
class Entry:
    """One word's cells as they were typed."""

    line: int
    word: str = ""
    category: str = ""
    all_play: str = ""
    also_accept: str = ""
    hint: str = ""


@dataclass(frozen=True)
class Remark:
    line: int
    cause: str
    is_loss: bool = True  # skipping a title loses nothing

    def __str__(self) -> str:
        return f"Line {self.line}: {self.cause}"


def entries(lines: list[Line]) -> Iterator[Entry | Remark]:
    """The file's entries, and a remark on whatever is taken not to be one."""
    for index, line in enumerate(lines[:HEADER_WITHIN]):
        for delimiter in sorted(DELIMITERS, key=line.text.count, reverse=True):
            _, headings = next(rows([Line(line.number, line.text[:5000])], delimiter))
            if table := _under(headings[:MAX_COLUMNS], lines, index, delimiter):
                yield from map(_skipped_title, lines[:index])
                yield from table
                return
    if len(lines) > 1 and _is_title(lines):
        yield _skipped_title(lines[0])
        lines = lines[1:]
    yield from _without_header(lines) or _plain(lines)


def _under(
    headings: list[str], lines: list[Line], index: int, delimiter: str
) -> Iterator[Entry | Remark] | None:
    """The entries below these headings, or None if this line is no header."""
    fields = [_FIELDS.get(letters(heading.partition("(")[0]), "") for heading in headings]
    names = [name for name in map(letters, headings) if name and name not in _COUNTERS]
    body = lines[index + 1 :]
    on_top = index == 0 or (index <= 3 and _is_title(lines))
    if "word" in fields and "category" in fields and on_top:
        return _table(lines[index].number, headings, fields, rows(body, delimiter))
    # "Word" and "type" are also words, so less than that needs more evidence.
    if "word" in fields and len(set(fields) - {""}) > 1 and (body or on_top):
        return _table(lines[index].number, headings, fields, rows(body, delimiter))
    if on_top and names[:1] in (["word"], ["words"]) and (body or len(names) == 1):
        if len(headings) == 1:
            return _plain(body)
        return _table(lines[index].number, headings, fields, rows(body, delimiter))
    if on_top and body and len(names) > 1 and all(map(named_category, names)):
        return (
            Entry(number, word=cell, category=heading if named_category(heading) else "")
            for number, cells in rows(body, delimiter)
            for heading, cell in zip(headings, cells, strict=False)
            if cell.strip() and named_category(heading)
        )
    return None


def _table(
    header: int, headings: list[str], fields: list[str], body: Iterator[tuple[int, list[str]]]
) -> Iterator[Entry | Remark]:
    columns = {field: fields.index(field) for field in fields if field}
    for at, heading in enumerate(headings):
        if at not in columns.values() and letters(heading) not in ("", *_COUNTERS):
            known = "word, category, all play, also accept and hint"
            yield Remark(
                header, f"the column {quoted(heading)} is ignored; one each of {known} is read."
            )
    for number, cells in body:
        if cells == headings:  # two sheets pasted together
            continue
        if surplus := "".join(cells[len(fields) :]).strip():
            yield Remark(
                number,
                f"{quoted(surplus)} is beyond the last column and is ignored; "
                "put quotes around a cell that has commas in it.",
            )
        yield Entry(
            number, **{field: cells[at] for field, at in columns.items() if at < len(cells)}
        )


def _without_header(lines: list[Line]) -> Iterator[Entry | Remark] | None:
    """Rows such as "kite, object", known by a column that is mostly categories."""
    sample = [Line(number, text[:5000]) for number, text in lines[:200]]
    for delimiter in DELIMITERS:
        table = [cells for _, cells in rows(sample, delimiter) if "".join(cells[1:]).strip()]
        numbered = all(cells[0].strip().isdigit() for cells in table)
        for word, category in ((1, 2),) if numbered else ((0, 1), (1, 0)):
            filled = [cell for cells in table for cell in cells[category : category + 1] if cell]
            narrow = all(len(cells) <= len(_HEADINGS) + numbered for cells in table)
            # One line such as "kite, animal, snowman" is a list of three.
            is_list = len(table) == 1 and len(table[0]) > 2 and len(lines) == 1
            known = sum(named_category(cell) is not None for cell in filled)
            if narrow and not is_list and 2 * known > len(filled):
                fields = ["", "", ""][: max(word, category) + 1] + list(_HEADINGS)[2:]
                fields[word], fields[category] = "word", "category"
                return _table(0, [], fields, rows(lines, delimiter))
    return None


def _plain(lines: list[Line]) -> Iterator[Entry | Remark]:
    # Only a count that runs down the whole list is numbering: "7 dwarfs" is a word.
    counted = len(lines) > 2 and all(
        line.text.lstrip().startswith(f"{count} ") for count, line in enumerate(lines, 1)
    )
    section = ""
    for number, text in lines:
        text = text.strip(" \t,;")
        if text.endswith(":") or re.match(r"#+(?: |$)", text):
            section = text if named_category(text) else ""
            if not section:
                yield _skipped_title(Line(number, text))
            continue
        heading, colon, rest = text.partition(":")
        category = section
        if colon and len(heading) > 1 and named_category(heading):
            category, text = heading, rest
        elif counted:
            text = text.partition(" ")[2].lstrip("-\u2013 ")
        elif row_number := _ROW_NUMBER.match(text):
            text = text[row_number.end() :]
        for position, item in enumerate(items(text)):
            yield Entry(number, item.removeprefix(" and ") if position else item, category)


def _is_title(lines: list[Line]) -> bool:
    """Whether the first of several lines is set apart from the others, as a title is."""
    first, *others = lines[:4]
    if len(list(islice(items(first.text), 2))) > 1 and not _TITLE.search(first.text):
        return False
    if is_bulleted(first):
        return False
    if len(others) > 1 and all(map(is_bulleted, others)):
        return not named_category(first.text)
    above_header = any(letters(line.text.split(",")[0]) in ("word", "words") for line in others)
    gap = any(line.number > first.number + at for at, line in enumerate(others[:2], 1))
    double_spaced = len(others) > 1 and all(
        line.number >= first.number + 2 * at for at, line in enumerate(others, 1)
    )
    set_apart = gap and not double_spaced
    if above_header:
        return bool(_TITLE.search(first.text)) or (set_apart and " " in bare(first.text))
    return set_apart and bool(_TITLE.search(first.text)) and others[0].number > first.number + 1


def _skipped_title(line: Line) -> Remark:
    cause = f"{quoted(line.text.strip(DELIMITERS))} is taken as a title."
    return Remark(line.number, cause, is_loss=False)
