"""The deck that --deck, --theme, --mix and --easy ask for."""

from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path

from voice_host.deck.builtin import builtin_deck
from voice_host.deck.cards import Deck
from voice_host.deck.themes import themed
from voice_host.deck.word import Word
from voice_host.errors import HostError
from voice_host.importing.text import harmless
from voice_host.importing.word_list.reading import read_list


def chosen_deck(
    path: Path | None,
    mix: bool,
    easy: bool,
    report: Callable[[str], None],
    themes: Collection[str] = (),
) -> Deck:
    """With `easy`, it is what `Deck.easy` gives when the table asks for easy words in play."""
    if mix and path is None and not themes:
        raise HostError("--mix adds to the built-in deck; add --deck FILE or --theme NAME.")
    deck = builtin_deck()
    if path is not None:
        # Easy words narrow only the built-in ones. In a mix, the user's entry wins a repeat.
        own = (replace(word, easy=True) for word in _own_words(path, report))
        words = (*deck.words, *own) if mix else own
        deck = Deck(tuple({word.key: word for word in words}.values()))
    deck = themed(deck, themes, mix=mix or path is not None)
    return deck.easy if easy else deck


def _own_words(path: Path, report: Callable[[str], None]) -> tuple[Word, ...]:
    own = read_list(path)
    name = harmless(str(path))
    # Only a count is given, as a row that is left out may still give a secret away.
    remedy = f"for details run: voice-host deck check {name}"
    if count := len(own.problems):
        report(f"Left out {count:,} {'row' if count == 1 else 'rows'} of {name}; {remedy}")
    elif any(note.is_warning for note in own.notes):
        report(f"Some of {name} is unused or unclear; {remedy}")
    return own.words
