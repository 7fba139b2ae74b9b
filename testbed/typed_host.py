"""The real command, played by typing."""

import contextlib
import json
import subprocess
import sys
import time
from pathlib import Path

from voice_host.storage.home import Home

VOICE_HOST = str(Path(sys.executable).parent / "voice-host")
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
NEW_GAME = ("--players", "4", "--seed", "1", "--no-challenge-die")  # the Penguins roll 6, then 6
WIN_A_CARD = ("tell me", "one", "ready", "game master we got it", "penguins")


def play(*flags, lines=(), **options):
    command = [VOICE_HOST, "play", "--text", *map(str, flags)]
    typed = "".join(f"{line}\n" for line in lines)
    return subprocess.run(
        command, input=typed, capture_output=True, text=True, timeout=120, **options
    )


def start(*flags, **options):
    """A host that has said its first line, and waits for more."""
    host = subprocess.Popen([VOICE_HOST, "play", "--text", *flags], text=True, **PIPES, **options)
    host.stdout.readline()
    return host


def stored(home, name):
    return json.loads((home / f"{name}.json").read_text())["content"]


def killed_and_resumed(folder, chance):
    """Kills a host that is saving as fast as it can. True if it resumes with no move lost."""
    with contextlib.suppress(BrokenPipeError), start(*NEW_GAME) as host:
        back_and_forth = (*WIN_A_CARD, *WIN_A_CARD, "game master undo")
        print(*back_and_forth * 7, sep="\n", file=host.stdin, flush=True)
        said = "".join(host.stdout.readline() for _ in range(chance.randrange(3, 80)))
        time.sleep(chance.uniform(0, 0.01))
        host.kill()
        said += host.stdout.read()
    with Home(folder) as home:
        saved = home.unfinished()
    announced = said.count(" roll ") - said.count("Taken back")
    in_step = saved and abs(len(saved.game.history) - announced) <= 1  # saved first, then said
    return bool(in_step) and "Penguins: square" in play("--resume").stdout
