"""Writes the least that makes an .xlsx or an .ods file."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

Cell = str | int | None
Sheets = Mapping[str, Sequence[Sequence[Cell]]]


def write_workbook(path: Path, sheets: Sheets, hidden: Collection[str] = ()) -> None:
    parts = _open_document(sheets) if path.suffix == ".ods" else _excel(sheets, hidden)
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)


def _excel(sheets: Sheets, hidden: Collection[str]) -> dict[str, str]:
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    parts, names, links = {}, "", ""
    for at, (name, rows) in enumerate(sheets.items(), 1):
        state = "hidden" if name in hidden else "visible"
        names += f'<sheet name="{name}" sheetId="{at}" state="{state}" r:id="s{at}"/>'
        links += f'<Relationship Id="s{at}" Type="{kind}/worksheet" Target="worksheets/{at}.xml"/>'
        body = "".join(_excel_row(number, row) for number, row in enumerate(rows, 1))
        parts[f"xl/worksheets/{at}.xml"] = f"<worksheet><sheetData>{body}</sheetData></worksheet>"
    book = f'<Relationship Id="b" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
    return parts | {
        "_rels/.rels": f"<Relationships>{book}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets>{names}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }


def _excel_row(number: int, row: Sequence[Cell]) -> str:
    cells = ""
    for column, cell in zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", row, strict=False):
        if isinstance(cell, str):
            cells += f'<c r="{column}{number}" t="inlineStr"><is><t>{escape(cell)}</t></is></c>'
        elif cell is not None:
            cells += f'<c r="{column}{number}"><v>{cell}</v></c>'
    return f'<row r="{number}">{cells}</row>' if cells else ""


def _open_document(sheets: Sheets) -> dict[str, str]:
    def row(cells: Sequence[Cell]) -> str:
        form = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
        texts = (form.format(escape(str(it))) if it else "<table:table-cell/>" for it in cells)
        return f"<table:table-row>{''.join(texts) or '<table:table-cell/>'}</table:table-row>"

    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(row, rows))}</table:table>'
        for name, rows in sheets.items()
    )
    return {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f"<office:document-content>{tables}</office:document-content>",
    }
