"""How soon the live host starts, answers and leaves, and what it costs while it waits.

python -m benchmarks.promptness
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
import psutil
import vosk

from testbed.live_host import LiveHost
from testbed.typed_host import VOICE_HOST
from testbed.virtual_room import ROOM_NOISE, VirtualRoom, wait_until
from voice_host.audio_format import HEARING_RATE, SPEAKING_RATE
from voice_host.models.store import installed_vosk

LOUD = 0.03  # above the breath that leads speech in
TONE_SECONDS = 0.35  # the short tone has died away by then
IDLE_SECONDS = 60


def wall_time(*command):
    times = []
    for _ in range(9):
        start = time.monotonic()
        subprocess.run(command, capture_output=True)
        times.append(time.monotonic() - start)
    return f"{median(times):.2f} s"


def first_sound(host, since):
    """In seconds after the given sample of the recording."""
    wait_until(lambda: (np.abs(host.recording.samples()[since:]) > LOUD).any())
    return np.argmax(np.abs(host.recording.samples()[since:]) > LOUD) / SPEAKING_RATE


def answering_delays(host):
    """From a key, so that the time it takes to hear a phrase is left out."""
    tones, words = [], []
    for key in "srsrs":
        pressed = len(host.hear_out().recording.samples())
        tones.append(first_sound(host.press(key), pressed))
        after_tone = tones[-1] + TONE_SECONDS
        words.append(after_tone + first_sound(host, pressed + int(after_tone * SPEAKING_RATE)))
    print(f"Answer: its tone after {median(tones):.2f} s, its words after {median(words):.2f} s")


def idle_cost(host):
    family = [me := psutil.Process(host.process.pid), *me.children(recursive=True)]

    def used():
        return sum(sum(process.cpu_times()[:2]) for process in family)

    before = used()
    time.sleep(IDLE_SECONDS)
    memory = sum(process.memory_full_info().pss for process in family) / 1e6
    share = (used() - before) / IDLE_SECONDS
    print(f"Waiting after a game, {len(family)} processes: {share:.1%} of a core, {memory:.0f} MB")


def plain_vosk_cost():
    vosk.SetLogLevel(-1)
    recognizer = vosk.KaldiRecognizer(vosk.Model(str(installed_vosk(None))), HEARING_RATE)
    noise = np.random.default_rng(0).normal(0, ROOM_NOISE * 32768, (IDLE_SECONDS * 10, 1600))
    before = time.process_time()
    for block in noise.astype(np.int16):
        recognizer.AcceptWaveform(block.tobytes())
    share = (time.process_time() - before) / IDLE_SECONDS
    memory = psutil.Process().memory_full_info().pss / 1e6
    print(f"Plain Vosk on the same quiet: {share:.1%} of a core, {memory:.0f} MB")


def main(folder):
    print("--help:", wall_time(VOICE_HOST, "--help"))
    print("judge:", wall_time(VOICE_HOST, "judge", "running", "ran"))
    print("Python with click alone:", wall_time(sys.executable, "-c", "import click"))
    os.environ["VOICE_HOST_HOME"] = str(folder)
    (folder / "board.txt").write_text("START\nobject\nFINISH\n")
    flags = ("--players", 4, "--no-challenge-die", "--board", folder / "board.txt")
    with VirtualRoom(echo=True) as room, LiveHost(room, *flags) as host:
        print(f"First word: {first_sound(host, len(host.recording.samples())):.2f} s after launch")
        answering_delays(host)
        for _ in range(2):
            host.hear_out().press("\n").expect("the secret is told").hear_out()
            host.press("\n").expect("three beeps").hear_out().press("g1").expect("(chime)")
        idle_cost(host.expect("Game over").hear_out())
        host.process.send_signal(signal.SIGINT)
        print(f"Ctrl-C: gone in {wait_until(lambda: host.process.poll() is not None):.2f} s")
    plain_vosk_cost()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
