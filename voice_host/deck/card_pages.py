"""Numbered cards to cut out, as a PDF."""

from dataclasses import dataclass

from anyascii import anyascii
from fpdf.enums import MethodReturnValue
from fpdf.fonts import TTFFont

from voice_host.deck.cards import LINES, Card, line_number
from voice_host.deck.pages import LEADING, MARGIN, TINTS, Box, label, new_pdf, write
from voice_host.deck.piles import Pile
from voice_host.rules.category import Category

# Lengths are in points. They are for ordinary print, and large print doubles them.
PADDING = 4
HEADING_HEIGHT = 18
LABEL_WIDTH = 58
MARK_WIDTH = 38
WORD_SIZE = 16
LABEL_SIZE = 8
PLAIN = (235, 235, 235)  # the tint of a line that claims no category
MAX_PRINTED_CHARACTERS = 160  # spelling out another script can multiply a word's length


@dataclass(frozen=True)
class Document:
    pdf: bytes
    pages: int
    respelled: dict[str, str]  # each word that the font cannot show, and what stands for it


def print_cards(pile: Pile, paper: str, large: bool) -> Document:
    """`paper` is "a4" or "letter"."""
    sheets = Sheets(paper, scale=2 if large else 1)
    columns, rows = (1, 3) if large else (2, 5)
    width, height = sheets.pdf.epw / columns, (sheets.pdf.h - 2 * MARGIN) / rows
    for index, card in enumerate(pile.cards):
        row, column = divmod(index % (columns * rows), columns)
        if row == column == 0:
            sheets.pdf.add_page()
        box = Box(MARGIN + column * width, MARGIN + row * height, width, height)
        sheets.draw_card(card, index + 1, pile.code, box)
    return Document(bytes(sheets.pdf.output()), sheets.pdf.pages_count, sheets.respelled)


class Sheets:
    def __init__(self, paper: str, scale: int) -> None:
        self.scale = scale
        self.respelled: dict[str, str] = {}
        self.pdf = new_pdf("Pictionary cards", paper)
        assert isinstance(self.pdf.current_font, TTFFont)
        self.glyphs = frozenset(map(chr, self.pdf.current_font.cmap))

    def draw_card(self, card: Card, number: int, code: str, box: Box) -> None:
        padding, heading = PADDING * self.scale, HEADING_HEIGHT * self.scale
        left, width = box.x + padding, box.width - 2 * padding
        self._write(f"Card {number}", 13, Box(left, box.y, width / 2, heading))
        code_width = 45 * self.scale
        code_box = Box(left + width - code_width, box.y, code_width, heading)
        self._write(f"Deck {code}", LABEL_SIZE, code_box)
        height = (box.height - heading - padding) / len(LINES)
        for row, category in enumerate(LINES):
            self._draw_row(card, category, Box(left, box.y + heading + row * height, width, height))
        with self.pdf.local_context(draw_color=150):  # the line to cut along
            self.pdf.rect(box.x, box.y, box.width, box.height)

    def _draw_row(self, card: Card, category: Category, box: Box) -> None:
        word, number = card[category], line_number(card, category)
        padding, indent = PADDING * self.scale, LABEL_WIDTH * self.scale
        self.pdf.set_fill_color(*(PLAIN if number else TINTS[category]))
        self.pdf.rect(box.x, box.y, indent, box.height, style="F")
        self.pdf.set_fill_color(0)
        self.pdf.rect(box.x, box.y, box.width, box.height)
        name = f"Line {number}" if number else label(category)
        self._write(name, LABEL_SIZE, Box(box.x + padding / 2, box.y, indent, box.height))
        width = box.width - indent - 2 * padding
        if word.all_play and (number or category is not Category.ALL_PLAY):
            mark = MARK_WIDTH * self.scale
            self._draw_mark(Box(box.x + box.width - mark, box.y, mark, box.height))
            width -= mark
        self._fit(
            self._showable(word.text), Box(box.x + indent + padding, box.y, width, box.height)
        )

    def _draw_mark(self, box: Box) -> None:
        """Four pencils, as on the cards in the box, and what they mean."""
        thickness = 3 * self.scale
        top, neck, point = (box.y + box.height * share for share in (0.1, 0.36, 0.52))
        for pencil in range(4):
            left = box.x + (2 * pencil + 2) * thickness
            right = left + thickness
            outline = [
                (left, top),
                (right, top),
                (right, neck),
                ((left + right) / 2, point),
                (left, neck),
            ]
            self.pdf.polygon(outline, style="F")
        self._write("ALL PLAY", LABEL_SIZE, Box(box.x, point, box.width, box.height * 0.48))

    def _showable(self, text: str) -> str:
        if self.glyphs.issuperset(text):
            return text
        latin = "".join(letter if letter in self.glyphs else anyascii(letter) for letter in text)
        self.respelled[text] = " ".join(latin.split())[:MAX_PRINTED_CHARACTERS] or "?"
        return self.respelled[text]

    def _fit(self, text: str, box: Box) -> None:
        """As large as it can be, on as many lines as that takes."""
        size: float = WORD_SIZE
        while True:
            self.pdf.set_font_size(size * self.scale)
            lines = [text]
            if self.pdf.get_string_width(text) > box.width:
                wrapped = self.pdf.multi_cell(
                    box.width, text=text, align="L", dry_run=True, output=MethodReturnValue.LINES
                )
                assert isinstance(wrapped, list)
                lines = wrapped
            if (len(lines) * LEADING + 0.15) * size * self.scale <= box.height:
                return self._write("\n".join(lines), size, box)
            size *= 0.9

    def _write(self, text: str, size: float, box: Box) -> None:
        write(self.pdf, text, size * self.scale, box)
