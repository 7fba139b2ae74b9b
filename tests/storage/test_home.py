import json
import re
import resource
import shutil
import signal
from pathlib import Path
from random import Random

import pytest

from testbed.typed_host import NEW_GAME, WIN_A_CARD, killed_and_resumed, play, start, stored
from voice_host.dialogue.settings import Secrets
from voice_host.rules.dice import Challenge
from voice_host.storage.home import Home
from voice_host.storage.printed import known_printouts

SAMPLES = Path(__file__).parent / "stored"


def test_the_next_start_offers_the_game_and_says_where_everyone_stands():
    play(*NEW_GAME, lines=WIN_A_CARD)
    assert "Penguins: square 6, 48 to go. Dragons: square 0, 54 to go. Shall" in play().stdout
    assert "Penguins, square 6" in play("--resume").stdout


def test_a_card_that_was_cut_short_is_replaced():
    first = play(*NEW_GAME, lines=("tell me", "ready", "/wait 10")).stdout
    second = play("--resume", lines=["tell me"]).stdout
    assert len({re.search(r"\(softly\) .*", said)[0] for said in (first, second)}) == 2


def test_undo_reaches_back_past_a_restart():
    play(*NEW_GAME, lines=WIN_A_CARD)
    assert "go back to square 0" in play("--resume", lines=["game master undo"]).stdout


def test_a_resumed_game_keeps_its_own_words(tmp_path):
    (tmp_path / "words.txt").write_text("kite\n")
    play(*NEW_GAME, "--deck", tmp_path / "words.txt")
    (tmp_path / "words.txt").unlink()
    assert "(softly) Kite." in play("--resume", lines=["tell me"]).stdout


def test_with_nothing_to_resume_the_host_says_so():
    assert "no unfinished game" in play("--resume").stdout


def test_a_new_game_sets_an_unfinished_one_aside(home):
    play(*NEW_GAME, lines=WIN_A_CARD)
    before = (home / "game.json").read_bytes()
    assert "unfinished" not in play(*NEW_GAME).stdout
    assert (home / "game.set-aside-1.json").read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda saved: saved[: len(saved) // 2], "damaged"),
        (lambda saved: b"", "damaged"),
        (lambda saved: b"\xff" * 99, "damaged"),
        (lambda saved: saved.replace(b'"square":12', b'"square":999'), "damaged"),
        (lambda saved: saved.replace(b'"turn":"Penguins"', b'"turn":"Otters"'), "damaged"),
        (lambda saved: saved.replace(b'"format":2', b'"format":99'), "newer version"),
    ],
)
def test_a_spoilt_save_is_set_aside_and_the_one_before_is_used(home, spoil, cause):
    play(*NEW_GAME, lines=WIN_A_CARD * 2)
    spoilt = spoil((home / "game.json").read_bytes())
    (home / "game.json").write_bytes(spoilt)
    said = play("--resume").stdout
    assert cause in said
    assert "Penguins, square 6" in said
    assert (home / "game.set-aside-1.json").read_bytes() == spoilt


def test_a_full_disk_gets_one_warning_and_spares_the_last_save(home):
    play(*NEW_GAME, lines=WIN_A_CARD)

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

    result = play("--resume", lines=WIN_A_CARD * 30, preexec_fn=no_room)
    assert result.stdout.count("I cannot save the game") == 1
    assert "Game over" in result.stdout
    assert "Penguins, square 6" in play("--resume").stdout


def test_a_folder_that_cannot_be_written_gets_one_warning(monkeypatch):
    monkeypatch.setenv("VOICE_HOST_HOME", "/proc/voice-host")  # read-only even for root
    result = play(*NEW_GAME, lines=WIN_A_CARD * 30)
    assert result.stdout.count("I cannot save the game") == 1
    assert "Game over" in result.stdout


def test_a_second_host_on_the_same_folder_is_refused():
    with start(*NEW_GAME):
        second = play(*NEW_GAME)
    assert (second.returncode, "Another host is using" in second.stderr) == (1, True)


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_saves_and_leaves(home, tmp_path, interruption):
    (tmp_path / "words.txt").write_text("kite\n")
    (tmp_path / "board.txt").write_text("object\n" * 20)
    files = ("--deck", tmp_path / "words.txt", "--board", tmp_path / "board.txt")
    with start(*NEW_GAME, *files) as host:
        print(*WIN_A_CARD, "tell me", "ready", "kite", sep="\n", file=host.stdin, flush=True)
        next(line for line in host.stdout if "Press Enter" in line)
        host.send_signal(interruption)
        assert host.wait(30) == 0
    assert stored(home, "game")["game"]["position"]["pieces"]["Penguins"]["square"] == 12


def test_a_host_killed_at_any_moment_resumes(home):
    chance = Random(1)
    assert all(killed_and_resumed(home, chance) for _ in range(8))


def test_files_of_format_1_open_whole(home):
    shutil.copytree(SAMPLES / "format-1", home)
    with Home(home) as opened:
        saved, settings = opened.unfinished(), opened.household.settings
        assert opened.warnings() == []
    game, deck = saved.game, saved.deck
    assert [game.square(team) for team in game.teams] == [12, 0]
    assert len(game.history) == 2
    assert game.roster.players[0].left_out == {Challenge.EYES_CLOSED}
    assert (deck.words[0].text, deck.words[0].hint) == ("kite", "flies on a string")
    assert (settings.seconds, settings.secrets) == (90, Secrets.CARDS)
    assert "kite" in opened.memory.shown
    assert known_printouts(print).undated == {deck.code}
    assert all(json.loads(file.read_text())["format"] == 1 for file in home.glob("*.json"))
    assert "Penguins, square 12" in play("--resume").stdout


def test_the_last_files_of_format_1_keep_their_players_terms_and_turns(home):
    shutil.copytree(SAMPLES / "last-format-1", home)
    said = play("--resume", lines=["game master who is drawing", "game master undo"]).stdout
    for kept in (
        "the timer is 90 seconds",
        "Penguins: square 6, 48 to go. Sharks: square 0",
        "Ben gets 30 extra seconds. Eve only guesses.",
        "Anna draws for the Penguins. David draws for the Sharks.",
        "The turn is back with the Penguins.",
    ):
        assert kept in said
    assert stored(home, "game")["game"]["last_round_called"]
    assert "Ben gets 30 extra" in play("--names", "Zoe,Ben").stdout


def test_files_of_format_2_open_whole(home):
    shutil.copytree(SAMPLES / "format-2", home)
    lines = ["game master what words have we added", "game master undo"]
    said = play("--resume", lines=lines).stdout
    for kept in ("theme is Christmas", "Dragons: square 4", "age 6", "described", "Trampoline."):
        assert kept in said
    assert "Taken back. Eve joins the Penguins." in said


def test_a_table_that_quits_with_a_full_disk_is_told_and_can_try_again(home):
    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, resource.RLIM_INFINITY))

    with start(*NEW_GAME, preexec_fn=no_room) as host:
        print(*WIN_A_CARD, "game master quit", "yes", sep="\n", file=host.stdin, flush=True)
        assert "try again?" in next(line for line in host.stdout if "is not saved" in line)
        resource.prlimit(host.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert "go on from here next time" in host.communicate("yes\n")[0]
    assert "Penguins, square 6" in play("--resume").stdout


def test_a_table_that_leaves_unsaved_is_promised_nothing(monkeypatch):
    monkeypatch.setenv("VOICE_HOST_HOME", "/proc/voice-host")
    said = play(*NEW_GAME, lines=["game master quit", "yes", "yes", "no"]).stdout
    assert (said.count("The game is not saved"), "next time" in said) == (2, False)
