"""The rows of a list without columns. Its separator is decided once, for the whole file."""

import re
from collections.abc import Iterator

from voice_host.importing.labels import is_a, label_of
from voice_host.importing.text import Line, Misread, bare, is_plain, quoted
from voice_host.importing.word_list import marks, rows, splitting
from voice_host.importing.word_list.rows import MARKED_HEADING, Cells, Row, is_prose, is_title_case
from voice_host.importing.word_list.splitting import DASH, several

_SIGN = re.compile(r" [^\w\s&+] |(?<=\S)  (?=\S)|(?<=\w[a-z]{2})(?:/(?=\w{3})|\.(?: |$))")
_HEADED = re.compile(r"(?:\*\*)?([^,;:\t]{1,60}?)\**(:| [-=\u2013—] )[*\s\[]*+([^/\s].*)")
_SPACED = re.compile(r"(?:[^\W\d]+ ){2,}[^\W\d]+")


def line_rows(lines: list[Line]) -> Iterator[Row]:
    _refuse_spaces(lines[: rows.SAMPLE])
    lines = _with_notes_from_below(
        marks.rewritten([*_headings_apart(lines)], marks.WITHOUT_COLUMNS)
    )
    texts = [line.text[:2000] for line in lines[: rows.SAMPLE] if marks.has_a_say(line)]
    commas = splitting.commas_separate([text for text in texts if not _has_note(text)])
    # Down a list, "kite - toy - red" has notes and "sofa/couch/settee" has other names.
    signs = (len(texts) < 3 or " / " in texts[0]) and 2 * sum(map(_is_chain, texts)) >= len(texts)
    for line in lines:
        text = line.text
        if text.isalpha():
            yield Row(line, (Cells(text),))
            continue
        label = None if '"' in text else label_of(text)
        if MARKED_HEADING.match(text) or (label and label.is_certain):
            yield Row(line)
            continue
        if signs and _is_chain(text):
            parts = _SIGN.split(text.strip())
        elif is_plain(text) or _has_note(text):
            parts = [text]
        else:  # in a chat, each sender has habits of their own
            is_list = commas or (line.is_message and not is_title_case(text) and _has_words(text))
            parts = several(text, commas=is_list and not rows.is_sentence(text))
        if words := tuple(
            splitting.without_notes(Cells(it)) for it in parts if bare(it).strip("{}")
        ):
            yield Row(line, words, has_more=words[0].word != text)


def _refuse_spaces(lines: list[Line]) -> None:
    """Nothing tells where "fishing pole" ends in "seesaw plate fishing pole"."""
    runs = [line.text.split() for line in lines if _SPACED.fullmatch(line.text[:500].strip())]
    sizes = [len(run) for run in runs if not any(is_a("minor", word) for word in run[:15])]
    if len(sizes) > 0.8 * len(lines) and (max(sizes) > 15 or (sizes[19:] and len(set(sizes)) > 1)):
        cause = "looks like several words with only spaces between them; put commas between them."
        raise Misread(lines[0].number, f"{quoted(lines[0].text)} {cause}")


def _is_chain(text: str) -> bool:
    parts = list(filter(None, _SIGN.split(text)))
    is_words = not any(label_of(part) or is_prose(part) or "," in part for part in parts)
    return len(parts) > 2 and is_words


def _has_note(text: str) -> bool:
    """Then any separators in the line are the note's."""
    if text.count(" → ") == 1:
        return True
    first, *others = several(text[:2000]) if DASH.search(text[:200]) else [""]
    return bool(splitting.at_dash(first)) and not (others and all(map(DASH.search, others)))


def _has_words(text: str) -> bool:
    parts = several(text[:500])
    return sum(map(is_prose, parts)) < 0.4 * len(parts)


def _headings_apart(lines: list[Line]) -> Iterator[Line]:
    """The heading of "Easy: kite, tractor". Where one line has one, so do those like it."""
    parts = {
        line: (found[1], found[2], found[3].replace(" / ", ","))
        for line in lines
        if (found := _HEADED.fullmatch(line.text)) and not label_of(line.text)
    }
    fields = {line for line, (head, mark, _) in parts.items() if is_a("field", head + mark)}
    fields |= {line for line, it in parts.items() if label_of(it[0]) and is_a("caption", it[2])}
    headed = {line for line in parts.keys() - fields if _is_heading(*parts[line])}
    signs = {":", *(parts[line][1] for line in headed)}
    names = {line: it[0] for line, it in parts.items() if it[1] in signs and _is_name(it[0], it[2])}
    names = {line: name for line, name in names.items() if line not in fields}
    if 2 * len(set(names.values())) <= len(names) or 3 * len(headed) >= len(names):
        headed.update(names)
    elif len(unclear := [line for line in names if parts[line][2].islower()]) > len(lines) / 2:
        remedy = "give a heading a line of its own, or put a note in brackets after its word."
        cause = f"{quoted(names[unclear[0]])} may be a word or a heading; {remedy}"
        raise Misread(unclear[0].number, cause)
    for line in lines:
        if line in headed:
            head, _, tail = parts[line]
            yield Line(line.number, f"{head}:")
            yield Line(line.number, "\t".join(several(tail.rstrip("]"))))
        else:
            yield line._replace(text=f"# {line.text}") if line in fields else line


def _is_heading(head: str, mark: str, tail: str) -> bool:
    """Whereas "Animal - a living thing" explains a word, "Action: feed the cat" gives one."""
    count, has_words = len(several(tail[:500])), _has_words(tail)
    if label := label_of(head):
        is_likely = mark == ":" and (has_words or bool(label.category))
        return is_likely or label.is_certain or (count > 1 and has_words)
    is_title = count < 4 and is_title_case(tail)  # Mission: Impossible, Jaws
    return mark == ":" and head[0].isupper() and count > 1 and has_words and not is_title


def _is_name(head: str, tail: str) -> bool:
    """Whether it may be the name of a guest or a topic, as in "Ann: kite"."""
    is_title = re.match(r"[A-Z]\S* [A-Z]", tail)
    return bare(head).istitle() and _has_words(tail) and not is_title


def _with_notes_from_below(lines: list[Line]) -> list[Line]:
    """Where every word has a description on the line below it, that is its note."""
    body = [it for it in lines[: rows.SAMPLE] if not (it.text.endswith(":") or label_of(it.text))]
    notes = dict(zip(body[::2], body[1::2], strict=False))
    if len(notes) < 3 or not all(_describes(note.text, word.text) for word, note in notes.items()):
        return lines
    for word, note in notes.items():
        lines.remove(note)
        text = f"{bare(word.text.lstrip('# '))} → {bare(note.text)}"
        lines[lines.index(word)] = Line(word.number, text)
    return lines


def _describes(note: str, word: str) -> bool:
    return (is_prose(bare(note)) or note[0] == " " != word[0]) and not is_prose(bare(word))
