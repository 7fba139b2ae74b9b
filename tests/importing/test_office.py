"""Workbooks and documents. All are model-written."""

from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import pytest

from testbed.workbooks import write_workbook
from voice_host.errors import HostError
from voice_host.importing.word_list.reading import read_list
from voice_host.rules.category import Category

HERE = Path(__file__).parent
THREE = ["kite", "tractor", "snowman"]


def texts(path):
    return [word.text for word in read_list(path).words]


@pytest.mark.parametrize("suffix", [".xlsx", ".ods"])
@pytest.mark.parametrize(
    "sheets",
    [
        {"Sheet1": [["kite"], ["tractor"], ["snowman"]], "Sheet2": []},
        {"Sheet1": [["kite", "tractor", "snowman"]]},
        {"Easy": [["kite"], ["tractor"]], "Hard": [["snowman"]]},
        {"List": [[], [None, "Game night"], [], *([None, word] for word in THREE)]},
        {
            "Art": [
                ["Year 4 words"],
                ["Mrs Lee"],
                ["No.", "Key word"],
                *enumerate(THREE, 1),
                ["Total", 3],
            ]
        },
        {"A": [["Week 1", "Week 2"], ["kite", "tractor"], ["snowman"]], "Scores": [["Red", 3]]},
        {"A": [["Word"], *zip(THREE)], "B": [["Bring pens and paper."], ["Start at seven."]]},
    ],
)
def test_a_workbook_gives_its_words(tmp_path, suffix, sheets):
    write_workbook(path := tmp_path / f"words{suffix}", sheets)
    assert texts(path) == THREE


def test_an_old_workbook_is_read_whatever_its_name(tmp_path):
    (path := tmp_path / "words.csv").write_bytes((HERE / "office/excel-97.xls").read_bytes())
    assert texts(path) == THREE


def test_a_cell_is_one_word_and_a_number_stays_whole(tmp_path):
    rows = [["Word", "Hint"], ["Paris, France", "a city"], [1984, "a book"], ["owl", "a bird"]]
    write_workbook(path := tmp_path / "words.xlsx", {"Sheet1": rows})
    assert texts(path) == ["Paris, France", "1984", "owl"]


def test_only_a_sheet_named_as_a_category_gives_one_and_a_hidden_one_is_named(tmp_path):
    sheets = {"Animals": [["owl"]], "Farm": [["tractor"]], "Old": [["kite"]]}
    write_workbook(path := tmp_path / "words.xlsx", sheets, hidden=["Old"])
    found = read_list(path)
    assert [(word.text, word.category) for word in found.words] == [
        ("owl", Category.PERSON_PLACE_ANIMAL),
        ("tractor", None),
    ]
    assert [problem.sheet for problem in found.problems] == ['"Old"']


@pytest.mark.parametrize(
    "blocks",
    [
        [("Party", "Title"), "Cut these out and put them in a hat.", [THREE]],
        [("Easy", "Heading 1"), ("kite", "List Number"), ("tractor", "List Number"),
         ("Hard", "Heading 1"), ("snowman", "List Bullet"), "Have fun!"],
        ["Drawing words", "Mrs Lee", "", *THREE],
        ["Pictionary", "kite, tractor, snowman"],
        [[["Word", "Meaning"], ["kite", "a toy"], ["tractor", "a farm vehicle"]],
         ("Extra", "Heading 2"), [["No.", "Word"], ["1", "snowman"]], "Table 2: more words"],
    ],
)  # fmt: skip
def test_a_document_gives_its_words(tmp_path, blocks):
    document = docx.Document()
    for block in blocks:
        if isinstance(block, list):
            table = document.add_table(0, len(block[0]))
            for row in block:
                for cell, text in zip(table.add_row().cells, row, strict=True):
                    cell.text = text
        else:
            document.add_paragraph(*(block if isinstance(block, tuple) else [block]))
    document.save(path := tmp_path / "words.docx")
    assert texts(path) == THREE


def test_a_locked_workbook():
    with pytest.raises(HostError, match="locked with a password; save a copy without one"):
        read_list(HERE / "office/locked.xlsx")


@pytest.mark.parametrize(
    ("part", "piece", "times", "cause"),
    [
        ("xl/worksheets/1.xml", b" ", 41 * 2**20, "unpacks to more than the limit of 40 MB"),
        ("xl/worksheets/1.xml", b'<c r="XFD1048576"><v>1</v></c>', 1, "too many rows or columns"),
        ("word/document.xml", b"<w:p></w:p>", 200_001, "too many rows or columns"),
        ("photo.jpg", b"kite", 1, "of a kind that is not read; save it as"),
    ],
)
def test_a_zip_that_is_too_large_or_something_else(tmp_path, part, piece, times, cause):
    with ZipFile(path := tmp_path / "words.xlsx", "w", ZIP_DEFLATED) as archive:
        archive.writestr(part, piece * times)
    with pytest.raises(HostError, match=cause):
        read_list(path)


@pytest.mark.parametrize(
    "name", ["messy-lists/workbook.xlsx", "messy-lists/document.docx", "office/excel-97.xls"]
)
def test_a_damaged_file_is_read_or_refused_with_a_remedy(tmp_path, name):
    chance, path, refusals = Random(4), tmp_path / "words", []
    for _ in range(40):
        data = bytearray((HERE / name).read_bytes())
        at = chance.randrange(8, len(data))
        data[at : at + chance.choice([4, len(data)])] = chance.randbytes(4)
        path.write_bytes(data)
        try:
            read_list(path)
        except HostError as error:
            refusals.append(str(error))
    assert len(refusals) > 10
    assert all("; " in refusal or "Write one word" in refusal for refusal in refusals)
