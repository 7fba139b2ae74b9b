import io
from itertools import pairwise
from random import Random

import pytest
from pypdf import PdfReader

from voice_host.deck.board_pages import print_board
from voice_host.importing.boards import read_board
from voice_host.rules.category import Category

MILLIMETRE = 72 / 25.4


def squares_of(pdf):
    """As drawn: each square's page, left edge, top edge and side, and the text inside it."""
    squares = []
    for number, page in enumerate(PdfReader(io.BytesIO(pdf)).pages):
        boxes, texts, place = [], [], []

        def note_shape(operator, operands, *matrices, boxes=boxes, place=place):
            if operator == b"re":
                boxes.append([float(operand) for operand in operands])
            elif operator == b"Td":
                place.append([float(operand) for operand in operands])

        def note_text(text, *details, texts=texts, place=place):
            if text.strip():
                texts.append((text.strip(), *place[-1]))

        page.extract_text(visitor_operand_after=note_shape, visitor_text=note_text)
        for left, top, width, height in boxes:
            assert 27 < left < left + width < page.mediabox.width - 27
            assert 27 < top + height < top < page.mediabox.height - 27
            inside = [t for t, x, y in texts if 0 < x - left < width and 0 < top - y < width]
            if width == -height and inside:  # and so not a symbol
                squares.append((number, left, top, width, " ".join(inside).replace("/ ", "/")))
    return squares


def board_of(length):
    between = Random(length).choices(list(Category), k=length - 2)
    return (Category.ALL_PLAY, *between, Category.ALL_PLAY)


@pytest.mark.parametrize(
    ("length", "paper", "large"),
    [
        *((length, "a4", False) for length in (3, 28, 56, 57, 200)),
        *((length, "letter", False) for length in (4, 55, 113)),
        (17, "letter", True),
        (200, "a4", True),
    ],
)
def test_the_squares_are_the_boards_and_lie_in_one_unbroken_path(length, paper, large):
    board = board_of(length)
    pdf, pages = print_board(board, paper, large)
    squares = squares_of(pdf)
    ends = {0: "START ", length - 1: "FINISH "}
    assert [square[-1] for square in squares] == [
        f"{number} {ends.get(number, '')}{category.title}" for number, category in enumerate(board)
    ]
    assert squares[-1][0] + 1 == pages
    assert len({square[:3] for square in squares}) == length
    for (page, x, y, side, _), (next_page, next_x, next_y, *_) in pairwise(squares):
        assert side >= (45 if large else 25) * MILLIMETRE
        if (next_page, next_y) == (page, y):
            assert abs(next_x - x) == pytest.approx(side, abs=0.02)
        else:
            assert next_x == x
            assert next_page == page + 1 or side < y - next_y < 1.5 * side


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_full_board_fits_on_one_page(paper):
    assert print_board(read_board("full"), paper, large=False)[1] == 1


def test_eight_teams_get_large_squares_and_named_pieces():
    teams = [
        *(f"Team {number}" for number in range(6)),
        "Łódź 寿司",
        "The Magnificent Seven of Class Four",
    ]
    pdf, pages = print_board(read_board("short"), "letter", False, teams)
    assert min(square[3] for square in squares_of(pdf)) >= 45 * MILLIMETRE
    pieces = PdfReader(io.BytesIO(pdf)).pages[pages - 1].extract_text()
    assert [pieces.count(name) for name in (*teams[:6], "Lodz", "Magnificent")] == [2] * 8
    assert print_board(read_board("short"), "letter", False, teams[:4])[1] == 1
