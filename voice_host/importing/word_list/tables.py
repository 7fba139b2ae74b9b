"""The rows of a list with columns."""

import re
from collections.abc import Iterator

from voice_host.importing import text as plain
from voice_host.importing.labels import heading_label, label_of
from voice_host.importing.text import Line, letters, quoted
from voice_host.importing.word_list import columns
from voice_host.importing.word_list.columns import DETAILS, NAME_THEM
from voice_host.importing.word_list.rows import MARKED_HEADING, SAMPLE, Cells, Notice, Row
from voice_host.importing.word_list.splitting import commas_separate, several, without_notes

HEADER_WITHIN = 20  # lines
WIDEST = 200  # columns that are looked at

_NO_ROW = re.compile(r"\W*Total\W+\d+\W*$|#[a-z ]+:")


def table_rows(lines: list[Line]) -> Iterator[Row | Notice] | None:
    """None if the lines are not a table. The delimiter is the one that most lines have."""
    sample = [line._replace(text=line.text[:2000]) for line in lines[:SAMPLE]]
    unquoted = [re.sub('"[^"]*"', "", line.text) for line in sample]
    delimiter = max(plain.DELIMITERS, key=lambda mark: sum(mark in text for text in unquoted))
    starts, cells = zip(*plain.rows(sample, delimiter), strict=True)
    table = [[plain.bare(cell[:500]) for cell in row[:WIDEST]] for row in cells]
    sizes = [sum(map(bool, row)) for row in table]
    for at, line in enumerate(starts[:HEADER_WITHIN]):
        is_widest = max(sizes[:at], default=0) < max(2, sizes[at] - 1)
        is_apart = at > 0 and line.number - starts[at - 1].number > 1
        if columns.is_header(line, table[at : at + 50], on_top=is_widest + is_apart + (at < 4) > 1):
            return _rows(lines, delimiter, columns.by_names(line, table[at:]), table[at], line)
    is_typed = delimiter == "," and ", " in unquoted[-1]
    kinds = columns.by_cells(lines[0], table, is_typed=is_typed)
    return _rows(lines, delimiter, kinds, [""] * len(kinds), None) if kinds else None


def _rows(
    lines: list[Line], delimiter: str, kinds: list[str], names: list[str], header: Line | None
) -> Iterator[Row | Notice]:
    top, last = (header or lines[0]).number, len(kinds) - 1
    yield from (Row(line) for line in lines if line.number < top)
    for number, (kind, name) in enumerate(zip(kinds, names, strict=True), 1):
        use = f"gives the {kind}" if kind in DETAILS else "is ignored"
        if kind not in ("word", "number") and not (header and kind in DETAILS):
            remedy = 'name it "word" or "hint"' if header else NAME_THEM
            cause = f"column {quoted(name) if name else number} {use}; to change that, {remedy}."
            yield Notice(top, cause, is_warning=kind in ("unknown", "hint"))
    if kinds == ["word", "word"] and not header:
        yield Notice(top, f"both columns are taken as words; to change that, {NAME_THEM}.")
    labels = {at: heading_label(names[at]) for at, kind in enumerate(kinds) if kind == "word"}
    details = {kind: kinds.index(kind) for kind in kinds if kind in DETAILS}
    # Two sheets that were pasted together have the header twice.
    body = [line for line in lines if line.number >= top and line.text != (header and header.text)]
    first_rows = plain.rows(body[:SAMPLE], delimiter)
    sample = (cells[at] for _, cells in first_rows for at in labels if at < len(cells))
    commas = commas_separate([cell[:2000] for cell in sample if cell])
    name = letters(names[min(labels)])
    is_whole = name in ("word", "phrase", "title", "name") if header else [*labels] == [0]
    for line, cells in plain.rows(body, delimiter):
        filled = [cell for cell in cells if cell.strip()] or [""]
        cells += [""] * (last + 1 - len(cells))
        is_heading = len(filled) == 1 and (
            MARKED_HEADING.match(filled[0]) or (0 not in labels and label_of(cells[0]))
        )
        if is_heading or _NO_ROW.match(line.text):
            yield Row(line)
            continue
        if last in labels and not is_whole:
            cells[last:] = ["\t".join(cells[last:]).rstrip("\t")]
        if surplus := "".join(cells[last + 1 :]).strip():
            cause = "is beyond the last column; put quotes around a cell that has commas in it."
            yield Notice(line.number, f"{quoted(surplus)} {cause}")
        beside = {kind: cells[at] for kind, at in details.items()}
        words = tuple(
            without_notes(Cells(word, **beside, label=label))
            for at, label in labels.items()
            for word in ([cells[at]] if is_whole else several(cells[at], commas=commas))
            if word.strip()
        )
        if words or re.search(r"[^\W\d]", "".join(beside.values()) if filled[1:] else filled[0]):
            yield Row(line, words or (Cells(""),), has_more=len(filled) > 1)
