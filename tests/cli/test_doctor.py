import os
import subprocess
import sys

import numpy as np
import pytest
import soxr

from testbed.live_host import player_says
from testbed.virtual_room import PATIENCE, VirtualRoom, note, wait_until
from voice_host.audio_format import HEARING_RATE, SPEAKING_RATE
from voice_host.dialogue.settings import Secrets, Settings
from voice_host.doctor import levels
from voice_host.storage.formats import Household
from voice_host.storage.home import Home

DOCTOR = [sys.executable, "-c", "from voice_host.cli.main import main; main()", "doctor"]
QUIET = -60


def remember(home, **settings):
    with Home(home) as stored:
        stored.keep_household(Household(Settings(**settings)))


def remembered(home):
    with Home(home) as stored:
        return stored.household.settings


def without_devices(tmp_path, *flags):
    (tmp_path / "alsa.conf").write_text("pcm.default { type hw card 31 }")
    env = {**os.environ, "PULSE_SERVER": "", "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    return subprocess.run(
        [*DOCTOR, *flags], env=env, capture_output=True, text=True, timeout=PATIENCE
    )


def sound(seconds, gain=1):
    return soxr.resample(note(seconds) * gain, SPEAKING_RATE, HEARING_RATE).clip(-1, 1)


def test_a_healthy_room_passes_aloud_and_its_devices_are_remembered(home, vosk_folder):
    remember(home, speed=200, voice="American")
    flags = ["--input", "table", "--output", "room", "--earpiece", "small", "--model", vosk_folder]
    answer = player_says("lighthouse")
    with VirtualRoom(echo=True) as room:
        speaker, earpiece = room.record("speaker"), room.record("earpiece")
        lines = []
        with subprocess.Popen([*DOCTOR, *flags], env=room.env, stdout=subprocess.PIPE) as doctor:
            for line in doctor.stdout:
                lines.append(line.decode().strip())
                if lines[-1] == "Now say: lighthouse.":
                    question = room.record("speaker")
                    wait_until(lambda: np.abs(question.samples()).max() > 0.05)  # noqa: B023
                    question.wait_for_quiet(1.2)
                    room.say(answer)
        assert np.count_nonzero(np.abs(speaker.stop()) > 0.02) > 3 * SPEAKING_RATE
        assert np.abs(earpiece.stop()).max() > 0.05
    assert (doctor.returncode, lines[-1]) == (0, "All is well."), "\n".join(lines)
    assert "Speaker: Room Speaker. Others: Table Microphone; Small Earpiece." in lines
    assert {"My echo dies away in time.", "I heard lighthouse."} <= set(lines)
    assert any(line.endswith("decibels of it. You can interrupt me.") for line in lines), lines
    settings = remembered(home)
    assert (settings.microphone, settings.speaker, settings.earpiece) == ("table", "room", "small")


def test_with_a_muted_speaker_it_goes_on_in_print_and_finds_a_dead_microphone(home, vosk_folder):
    with VirtualRoom(noise=0) as room:
        room.pactl("load-module", "module-remap-source", "source_name=usb", "master=mic.monitor")
        room.pactl("set-sink-mute", "speaker", "1")
        command = [*DOCTOR, "--input", "usb", "--output", "kitchen"]
        done = subprocess.run(
            command, env=room.env, capture_output=True, text=True, timeout=PATIENCE
        )
    assert "Problem: No speaker matches 'kitchen'; choose from: Room Speaker" in done.stdout
    assert "Problem: The microphone gives only silence; unmute it" in done.stdout
    assert "Problem: The speaker is muted" in done.stdout
    assert (done.returncode, done.stderr) == (1, "")
    assert (remembered(home).microphone, remembered(home).speaker) == ("usb", None)


def test_without_devices_it_checks_the_rest_and_names_each_remedy(tmp_path):
    done = without_devices(tmp_path, "--model", tmp_path, "--voice", "Dalek")
    problems = [line for line in done.stdout.splitlines() if line.startswith("Problem: ")]
    for problem, cause in zip(problems, ("Dalek", "speaker", "microphone", "model"), strict=True):
        assert cause in problem.partition("; ")[0]
        assert problem.partition("; ")[2]
    assert done.stdout.startswith("Voice: en_US-ljspeech-medium.\n")
    assert done.stdout.endswith("I found 4 problems.\n")
    assert (done.returncode, done.stderr) == (1, "")


def test_an_earpiece_can_be_forgotten(home, tmp_path):
    remember(home, earpiece="buds", secrets=Secrets.EARPIECE)
    without_devices(tmp_path, "--earpiece", "none")
    assert remembered(home) == Settings()


@pytest.mark.parametrize(
    ("gain", "noise", "verdict"),
    [(1, QUIET, "fine"), (5, QUIET, "clips"), (0.01, QUIET, "faint"), (0.3, -28, "faint")],
)
def test_the_level_of_a_voice(gain, noise, verdict):
    finding = levels.voice_level(np.pad(sound(0.4, gain), 5 * HEARING_RATE), noise)
    assert verdict in finding.text
    assert finding.failed == (verdict != "fine")


@pytest.mark.parametrize(("level", "failed"), [(0.001, False), (0.1, True)])
def test_room_noise_is_not_swayed_by_one_cough(level, failed):
    room = np.random.default_rng(0).normal(0, level, HEARING_RATE).astype(np.float32)
    room[:3000] = 0.5 * sound(1)[:3000]
    assert levels.room_noise(levels.noise_level(room)).failed == failed


@pytest.mark.parametrize(
    ("gain", "late", "verdict"), [(0, 0.1, "no echo"), (1, 0.1, "in time"), (1, 0.7, "0.7 seconds")]
)
def test_echo(gain, late, verdict):
    finding = levels.echo(sound(1, gain), np.pad(sound(late, gain), (0, 8000)), QUIET)
    assert verdict in finding.text
    assert finding.failed == (late > 0.3)
