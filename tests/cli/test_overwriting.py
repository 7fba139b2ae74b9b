import numpy as np
import pytest
import soundfile
from click.testing import CliRunner
from fpdf import FPDF
from pypdf import PdfWriter

from voice_host.cli import board, deck, demo
from voice_host.demo.audience import audience, is_our_sound
from voice_host.errors import HostError

PRINTING = [(deck.command, "print", "--cards", "1"), (board.command, "print")]


def run(command, *arguments, out):
    CliRunner().invoke(command, [*arguments, "--out", str(out)], catch_exceptions=False)


def write_text(out):
    out.write_text("my tax return")


def write_namesake(out):
    pdf = FPDF()
    pdf.set_title("Pictionary cards")
    pdf.output(out)


def write_edited_board(out):
    run(board.command, "print", out=out)
    edited = PdfWriter(out, incremental=True)
    edited.add_blank_page()
    edited.write(out)


@pytest.mark.parametrize("command", PRINTING)
@pytest.mark.parametrize("write", [write_text, write_namesake, write_edited_board])
def test_somebody_elses_pdf_is_refused_by_name(tmp_path, command, write):
    write(out := tmp_path / "mine.pdf")
    before = out.read_bytes()
    with pytest.raises(HostError, match=r"mine\.pdf is already there"):
        run(*command, out=out)
    assert out.read_bytes() == before


@pytest.mark.parametrize("command", PRINTING)
def test_an_empty_file_or_our_own_is_replaced(tmp_path, command):
    (out := tmp_path / "ours.pdf").touch()
    run(*command, out=out)
    first = out.read_bytes()
    run(*command, "--large", out=out)
    assert b"" != first != out.read_bytes()


@pytest.mark.parametrize("name", ["song.wav", "song.flac"])
def test_the_demo_refuses_somebody_elses_sound(tmp_path, name):
    soundfile.write(out := tmp_path / name, np.zeros(100), 22050)
    with pytest.raises(HostError, match=f"{name} is already there"):
        run(demo.command, out=out)
    assert soundfile.info(out).frames == 100


@pytest.mark.parametrize("name", ["game.wav", "game.flac"])
def test_the_demo_knows_its_own_sound(tmp_path, name):
    with audience(out := tmp_path / name) as hear:
        hear(np.zeros(100, np.float32))
    assert is_our_sound(out)
