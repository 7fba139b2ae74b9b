import re

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from testbed.typed_host import play
from voice_host.cli.board import command
from voice_host.errors import HostError
from voice_host.storage.home import Home

NEW_GAME = ("--players", "4", "--seed", "1", "--no-challenge-die")


@pytest.fixture
def finish(tmp_path):
    def printed_finish(*arguments):
        out = tmp_path / "board.pdf"
        CliRunner().invoke(command, ["print", "--out", out, *arguments], catch_exceptions=False)
        return int(re.search(r"(\d+)\s+FINISH", PdfReader(out).pages[-1].extract_text())[1])

    return printed_finish


def test_the_board_is_the_one_asked_for_or_in_play_or_last_chosen(finish, home, tmp_path):
    assert finish() == 54
    play(*NEW_GAME, "--board", "short")
    (tmp_path / "own.txt").write_text("object\n" * 9)
    play(*NEW_GAME, "--board", tmp_path / "own.txt")
    with Home(home):  # as a running host does
        assert finish() == 10
    assert finish("--board", "full", "--paper", "letter", "--large") == 54
    for saved in home.glob("game*.json"):
        saved.unlink()
    assert finish() == 27


def test_an_unknown_board_is_refused_and_nothing_is_written(finish, tmp_path):
    with pytest.raises(HostError, match="choose full or short"):
        finish("--board", "medium")
    assert not (tmp_path / "board.pdf").exists()


def test_eight_teams_get_pieces(tmp_path):
    arguments = ["print", "--teams", "8", "--out", str(tmp_path / "board.pdf")]
    assert "and 8 pieces on 5 pages" in CliRunner().invoke(command, arguments).stdout
