"""Printing, and then playing with what was printed."""

import re

import pytest
from click.testing import CliRunner

from testbed.typed_host import play
from voice_host.cli.deck import command

CARDS = ("--players", "4", "--seed", "1", "--no-challenge-die", "--secrets", "cards")
WIN_A_CARD = ("ready", "game master we got it", "penguins")


@pytest.fixture
def printed(tmp_path):
    def spoken_code(*flags):
        arguments = ["print", "--out", str(tmp_path / "cards.pdf"), *map(str, flags)]
        said = CliRunner().invoke(command, arguments, catch_exceptions=False).stdout
        return " ".join(re.search(r"deck (\d+)", said)[1])

    return spoken_code


def numbers(said):
    return [int(number) for number in re.findall(r"Card (\d+),", said)]


def test_a_selection_is_followed_from_evening_to_evening_until_it_is_used_up(printed):
    code = printed("--cards", 3)
    first = play(*CARDS, lines=WIN_A_CARD).stdout
    assert code in first
    assert numbers(first) == [1, 2]
    before, after = play("--resume", lines=WIN_A_CARD).stdout.split("used up")
    assert (numbers(before), numbers(after)) == ([3], [1])
    fresh = printed("--cards", 3, "--replace")
    said = play("--resume").stdout
    assert fresh != code
    assert fresh in said
    assert numbers(said) == [1]


def test_a_theme_from_another_evening_gives_way_to_the_cards(printed):
    code = printed("--cards", 5)
    play("--theme", "school")
    assert code in play("--players", "4", lines=["game master, use the printed cards"]).stdout
    play("--theme", "school", "--secrets", "whisper")
    assert code in play(*CARDS).stdout


def test_fresh_cards_are_accepted_whatever_is_remembered(printed, tmp_path):
    play("--easy")
    assert printed("--cards", 5) in play(*CARDS).stdout
    (tmp_path / "own.csv").write_text("word,category\nabacus,O\nquokka,P\n")
    mixed = ("--deck", tmp_path / "own.csv", "--mix")
    assert printed(*mixed, "--easy") in play(*CARDS, *mixed, "--easy").stdout
    (tmp_path / "own.csv").write_text("kiwi\n")
    assert "words have changed" in play(*CARDS, *mixed).stderr


def test_easy_words_by_voice_need_easy_cards(printed):
    printed("--cards", 5)
    said = play(*CARDS, lines=["game master easy words"]).stdout
    assert "printed no cards of those words" in said
    easy, newest = printed("--cards", 5, "--easy", "--replace"), printed("--cards", 5, "--replace")
    before, after = play("--resume", lines=["game master easy words"]).stdout.split(easy)
    assert newest in before
    assert numbers(after) == [1]
