"""`voice-host deck`: check a list of words, and print cards."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from voice_host.cli import options, print_cards
from voice_host.narration.wording import counted
from voice_host.terminal import warn

if TYPE_CHECKING:
    from voice_host.deck.word import Word
    from voice_host.importing.word_list.reading import WordList
    from voice_host.importing.word_list.rows import Notice

LONG_WORK = 5_000  # words; more than this takes long enough to announce


@click.group("deck")
def command() -> None:
    """Check a list of words, or print cards.

    For a board to move pieces on, see: voice-host board print
    """


command.add_command(print_cards.command)


@command.command("check")
@click.argument("file", type=click.Path(path_type=Path), required=False)
@click.option("--list", "with_words", is_flag=True, help="Print every word, as it was read.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every word.")
@options.model
def check(file: Path | None, with_words: bool, as_json: bool, model: Path | None) -> None:
    """Count FILE's words, or the built-in ones, and name what is left out or cannot be heard."""
    from voice_host.deck.builtin import builtin_deck
    from voice_host.importing.word_list.reading import WordList, read_list

    found = read_list(file) if file else WordList(builtin_deck().words)
    hearing = _hearing(found.words, model)
    if as_json:
        click.echo(_as_json(found, hearing))
    else:
        lines = [*_totals(found), *_line_by_line(found, with_words), *_about_hearing(hearing)]
        click.echo("\n".join(lines))


class Hearing(NamedTuple):
    unheard: list[str]
    doubtful: list[str]


def _hearing(words: "tuple[Word, ...]", model: Path | None) -> Hearing | None:
    """None where there is no Vosk model to ask."""
    from voice_host.deck.word import Hearable
    from voice_host.models.store import installed_parakeet, installed_vosk

    if (folder := installed_vosk(model)) is None:
        return None
    from voice_host.hearing.listener import open_listener

    if len(words) > LONG_WORK:
        warn(f"Checking which of {len(words):,} words can be heard.")
    listener, large = open_listener(folder), installed_parakeet() is not None  # slow to load
    texts: dict[Hearable, list[str]] = {grade: [] for grade in Hearable}
    for word in words:
        texts[listener.hearable(word, large=large)].append(word.text)
    return Hearing(texts[Hearable.UNHEARABLE], texts[Hearable.DOUBTFUL])


def _about_hearing(hearing: Hearing | None) -> Iterator[str]:
    if hearing is None:
        yield "Hearing was not checked; get the Vosk model with: voice-host models fetch"
        return
    unheard, doubtful = hearing
    if unheard:
        yield f'{counted(len(unheard), "word")} cannot be heard, so "we got it" will be needed.'
        yield from (f"Cannot be heard: {text}" for text in unheard)
    if doubtful:
        yield f'{counted(len(doubtful), "word")} may be missed, so "we got it" may be needed.'
        yield from (f"May be missed: {text}" for text in doubtful)
    if unheard or doubtful:
        yield (
            'To mend a word, give it an "also accept" column with a shorter name, '
            "or with its sound spelled in ordinary words."
        )
    else:
        yield "Every word can be heard."


def _totals(found: "WordList") -> Iterator[str]:
    from voice_host.rules.category import Category

    counts = Counter(word.category for word in found.words)
    yield f"{counted(len(found.words), 'word')}."
    for category in Category:
        if counts[category]:
            yield f"{category.title}: {counts[category]:,}."
        elif not counts[None]:
            yield f"{category.title}: none, so it borrows from the others."
    others = {
        "For any category": counts[None],
        "Marked as ALL PLAY words": sum(word.all_play for word in found.words),
        "Marked as easy": sum(word.easy for word in found.words),
        "Repeats, which count once": len(found.repeats),
        "Left out": len(found.problems),
    }
    yield from (f"{name}: {count:,}." for name, count in others.items() if count)


def _line_by_line(found: "WordList", with_words: bool) -> Iterator[str]:
    """The notices, and between them the words. Those are only counted, as they are secrets."""
    if not found.places:  # the built-in deck
        yield from map(_described, found.words if with_words else ())
        return
    notices = found.problems + found.notes + (found.repeats if with_words else [])
    sheets: dict[str, list[tuple[int, bool, str]]] = {sheet: [] for sheet, _ in found.places}
    for notice in notices:
        sheets.setdefault(notice.sheet, []).append((notice.line, False, notice.cause))
    for (sheet, line), word in zip(found.places, found.words, strict=True):
        sheets[sheet].append((line, True, _described(word) if with_words else ""))
    for sheet, lines in sheets.items():
        if sheet:
            yield f"Sheet {sheet}:"
        for is_word, group in groupby(sorted(lines, key=itemgetter(0)), key=itemgetter(1)):
            run = list(group)
            if is_word and not with_words:
                first, last = run[0][0], run[-1][0]
                where = f"Line {first}" if first == last else f"Lines {first} to {last}"
                yield f"{where}: {counted(len(run), 'word')}."
            else:
                yield from (f"Line {line}: {text}" for line, _, text in run)


def _described(word: "Word") -> str:
    details = [
        word.category and word.category.title,
        word.all_play and "an ALL PLAY word",
        word.easy and "easy",
        word.hint and f"hint: {word.hint}",
        word.also_accept and f"also: {', '.join(word.also_accept)}",
    ]
    told = "; ".join(detail for detail in details if isinstance(detail, str) and detail)
    return f"{word.text} ({told})" if told else word.text


def _as_json(found: "WordList", hearing: Hearing | None) -> str:
    return json.dumps(
        {
            "words": [
                {
                    "text": word.text,
                    "category": word.category.value if word.category else None,
                    "all_play": word.all_play,
                }
                for word in found.words
            ],
            "problems": _notices(found.problems),
            "notes": _notices(found.notes),
            "unheard": hearing and hearing.unheard,
            "doubtful": hearing and hearing.doubtful,
        }
    )


def _notices(notices: "list[Notice]") -> list[dict[str, object]]:
    """Only in a workbook of several sheets do they name one."""
    return [
        {"line": it.line, "cause": it.cause} | ({"sheet": it.sheet[1:-1]} if it.sheet else {})
        for it in sorted(notices, key=lambda it: (it.sheet, it.line))
    ]
