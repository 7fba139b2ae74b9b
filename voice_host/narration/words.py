"""Themes, the table's own words, and the words so far."""

from collections.abc import Sequence

from voice_host.deck.word import Word
from voice_host.language.templates import cue
from voice_host.narration.wording import capitalized, counted, listed, quoted

NOT_ON_PRINTED_CARDS = "It is not on the printed cards, so it waits until you play without them."


def themes(names: Sequence[str]) -> str:
    return f"I have words for {', '.join(names)}."


def no_such_theme(names: Sequence[str]) -> str:
    return f"I have no theme of {listed(names, 'or')}."


def run_out(names: Sequence[str], call: str) -> str:
    way_back = quoted(call, cue("theme", on=False))
    return f"You have had all the words for {listed(names)}, so they come again. Or say {way_back}."


def how_to_add(call: str) -> str:
    return f"Name the word, as in {quoted(call, cue('add_word'))}."


def added(word: Word, *, hearable: bool) -> str:
    doubt = "" if hearable else ' I may not hear it well, so be ready to call "we got it".'
    return f"{capitalized(word.text)} is in the hat.{doubt}"


def removed(text: str, *, was_there: bool) -> str:
    return f"{capitalized(text)} is {'out of' if was_there else 'not in'} the hat."


def hat_is_full(most: int) -> str:
    return f"The hat is full, with {most} words. Remove some first."


def in_the_hat(words: int, *, private: int) -> str:
    if not words:
        return "The hat is empty."
    secret = f" I keep {private} secret until played." if private else ""
    return f"The hat has {counted(words, 'word')}.{secret}"


def hat_changes(before: Sequence[Word], after: Sequence[Word], grown_by: int) -> str:
    """Words that were given in private are not among those named."""
    said = [removed(word.text, was_there=True) for word in before if word not in after]
    said += [added(word, hearable=True) for word in after if word not in before]
    if grown_by != len(after) - len(before):
        said.append(f"A secret word is {'back in' if grown_by > 0 else 'out of'} the hat.")
    return " ".join(said)


def so_far(words: int) -> str:
    return f"We have had {counted(words, 'word')}{', the latest first' if words > 1 else ''}."


def some(words: Sequence[str]) -> str:
    return f"{capitalized(', '.join(words))}."
