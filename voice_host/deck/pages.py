"""What the printed cards and the printed board share: paper, font and colours."""

import re
from dataclasses import dataclass
from importlib.resources import as_file, files

from fpdf import FPDF

from voice_host.rules.category import Category

# Lengths are in points.
MARGIN = 28  # which any printer can reach
LEADING = 1.05

# Pale, so that black stands out on them. A category's name is always printed with its colour.
TINTS = {
    Category.PERSON_PLACE_ANIMAL: (255, 238, 140),
    Category.OBJECT: (180, 215, 255),
    Category.ACTION: (255, 205, 150),
    Category.DIFFICULT: (185, 230, 185),
    Category.ALL_PLAY: (255, 190, 195),
}

# A program that saves the PDF again adds its own name here, or a second ending.
_OUR_DETAILS = re.compile(rb"<<\n/CreationDate \([^)]*\)\n/Title \(Pictionary (cards|board)\)\n>>")


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float


def new_pdf(title: str, paper: str) -> FPDF:
    """`paper` is "a4" or "letter"."""
    pdf = FPDF(unit="pt", format=paper)
    pdf.set_title(title)
    pdf.set_lang("en")
    pdf.set_margin(MARGIN)
    pdf.set_auto_page_break(False)
    pdf.c_margin = 0
    pdf.alias_nb_pages("")  # or a word with "{nb}" in it would show the count of pages
    with as_file(files("font_source_sans_pro") / "files" / "SourceSansPro-Bold.ttf") as font:
        pdf.add_font("cards", fname=font)
    pdf.set_font("cards")
    return pdf


def is_our_pdf(pdf: bytes) -> bool:
    """Whether it is cards or a board, just as they were written."""
    ends_once = pdf.rstrip().endswith(b"%%EOF") and pdf.count(b"%%EOF") == 1
    return ends_once and b"SourceSansPro" in pdf and _OUR_DETAILS.search(pdf) is not None


def label(category: Category) -> str:
    return category.title.replace("/Animal", "/\nAnimal")


def write(pdf: FPDF, text: str, size: float, box: Box) -> None:
    """From the box's left edge, and centred from top to bottom."""
    pdf.set_font_size(size)
    lines = text.split("\n")
    top = box.y + (box.height - len(lines) * size * LEADING) / 2
    for index, line in enumerate(lines):
        pdf.text(box.x, top + (index * LEADING + 0.8) * size, line)
