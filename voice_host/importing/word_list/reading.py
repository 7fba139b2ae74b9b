"""A user's own list of words: a file's lines become rows, and the rows that are not odd, words."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

from voice_host.deck.word import Word
from voice_host.importing import text as plain
from voice_host.importing.labels import is_a, label_of
from voice_host.importing.own_word import Unusable, own_word
from voice_host.importing.text import Line, Misread, quoted
from voice_host.importing.word_list.cells import CODE, Outline, word_from
from voice_host.importing.word_list.lines import line_rows
from voice_host.importing.word_list.marks import unpasted
from voice_host.importing.word_list.odd import odd_rows
from voice_host.importing.word_list.office import Sheet, sheets_of
from voice_host.importing.word_list.rows import (
    SAMPLE,
    Cells,
    Notice,
    Row,
    is_prose,
    is_sentence,
)
from voice_host.importing.word_list.tables import table_rows

MAX_WORDS = 100_000

_LIMIT = f"{MAX_WORDS:,} words"
_QUOTE_IT = "to keep it, put quotes around it."
_LEFT_OUT = f"is left out, as it is unlike the rest; {_QUOTE_IT}"
_KEPT = "is a little unlike the rest, but is kept; delete it if it is not a word."
_IS_A_CHAT = "this is a chat, in which talk may pass for words; read them with --list."
_IS_A_NOTE = "is taken as a note, as is any like it; to keep a row whole, put quotes around it."

Placed = tuple[str, int, Cells]  # with its sheet and line


@dataclass
class WordList:
    words: tuple[Word, ...] = ()  # at least one, each once
    places: list[tuple[str, int]] = field(default_factory=list)  # each word's sheet and line
    problems: list[Notice] = field(default_factory=list)  # one for each thing that is left out
    notes: list[Notice] = field(default_factory=list)  # on the layout
    repeats: list[Notice] = field(default_factory=list)


def read_list(path: Path) -> WordList:
    found, words = WordList(), dict[str, Word]()
    levels: list[str | None] = []
    has_notes = False
    for count, (sheet, line, cells) in enumerate(_all_cells(path, found)):
        if count >= plain.MAX_LINES:
            raise plain.too_long(path, _LIMIT)
        try:
            word, level, doubts = word_from(cells)
        except Unusable as error:
            found.problems.append(Notice(line, str(error), sheet=sheet))
            continue
        if (first := words.setdefault(word.key, word)) is word:
            found.places.append((sheet, line))
            levels.append(level)
        else:
            found.repeats.append(Notice(line, "a repeat is left out.", sheet=sheet))
            if replace(word, text=first.text) not in (first, own_word(first.text)):
                doubts.append("this is a repeat with other details; the first is used.")
        if cells.note and not has_notes:
            has_notes, cause = True, f"{quoted(cells.note)} {_IS_A_NOTE}"
            found.notes.append(Notice(line, cause, is_warning=False, sheet=sheet))
        found.notes += (Notice(line, doubt, sheet=sheet) for doubt in doubts)
    if len(words) > MAX_WORDS:
        raise plain.too_long(path, _LIMIT)
    if not words:
        causes = (f"Line {problem.line}: {problem.cause}" for problem in found.problems)
        remedy = next(causes, "Write one word on each line.")
        raise plain.refusal(path, f"has no words that can be used. {remedy}")
    found.words = tuple(_rated(list(words.values()), levels))
    return found


def _rated(words: list[Word], levels: list[str | None]) -> Iterator[Word]:
    """Where a list calls some words easy, all the others are too hard for a child."""
    hard = {"hard", "medium", None} if "easy" in levels else {"hard"}
    for word, level in zip(words, levels, strict=True):
        is_easy, is_hard = level == "easy", level in hard
        yield replace(word, easy=is_easy, rated_hard=is_hard) if is_easy or is_hard else word


def _all_cells(path: Path, found: WordList) -> Iterator[Placed]:
    """What is not taken as words is recorded in `found`."""
    sheets = [sheet for sheet in sheets_of(path, _LIMIT) if sheet.lines]
    for sheet in sheets:
        name = quoted(sheet.name) if len(sheets) > 1 else ""
        try:
            if name and (sheet.is_hidden or _holds_notes(sheet)):
                raise Misread(1, "it is hidden or holds notes; to keep it, save it as a file.")
            read = list(_rows(unpasted(sheet.lines)))
            _refuse_codes([row for row in read[:SAMPLE] if isinstance(row, Row) and row.words])
        except Misread as error:
            if not name:
                raise plain.refusal(path, str(error)) from None
            cause = f"the sheet is left out, as {error.cause}"
            found.problems.append(Notice(error.line, cause, sheet=name))
            continue
        found.notes += (note._replace(sheet=name) for note in read if isinstance(note, Notice))
        if rows := [row for row in read if isinstance(row, Row)]:
            yield from _kept(rows, sheet.name, name, found)


def _holds_notes(sheet: Sheet) -> bool:
    is_named = is_a("no words", sheet.name) or is_a("no words", sheet.lines[0].text[:200].strip())
    return is_named or all(is_sentence(line.text) for line in sheet.lines)


def _rows(lines: list[Line]) -> Iterator[Row | Notice]:
    """A document or a page of Markdown may have several tables, with text between them."""
    is_ruled = any(line.text[0] == "|" and line.underlined for line in lines)
    for _, part in groupby(lines, lambda it: it.text[0] == "|" if is_ruled else bool(it.cells)):
        yield from table_rows(lines := list(part)) or line_rows(lines)


def _refuse_codes(rows: list[Row]) -> None:
    """Most of the words would be junk if they still held a mark that no rule knows."""
    coded = [row.line for row in rows if CODE.search(row.words[0].word[:200])]
    if len(coded) > max(1, len(rows) / 2):
        cause = "is in a layout that is not understood; write just one word on each line."
        raise Misread(coded[0].number, f"{quoted(coded[0].text)} {cause}")


def _kept(rows: list[Row], title: str, sheet: str, found: WordList) -> Iterator[Placed]:
    """The words of the rows that are not odd, each with what its headings say."""
    odd, doubtful = odd_rows(rows)
    outline = Outline(title)
    if any(row.line.is_message for row in rows):
        found.notes.append(Notice(rows[0].line.number, _IS_A_CHAT, sheet=sheet))
    for at, (line, words, _) in enumerate(rows):
        text = line.text.strip(plain.DELIMITERS + " ").removeprefix("# ")
        if words and at not in odd and not outline.is_advice(text):
            if at in doubtful:
                found.notes.append(Notice(line.number, f"{quoted(text)} {_KEPT}", sheet=sheet))
            for cells in words:
                yield sheet, line.number, outline.labelled(cells)
        elif words and not label_of(text):
            found.problems.append(Notice(line.number, f"{quoted(text)} {_LEFT_OUT}", sheet=sheet))
            if not is_prose(text):
                outline.add(text)
        else:
            cause = f"is taken as a heading{f'; {_QUOTE_IT}' if words else ' or a comment.'}"
            found.notes.append(Notice(line.number, f"{quoted(text)} {cause}", False, sheet))
            outline.add(text)
