"""The board as a PDF: one path that winds down the page, and on down the next if it must."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, cos, sin, tau

from anyascii import anyascii
from fpdf import FPDF

from voice_host.deck.pages import MARGIN, TINTS, Box, label, new_pdf, write
from voice_host.rules.category import Category
from voice_host.rules.game import Board

TEAMS_WITH_COINS = 4  # more would bury a square, and could not tell their pieces apart

# Lengths are in points.
SMALLEST_SIDE = 72  # 25 mm, which holds a euro or a quarter
SMALLEST_LARGE_SIDE = 128  # 45 mm
LARGEST_SIDE = 180
HEADING_HEIGHT = 24
ROW_GAP = 0.2  # of a square's side


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int  # on a page
    side: float

    def place(self, number: int) -> tuple[int, int, int]:
        """A square's page, row and column. Every other row runs from right to left."""
        row, step = divmod(number, self.columns)
        return *divmod(row, self.rows), self.columns - 1 - step if row % 2 else step


def print_board(
    board: Board, paper: str, large: bool, teams: Sequence[str] = ()
) -> tuple[bytes, int]:
    """The PDF, and how many pages it has."""
    pdf = new_pdf("Pictionary board", paper)
    crowded = len(teams) > TEAMS_WITH_COINS
    smallest = SMALLEST_LARGE_SIDE if large or crowded else SMALLEST_SIDE
    grid = _grid(len(board), pdf.epw, pdf.h - 2 * MARGIN - HEADING_HEIGHT, smallest)
    finish, side = len(board) - 1, grid.side
    pages = grid.place(finish)[0] + 1
    left = (pdf.w - grid.columns * side) / 2
    for number, category in enumerate(board):
        page, row, column = grid.place(number)
        if page == pdf.pages_count:
            pdf.add_page()
            heading = Box(left, MARGIN, pdf.epw, HEADING_HEIGHT)
            write(pdf, _heading(finish, page, pages), 18 if large else 13, heading)
        top = MARGIN + HEADING_HEIGHT + (ROW_GAP + row * (1 + ROW_GAP)) * side
        box = Box(left + column * side, top, side, side)
        _draw_square(pdf, number, category, {0: "START", finish: "FINISH"}.get(number), box)
        if number % grid.columns:
            _draw_step(pdf, box, rightwards=column > grid.place(number - 1)[2])
        elif number:
            _draw_turn(pdf, box, box.y - ROW_GAP * side)
        if number < finish and grid.place(number + 1)[0] > page:
            _draw_turn(pdf, box, box.y + side)
    if crowded:
        _draw_pieces(pdf, teams, side)
    return bytes(pdf.output()), pdf.pages_count


