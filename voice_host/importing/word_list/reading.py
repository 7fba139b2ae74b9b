"""A user's own list of words: a file's lines become rows, and the rows that are not odd, words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import groupby
from pathlib import Path

from voice_host.deck.word import Word
from voice_host.importing import labels
from voice_host.importing import text as plain
from voice_host.importing.labels import Label, heading_label, is_a, label_of
from voice_host.importing.own_word import MAX_CHARACTERS, Unusable, own_word
from voice_host.importing.text import Line, Misread, bare, harmless, letters, quoted
from voice_host.importing.word_list.lines import line_rows
from voice_host.importing.word_list.marks import unpasted
from voice_host.importing.word_list.odd import odd_rows
from voice_host.importing.word_list.office import Sheet, sheets_of
from voice_host.importing.word_list.rows import SAMPLE, Cells, Finding, Row, is_prose, is_sentence
from voice_host.importing.word_list.tables import table_rows

MAX_WORDS = 100_000
MAX_HINT_CHARACTERS = 200  # it is spoken while the table waits
MAX_ALSO_ACCEPTED = 20

_LIMIT = f"{MAX_WORDS:,} words"
_IS_A_NOTE = "is taken as a note, as is any like it; to keep a row whole, put quotes around it."
# What is left in a word when a layout was not understood.
_CODE = re.compile(r"[<{}|\\]|\w{3}[#=*&@$%+^~:;]\w")
_LEFT_OVER = re.compile(rf"{_CODE.pattern}|[\[\]]|[-(=/*]$|\([^)]*$|^[^(]*\)|^\(|, | - | #")


@dataclass
class WordList:
    words: tuple[Word, ...] = ()  # at least one, each once
    places: list[tuple[str, int]] = field(default_factory=list)  # each word's sheet and line
    problems: list[Finding] = field(default_factory=list)  # one for each thing that is left out
    notes: list[Finding] = field(default_factory=list)  # on the layout
    repeats: list[Finding] = field(default_factory=list)


def read_list(path: Path) -> WordList:
    found, words = WordList(), dict[str, Word]()
    levels: list[str | None] = []
    has_notes = False
    for count, (sheet, line, cells) in enumerate(_all_cells(path, found)):
        if count >= plain.MAX_LINES:
            raise plain.too_long(path, _LIMIT)
        try:
            word, level, doubts = _word(cells)
        except Unusable as error:
            found.problems.append(Finding(line, str(error), sheet=sheet))
            continue
        if (first := words.setdefault(word.key, word)) is word:
            found.places.append((sheet, line))
            levels.append(level)
        else:
            found.repeats.append(Finding(line, "a repeat is left out.", sheet=sheet))
            if replace(word, text=first.text) not in (first, own_word(first.text)):
                doubts.append("this is a repeat with other details; the first is used.")
        if cells.note and not has_notes:
            has_notes, cause = True, f"{quoted(cells.note)} {_IS_A_NOTE}"
            found.notes.append(Finding(line, cause, is_warning=False, sheet=sheet))
        found.notes += (Finding(line, doubt, sheet=sheet) for doubt in doubts)
    if len(words) > MAX_WORDS:
        raise plain.too_long(path, _LIMIT)
    if not words:
        causes = (f"Line {problem.line}: {problem.cause}" for problem in found.problems)
        remedy = next(causes, "Write one word on each line.")
        raise plain.refusal(path, f"has no words that can be used. {remedy}")
    found.words = tuple(_rated(list(words.values()), levels) if any(levels) else words.values())
    return found


def _rated(words: list[Word], levels: list[str | None]) -> Iterator[Word]:
    """Where a list calls some words easy, all the others are too hard for a child."""
    hard = {"hard", "medium", None} if "easy" in levels else {"hard"}
    for word, level in zip(words, levels, strict=True):
        yield replace(word, easy=level == "easy", rated_hard=level in hard)


def _all_cells(path: Path, found: WordList) -> Iterator[tuple[str, int, Cells]]:
    """With each word's sheet and line. What is not taken as words is recorded in `found`."""
    sheets = [sheet for sheet in sheets_of(path, _LIMIT) if sheet.lines]
    for sheet in sheets:
        name = quoted(sheet.name) if len(sheets) > 1 else ""
        try:
            is_notes = is_a("no words", sheet.name) or all(
                is_sentence(it.text) for it in sheet.lines
            )
            if name and (sheet.is_hidden or is_notes):
                raise Misread(1, "it is hidden or holds notes; to keep it, save it as a file.")
            read = list(_rows(unpasted(sheet.lines)))
            _refuse_codes([row for row in read[:SAMPLE] if isinstance(row, Row) and row.words])
        except Misread as error:
            if not name:
                raise plain.refusal(path, str(error)) from None
            cause = f"the sheet is left out, as {error.cause}"
            found.problems.append(Finding(error.line, cause, sheet=name))
            continue
        found.notes += (note._replace(sheet=name) for note in read if isinstance(note, Finding))
        if rows := [row for row in read if isinstance(row, Row)]:
            yield from _kept(rows, sheet, name, found)


