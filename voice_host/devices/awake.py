"""Keeps the machine awake, since nobody touches it during a game."""

import time
from contextlib import ExitStack, suppress
from typing import Self

from wakepy import keep

ABANDONED_AFTER = 30 * 60  # seconds in which the host has had nothing to say


class Awake:
    """Does nothing where the system offers no way. The system lets go if the process dies."""

    def __init__(self) -> None:
        self._hold: ExitStack | None = None
        self._active_at = time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._let_go()

    def follow(self, *, game_over: bool, active: bool) -> None:
        """Call it at every event. The host is `active` if it made any sound in reply."""
        if active:
            self._active_at = time.monotonic()
        if game_over or time.monotonic() - self._active_at > ABANDONED_AFTER:
            self._let_go()
        elif self._hold is None:
            self._hold = ExitStack()
            self._hold.enter_context(keep.running(on_fail="pass"))
            # A locked screen takes the keys, and a dark one starts Windows' Modern Standby.
            self._hold.enter_context(keep.presenting(on_fail="pass"))

    def _let_go(self) -> None:
        hold, self._hold = self._hold, None
        if hold:
            with suppress(RuntimeError):  # the desktop has gone, and its promise with it
                hold.close()
