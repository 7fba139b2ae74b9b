"""Games killed at random moments, and hours of games on end.

python -m benchmarks.endurance kills [COUNT]
python -m benchmarks.endurance soak [HOURS]
"""

import contextlib
import io
import os
import sys
import tempfile
import threading
from itertools import count
from pathlib import Path
from random import Random

import psutil

from tests.runtime.test_home import killed_and_resumed
from voice_host.deck.boards import read_board
from voice_host.demo.game import play_a_game
from voice_host.hearing.listener import open_listener
from voice_host.models.store import installed_vosk
from voice_host.speaking.voice import Voice


def kills(times=200):
    chance = Random(2)
    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICE_HOST_HOME"] = home
        resumed = sum(killed_and_resumed(Path(home), chance) for _ in range(int(times)))
    print(f"Resumed with no move lost: {resumed} of {int(times)}")


def resources():
    me = psutil.Process()
    return threading.active_count(), me.num_fds(), len(me.children(recursive=True))


def soak(hours=3):
    me, at_first, seconds, memory = psutil.Process(), resources(), 0, []
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TMPDIR"] = tempfile.tempdir = scratch
        listener = open_listener(installed_vosk(None))
        with Voice() as voice:
            for seed in count():
                with contextlib.redirect_stdout(io.StringIO()):
                    host = play_a_game(
                        read_board("full"), seed, listener, voice, lambda block: None
                    )
                seconds += host.now
                family = [me, *me.children(recursive=True)]
                memory.append(sum(process.memory_info().rss for process in family) / 1e6)
                print(f"{seconds / 3600:.2f} hours: {memory[-1]:.0f} MB, {resources()}", flush=True)
                if seconds >= hours * 3600:
                    break
        print(f"Most memory, against that after the first game: {max(memory) / memory[0] - 1:+.1%}")
        print(f"Threads, open files and children: {at_first} before, {resources()} after")
        print(f"Temporary files left: {len(list(Path(scratch).iterdir()))}")


if __name__ == "__main__":
    {"kills": kills, "soak": soak}[sys.argv[1]](*map(float, sys.argv[2:]))
