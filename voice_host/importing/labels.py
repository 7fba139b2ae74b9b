"""Recognizes a category, a level, a topic or the name of a column, by `vocabulary.yaml`."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from voice_host.importing.text import letters
from voice_host.rules.category import Category

CHOICES = "All Play, Difficult, Action, Person/Place/Animal or Object"


class Label(NamedTuple):
    category: Category | None = None
    level: str | None = None  # easy, medium or hard
    is_certain: bool = False  # nobody would draw "Easy words", but they might draw "easy"

    def within(self, outer: "Label") -> "Label":
        return Label(self.category or outer.category, self.level or outer.level)


def is_a(kind: str, text: str) -> bool:
    """Whether the text is one of the vocabulary's phrases of that kind."""
    return bool(_vocabulary()["phrases"][kind].fullmatch(text))


def kind_of(section: str, text: str) -> str | None:
    """The first entry in that section of the vocabulary that the text fits."""
    return next((kind for kind, it in _vocabulary()[section].items() if it.fullmatch(text)), None)


@lru_cache(maxsize=256)
def named_category(text: str) -> Category | None:
    return Category(name) if (name := kind_of("categories", letters(text))) else None


@lru_cache(maxsize=256)
def named_level(text: str) -> str | None:
    """The level in a cell or a heading that is known to be about levels."""
    levels = (kind_of("levels", word) for word in _words(text))
    return next(filter(None, levels), None) or kind_of("grades", letters(text))


def column_kind(name: str) -> str | None:
    return kind_of("columns", " ".join(_words(name.partition("(")[0])))


@lru_cache(maxsize=256)
def label_of(text: str) -> Label | None:
    """None unless the text is nothing but a label: "Hard words" is one, and "hard hat" is not."""
    words = _words(text.partition("(")[0])
    if is_a("numbered", " ".join(words)):
        return Label(level=named_level(text), is_certain=not re.search(r"\d\d", text))
    if not _label_letters().fullmatch("".join(words)):
        return None
    level = next(filter(None, (kind_of("levels", word) for word in words)), None)
    rest = [word for word in words if not (is_a("padding", word) or kind_of("levels", word))]
    subject = "".join(word for word in rest if not is_a("list", word))
    is_about_lists = subject != "".join(rest) or words == ["word"]
    name = subject or "".join(words)
    category = named_category(name) if len(name) > 1 else None
    if not (category or is_a("topic", subject) or (not subject and (is_about_lists or level))):
        return None
    is_certain = is_about_lists or (category is not None and len(rest) > 1)
    return Label(category, level, is_certain and sum(map(str.isalpha, words)) > 1)


def heading_label(text: str) -> Label:
    """What a known heading says of its words, as "Blue (Object)" does. "A" is only a letter."""
    parts = re.split(r"[:()]| [-\u2013—] ", text[:200]) if letters(text)[1:] else []
    category = next(filter(None, map(named_category, parts)), None)
    return (label_of(text) or Label()).within(Label(category, named_level(text) if parts else None))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text[:200].lower())


@cache
def _label_letters() -> re.Pattern[str]:
    """Fits every label once its spaces are gone, and spares most words the other tests."""
    known = _vocabulary()
    phrases = (known["phrases"][kind] for kind in ("topic", "list", "padding"))
    parts = (*known["categories"].values(), *known["levels"].values(), *phrases)
    return re.compile(f"(?:{'|'.join(part.pattern for part in parts)}){{1,9}}")


@cache
def _vocabulary() -> dict[str, dict[str, re.Pattern[str]]]:
    import yaml

    def pattern(entry: str) -> re.Pattern[str]:
        return re.compile("|".join(entry.split()).replace("_", " "), re.IGNORECASE)

    found = yaml.safe_load((files(__package__) / "vocabulary.yaml").read_text(encoding="utf-8"))
    return {name: {kind: pattern(it) for kind, it in part.items()} for name, part in found.items()}
