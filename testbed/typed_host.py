"""The real command, played by typing."""

import json
import subprocess
import sys
from pathlib import Path

VOICE_HOST = str(Path(sys.executable).parent / "voice-host")
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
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
