"""The board's squares, from one of the package's layouts or the user's own."""

import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from voice_host.errors import HostError
from voice_host.importing.labels import CHOICES, named_category
from voice_host.importing.text import (
    DELIMITERS,
    Line,
    Misread,
    bare,
    filled_lines,
    harmless,
    items,
    letters,
    quoted,
    read_bytes,
    refusal,
    rows,
    text_lines,
    too_long,
)
from voice_host.rules.category import Category

BUILT_IN = ("full", "short")
MAX_SQUARES = 200

_CATEGORY_HEADINGS = {"category", "categories", "type", "kind", "squaretype"}
_NUMBER_HEADINGS = {"square", "squares", "space", "number", "no", "position", "squarenumber"}
_NUMBER = re.compile(r"(?:square )?[(#]?(\d{1,6})(?:\.0+\b)?\W*", re.IGNORECASE)
_END = re.compile(r"\b(?:start|finish)\b", re.IGNORECASE)
_TITLE = re.compile(r"\b(?:board|layout|pictionary)\b", re.IGNORECASE)


class Square(NamedTuple):
    line: int
    number: int | None  # as the user counted it
    category: Category
    end: str = ""  # "start" or "finish", where the user wrote that


def read_board(name: str) -> tuple[Category, ...]:
    """The squares of "full", "short" or a file. Index 0 is START and the last is FINISH."""
    path = Path(name)
    limit = f"{MAX_SQUARES} squares"
    if name.lower() in BUILT_IN:
        layout = Path(__file__).parent / "layouts" / f"{name.lower()}.txt"
        lines = list(filled_lines(layout.read_text(encoding="utf-8")))
    elif not path.suffix and len(path.parts) < 2 and not os.path.exists(name):  # noqa: PTH110
        raise HostError(f"There is no board {quoted(name)}; choose full or short, or name a file.")
    else:
        lines = text_lines(path, read_bytes(path), limit)
    try:
        squares = list(islice(_squares(lines), MAX_SQUARES + 1))
        _check_numbering(squares)
        board = (Category.ALL_PLAY, *_between_the_ends(squares), Category.ALL_PLAY)
    except Misread as error:
        raise refusal(path, str(error)) from None
    if max(len(squares), len(board)) > MAX_SQUARES:
        raise too_long(path, limit)
    if len(board) == 2:
        raise refusal(path, "has no squares between START and FINISH; write one category a line.")
    return board


def _squares(lines: list[Line]) -> Iterator[Square]:
    for line, cells in _table(lines) or _plain(lines):
        cells = [text for cell in islice(cells, 4 * MAX_SQUARES) if (text := harmless(cell[:999]))]
        named = [cell for cell in cells if not _NUMBER.fullmatch(cell)]
        if len(named) == 2 and sum(bool(_END.search(cell)) for cell in named) == 1:
            cells = _joined_if_one_square(cells, named)
        yield from _squares_in(line, cells)


def _joined_if_one_square(cells: list[str], named: list[str]) -> list[str]:
    """A row such as "START, All Play" describes one square."""
    return [" ".join(cells)] if Category.ALL_PLAY in map(named_category, named) else cells


def _table(lines: list[Line]) -> Iterator[tuple[int, list[str]]] | None:
    """The number and category of each row under a spreadsheet's header, if there is one."""
    for index, line in enumerate(lines[:10]):
        for delimiter in DELIMITERS:
            headings = [letters(cell) for cell in line.text.split(delimiter, 50)]
            if _CATEGORY_HEADINGS.intersection(headings):
                columns = [at for at, name in enumerate(headings) if name in _NUMBER_HEADINGS][:1]
                columns += [at for at, name in enumerate(headings) if name in _CATEGORY_HEADINGS][
                    :1
                ]
                return (
                    (top.number, [cells[at] for at in columns if at < len(cells)])
                    if len(headings) > 1
                    else (top.number, list(items(delimiter.join(cells))))
                    for top, cells in rows(lines[index + 1 :], delimiter)
                )
    return None


def _plain(lines: list[Line]) -> Iterator[tuple[int, list[str]]]:
    for index, (number, text, *_) in enumerate(lines):
        is_comment = text.lstrip().startswith("#") and not text.lstrip()[1:2].isdigit()
        is_title = index == 0 and _TITLE.search(text) and len(list(items(text[:999]))) == 1
        if not (is_comment or is_title or letters(text) in _NUMBER_HEADINGS):
            yield number, list(islice(items(text), 4 * MAX_SQUARES))


def _squares_in(line: int, cells: list[str]) -> Iterator[Square]:
    number = None
    for cell in cells:
        text = cell.strip('"')
        if counted := _NUMBER.match(text):
            if number is not None:
                break
            number, text = int(counted[1]), text[counted.end() :]
        text = bare(text)
        if not text:
            continue
        squares = [_square(line, number, text)]
        if squares == [None]:
            squares = [_square(line, None, part) for part in text.split()]  # P O A D AP
        if None in squares:
            cause = f"{quoted(text)} is not a category; write {CHOICES}, or AP, D, A, P or O."
            raise Misread(line, cause)
        yield from filter(None, squares)
        number = None
    if number is not None:
        raise Misread(line, f"square {number} has no category; write {CHOICES}.")


def _square(line: int, number: int | None, text: str) -> Square | None:
    if end := _END.search(text):
        rest = _END.sub("", text, count=1)
        if not letters(rest) or named_category(rest) is Category.ALL_PLAY:
            return Square(line, number, Category.ALL_PLAY, end[0].lower())
    category = named_category(text)
    # Run together, the letters "A P" would be AP and "P P A" would be Person/Place/Animal.
    is_letters = re.fullmatch(r"\w(?: \w)+", text)
    return Square(line, number, category) if category and not is_letters else None


def _check_numbering(squares: list[Square]) -> None:
    """A skipped or repeated number means that the layout is not the one in the box."""
    offset = None
    for index, square in enumerate(squares):
        if square.number is not None:
            if offset is not None and square.number != index + offset:
                cause = f"square {square.number} stands where {index + offset} should be"
                raise Misread(square.line, f"{cause}; list every square once, in order.")
            offset = square.number - index


def _between_the_ends(squares: list[Square]) -> list[Category]:
    """Where START or FINISH is not written, an ALL PLAY at that end is taken for it."""
    if squares and squares[0].category is Category.ALL_PLAY and squares[0].end != "finish":
        squares = squares[1:]
    if squares and squares[-1].category is Category.ALL_PLAY and squares[-1].end != "start":
        squares = squares[:-1]
    for square in squares:
        if square.end:
            place = "first" if square.end == "start" else "last"
            raise Misread(square.line, f"{square.end.upper()} must be the {place} square; move it.")
    return [square.category for square in squares]
