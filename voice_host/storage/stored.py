"""One stored JSON file: versioned, replaced atomically, with the last good copy kept beside it."""

import os
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from voice_host.narration import trouble

Content = TypeVar("Content")
Upgrade = Callable[[Any], Any]  # from one format's JSON to the next's, beginning with format 1

# An upgrade meets the JSON before any type has been checked.
_DAMAGE = (msgspec.DecodeError, ValueError, LookupError, TypeError, AttributeError, RecursionError)


class _Envelope(msgspec.Struct):
    format: int
    content: Any = None


class StoredFile(Generic[Content]):
    def __init__(self, path: Path, kind: type[Content], upgrades: Sequence[Upgrade] = ()) -> None:
        self._path = path
        self._previous = path.with_suffix(".previous.json")
        self._kind = kind
        self._upgrades = upgrades
        self._format = 1 + len(upgrades)

    def read(self, report: Callable[[str], None]) -> Content | None:
        """The newest good copy. One that is damaged or from a newer host is set aside."""
        for path in (self._path, self._previous):
            if not path.exists():
                continue
            try:
                envelope = msgspec.json.decode(path.read_bytes(), type=_Envelope)
                if 1 <= envelope.format <= self._format:
                    content = envelope.content
                    for upgrade in self._upgrades[envelope.format - 1 :]:
                        content = upgrade(content)
                    return msgspec.convert(content, self._kind)
                newer = envelope.format > self._format
            except _DAMAGE:
                newer = False
            report(trouble.set_aside(path.name, _set_aside(path).name, newer=newer))
        return None

    def write(self, content: Content) -> None:
        draft = self._path.with_suffix(".draft")
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(msgspec.json.encode({"format": self._format, "content": content}))
            file.flush()
            os.fsync(file.fileno())
        # Killed between these two steps, the host finds the previous copy.
        if self._path.exists():
            self._path.replace(self._previous)
        draft.replace(self._path)

    def set_aside(self) -> None:
        if self._path.exists():
            self._previous.unlink(missing_ok=True)
            _set_aside(self._path)
        elif self._previous.exists():
            _set_aside(self._previous)


def _set_aside(path: Path) -> Path:
    names = (path.with_suffix(f".set-aside-{number}.json") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