def _grid(squares: int, width: float, height: float, smallest: float) -> Grid:
    """The fewest pages that allow squares of the smallest size, then the largest squares."""

    def pages(grid: Grid) -> int:
        return ceil(squares / (grid.columns * grid.rows))

    def side(columns: int, rows: int) -> float:
        gaps = rows + (squares > columns * rows)  # one above each row, and one to the next page
        return min(width / columns, height / (rows + gaps * ROW_GAP), LARGEST_SIDE)

    grids = (
        Grid(columns, rows, side(columns, rows))
        for columns in range(3, int(width // smallest) + 1)
        for rows in range(1, int(height // smallest) + 1)
    )
    return min(
        (grid for grid in grids if grid.side >= smallest),
        key=lambda grid: (pages(grid), -grid.side),
    )


def _heading(finish: int, page: int, pages: int) -> str:
    title = f"From START to square {finish}"
    if pages == 1:
        return title
    return f"Page {page + 1} of {pages}. " + (f"Lay it below page {page}." if page else title + ".")


def _draw_pieces(pdf: FPDF, teams: Sequence[str], side: float) -> None:
    """Two abreast and four deep, all eight lie on one square. Each team has a spare."""
    pdf.add_page()
    heading = "Cut out a piece for each team, and keep the other as a spare."
    write(pdf, heading, 13, Box(MARGIN, MARGIN, pdf.epw, HEADING_HEIGHT))
    width, height = side / 2, side / 4
    for row, team in enumerate(teams):
        lines = textwrap.wrap(anyascii(team), 16) or ["?"]  # the font lacks most scripts
        name = "\n".join(lines)
        pdf.set_font_size(1)
        widest = max(map(pdf.get_string_width, lines))
        size = min(0.5 * height, 0.85 * height / len(lines), 0.88 * width / widest)
        top = MARGIN + HEADING_HEIGHT + (row + 1) * 1.5 * height
        for left in (MARGIN, MARGIN + 1.5 * width):
            with pdf.local_context(line_width=side / 50):
                pdf.rect(left, top, width, height)
            write(pdf, name, size, Box(left + 0.06 * width, top, width, height))


def _draw_square(pdf: FPDF, number: int, category: Category, end: str | None, box: Box) -> None:
    side, left = box.width, box.x + 0.08 * box.width
    with pdf.local_context(fill_color=TINTS[category], line_width=side / 50):
        pdf.rect(box.x, box.y, side, side, style="DF")
    write(pdf, str(number), 0.32 * side, Box(left, box.y + 0.04 * side, side, 0.36 * side))
    _draw_symbol(pdf, category, box.x + 0.8 * side, box.y + 0.2 * side, 0.13 * side)
    if end:
        pdf.rect(box.x, box.y + 0.4 * side, side, 0.28 * side, style="F")
        with pdf.local_context(text_color=255):
            band = Box(left + 0.07 * side, box.y + 0.42 * side, side, 0.26 * side)
            write(pdf, end, 0.22 * side, band)
    name = label(category)
    size = side * (0.135 if "\n" in name else 0.19)
    write(pdf, name, size, Box(left, box.y + 0.66 * side, side, 0.31 * side))


def _draw_symbol(pdf: FPDF, category: Category, x: float, y: float, radius: float) -> None:
    """So that the categories differ at a glance in black and white."""
    match category:
        case Category.PERSON_PLACE_ANIMAL:
            pdf.circle(x, y, 0.85 * radius, style="F")
        case Category.OBJECT:
            pdf.rect(x - 0.75 * radius, y - 0.75 * radius, 1.5 * radius, 1.5 * radius, style="F")
        case Category.ACTION:
            pdf.polygon(_corners(x, y + 0.2 * radius, [1.1 * radius] * 3), style="F")
        case Category.DIFFICULT:
            pdf.polygon(_corners(x, y, [1.1 * radius, 0.7 * radius] * 2), style="F")
        case Category.ALL_PLAY:
            pdf.polygon(_corners(x, y, [1.1 * radius, 0.45 * radius] * 5), style="F")


def _corners(x: float, y: float, radii: list[float]) -> list[tuple[float, float]]:
    """Evenly around a centre, from the top."""
    step = tau / len(radii)
    return [(x + r * sin(n * step), y - r * cos(n * step)) for n, r in enumerate(radii)]


def _draw_step(pdf: FPDF, box: Box, *, rightwards: bool) -> None:
    """An arrowhead into a square, from the one beside it."""
    size = 0.1 * box.width
    edge, tip = (box.x, size) if rightwards else (box.x + box.width, -size)
    middle = box.y + 0.52 * box.height
    pdf.polygon([(edge, middle - size), (edge + tip, middle), (edge, middle + size)], style="F")


def _draw_turn(pdf: FPDF, box: Box, top: float) -> None:
    """The path across the gap between two rows, with an arrowhead."""
    gap, middle = ROW_GAP * box.height, box.x + box.width / 2
    with pdf.local_context(line_width=box.width / 50):
        pdf.rect(box.x, top, box.width, gap, style="DF")
    base, tip = top + 0.15 * gap, top + 0.85 * gap
    with pdf.local_context(fill_color=255):
        pdf.polygon([(middle - gap, base), (middle + gap, base), (middle, tip)], style="F")
