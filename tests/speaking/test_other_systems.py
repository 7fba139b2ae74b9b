"""pyttsx3's real drivers for macOS and Windows, over stand-ins for those systems."""

import subprocess
import tempfile
from types import SimpleNamespace

import pytest

from testbed.typed_host import VOICE_HOST
from testbed.virtual_room import VirtualRoom
from tests.stand_ins import put_in_workers
from voice_host.audio_format import SPEAKING_RATE
from voice_host.errors import HostError
from voice_host.speaking import synthesizer
from voice_host.speaking import voice as voice_module
from voice_host.speaking.voice import Voice

PLATFORMS = {"cocoa": "darwin", "sapi": "win32"}


@pytest.fixture
def system(request, tmp_path, monkeypatch):
    """Returns the folder for temporary files."""
    put_in_workers(request.param, tmp_path, monkeypatch)
    for part in (synthesizer, voice_module):
        monkeypatch.setattr(part, "sys", SimpleNamespace(platform=PLATFORMS[request.param]))
    (tmp_path / "José").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "José"))
    return tmp_path / "José"


@pytest.mark.parametrize(
    ("system", "names"),
    [("cocoa", ("Samantha", "Daniel")), ("sapi", ("Microsoft Zira", "Microsoft Aria"))],
    indirect=["system"],
)
def test_the_clear_english_voices_say_every_sentence_to_its_end(system, names):
    with Voice() as voice:
        assert voice.name == names[0]
        assert tuple(name for name in voice.names() if "_" not in name) == names
        for name in names:
            voice.use(name)
            for words, speed in [(7, 1), (2, 1), (12, 1.5)]:
                seconds = len(voice.render("word " * words, speed)) / SPEAKING_RATE
                assert seconds == pytest.approx(words * 60 / 175 / speed, rel=0.12)
        assert [file.stat().st_size for file in system.glob("*/*")] == [0]  # no secret is left
    assert not list(system.iterdir())


@pytest.mark.parametrize("system", ["cocoa"], indirect=True)
def test_a_mute_voice_is_refused_with_the_remedy(system, monkeypatch):
    monkeypatch.setenv("MUTE_VOICE", "com.apple.Daniel")
    with pytest.raises(HostError, match=r"Daniel makes no sound; .* system's speech settings"):
        Voice("Daniel")


@pytest.mark.parametrize("system", ["cocoa"], indirect=True)
@pytest.mark.parametrize("command", ["play", "doctor"])
def test_the_host_and_the_doctor_report_it_and_fail(system, monkeypatch, command):
    monkeypatch.setenv("MUTE_VOICE", "com.apple.Daniel")
    with VirtualRoom() as room:
        if command == "doctor":  # which would otherwise go through its whole round aloud
            room.kill_server()
        arguments = [VOICE_HOST, command, "--voice", "Daniel"]
        done = subprocess.run(arguments, env=room.env, input="", capture_output=True, text=True)
    assert done.returncode == 1
    assert "The voice Daniel makes no sound; " in done.stdout + done.stderr
