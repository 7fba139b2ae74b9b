import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import psutil
import pytest
import vosk
from hypothesis import given, settings
from hypothesis import strategies as st

from testbed.virtual_room import children, wait_until
from voice_host.audio_format import SPEAKING_RATE
from voice_host.errors import HostError
from voice_host.speaking import voice as voice_module
from voice_host.speaking.plain_text import plain_text
from voice_host.speaking.voice import Voice

PIPER = "en_US-ljspeech-medium"
SENTENCE = "Next artist, come close and say tell me."
HOST = """
import signal, sys
from voice_host.speaking.voice import Voice
signal.signal(signal.SIGINT, lambda *_: None)
with Voice("American") as voice:
    voice.render("lighthouse")
    print("ready", flush=True)
    print(len(voice.render(input())) > 0, flush=True)
    input()
"""


@pytest.fixture
def voice():
    with Voice("American") as voice:
        yield voice


@pytest.fixture
def host(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    env = {**os.environ, "TMPDIR": str(tmp_path)}
    command = [sys.executable, "-c", HOST]
    with subprocess.Popen(
        command, text=True, env=env, cwd=tmp_path, start_new_session=True, **pipes
    ) as host:
        assert host.stdout.readline() == "ready\n"
        yield host
        host.kill()


def engine(parent=None):
    (process,) = children("speaking.engines", parent)
    return process


def usual_voices(voice):
    """Not the developer's other Piper voices, which are slow and not always there."""
    return [name for name in voice.names() if name == PIPER or "_" not in name]


def seconds(samples):
    return len(samples) / SPEAKING_RATE


def test_every_voice_is_understood_by_the_recognizer(voice, vosk_folder):
    model = vosk.Model(str(vosk_folder))
    words = ["lighthouse", "penguins", "eleven", "challenge", "pencil", "animal"]
    for name in usual_voices(voice):
        voice.use(name)
        recognizer = vosk.KaldiRecognizer(model, SPEAKING_RATE, json.dumps(words))
        speech = np.pad(voice.render(", ".join(words)), SPEAKING_RATE // 4)
        recognizer.AcceptWaveform((speech * 32767).astype(np.int16).tobytes())
        assert json.loads(recognizer.FinalResult())["text"].split() == words, name


def test_voices_differ_but_are_trimmed_and_evenly_loud(voice):
    lengths = set()
    for name in usual_voices(voice):
        voice.use(name.upper())
        lengths.add(len(voice.render(SENTENCE)))
        for text in (SENTENCE, "Six.", "... fifth ..."):
            speech = voice.render(text)
            assert speech.dtype == np.float32
            frames = np.sort(speech.reshape(-1, SPEAKING_RATE // 100).std(axis=1))
            assert 0.09 < frames[-len(frames) // 4 :].mean() < 0.18
            assert np.abs(speech).max() <= 0.9
            assert min(np.abs(speech[:240]).max(), np.abs(speech[-240:]).max()) > 0.0005
    assert len(lengths) >= 4


@pytest.mark.parametrize(("speed", "meant"), [(0.7, 0.7), (1.5, 1.5), (2, 2), (0, 0.7), (9, 2)])
def test_speed(voice, speed, meant):
    ratio = len(voice.render(SENTENCE)) / len(voice.render(SENTENCE, speed))
    assert ratio == pytest.approx(meant, rel=0.15)


def test_no_sentence_is_lost_or_swapped_when_they_come_back_to_back(voice):
    voice.prepare(f"Square {number}." for number in range(100))
    for number in range(50):
        assert 0.2 < seconds(voice.render(f"{number}")) < 1.5
        assert 2 < seconds(voice.render(f"{SENTENCE} {number}")) < 5


@pytest.mark.parametrize("text", ["", " \n", "...", "\x00\x01", "[[]]", "\ud800"])
def test_nothing_to_say_gives_no_sound(voice, text):
    assert len(voice.render(text)) == 0


@pytest.mark.parametrize(
    "text", ["\x010A", "\x01450S", "\x00", "\x1b[2J", "[[", '<prosody volume="silent">', "<!--"]
)
def test_commands_in_text_do_not_affect_what_follows(voice, text):
    plain, after = voice.render(SENTENCE), voice.render(f"{text} {SENTENCE}")
    assert seconds(after) > seconds(plain) - 0.2
    assert seconds(voice.render(f"{SENTENCE} ")) == pytest.approx(seconds(plain), abs=0.1)


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(st.characters() | st.sampled_from("<>[]\x01\x1b\u200b")))
def test_plain_text_has_no_commands_and_keeps_every_letter(text):
    plain = plain_text(text)
    assert plain.isprintable()
    assert not set(plain) & set("<>[]")
    assert list(filter(str.isalnum, plain)) == list(filter(str.isalnum, text))


def test_endless_text_is_cut_short(voice):
    assert 30 < seconds(voice.render("a lighthouse " * 100_000, 2)) < 120


def test_prepared_sentences_need_no_engine_and_preparing_does_not_wait_for_one(voice):
    process = engine()
    process.suspend()
    voice.prepare([SENTENCE, "Which team?"], 1.2)
    process.resume()
    wait_until(lambda: len(voice._cache) == 2)
    process = engine()
    process.kill()
    assert seconds(voice.render(SENTENCE, 1.2)) > 1
    assert not children("speaking.engines") or engine() == process


def test_the_cache_forgets_the_oldest_and_passes_over_what_would_not_fit(monkeypatch):
    monkeypatch.setattr(voice_module, "CACHE_SECONDS", 5)
    with Voice("American") as voice:
        for number in range(30):
            voice.render(f"Square {number}.")
        assert seconds(voice.render(SENTENCE * 4)) > 5
    assert 3 < sum(map(seconds, voice._cache.values())) <= 5
    assert (voice.name, "Square 29.", 1) in voice._cache


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
def test_a_dead_or_hung_engine_is_replaced_and_the_sentence_still_said(voice, fault):
    voice.use("British woman")
    expected = seconds(voice.render(SENTENCE, 1.5))
    broken = engine()
    broken.send_signal(fault)
    assert seconds(voice.render(f"{SENTENCE} ", 1.5)) == pytest.approx(expected, abs=0.1)
    assert not broken.is_running()


def test_ctrl_c_spares_the_engine_which_prints_nothing_and_writes_no_file(host, tmp_path):
    process = engine(host.pid)
    os.killpg(host.pid, signal.SIGINT)
    process.send_signal(signal.SIGINT)
    print("again", file=host.stdin, flush=True)
    assert host.stdout.readline() == "True\n"
    assert engine(host.pid) == process
    assert not list(tmp_path.iterdir())
    assert host.communicate("\n") == ("", "")


@pytest.mark.parametrize("hung", [False, True])
def test_the_engine_does_not_outlive_a_killed_host(host, hung):
    process = engine(host.pid)
    if hung:
        process.suspend()
        wait_until(lambda: process.status() == psutil.STATUS_STOPPED)
    host.kill()

    def gone():
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(gone)


def test_closing_in_mid_work_leaves_nothing_behind():
    before = set(threading.enumerate()), psutil.Process().num_fds()
    with Voice("American") as voice:
        engine().suspend()
        voice.prepare([SENTENCE] * 50)
    wait_until(lambda: set(threading.enumerate()) <= before[0])
    assert psutil.Process().num_fds() <= before[1]
    assert not children("speaking.engines")


def test_an_unknown_voice_is_refused_with_the_choices(voice):
    with pytest.raises(HostError, match=r"no voice called Dalek; choose from: .*American, "):
        voice.use("Dalek")
    assert voice.name == "American"


def test_on_linux_the_default_is_piper_which_has_no_socket_and_starts_no_other_engine():
    with Voice() as voice:
        assert (voice.name, voice.fault, voice.advice) == (PIPER, "", "")
        assert seconds(voice.render(SENTENCE)) > 1.5
        assert engine().net_connections("all") == []
        assert voice.names()[0] == PIPER
        assert len(children("speaking.engines")) == 1


def test_the_runtimes_telemetry_is_off_before_it_loads(tmp_path, monkeypatch):
    """With a stand-in, since the real one would report to its makers if this test failed."""
    seen = tmp_path / "seen"
    note = f"import os; open({str(seen)!r}, 'w').write(os.environ['ORT_DISABLE_TELEMETRY'])"
    (tmp_path / "onnxruntime.py").write_text(note)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    with pytest.raises(HostError):
        Voice(PIPER)
    assert seen.read_text() == "1"


@pytest.mark.parametrize(
    ("missing", "advice"), [("installed_piper_voices", "voice, run"), ("_has_piper", "[piper]")]
)
def test_without_piper_or_its_download_the_default_is_espeak(monkeypatch, missing, advice):
    monkeypatch.setattr(voice_module, missing, dict)
    with Voice() as voice:
        assert voice.name == voice.names()[0] == "American"
        assert advice in voice.advice
        with pytest.raises(HostError, match=r"models fetch en_US|needs Piper"):
            voice.use(PIPER)


def test_a_worker_leaves_standard_input_free_for_the_libraries_that_it_loads(voice):
    assert Path(f"/proc/{engine().pid}/fd/0").readlink() == Path(os.devnull)


def test_espeak_works_in_a_python_that_was_built_for_old_systems(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import os; vars(os).pop('memfd_create', None)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with Voice("American") as voice:
        assert seconds(voice.render(SENTENCE)) > 1


def test_a_broken_espeak_is_reported_with_the_remedy(tmp_path, monkeypatch):
    (tmp_path / "espeak-ng-data").mkdir()
    monkeypatch.setenv("ESPEAK_DATA_PATH", str(tmp_path))
    monkeypatch.setattr(voice_module, "installed_piper_voices", dict)
    with pytest.raises(HostError, match="install the package espeak-ng"):
        Voice()
    assert not children("speaking.engines")


def test_a_piper_voice_that_cannot_be_used_leaves_the_voice_as_it_was(voice, tmp_path, monkeypatch):
    damaged = {"en_US-ljspeech-medium": tmp_path / "en_US-ljspeech-medium.onnx"}
    monkeypatch.setattr(voice_module, "installed_piper_voices", lambda: damaged)
    with pytest.raises(HostError, match="install it"):
        voice.use("en_US-ljspeech-medium")
    assert seconds(voice.render(SENTENCE)) > 1
    with Voice() as default:
        assert default.name == "American"
        assert "cannot be loaded; install it again" in default.fault
