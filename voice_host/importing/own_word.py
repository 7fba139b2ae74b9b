"""One word that was typed or said at the table."""

from voice_host.deck.word import Word
from voice_host.importing.text import bare
from voice_host.importing.word_list.entries import Entry
from voice_host.importing.word_list.reading import _unusable, _with_builtin_details


class Unusable(ValueError):
    """Its text is a sentence that gives the cause and the remedy."""


def own_word(typed: str) -> Word:
    """The word, with no category, held to the limits of a list's rows."""
    text = bare(typed[:1000])
    if cause := _unusable(text, Entry(0, typed)) if text else "There is no word; give one.":
        raise Unusable(cause)
    return next(_with_builtin_details([Word(text)]))
