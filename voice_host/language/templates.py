"""What can be said, as sentences.yaml lists it. The top of that file explains its fields."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

import msgspec
import yaml

from voice_host.language.intent import Context, Intent

Kind = Literal["reply", "ruling", "cue", "inquiry", "command", "setting"]


class IntentEntry(msgspec.Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    intent: str
    value: str = ""
    on: bool = True
    number: int | None = None
    change: int = 0
    long: bool | None = None
    paused: bool | None = None
    beside: str = ""
    unless: tuple[str, ...] = ()
    example: str = ""
    say: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    does: str = ""
    sentences: str = ""
    alone: str = ""
    called: str = ""
    weak: str = ""
    topic: str = ""
    includes: tuple[str, ...] = ()

    @property
    def plain(self) -> Intent:
        """What it means when no slot adds to it."""
        return Intent(self.intent, self.number, self.change, value=self.value, on=self.on)

    @property
    def phrases(self) -> tuple[str, ...]:
        return (self.example,) if self.example else self.say

    @property
    def vocabulary(self) -> frozenset[str]:
        return vocabulary(f"{self.sentences} {self.alone} {self.called} {self.weak}")

    @cache  # noqa: B019 - the entries last as long as the program
    def templates(self, *, called: bool) -> list[tuple[str, str]]:
        """Those that count with or without the wake word, each with the name of its field."""
        fields = ("sentences", "alone", *(("called", "weak") if called else ()))
        return [(line, field) for field in fields for line in getattr(self, field).splitlines()]


class Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    about: str
    kind: Kind
    entries: tuple[IntentEntry, ...]
    topic: str = ""


class Language(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    sections: tuple[Section, ...]
    rules: dict[str, str]
    contractions: dict[str, str]
    spellings: dict[str, str]
    padding: str
    fragments: tuple[str, ...]
    cut_off: tuple[str, ...]
    fillers: str
    framing: str
    small_words: str
    before_verbs: str
    nouns: tuple[str, ...]
    negations: str
    corrections: str
    retractions: str
    things: str
    pronouns: str
    questions: str
    asides: str
    in_stories: tuple[str, ...]
    joiners: str
    subjects: str
    wishes: str
    weighty: str
    game_words: str
    set_up: tuple[str, ...]
    about_a_player: tuple[str, ...]
    names: str
    not_names: str
    titles: str
    double_names: str
    links: str
    unnamed: str
    after_texts: str
    no_texts: tuple[str, ...]
    interjections: str
    before_cues: str
    around_cues: str
    statements: tuple[str, ...]
    asking_for: tuple[str, ...]
    before_names: tuple[str, ...]
    not_in_names: str
    after_names: str
    mentions: tuple[str, ...]
    quoting: str
    amounts: dict[str, tuple[str, ...]]
    lead_ins: tuple[str, ...]
    requests: tuple[str, ...]
    tails: tuple[str, ...]
    table_talk: str


def _load() -> Language:
    text = files("voice_host.language").joinpath("sentences.yaml").read_text("utf-8")
    # The base loader leaves "yes", "no" and "on" as words.
    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    return msgspec.convert(yaml.load(text, loader), Language, strict=False)


LANGUAGE = _load()
ENTRIES = tuple(entry for section in LANGUAGE.sections for entry in section.entries)
KINDS = {entry.intent: section.kind for section in LANGUAGE.sections for entry in section.entries}
ANSWERS = tuple(name for name, kind in KINDS.items() if kind in ("reply", "ruling", "cue"))
COMMANDS = tuple(name for name in KINDS if name not in ANSWERS)


@cache
def vocabulary(templates: str) -> frozenset[str]:
    words = frozenset(re.findall(r"[a-z']+", re.sub(r"<\w+>|{.+?}", "", templates)))
    rules = re.findall(r"<(\w+)>", templates)
    return words.union(*(vocabulary(LANGUAGE.rules[rule]) for rule in rules))


TEMPLATE_WORDS = vocabulary(
    " ".join(f"{entry.sentences} {entry.alone} {entry.called} {entry.weak}" for entry in ENTRIES)
    + f" {LANGUAGE.fillers} {LANGUAGE.small_words} {LANGUAGE.padding} {LANGUAGE.negations}"
    + f" {LANGUAGE.corrections} {LANGUAGE.joiners} {LANGUAGE.links} {LANGUAGE.unnamed}"
)


@lru_cache(maxsize=64)
def open_entries(names: tuple[str, ...], context: Context) -> tuple[IntentEntry, ...]:
    """The entries of these intents that count now, in the order of the names."""
    return tuple(
        entry
        for name in names
        for entry in ENTRIES
        if entry.intent == name
        and entry.paused in (None, context.paused)
        and entry.beside in ("", *context.answers)
        and set(entry.unless).isdisjoint(context.answers)
    )


@cache
def topic(name: str) -> frozenset[str]:
    entries = ((s, entry) for s in LANGUAGE.sections for entry in s.entries if entry.intent == name)
    return frozenset(word for s, entry in entries for word in f"{s.topic} {entry.topic}".split())


@cache
def rivals(answers: tuple[str, ...]) -> tuple[str, ...]:
    """Templates of the table talk that resembles these answers."""
    lines = (line.split(": ") for line in LANGUAGE.table_talk.splitlines())
    return tuple(template for names, template in lines if set(names.split()) & set(answers))


def cue(name: str, value: str = "", on: bool = True) -> str:
    """The short phrase that help and narration quote. With no value, that of the first entry."""
    forms = [entry for entry in ENTRIES if entry.phrases and (entry.intent, entry.on) == (name, on)]
    for entry in sorted(forms, key=lambda entry: value not in ("", entry.value)):
        if value in ("", entry.value) or not entry.value:  # a new name is a value too
            return entry.phrases[0]
    raise KeyError(Intent(name, value=value, on=on))
