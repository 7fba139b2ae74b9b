"""What is remembered from one evening must not trip up the next table."""

import pytest

from testbed.typed_host import WIN_A_CARD, play, stored


def test_what_is_remembered_is_said_at_the_start_and_put_back_in_one_sentence():
    first = play(
        *("--players", 4, "--call", "hey robot", "--seconds", 45, "--easy"),
        lines=["hey robot we judge"],
    )
    assert "From last time" not in first.stdout
    greeting = play("--players", 4, lines=["hey robot reset the settings"]).stdout
    for kept in ('"hey robot"', "45 seconds", "easy words", "you judge"):
        assert kept in greeting.splitlines()[0]
    after = play("--players", 4, lines=["game master time left"]).stdout
    assert "From last time" not in after
    assert "60 seconds left." in after


def test_a_flag_given_tonight_is_not_news():
    play("--players", 4, "--seconds", 45)
    assert "From last time" not in play("--players", 4, "--seconds", 30).stdout


@pytest.fixture
def own_game(tmp_path):
    (tmp_path / "words.txt").write_text("kite\n")
    (tmp_path / "board.txt").write_text("START\nobject\nFINISH\n")
    flags = ("--deck", tmp_path / "words.txt", "--board", tmp_path / "board.txt")
    play("--players", 4, "--no-challenge-die", *flags)


def test_playing_again_after_a_resume_keeps_the_words_and_the_board(own_game):
    lines = (*WIN_A_CARD * 4, "game master play again", "game master status", "tell me")
    again = play("--resume", lines=lines).stdout.partition("Game over")[2]
    assert "square 0, 2 to go" in again
    assert "(softly) Kite." in again


def test_a_flag_that_cannot_apply_to_a_resumed_game_says_so(own_game):
    said = play("--resume", "--players", 6, "--board", "short").stdout
    assert "--players and --board cannot apply" in said
    assert "cannot apply" not in play("--resume", "--seconds", 30).stdout


def test_a_secret_like_the_call_or_a_team_is_not_dealt(tmp_path):
    (tmp_path / "words.txt").write_text("penguin\ndragons\nrobot\nkite\n")
    flags = ("--players", 4, "--no-challenge-die", "--deck", tmp_path / "words.txt")
    lines = ("tell me", "ready", "/wait 70") * 6
    said = play(*flags, "--call", "hey robot", lines=lines).stdout.splitlines()
    assert {line.split()[1] for line in said if "(softly)" in line} == {"Kite."}


@pytest.mark.parametrize("call", ["ready", "tell me", "yes", "two", "penguins"])
def test_a_call_that_collides_with_an_answer_draws_a_warning(call):
    result = play("--players", 4, "--call", call)
    assert f'when a player says "{call}"' in result.stderr
    assert result.returncode == 0


def test_an_ordinary_call_draws_none():
    assert "collides" not in play("--players", 4, "--call", "hey robot").stderr


def test_the_earpiece_can_be_forgotten(home):
    play("--players", 4)
    file = home / "settings.json"
    remembered = file.read_text().replace('"earpiece":null', '"earpiece":"buds"')
    file.write_text(remembered.replace('"whisper"', '"earpiece"'))
    assert "take the earpiece" in play("--players", 4).stdout
    play("--players", 4, "--earpiece", "none")
    settings = stored(home, "settings")["settings"]
    assert (settings["earpiece"], settings["secrets"]) == (None, "whisper")


def test_typed_play_saves_no_device_that_it_never_checked(home):
    play("--players", 4, "--input", "a", "--output", "b", "--earpiece", "c", "--voice", "d")
    settings = stored(home, "settings")["settings"]
    assert not any(settings[name] for name in ("microphone", "speaker", "earpiece", "voice"))
    assert settings["secrets"] == "whisper"
