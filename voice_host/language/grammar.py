"""Sample sentences, from which the recognizer learns which words to expect after which."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import cycle, pairwise
from typing import NamedTuple

import hassil

from voice_host.judge.spelling import spoken_words
from voice_host.language.amounts import spelt_out
from voice_host.language.intent import Context
from voice_host.language.matching import parsed
from voice_host.language.templates import (
    ANSWERS,
    KINDS,
    LANGUAGE,
    IntentEntry,
    open_entries,
    rivals,
)

SHORT_PHRASE_WEIGHT = 3  # times that each is listed
USUAL_NUMBER = 12  # up to this, each is listed twice
AMOUNTS = (*range(1, 11), *range(15, 60, 5), *range(60, 130, 10), 75, 150, 180)  # in commands

# A slot that any words can fill is left empty, as no grammar can list them.
_STAND_INS = {
    **{slot: [""] for slot in ("name", "text", "texts", "subject", "things", "newcomers", "any")},
    **{slot: ["{player}"] for slot in ("known", "named", "players")},
    **{slot: ["{player} and {player}"] for slot in ("several", "group", "roll")},
    "them": ["{team}"],
}
_SLOT = re.compile(r"{(\w+)}")
_CONTRACTED = {full: short for short, full in reversed(LANGUAGE.contractions.items())}
_CONTRACTIBLE = re.compile(rf"\b({'|'.join(_CONTRACTED)})\b(?!$)|\b\w+ not$")


class _Names(NamedTuple):
    """What fills the slots of the same names."""

    team: tuple[str, ...]
    player: tuple[str, ...]
    word: tuple[str, ...]
    theme: tuple[str, ...]

    @classmethod
    def spoken_in(cls, context: Context) -> "_Names":
        lists = context.teams, context.players, context.words, context.themes
        return cls(*(tuple(" ".join(spoken_words(name)) for name in names) for names in lists))


@lru_cache(maxsize=64)
def sentences(context: Context) -> Sequence[str]:
    """What can be said now. The common short ways are listed several times."""
    names = _Names.spoken_in(context)
    answers = _said(open_entries(context.answers, context), tuple(context.numbers), names)
    commands = _said(open_entries(context.commands, context), AMOUNTS, names._replace(word=()))
    wake_word = " ".join(spoken_words(context.wake_word))
    short = [phrase for entry in open_entries(context.answers, context) for phrase in entry.say[:1]]
    called = [f"{wake_word} {said}" for said in (*commands, *(s for s in short if s in answers))]
    calls = [f"{lead_in} {wake_word}" for lead_in in LANGUAGE.lead_ins] if called else []
    return (*answers, *(commands if context.awake else ()), *called, *calls)


@lru_cache(maxsize=64)
def table_talk(context: Context) -> Sequence[str]:
    """Sentences that sound like the open answers, and mean nothing to the host."""
    samples = _with_contractions(
        s for template in rivals(context.answers) for s in _samples(template)
    )
    return _filled(samples, tuple(context.numbers)[:10], _Names.spoken_in(context))


@lru_cache(maxsize=64)
def _said(
    entries: tuple[IntentEntry, ...], numbers: tuple[int, ...], names: _Names
) -> tuple[str, ...]:
    listed = [sample for entry in entries for sample in _examples(entry)]
    # The recognizer learns only which word follows which, so a pair need be shown but once.
    samples = _with_new_pairs([sample for entry in entries for sample in _samples_of(entry)])
    return _filled(listed + samples, numbers, names)


def _filled(samples: list[str], numbers: tuple[int, ...], names: _Names) -> tuple[str, ...]:
    """A short sample is repeated for each value of its slot. The longer ones take turns."""
    fillings = {
        "number": tuple(map(spelt_out, (*numbers, *(n for n in numbers if n <= USUAL_NUMBER)))),
        **LANGUAGE.amounts,
        **names._asdict(),
    }
    supplies = {slot: cycle(values) for slot, values in fillings.items() if values}
    said: list[str] = []
    repeated: set[str] = set()
    for sample in samples:
        slots = _SLOT.findall(sample)
        if not slots:
            said.append(sample)
        elif all(slot in supplies for slot in slots):
            is_short = sample.count(" ") < 3 and sample not in repeated
            is_rare = slots[0] != "number" and slots[0] in repeated and " " in sample
            times = len(fillings[slots[0]]) if is_short and not is_rare else 1
            repeated |= {sample, slots[0]} if is_short else set()
            said += [_SLOT.sub(lambda slot: next(supplies[slot[1]]), sample) for _ in range(times)]
    return tuple(said)


@cache
def _samples_of(entry: IntentEntry) -> list[str]:
    """Enough of its sentences to show each word, in the company that it usually keeps."""
    templates = [template for template, _ in entry.templates(called=True)]
    return _with_contractions(sample for t in templates for sample in _samples(t))


@cache
def _examples(entry: IntentEntry) -> list[str]:
    examples = [_with_slots(phrase) for phrase in (*entry.phrases, *entry.also)]
    if entry.example and "{" not in examples[0]:  # its number or word may not be open now
        examples = _samples_of(entry)[:1] + examples * (entry.intent not in ANSWERS)
    dressed = [f"{lead_in} {s}" for s in examples[:1] for lead_in in LANGUAGE.lead_ins]
    dressed += [f"{s} {tail}" for s in examples[:1] for tail in LANGUAGE.tails]
    if KINDS[entry.intent] in ("command", "setting"):
        dressed = [f"{r} {s}" for s in examples[:1] for r in LANGUAGE.requests] + dressed[-1:]
    elif KINDS[entry.intent] == "inquiry":
        dressed = dressed[-1:]
    return [
        *examples[: len(entry.phrases)] * (SHORT_PHRASE_WEIGHT - 1),
        *examples,
        *dressed,
    ]


def _with_slots(example: str) -> str:
    """The manual's players, teams and numbers are not this table's."""
    example = re.sub(r"\b(Anna|Ben|Cara|Dan|Eve|Gran|Nora|Hugh|Sam( 2)?)\b", "{player}", example)
    example = re.sub(r"\b(Penguins|Dragons|Koalas)\b", "{team}", example)
    example = re.sub(r"\bsix\b", "{number}", example)
    return " ".join(re.findall(r"[a-z'{}]+", re.sub("Sharks|Zoe|Sammy|Priya", "", example).lower()))


def _with_contractions(samples: Iterable[str]) -> list[str]:
    def contracted(sample: str) -> str:
        return _CONTRACTIBLE.sub(lambda full: _CONTRACTED.get(full[0], full[0]), sample)

    return list(dict.fromkeys(way for sample in samples for way in (contracted(sample), sample)))


def _with_new_pairs(samples: list[str]) -> list[str]:
    seen: set[tuple[str, str]] = set()
    kept = []
    for sample in samples:
        pairs = set(pairwise(["", *sample.split()]))
        if not pairs <= seen:
            seen |= pairs
            kept.append(sample)
    return kept


@cache
def _samples(template: str) -> list[str]:
    return [" ".join(sample.split()) for sample in _cover(parsed(template).expression)]


def _cover(part: hassil.Expression) -> list[str]:
    """Each alternative at least once. All their combinations would be millions."""
    if isinstance(part, hassil.TextChunk):
        return [part.text]
    if isinstance(part, hassil.RuleReference):
        return _samples(LANGUAGE.rules[part.rule_name])
    if isinstance(part, hassil.ListReference):
        return _STAND_INS.get(part.list_name, [f"{{{part.list_name}}}"])
    assert isinstance(part, hassil.Group)
    covers = [_cover(item) for item in part.items]
    if isinstance(part, hassil.Alternative):
        samples = [sample for cover in covers for sample in cover]
        return [samples[-1], *samples[:-1]] if part.is_optional else samples
    longest = max(map(len, covers), default=1)
    return [" ".join(cover[n % len(cover)] for cover in covers) for n in range(longest)]
