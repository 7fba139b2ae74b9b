"""The lines of a workbook or a Word document. A document's styles are written as Markdown."""

import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from voice_host.importing.text import MAX_LINES, Line, read_bytes, refusal, text_lines

_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip, and Office's older or locked files
MAX_UNPACKED_MEGABYTES = 40
MAX_CELLS = 5_000_000  # with the empty ones, for each of which calamine takes memory

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d+)"[^<>]*+(?<!/)>')
_TOO_WIDE = "has too many rows or columns; copy its words into a new file."


class Sheet(NamedTuple):
    name: str  # empty for a file that has no other
    lines: list[Line]
    is_hidden: bool = False


def sheets_of(path: Path, limit: str) -> list[Sheet]:
    if not (data := read_bytes(path)).startswith(_SIGNATURES):
        return [Sheet("", text_lines(path, data, limit))]
    from python_calamine import CalamineError, PasswordError

    locked = refusal(path, "is locked with a password; save a copy without one.")
    try:
        names = _unpacked(path, data) if data.startswith(b"PK") else []
        if any(name.startswith("word/") for name in names):
            return [Sheet("", _filled(path, _document(data)))]
        if not names and "EncryptedPackage".encode("utf-16-le") in data:
            raise locked
        return list(_workbook(path, data))
    except PasswordError:
        raise locked from None
    except (CalamineError, BadZipFile, zlib.error, EOFError, OSError, RuntimeError, LookupError,
            SyntaxError, ValueError, AttributeError):  # fmt: skip
        cause = "is damaged, or of a kind that is not read; save it as .xlsx, .docx, CSV or text."
        raise refusal(path, cause) from None


def _unpacked(path: Path, data: bytes) -> list[str]:
    with ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 2**20:
            limit = f"the limit of {MAX_UNPACKED_MEGABYTES} MB"
            raise refusal(path, f"unpacks to more than {limit}; save it as CSV or as text.")
        for part in archive.infolist():
            with archive.open(part) as file:  # reading also checks the size that it claims
                xml = file.read(part.file_size + 1)
            if xml.count(b"</w:p>") > MAX_LINES:
                raise refusal(path, _TOO_WIDE)
            cells = _FILLED_CELL.findall(xml)
            widths = (26 ** len(name[1:]) * (name[0] - ord("@")) for name, _ in cells)
            if cells and max(widths) * max(int(row) for _, row in cells) > MAX_CELLS:
                raise refusal(path, _TOO_WIDE)
        return archive.namelist()


def _workbook(path: Path, data: bytes) -> Iterator[Sheet]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(BytesIO(data))
    for about in book.sheets_metadata:
        sheet = book.get_sheet_by_name(about.name)
        if sheet.height * sheet.width > MAX_CELLS:
            raise refusal(path, _TOO_WIDE)
        rows = enumerate(sheet.to_python(), (sheet.start or (0, 0))[0] + 1)
        lines = _filled(path, (_row(number, [*map(_cell, cells)]) for number, cells in rows))
        yield Sheet(about.name, lines, about.visible != SheetVisibleEnum.Visible)


def _cell(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _document(data: bytes) -> Iterator[Line]:
    from docx import Document
    from docx.table import Table

    document = Document(BytesIO(data))
    styles = {style.style_id: style.name or "" for style in document.styles}
    number = 0
    for block in document.iter_inner_content():
        if isinstance(block, Table):
            for row in block.rows:
                number += 1
                merged = {cell._tc: cell.text for cell in row.cells}  # each of them once
                yield _row(number, [*merged.values()])
            number += 1
            continue
        style, form = styles.get(block._p.style, ""), "{}"
        if style.startswith(("Heading", "Title", "Subtitle")):
            form = "# {}"
        elif (listed := getattr(block._p.pPr, "numPr", None)) is not None or "List " in style:
            depth = getattr(getattr(listed, "ilvl", None), "val", 0)
            form = "  " * min(depth, 9) + "- {}"
        elif {run.bold for run in block.runs if run.text.strip()} == {True}:
            form = "**{}**"
        for text in block.text.split("\n"):
            number += 1
            yield Line(number, text.strip() and form.format(text.rstrip()))


def _row(number: int, cells: list[str]) -> Line:
    return Line(number, "\t".join(cells), cells=tuple(cells))


def _filled(path: Path, lines: Iterator[Line]) -> list[Line]:
    filled = list(islice((line for line in lines if line.text.strip()), MAX_LINES + 1))
    if len(filled) > MAX_LINES:
        raise refusal(path, _TOO_WIDE)
    return filled
