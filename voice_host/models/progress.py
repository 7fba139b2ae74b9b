"""Telling of a download in a few whole lines, which a screen reader can keep up with."""

from collections.abc import Callable
from pathlib import Path

from voice_host.models.catalogue import Download

SMALL = 500_000  # bytes. Nothing is said of a small file, or of a hotel network's sign-in page.
LARGE = 500_000_000


class Progress:
    def __init__(self, say: Callable[[str], None]) -> None:
        self.say = say

    def of(self, wanted: Download, target: Path) -> Callable[[int], None]:
        """A function to call with the size that `target` has reached."""
        start = target.stat().st_size if target.exists() else 0
        step = 10 if wanted.size > LARGE else 25
        said: int | None = None

        def reached(size: int) -> None:
            nonlocal said
            if said is None:
                if abs(size - start) < SMALL:
                    return
                said = 100 * min(size, start) // wanted.size
                resumed = f", from {said} percent" if said else ""
                self.say(f"Downloading {wanted.file_name}, {wanted.size / 1e6:,.0f} MB{resumed}.")
            for percent in range(step, 100, step):
                if said < percent <= 100 * size / wanted.size:
                    said = percent
                    self.say(f"{percent} percent.")

        return reached
