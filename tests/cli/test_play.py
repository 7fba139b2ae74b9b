import subprocess

import pytest

from testbed.typed_host import VOICE_HOST, WIN_A_CARD, play, stored


def test_a_typed_game_is_played_to_its_winner():
    result = play("--players", 4, "--board", "short", lines=WIN_A_CARD * 30)
    assert result.returncode == 0
    assert result.stdout.count("Game over: Penguins win.") == 1


def test_with_no_command_it_plays():
    result = subprocess.run([VOICE_HOST, "--text"], input="", capture_output=True, text=True)
    assert "How many people are playing?" in result.stdout


def test_own_words_and_board(tmp_path):
    (tmp_path / "words.csv").write_text("word,category\nkite,object\n")
    (tmp_path / "board.txt").write_text("START\nobject\naction\nFINISH\n")
    flags = ("--deck", tmp_path / "words.csv", "--board", tmp_path / "board.txt")
    result = play("--players", 4, *flags, lines=("game master status", "tell me"))
    assert "Penguins: square 0, 3 to go." in result.stdout
    assert "(softly) Kite." in result.stdout


def test_the_players_own_words_stay_among_the_easy_ones(tmp_path, home):
    (tmp_path / "words.txt").write_text("epistemology\n")
    play("--players", 4, "--deck", tmp_path / "words.txt", "--mix", "--easy")
    words = stored(home, f"deck-{stored(home, 'game')['deck']}")["words"]
    assert {word["text"]: word["easy"] for word in words}["epistemology"]
    assert not all(word["easy"] for word in words)


def test_settings_from_flags_are_remembered():
    play("--players", 6, "--teams", 3, "--precision", "strict", "--seconds", 45)
    lines = ("no", "yes", "game master time left", "game master accept short names")
    result = play(lines=lines)
    for said in ("Same 6 players", "45 seconds left.", "I accept short names."):
        assert said in result.stdout


def test_a_named_players_terms_follow_the_name():
    play("--names", "A,B,C", lines=["game master extra time"])
    assert "You have 90 seconds" in play("--names", "B,a,C,D").stdout


def test_names_stay_text():
    result = play("--names", "\x1b[31mA\x07,<break/>,[[h@l]],D\nE")
    assert "Penguins: A and [[h@l]]. Dragons: <break/> and D E." in result.stdout


def test_bytes_that_are_not_text_are_only_a_wrong_guess():
    command = [VOICE_HOST, "--text", "--players", "4"]
    typed = b"\xff\xfe\x00\n/wait -1\n/wait 1e99\ngame master status\n"
    result = subprocess.run(command, input=typed, capture_output=True)
    assert (result.returncode, b"Penguins: square 0" in result.stdout) == (0, True)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--players", 1], "needs two people"),
        (["--players", 41], "At most 40"),
        (["--players", 5, "--teams", 3], "at least 6 players"),
        (["--players", 5, "--names", "A,B,C"], "has 3 names"),
        (["--deck", "missing.txt"], "missing.txt"),
        (["--board", "missing.txt"], "missing.txt"),
        (["--team-names", "Sharks,Shark"], "too like"),
        (["--team-names", "Ready,Jets"], "too like"),
        (["--theme", "dinosaurs"], "no theme"),
        (["--teams", 2, "--team-names", "Sharks,Jets,Owls"], "3 names for 2 teams"),
        (["--call", "?"], "one to four words"),
    ],
)
def test_a_bad_flag_gets_one_line(flags, cause):
    result = play(*flags)
    assert result.returncode == 1
    assert cause in result.stderr
    assert result.stderr.count("\n") == 1


def test_cards_of_a_changed_deck_are_refused(tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("kite\ntractor\n")
    printing = [VOICE_HOST, "deck", "print", "--deck", words, "--out", tmp_path / "cards.pdf"]
    subprocess.run(printing, check=True)
    flags = ("--players", 4, "--deck", words, "--secrets", "cards")
    assert "Card 1, line 5." in play(*flags).stdout
    words.write_text("kite\nsnowman\n")
    assert "print them again" in play(*flags).stderr


def test_with_no_devices_it_names_what_works_without(tmp_path, monkeypatch):
    (tmp_path / "alsa.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    result = subprocess.run([VOICE_HOST], capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith("There is no microphone and no speaker;")
    assert "voice-host demo" in result.stderr
    assert "play --text" in result.stderr


def test_teams_named_by_a_flag_play_to_the_end():
    flags = ("--players", 6, "--team-names", "the sharks, Jets,Night Owls", "--board", "short")
    result = play(*flags, lines=(*WIN_A_CARD[:-1], "night owls") * 30)
    assert "3 teams of 2: Sharks, Jets and Night Owls" in result.stdout
    assert "Game over: Night Owls win." in result.stdout


def test_the_minutes_end_the_game_and_are_not_remembered():
    lines = (*WIN_A_CARD, *("tell me", "one", "ready", "/wait 62") * 12)
    assert "Game over: Penguins win." in play("--players", 4, "--minutes", 10, lines=lines).stdout
    assert "Last round" not in play("--players", 4, lines=lines).stdout


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--names", "Anna,Ben"], "Anna, come close"),
        (["--players", 24, "--teams", 6], "6 teams of 4"),
        (["--players", 40, "--teams", 8], "8 teams of 5"),
    ],
)
def test_nobody_is_turned_away(flags, said):
    assert said in play(*flags).stdout


def test_a_theme_is_remembered_until_a_flag_names_other_words(tmp_path):
    play("--players", 4, "--theme", "xmas")
    assert "the theme is Christmas" in play("--players", 4).stdout
    (tmp_path / "words.txt").write_text("kite\n")
    said = play("--players", 4, "--deck", tmp_path / "words.txt", lines=["tell me"]).stdout
    assert "(softly) Kite." in said
