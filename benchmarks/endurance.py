"""Games killed at random moments, and hours of games on end.

python -m benchmarks.endurance kills [COUNT]
python -m benchmarks.endurance soak [HOURS]
"""

import contextlib
import os
import sys
import tempfile
import threading
from pathlib import Path
from random import Random

import psutil

from testbed.typed_host import killed_and_resumed
from voice_host.deck.builtin import builtin_deck
from voice_host.demo.players import Players
from voice_host.demo.simulated_room import SimulatedRoom
from voice_host.dialogue.events import Meant
from voice_host.dialogue.parts.game import GameInPlay
from voice_host.dialogue.state import GameConfig, Host
from voice_host.hearing.listener import open_listener
from voice_host.importing.boards import read_board
from voice_host.language.intent import Intent
from voice_host.models.store import installed_parakeet, installed_vosk
from voice_host.runtime.live_frontend import LiveFrontend
from voice_host.runtime.loop import run
from voice_host.runtime.speech_output import SpeechOutput
from voice_host.speaking.voice import Voice
from voice_host.storage.home import Home


def kills(times=200):
    chance = Random(2)
    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICE_HOST_HOME"] = home
        resumed = sum(killed_and_resumed(Path(home), chance) for _ in range(int(times)))
    print(f"Resumed with no move lost: {resumed} of {int(times)}")


def resources():
    me = psutil.Process()
    return threading.active_count(), me.num_fds(), len(me.children(recursive=True))


class Regulars(Players):
    """They play again and again, and weigh the host after each game."""

    hours: float
    memory: list[float]

    def events(self):
        me, memory = psutil.Process(), self.memory
        while not memory or self._host.now < self.hours * 3600:
            yield from super().events()
            memory.append(sum(p.memory_info().rss for p in [me, *me.children()]) / 1e6)
            print(f"{self._host.now / 3600:.2f} hours: {memory[-1]:.0f} MB", file=sys.stderr)
            yield Meant(Intent("play_again"))


def soak(hours=3):
    at_first, memory = resources(), []
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryDirectory() as folder:
        os.environ["TMPDIR"] = tempfile.tempdir = scratch
        listener = open_listener(installed_vosk(None), installed_parakeet())
        air = SimulatedRoom(lambda block: None)
        board = read_board("full")
        host = Host(GameConfig(builtin_deck(), board, board, players=("",) * 4), GameInPlay(0))
        with Voice() as voice, Home(Path(folder)) as home, contextlib.redirect_stdout(None):
            table = LiveFrontend(air, SpeechOutput(voice, air), listener, captions=False)
            players = Regulars(table, air, voice, seed=0)
            players.hours, players.memory = hours, memory
            run(host, players, home)
        print(f"Most memory, against that after the first game: {max(memory) / memory[0] - 1:+.1%}")
        print(f"Threads, open files and children: {at_first} before, {resources()} after")
        print(f"Temporary files left: {len(list(Path(scratch).iterdir()))}")


if __name__ == "__main__":
    {"kills": kills, "soak": soak}[sys.argv[1]](*map(float, sys.argv[2:]))
