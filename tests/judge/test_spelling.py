import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_host.judge.spelling import for_a_voice, spoken_words


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("AC/DC", "ac dc"),
        ("Mr. Bean", "mister bean"),
        ("Dr. Seuss", "doctor seuss"),
        ("color-blind", "color blind"),
        ("piñata", "pinata"),
        ("pin\N{COMBINING TILDE}ata", "pinata"),
        ("R2-D2", "r two d two"),
        ("7 dwarfs", "seven dwarfs"),
        ("3D glasses", "three d glasses"),
        ("salt & pepper", "salt and pepper"),
        ("rock'n'roll", "rock and roll"),
        ("St. Louis", "saint louis"),
        ("Wall St.", "wall street"),
        ("Valentine\N{RIGHT SINGLE QUOTATION MARK}s Day", "valentine's day"),
        ("'KITE'", "kite"),
        ("1984", "nineteen eighty four"),
        ("1905", "nineteen oh five"),
        ("1800s", "eighteen hundreds"),
        ("2001", "two thousand and one"),
        ("1,500", "one thousand five hundred"),
        ("20,000 Leagues", "twenty thousand leagues"),
        ("101 Dalmatians", "one hundred and one dalmatians"),
        ("the 80s", "the eighties"),
        ("21st", "twenty first"),
        ("40th", "fortieth"),
        ("3.14", "three point one four"),
        ("007", "zero zero seven"),
        ("$5", "five dollars"),
        ("4x4", "four by four"),
        ("XKCD", "x k c d"),
        ("кот", "kot"),
        ("?!", ""),
    ],
)
def test_typed_text_is_said(typed, said):
    assert " ".join(spoken_words(typed)) == said


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Ft. Knox. Ft. Knox.", "fort Knox. fort Knox."),
        ("Sunset Blvd. Next artist.", "Sunset boulevard. Next artist."),
        ("Charles II", "Charles the second"),
        ("Well done, Jan. Shh. Wall St.", "Well done, Jan. Shh. Wall St."),
    ],
)
def test_a_voice_is_given_what_it_would_spell_out_in_full(text, said):
    assert for_a_voice(text) == said


def test_a_number_too_long_for_python_to_convert_is_read_digit_by_digit():
    assert spoken_words("7" * 5000) == ("seven",) * 5000


@settings(derandomize=True, deadline=None)
@given(st.text() | st.text("0123456789,.$' sthx"))
def test_any_text_gives_plain_words(text):
    assert all(re.fullmatch("[a-z]+('[a-z]+)*", word) for word in spoken_words(text))
