import json
import subprocess
import sys

import numpy as np
import pytest
import soundfile
import soxr

from testbed.party import script
from voice_host.audio_format import HEARING_RATE

pytestmark = pytest.mark.usefixtures("vosk_folder")


def listen(*arguments):
    command = [sys.executable, "-c", "from voice_host.cli.main import main; main()", "listen"]
    return subprocess.run([*command, *map(str, arguments)], capture_output=True, text=True)


def verdicts(run):
    assert run.returncode == 0, run.stderr
    return [json.loads(line) for line in run.stdout.splitlines()]


def test_a_stereo_file_that_ends_with_the_word_is_won_at_its_end(tmp_path):
    sound = soxr.resample(script(0.5, "carrot", 0.5, "helicopter"), HEARING_RATE, 44_100)
    soundfile.write(tmp_path / "a.wav", np.column_stack([sound, sound]), 44_100)
    assert verdicts(listen(tmp_path / "a.wav", "--secret", "Helicopter")) == [
        {"audio": str(tmp_path / "a.wav"), "won_at": pytest.approx(len(sound) / 44_100, abs=0.01)}
    ]


@pytest.mark.parametrize(("precision", "wins"), [("strict", False), ("generous", True)])
def test_rounds_get_a_verdict_each_and_use_the_decks_names(tmp_path, precision, wins):
    soundfile.write(tmp_path / "a.flac", script(0.5, "couch", 2, "banana", 2), HEARING_RATE)
    lines = [
        json.dumps({"audio": "a.flac", "secret": s, "x": 1}) for s in ("banana", "sofa", "banana")
    ]
    (tmp_path / "rounds.jsonl").write_text("\r\n\r\n".join(lines), encoding="utf-8-sig")
    first, sofa, again = verdicts(
        listen("--rounds", tmp_path / "rounds.jsonl", "--precision", precision)
    )
    assert first == again == {"audio": "a.flac", "won_at": pytest.approx(3.9, abs=0.4)}
    assert (sofa["won_at"] is not None) == wins


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("not json", "Line 1"),
        ('{"audio": "a.wav"}', "Line 1"),
        ('{"audio": "gone.wav", "secret": "cat"}', "gone.wav cannot be read"),
        ("\n", "is empty"),
        ('{"audio": "rounds.jsonl", "secret": "cat"}', "not a sound file"),
    ],
)
def test_bad_rounds_are_refused_in_a_sentence(tmp_path, content, complaint):
    (tmp_path / "rounds.jsonl").write_text(content)
    run = listen("--rounds", tmp_path / "rounds.jsonl")
    assert (run.returncode, run.stdout) == (1, "")
    [line] = run.stderr.splitlines()
    assert complaint in line


def test_a_secret_that_cannot_be_heard_is_named(tmp_path):
    soundfile.write(tmp_path / "a.wav", script(1), HEARING_RATE)
    run = listen(tmp_path / "a.wav", "--secret", "?!")
    assert verdicts(run)[0]["won_at"] is None
    assert "?!" in run.stderr


@pytest.mark.parametrize("arguments", [[], ["a.wav"], ["--secret", "a"], ["a", "--rounds", "b"]])
def test_audio_and_secret_come_together(arguments):
    assert listen(*arguments).returncode == 2
