"""What has been printed, and what printing needs to know of the host's other files.

Printing takes no lock on the home folder, since a host may be running.
"""

from collections.abc import Callable
from typing import TypeVar

from voice_host.deck.piles import Printout, Printouts
from voice_host.dialogue.settings import Memory
from voice_host.folders import home_folder
from voice_host.rules.game import Game
from voice_host.storage.formats import Household, game_file, settings_file
from voice_host.storage.stored import StoredFile

Content = TypeVar("Content")
Warn = Callable[[str], None]


def known_printouts(warn: Warn) -> Printouts:
    codes = StoredFile(home_folder() / "printed.json", frozenset[str])  # from earlier versions
    return Printouts(_read(_printouts_file(), warn) or (), _read(codes, warn) or frozenset())


def remember_printed(printout: Printout, warn: Warn) -> None:
    """An unreadable note raises OSError, since writing over it would forget the other piles."""
    file = _printouts_file()
    file.write(Printouts(file.read(warn) or ()).with_newest(printout).dated)


def remembered_words(warn: Warn) -> Memory:
    return _read(StoredFile(home_folder() / "memory.json", Memory), warn) or Memory()


def remembered_household(warn: Warn) -> Household:
    return _read(settings_file(home_folder()), warn) or Household()


def unfinished_game(warn: Warn) -> Game | None:
    saved = _read(game_file(home_folder()), warn)
    return saved.game if saved and not saved.game.position.winner else None


def _printouts_file() -> StoredFile[tuple[Printout, ...]]:
    return StoredFile(home_folder() / "printouts.json", tuple[Printout, ...])


def _read(file: StoredFile[Content], warn: Warn) -> Content | None:
    try:
        return file.read(warn)
    except OSError:
        return None  # an unusable folder is reported when something is to be written there
