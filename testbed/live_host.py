"""The real command, live in a virtual room, with a synthetic player at the table."""

import subprocess
import sys
import threading
from functools import cache
from pathlib import Path

from testbed.typed_host import PIPES
from testbed.virtual_room import in_real_time, seconds_of, wait_until
from voice_host.speaking.voice import Voice

AUDIBLE = 0.001
REPORTING_HOST = (sys.executable, str(Path(__file__).with_name("reporting_host.py")))
PAUSE_BEFORE_ANSWERING = 0.4  # seconds; the host takes anything sooner for its own echo
TIME_TO_REPLY = 1.5  # seconds


@cache
def player_says(text):
    """Piper is clear, and unlike eSpeak says a thing the same way in every run."""
    with Voice("en_US-ljspeech-medium") as voice:
        return voice.render(f"{text}.")


class LiveHost:
    """`lines` are its captions. Each method waits for its condition, and returns the host."""

    def __init__(self, room, *flags, command=REPORTING_HOST):
        self.room = room
        self.lines = []
        self.cut_off = False  # whether it has been stopped before its last sentence
        self._listens_while_speaking = False
        self.record()
        self._read = 0
        self._quiet_for = -1.0  # seconds; negative until the host has reported on its last line
        arguments = [*command, "play", "--captions", *map(str, flags)]
        self.process = in_real_time(subprocess.Popen(arguments, env=room.env, text=True, **PIPES))
        self._reader = threading.Thread(target=self._collect)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self._reader.join()
        print("".join(self.lines), self.process.communicate()[1])

    def record(self):
        self.recording = self.room.record("speaker")

    def expect(self, text):
        """Waits for a caption with this text, no earlier than the last one that was expected."""
        self._wait(lambda: any(text in line for line in self.lines[self._read :]))
        self._read = next(n for n in range(self._read, len(self.lines)) if text in self.lines[n])
        return self

    def hear_out(self, seconds=PAUSE_BEFORE_ANSWERING):
        """Waits until the host has finished speaking, and has then listened for so long."""
        self._wait(lambda: self._quiet_for >= seconds)
        return self

    def until_it_can_be_interrupted(self):
        self._wait(lambda: self._listens_while_speaking)
        return self

    def answer(self, text, reply):
        """The player speaks once, and the reply must be a new caption."""
        sound = player_says(text)
        self.hear_out()._read = len(self.lines)
        self.room.say(sound)
        return self.expect(reply)

    def overhear(self, text):
        """The player speaks to the table, and the host must let that pass."""
        sound = player_says(text)
        before, since = len(self.hear_out().lines), self._quiet_for
        self.room.say(sound)
        self.hear_out(max(since + seconds_of(sound), self._quiet_for) + TIME_TO_REPLY)
        assert self.lines[before:] == []
        return self

    def press(self, keys):
        print(keys, end="", file=self.process.stdin, flush=True)
        return self

    def start_drawing(self):
        """By keys, which cut the host's speech short."""
        self.expect("tell me").press("\n").expect("the secret is told").hear_out()
        return self.press("\n").expect("three beeps").hear_out()

    def _wait(self, condition):
        wait_until(lambda: condition() or not self._reader.is_alive())
        assert condition(), "The host has ended."

    def _collect(self):
        for line in self.process.stdout:
            if line.startswith("~ quiet "):
                self._quiet_for = float(line.split()[-1])
            elif line.startswith("~ listening"):
                self._listens_while_speaking = True
            elif line.startswith("~ cut off"):
                self.cut_off = True
            else:
                self._quiet_for = -1.0
                self.lines.append(line)
