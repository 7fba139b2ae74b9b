"""Which decks have been printed, so that play can refuse cards that no longer match."""

import sys
from functools import partial

from voice_host.deck.cards import Deck
from voice_host.folders import home_folder
from voice_host.runtime.stored import StoredFile


def printed_codes() -> frozenset[str]:
    return _file().read(partial(print, file=sys.stderr)) or frozenset()


def remember_printed(deck: Deck) -> None:
    _file().write(printed_codes() | {deck.code})


def _file() -> StoredFile[frozenset[str]]:
    return StoredFile(home_folder() / "printed.json", frozenset[str])
