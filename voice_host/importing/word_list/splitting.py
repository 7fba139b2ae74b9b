"""Divides a line or a cell into its words, and a word from its note."""

import re

from voice_host.importing.labels import Label, label_of, named_category
from voice_host.importing.text import bare, is_plain, items
from voice_host.importing.word_list.rows import Cells, is_prose, is_sentence, is_title_case
from voice_host.judge.compounds import is_known_pair

LONGEST_HINT = 4  # words; a longer note is a meaning, which is told only when it is asked for
DASH = re.compile(r" (?:--?>?|=>|//|\.\.\.|[\u2013→#…]) | ?— ?|(?<=\w)[-\u2013] | -(?=[a-z]{3})")

_BRACKETS = re.compile(r"(?<=[^\s(\[])(?: ?\((?!e?s\))([^()]+)\)| ?[\[{]([^\[\]{}]+)[\]}])\.?$")


def commas_separate(texts: list[str]) -> bool:
    """They do if nearly every line has one, or if most of the words stand between them."""
    texts = [text for text in texts if not (is_sentence(text) or re.fullmatch('"[^"]*"', text))]
    counts = [(len(list(items(text.partition("\t")[0]))), text) for text in texts]
    lists = [(count, text) for count, text in counts if count > 1]
    # "Good Morning, Vietnam" and "Eat, Pray, Love" are no sign of a list.
    between = sum(n for n, text in lists if n > 3 or ", " not in text or not is_title_case(text))
    return 4 * len(lists) >= 3 * len(texts) or between > len(texts) - len(lists)


def several(text: str, *, commas: bool = True) -> list[str]:
    """The words of a line or a cell. Five parts or more are a list in any file."""
    if text.count('"') < 2:
        text = re.sub(r"[\n•●▪◦|]| [·*☐□] ", "\t", text)
    if not commas and text.count(",") < 4:
        return [part.replace("\0", ",") for part in items(text.replace(",", "\0"))] or [""]
    *others, last = list(items(text)) or [""]
    last = re.sub(r"^ (?:and|&) |(?<=[a-z]{4})\.$", "", last) if others else last
    # "Kite, tractor and snowman" ends with two words, and "kite, salt and pepper" with one.
    pair = re.fullmatch(r" (\w[a-z -]{0,40}) (?:and|&) ([a-z -]+)", last)
    if pair and others and not re.search(" (?:and|&) ", "".join(others)):
        is_one = is_known_pair(*pair.groups()) or any(map(is_prose, pair.groups()))
        return [*others, last] if is_one else [*others, *pair.groups()]
    return [*others, last]


def at_dash(text: str) -> tuple[str, str] | None:
    """A word and its note, unless a title goes on there. An arrow always marks a note."""
    masked = re.sub(r"\([^()]*\)", lambda found: "x" * len(found[0]), text[:200])
    if not (dash := re.search(" → ", text) or DASH.search(masked)):
        return None
    word, note = text[: dash.start()], text[dash.end() :]
    is_note = "→" in dash[0] or word.islower() or not is_title_case(note) or label_of(note)
    return (word, note) if is_note else None


def without_notes(cells: Cells) -> Cells:
    if is_plain(cells.word) or len(cells.word) > 1000 or re.fullmatch(' *"[^"]*" *', cells.word):
        return cells
    word, *notes = at_dash(bare(cells.word)) or [cells.word]
    while found := _BRACKETS.search(word := bare(word)):
        head, note = word[: found.start()], found[1] or found[2]
        if all(" " in part and is_title_case(part) for part in (head, note)) and not label_of(note):
            break  # Sweet Dreams (Are Made of This)
        word, notes = head, [*notes, note]
    for note in notes:
        cells = _with_note(cells._replace(word=word, note=note), bare(note))
    return cells


def _with_note(cells: Cells, note: str) -> Cells:
    """A note gives the word its category or level, or else says what it means."""
    for part in filter(None, re.split(r" ?[,;()] ?| [-\u2013—] ", note)):
        label = label_of(part) or Label(named_category(part) if part.isupper() else None)
        cells = cells._replace(label=label.within(cells.label))
        if label.level or (label.category and not part.islower()):  # "bat (animal)" says which bat
            note = note.replace(part, "", 1).replace("()", "").strip(" ,;-\u2013—")
    if len(note.split()) <= LONGEST_HINT and not cells.hint:
        return cells._replace(hint=note if len(note) > 1 else "")
    return cells._replace(meaning=cells.meaning or note)
