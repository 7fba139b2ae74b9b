"""Who is let in, and how often."""

import secrets
import time
from collections import Counter
from collections.abc import Callable

KEY_LENGTH = 20
_KEY_CHARACTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that looks like another
CODE_DIGITS = 4
CODE_SECONDS = 120
CODE_TRIES = 5
RATE_SECONDS = 10

Clock = Callable[[], float]


def new_key() -> str:
    return "".join(secrets.choice(_KEY_CHARACTERS) for _ in range(KEY_LENGTH))


def matches(given: str, wanted: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, wanted)


class ShortCode:
    """It is read out to the room, and lets in any number of phones while it lasts."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self._clock, self._digits, self._ends, self._tries = clock, "", 0.0, 0

    def issue(self) -> str:
        """A code that is still good keeps its digits, since somebody may be typing them."""
        if not self.good:
            self._digits = "".join(str(secrets.randbelow(10)) for _ in range(CODE_DIGITS))
        self._ends, self._tries = self._clock() + CODE_SECONDS, CODE_TRIES
        return self._digits

    @property
    def good(self) -> bool:
        return self._tries > 0 and self._clock() < self._ends

    def admits(self, typed: str) -> bool:
        if self.good and matches("".join(typed.split()), self._digits):
            return True
        self._tries -= 1
        return False


class RateLimit:
    """So many requests from each address in RATE_SECONDS."""

    def __init__(self, most: int, clock: Clock = time.monotonic) -> None:
        self._most, self._clock, self._since = most, clock, clock()
        self._counts: Counter[str | None] = Counter()

    def allows(self, address: str | None) -> bool:
        if self._clock() >= self._since + RATE_SECONDS:
            self._since, self._counts = self._clock(), Counter()
        self._counts[address] += 1
        return self._counts[address] <= self._most
