"""Lines for the terminal, in which a user's text stays text."""

import contextlib
import sys
from typing import TextIO

from voice_host.importing.text import harmless


def show(line: str, stream: TextIO | None = None) -> None:
    # Nobody needs the screen, so one that has gone away must not end the game.
    with contextlib.suppress(OSError):
        print(harmless(line), file=stream, flush=True)


def warn(line: str) -> None:
    show(line, sys.stderr)