def _rows(lines: list[Line]) -> Iterator[Row | Finding]:
    """A document or a page of Markdown may have several tables, with text between them."""
    is_ruled = any(line.text[0] == "|" and line.underlined for line in lines)
    for _, part in groupby(lines, lambda it: it.text[0] == "|" if is_ruled else bool(it.cells)):
        yield from table_rows(lines := list(part)) or line_rows(lines)


def _refuse_codes(rows: list[Row]) -> None:
    """Most of the words would be junk if they still held a mark that no rule knows."""
    coded = [row.line for row in rows if _CODE.search(row.words[0].word[:200])]
    if len(coded) > max(1, len(rows) / 2):
        cause = "is in a layout that is not understood; write just one word on each line."
        raise Misread(coded[0].number, f"{quoted(coded[0].text)} {cause}")


def _kept(
    rows: list[Row], sheet: Sheet, name: str, found: WordList
) -> Iterator[tuple[str, int, Cells]]:
    """A run of headings takes the place of as many before it, so that they can be nested."""
    (odd, doubtful), headings = odd_rows(rows), list[Label]()
    outer = section = label_of(sheet.name) or Label()
    run, is_advice = 0, False
    for at, (line, words, _) in enumerate(rows):
        text = line.text.strip(plain.DELIMITERS + " ").removeprefix("# ")
        if words and at not in odd and not (is_advice and is_prose(text)):
            if at in doubtful:
                cause = "is a little unlike the rest, but is kept; delete it if it is not a word."
                found.notes.append(Finding(line.number, f"{quoted(text)} {cause}", sheet=name))
            for cells in words:
                yield name, line.number, cells._replace(label=cells.label.within(section))
            run = 0
            continue
        if words and not label_of(text):
            cause = "is left out, as it is unlike the rest; to keep it, put quotes around it."
            found.problems.append(Finding(line.number, f"{quoted(text)} {cause}", sheet=name))
        else:
            remedy = "; to keep it, put quotes around it" if words else " or a comment"
            cause = f"is taken as a heading{remedy}."
            found.notes.append(Finding(line.number, f"{quoted(text)} {cause}", False, name))
        if not words or label_of(text) or not is_prose(text):
            run += 1
            headings = [heading_label(text), *headings[: run - 1], *headings[run:]][:9]
            section = reduce(Label.within, [*headings, outer])
            is_advice = is_a("no words", text.strip("#*: "))


def _word(cells: Cells) -> tuple[Word, str | None, list[str]]:
    """The word, its level, and what was wrong with its other cells, which never costs the word."""
    word, doubts = own_word(cells.word), []
    if _LEFT_OVER.search(word.text) and '"' not in cells.word:
        doubts.append(f"{quoted(word.text)} is taken whole; mend it if it is not one word to draw.")
    if cells == Cells(cells.word):  # the usual word has no other cells
        return word, None, doubts
    label = label_of(cells.category) or Label(labels.named_category(cells.category))
    if not (label.category or label.level) and letters(cells.category) not in ("", "any", "none"):
        doubts.append(f"{quoted(cells.category)} is not a category; write {labels.CHOICES}.")
    level = "easy" if is_a("yes", cells.level.strip()) else labels.named_level(cells.level)
    label = Label(label.category, level or label.level).within(cells.label)
    mark = harmless(cells.all_play[:1000])
    if not (is_a("yes", mark) or is_a("no", mark)):
        doubts.append(f"{quoted(mark)} is taken as no for all play; write yes or no.")
    told = harmless(cells.hint[:1000]), harmless(cells.meaning[:1000])
    hint, meaning = ("" if len(text) > MAX_HINT_CHARACTERS else text for text in told)
    if (hint, meaning) != told:
        doubts.append(f"the meaning or hint is ignored; keep to {MAX_HINT_CHARACTERS} characters.")
    # A slash separates only when it stands apart, for the sake of AC/DC.
    parts = re.split(r"[,;|\n]| / ", cells.also_accept[:5000])
    answers = [*dict.fromkeys(bare(part.strip()) for part in parts if re.search(r"[^\W_]", part))]
    kept = tuple(answer for answer in answers if len(answer) <= MAX_CHARACTERS)[:MAX_ALSO_ACCEPTED]
    if len(kept) < len(answers):
        limit = f"{MAX_ALSO_ACCEPTED}, of {MAX_CHARACTERS} characters each"
        doubts.append(f"some answers are ignored; accept at most {limit}.")
    word = replace(
        word,
        category=label.category,
        all_play=is_a("yes", mark),
        hint=hint or word.hint,
        meaning=meaning or word.meaning,
        also_accept=kept or word.also_accept,
    )
    return word, label.level, doubts
