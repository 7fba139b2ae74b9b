import json
import re
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from testbed.typed_host import VOICE_HOST
from testbed.workbooks import write_workbook
from tests.models.server import models, server
from voice_host.cli.deck import command
from voice_host.deck.builtin import builtin_deck
from voice_host.importing.boards import read_board
from voice_host.importing.word_list.reading import read_list

__all__ = ["models", "server"]


@pytest.fixture
def own(tmp_path):
    path = tmp_path / "own.csv"
    rows = "word,category,all play\nR2-D2,P,yes\npiñata,O\n???\nXqzzyqk\n"
    path.write_text(rows, encoding="utf-8")
    return path


def run(*arguments):
    result = CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0
    return result


def test_check_counts_and_names_what_cannot_be_used_or_heard(own, vosk_folder):
    lines = run("check", own, "--model", vosk_folder).stdout.splitlines()
    assert lines[:4] == [
        "3 words.",
        "Person/Place/Animal: 1.",
        "Object: 1.",
        "For any category: 1.",
    ]
    assert 'Line 4: "???" has no letters or digits; write it as it is said.' in lines
    assert [line for line in lines if "Cannot be heard" in line] == ["Cannot be heard: Xqzzyqk"]


def test_check_as_json(own):
    found = json.loads(run("check", own, "--json").stdout)
    assert found["words"] == [
        {"text": "R2-D2", "category": "person/place/animal", "all_play": True},
        {"text": "piñata", "category": "object", "all_play": False},
        {"text": "Xqzzyqk", "category": None, "all_play": False},
    ]
    assert [problem["line"] for problem in found["problems"]] == [4]
    assert found["unheard"] == ["Xqzzyqk"]


def test_check_names_the_words_that_may_be_missed(own):
    own.write_text("xray\nSnorlax\nUFO")
    assert "May be missed: Snorlax" in run("check", own).stdout.splitlines()
    found = json.loads(run("check", own, "--json").stdout)
    assert (found["unheard"], found["doubtful"]) == ([], ["Snorlax"])


def test_also_accept_makes_a_word_hearable(own):
    own.write_text("word,also accept\nXqzzyqk,squeeze it")
    assert "Every word can be heard." in run("check", own).stdout


def test_without_vosk_check_says_so_and_downloads_nothing(models, server):
    assert "Hearing was not checked" in run("check").stdout
    found = json.loads(run("check", "--json").stdout)
    assert (len(found["words"]), found["unheard"]) == (len(builtin_deck().words), None)
    assert server.asked == []


def test_too_little_address_space_is_refused_since_vosk_would_hang(own, vosk_folder):
    command = ["sh", "-c", 'ulimit -v 1400000; exec "$@"', "-", VOICE_HOST, "deck", "check", own]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, "Raise ulimit -v" in done.stderr) == (1, True)


def test_the_manuals_examples_are_read_as_it_says(tmp_path):
    page = (Path(__file__).parents[2] / "docs/own-words.md").read_text(encoding="utf-8")
    plain, sheet, board = (tmp_path / name for name in ("plain", "sheet", "board"))
    examples = re.findall(r"```(?:text|csv)\n(.*?)```", page, re.DOTALL)
    for path, example in zip((plain, sheet, board), examples, strict=True):
        path.write_text(example, encoding="utf-8")
    assert [word.text for word in read_list(plain).words] == ["kite", "tractor"]
    assert read_list(sheet).words[1].also_accept == ("peek at you", "pick a chew")
    assert len(read_board(str(board))) == 9


def test_check_accounts_for_every_line_and_lists_the_words_only_if_asked(own):
    own.write_text("Easy words\nzorb (a ball)\nyurt\n\nHard words\n???\nquokka\nZORB")
    lines = [line for line in run("check", own).stdout.splitlines() if line.startswith("Line")]
    assert lines == [
        'Line 1: "Easy words" is taken as a heading or a comment.',
        'Line 2: "a ball" is taken as a note, as is any like it; '
        "to keep a row whole, put quotes around it.",
        "Lines 2 to 3: 2 words.",
        'Line 5: "Hard words" is taken as a heading or a comment.',
        'Line 6: "???" has no letters or digits; write it as it is said.',
        "Line 7: 1 word.",
    ]
    listed = run("check", own, "--list").stdout.splitlines()
    assert {"Line 2: zorb (easy; hint: a ball)", "Line 8: a repeat is left out."} < set(listed)


def test_check_gives_a_workbook_sheet_by_sheet(tmp_path):
    sheets = {"Home": [["Year 4 words"], ["kite"], ["lamp"]], "Farm": [["tractor"]]}
    write_workbook(path := tmp_path / "own.xlsx", sheets)
    assert run("check", path).stdout.splitlines()[2:8] == [
        "Left out: 1.",
        'Sheet "Home":',
        'Line 1: "Year 4 words" is left out, as it is unlike the rest; '
        "to keep it, put quotes around it.",
        "Lines 2 to 3: 2 words.",
        'Sheet "Farm":',
        "Line 1: 1 word.",
    ]
    [problem] = json.loads(run("check", path, "--json").stdout)["problems"]
    assert (problem["sheet"], problem["line"]) == ("Home", 1)
