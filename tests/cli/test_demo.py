import re
import subprocess

import pytest
import soundfile

from testbed.typed_host import VOICE_HOST
from voice_host.demo.game import play_a_game
from voice_host.hearing.listener import open_listener
from voice_host.importing.boards import read_board
from voice_host.speaking.voice import Voice


def assert_a_game_was_heard(transcript):
    assert re.search(r"^Game over: \w+ win\.$", transcript, re.MULTILINE)
    rounds = re.findall(r"draw!\)\n((?:> .*\n|\(.*\)\n)+?)\(chime\)", transcript)
    # eSpeak never says a word quite the same way twice, and a few of its words go unheard.
    fair = [said for said in rounds if said.count("> ") >= 3 and "we got it" not in said]
    assert len(fair) > len(rounds) / 2


def test_the_demo_plays_to_a_winner_through_vosk(tmp_path, vosk_folder, home):
    command = [VOICE_HOST, "demo", "--out", tmp_path / "game.wav"]
    assert_a_game_was_heard(subprocess.check_output(command, text=True))
    sound, rate = soundfile.read(tmp_path / "game.wav")
    assert len(sound) / rate > 60
    assert sound.std() > 0.01
    assert not home.exists()


def test_a_game_can_be_played_through_the_fallback(capsys):
    with Voice() as voice:
        play_a_game(read_board("short")[:8], 1, open_listener(None), voice, lambda block: None)
    assert_a_game_was_heard(capsys.readouterr().out)


@pytest.mark.parametrize("name", ["missing/game.wav", "game.txt"])
def test_a_file_that_cannot_be_written_gets_a_sentence(tmp_path, name):
    command = [VOICE_HOST, "demo", "--out", tmp_path / name]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
