"""The folder where settings, memory and the game are kept. One host uses it at a time."""

import hashlib
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path
from typing import Self, TypeVar

import filelock

from voice_host.deck.builtin import builtin_deck
from voice_host.deck.cards import Deck
from voice_host.dialogue.parts.past import Facts
from voice_host.dialogue.settings import Memory, Recording, Secrets
from voice_host.dialogue.state import Host, Unfinished
from voice_host.errors import HostError
from voice_host.narration import trouble
from voice_host.storage.formats import (
    STORED_FACTS,
    Household,
    SavedGame,
    game_file,
    settings_file,
    typed_changes,
)
from voice_host.storage.stored import StoredFile

MOST_STORED_CHANGES = 20

Content = TypeVar("Content")


@dataclass(frozen=True)
class PhoneLink:
    key: str
    port: int
    game_seed: int | None  # of the game that it was made for

    def __post_init__(self) -> None:
        if len(self.key) < 16 or not (self.key.isascii() and self.key.isalnum()):
            raise ValueError("not a key")
        if self.port not in range(1, 2**16):
            raise ValueError("not a port")


class Home:
    def __init__(self, folder: Path) -> None:
        self.failure = ""  # why the last attempt to save came to nothing
        self._folder = folder
        self._settings_file = settings_file(folder)
        self._memory_file = StoredFile(folder / "memory.json", Memory)
        self._game_file = game_file(folder)
        self._link_file = StoredFile(folder / "phone-link.json", PhoneLink)
        self._names_file = StoredFile(folder / "names.json", dict[str, Recording])
        self._lock = ExitStack()
        self._warnings: list[str] = []
        self._saved: SavedGame | None = None  # by this host
        self._copied: tuple[Deck, str] | None = None
        self._never_saved: tuple[str, ...] = ()

    def __enter__(self) -> Self:
        self._attempt(self._take_lock)
        self.household = self._read(self._settings_file) or Household()
        self.memory = self._read(self._memory_file) or Memory()
        self.recordings = self._read(self._names_file) or {}
        self._found = self._read(self._game_file)
        return self

    def __exit__(self, *_: object) -> None:
        self._lock.close()

    def unfinished(self) -> Unfinished | None:
        if self._found is None or self._found.game.position.winner:
            return None
        name = self._found.deck
        deck = builtin_deck() if name is None else self._read(self._deck_file(name))
        if deck is None:
            self._warnings.append(trouble.DECK_MISSING)
        found = self._found
        return Unfinished(found.game, deck or builtin_deck(), typed_changes(found), found.phones)

    def never_save(self, names: Iterable[str]) -> None:
        """These settings stay stored as they are, whatever the evening makes of them."""
        self._never_saved = tuple(names)

    def warnings(self) -> list[str]:
        """Each is given once."""
        warnings, self._warnings = self._warnings, []
        return warnings

    def keep(self, host: Host) -> None:
        """Stores whatever differs from the files, so what failed before is tried again."""
        self.failure = ""
        self._attempt(lambda: self._save_memory(host.memory))
        self._attempt(lambda: self._save_game(host))
        self._attempt(lambda: self._save_recordings(host))
        self.keep_household(Household(host.settings, host.table))

    def keep_household(self, household: Household) -> None:
        settings, stored = household.settings, self.household.settings
        phones = ("secrets",) if settings.secrets is Secrets.PHONE else ()  # for one evening
        kept = {name: getattr(stored, name) for name in (*self._never_saved, *phones)}
        lasting = replace(household, settings=replace(settings, **kept))

        def save() -> None:
            self._settings_file.write(lasting)
            self.household = lasting

        if lasting != self.household:
            self._attempt(save)

    def phone_link(self) -> PhoneLink | None:
        return self._read(self._link_file)

    def keep_phone_link(self, link: PhoneLink) -> None:
        self._attempt(lambda: self._link_file.write(link))

    def _save_memory(self, memory: Memory) -> None:
        if memory is not self.memory:
            self._memory_file.write(memory)
            self.memory = memory

    def _save_game(self, host: Host) -> None:
        game, deck, saved = host.game, host.match.deck, self._saved
        changes, phones = _since_the_last_ruling(host), host.phones.seats
        same = saved and saved.game is game and (saved.changes, saved.phones) == (changes, phones)
        if not game or not deck or same:
            return
        if saved:
            abandoned = saved.game if saved.game.seed != game.seed else None
        else:
            abandoned = self._found.game if self._found and not host.match.resumed else None
        if abandoned and not abandoned.position.winner:
            self._game_file.set_aside()
        saved = SavedGame(
            game, None if deck is builtin_deck() else self._copy(deck), changes, phones
        )
        self._game_file.write(saved)
        self._saved = saved

    def _save_recordings(self, host: Host) -> None:
        """No earlier copy stays behind, since it may hold a voice that is to be forgotten."""
        kept = {label: recording for label, recording in host.recordings.items() if recording.kept}
        if kept == self.recordings:
            return
        for copy in self._folder.glob("names.*"):
            copy.unlink()
        if kept:
            self._names_file.write(kept)
        self.recordings = kept

    def _copy(self, deck: Deck) -> str:
        """Once, so that the game can go on when the list has been moved or edited."""
        if self._copied is None or self._copied[0] is not deck:
            name = hashlib.sha256(repr(deck.words).encode()).hexdigest()[:16]
            self._deck_file(name).write(deck)
            self._copied = deck, name
        return self._copied[1]

    def _deck_file(self, name: str) -> StoredFile[Deck]:
        return StoredFile(self._folder / f"deck-{name}.json", Deck)

    def _take_lock(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.enter_context(filelock.FileLock(self._folder / "lock", timeout=0))
        except filelock.Timeout:
            raise HostError(
                f"Another host is using {self._folder}; "
                "quit that one, or set VOICE_HOST_HOME to another folder."
            ) from None

    def _read(self, file: StoredFile[Content]) -> Content | None:
        return self._attempt(lambda: file.read(self._warnings.append))

    def _attempt(self, work: Callable[[], Content]) -> Content | None:
        """With a full disk or a read-only folder, the game goes on."""
        try:
            return work()
        except OSError as error:
            self.failure = error.strerror or str(error)
            return None


def _since_the_last_ruling(host: Host) -> tuple[Facts, ...]:
    """Before that, the game's own history serves undo."""

    def keeps_the_card(change: Facts) -> bool:
        was, now = change.get("game", host.game), host.game
        return bool(was and now and (was.seed, len(was.history)) == (now.seed, len(now.history)))

    recent = takewhile(keeps_the_card, reversed(host.past.done[-MOST_STORED_CHANGES:]))
    stored = [{name: was for name, was in c.items() if name in STORED_FACTS} for c in recent]
    return tuple(filter(None, reversed(stored)))
