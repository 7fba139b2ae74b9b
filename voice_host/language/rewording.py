"""A sentence as its speaker would have put it with more care: corrected, and in full."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from voice_host.judge.lexicon import lemma
from voice_host.language.amounts import amounts_in
from voice_host.language.intent import Context, Understanding
from voice_host.language.matching import FILLERS, PADDING, Phrases
from voice_host.language.roles import CORRECTIONS
from voice_host.language.slots import Slots
from voice_host.language.templates import LANGUAGE
from voice_host.language.words import Tokens, as_given, tokens_of, words_in

LONGEST_LOAN = 5  # words that one request takes from its neighbour

_CONTRASTS = Phrases("[and|but] (not|instead of|rather than) [for|to|on] [the]")
_GOING_ON = [(word,) for word in ("to", "on", "off", "from", "for", "with", "more", "words")]
_RETRACTIONS = Phrases(LANGUAGE.retractions)
_THINGS = Phrases(LANGUAGE.things)
_PRONOUNS = Phrases(LANGUAGE.pronouns)
_UMS = frozenset({"um", "uh", "er"})
_PASSIVE = re.compile(
    r"(?:please )?(?:(?:can|could) (.+?) be|(?:i|we) (?:want|would like|need) (.+?)(?: to be)?"
    r"|(.+?) (?:should|must|can|needs to|has to|is to) be) (\w+ed|given|taken|put|set|made)\b"
)
_HALTING = ("no", "sorry", "wait", "actually")
_OPPOSITES = {"on": "{switch}", "off": "{switch}", "up": "{way}", "down": "{way}"}
_SHAPES = {"named": "{player}", "team": "{team}", "theme": "{theme}", "number": "{amount}"}

Read = Callable[[Tokens], Understanding]


class _Part(NamedTuple):
    shape: str  # the word, or in braces what it is one of
    start: int
    end: int

    @property
    def varies(self) -> bool:
        return self.shape.startswith("{")


def corrected(tokens: Tokens, context: Context, read: Read) -> Tokens:
    """With "sixty seconds, no, ninety" and "ninety seconds, not sixty" as "ninety seconds".

    A correction that is a whole request is left for `choosing` to find.
    """
    words = words_in(tokens)
    for found in _RETRACTIONS.find(words):
        if found.start and found.stop == len(words) and read(tokens[: found.start]).intent:
            joints = [place for place in range(found.start) if words[place] == "and"]
            return tokens[: joints[-1]] if joints else ()
    if (
        not CORRECTIONS.places(words) - {0}
        and not _CONTRASTS.find(words)
        and _UMS.isdisjoint(words[1:])
    ):
        return tokens
    parts = _parts(tokens, context)
    mended = _without_contrast(tokens, parts) or _with_correction_made(tokens, parts, read)
    return corrected(mended, context, read) if mended else tokens


def _with_correction_made(tokens: Tokens, parts: list[_Part], read: Read) -> Tokens:
    words = words_in(tokens)
    markers = CORRECTIONS.places(words)
    for one, um, other in zip(parts, parts[1:], parts[2:], strict=False):  # "sixty, er, ninety"
        markers |= (
            {um.start} if um.shape in _UMS and one.shape == other.shape == "{amount}" else set()
        )
    idle = markers | FILLERS.places(words)
    for marker in sorted(markers):
        start = marker - sum(1 for _ in takewhile(idle.__contains__, range(marker - 1, -1, -1)))
        end = marker + sum(1 for _ in takewhile(idle.__contains__, range(marker, len(words))))
        if start and end < len(words) and words[start - 1] not in ("and", "plus", "with"):
            mended = _with_part_replaced(tokens, parts, start, end)
            mended = mended or _with_text_replaced(tokens[:start], tokens[end:], read)
            if mended := mended or _with_word_replaced(tokens[:start], tokens[end:], read):
                return mended
    return ()


def _without_contrast(tokens: Tokens, parts: list[_Part]) -> Tokens:
    words = words_in(tokens)
    for found in _CONTRASTS.find(words):
        for part in (part for part in parts if part.start == found.stop and part.varies):
            alike = [other for other in parts if other.shape == part.shape]
            if len(alike) == 2 and (found.start >= alike[0].end or _is_contrast(tokens, *alike)):
                return tokens[: found.start] + tokens[part.end :]
            for twin in reversed(alike[: alike.index(part)]):  # "Anna, Cara, no, not Cara, Dan"
                if words[twin.start : twin.end] == words[part.start : part.end]:
                    between = (t for t in tokens[twin.end : found.start] if t.word not in _HALTING)
                    return (*tokens[: twin.start], *between, *tokens[part.end :])
    return ()


def _is_contrast(tokens: Tokens, denied: _Part, meant: _Part) -> bool:
    """As in "not sixty but ninety", where nothing is said of the first."""
    between = words_in(tokens[denied.end : meant.start])
    is_next = set(between) <= {"but", "the", "for", "to", "on"} or between[:1] in (
        ("make",),
        ("let's",),
    )
    return is_next and denied.end <= meant.start


def _parts(tokens: Tokens, context: Context) -> list[_Part]:
    words = words_in(tokens)
    slots = Slots(tokens, words, context)
    found = {
        span.start: _Part(shape, span.start, span.end)
        for slot, shape in (_SHAPES | {"change": "{amount}", "time": "{amount}"}).items()
        for span in slots.spans(slot)
    }
    parts: list[_Part] = []
    for place, word in enumerate(words):
        if not parts or parts[-1].end <= place:
            shape = _OPPOSITES.get(word, word)
            parts.append(found.get(place, _Part(shape, place, place + 1)))
    return parts


def _with_part_replaced(tokens: Tokens, parts: list[_Part], start: int, end: int) -> Tokens:
    """What follows the correction takes the place of the latest words of the same shape."""
    before, after = [p for p in parts if p.end <= start], [p for p in parts if p.start >= end]
    pairs: list[tuple[_Part, _Part]] = []
    for first in range(len(before)):
        alike = zip(before[first:], after, strict=False)
        run = list(takewhile(lambda pair: pair[0].shape == pair[1].shape, alike))
        pairs = run if len(run) >= len(pairs) and any(old.varies for old, _ in run) else pairs
    if not pairs or (
        "is" in words_in(tokens[pairs[-1][0].end : start]) and pairs[0][0].shape == "{amount}"
    ):
        return ()  # "sixty is too short, make it ninety"
    rest = tokens[pairs[-1][1].end :]
    rest = () if words_in(rest) in (("do",), ("does",), ("is",), ("are",), ("did",)) else rest
    goes_on = pairs[-1][0].end == start and words_in(rest[:1]) in _GOING_ON
    if len(FILLERS.places(words_in(rest))) < len(rest) and rest[0].word != "and" and not goes_on:
        return ()
    new = tuple(token for old, part in pairs for token in _in_place_of(old, part, tokens))
    return tokens[: pairs[0][0].start] + new + tokens[pairs[-1][0].end : start] + rest


def _in_place_of(old: _Part, new: _Part, tokens: Tokens) -> Tokens:
    """A new amount keeps what it does not say of the old: "two more minutes, no, three"."""
    said, was = tokens[new.start : new.end], tokens[old.start : old.end]
    kept: Tokens = ()
    for kind in _KEPT if old.shape == "{amount}" else ():
        if kind.isdisjoint(words_in(said)):
            kept += tuple(token for token in was if token.word in kind)[:1]
    return said + tuple(t._replace(word="more") if t.word == "another" else t for t in kept)


_KEPT = (
    frozenset({"second", "seconds", "minute", "minutes", "hour", "hours"}),
    frozenset({"more", "extra", "another", "longer", "less", "fewer", "shorter"}),
)


def _with_text_replaced(before: Tokens, after: Tokens, read: Read) -> Tokens:
    """For a new name or word: "call us the Sharks, no, the Wolves"."""
    free = read(before).free
    starts = [p for p in range(len(before)) if free and as_given(before[p:]) == free[-1]]
    if not starts or read(after).intent:
        return ()
    return before[: starts[0] - (before[starts[0] - 1].word == after[0].word)] + after


def _with_word_replaced(before: Tokens, after: Tokens, read: Read) -> Tokens:
    """Where that makes another form of the same request: "be strict, sorry, generous"."""
    if after[1:] or read(after).intent or not (was := read(before).intent):
        return ()
    for place in reversed(range(len(before))):
        now = read(mended := before[:place] + after + before[place + 1 :])
        is_plain = now.intent and not now.left_over and not now.free
        if is_plain and now.intent != was and [i.name for i in now.intents] == [was.name]:
            return mended
    return ()


def in_the_active(tokens: Tokens, read: Read) -> Tokens:
    """With "can Aoife be skipped" as "skip Aoife", if that is then followed in full."""
    text = " ".join(words_in(tokens))
    if not (found := _PASSIVE.match(text)):
        return tokens
    place = text.count(" ", 0, found.start(4))
    whom = next(group for group in (1, 2, 3) if found[group])
    first, last = (text.count(" ", 0, letter) for letter in found.span(whom))
    verb = tokens_of(lemma(found[4]) or found[4])
    understood = read(active := verb + tokens[first : last + 1] + tokens[place + 1 :])
    return active if understood.intent and not understood.left_over else tokens


def with_things_named(tokens: Tokens) -> Tokens:
    """With "the ticking is annoying, turn it off" ending in "turn the ticking off"."""
    words = words_in(tokens)
    for found in reversed(_PRONOUNS.find(words)):
        if things := [thing for thing in _THINGS.find(words) if thing.stop <= found.start]:
            thing = max(things, key=lambda thing: (thing.stop, len(thing)))
            name = tuple(token._replace(after=" ") for token in tokens[thing.start : thing.stop])
            return tokens[: found[-1]] + name + tokens[found.stop :]
    return tokens


def with_asides_last(tokens: Tokens, context: Context) -> Tokens:
    """With "Jess, who is six, and Tom" as "Jess and Tom, and Jess is six"."""
    words = words_in(tokens)
    names = Slots(tokens, words, context).spans("named") if "who" in words[1:] else ()
    for name in names:
        if words[name.end : name.end + 2] in (("who", "is"), ("who", "has"), ("who", "can")):
            ends = {other.start for other in names} | {len(words)}
            ends |= {
                p for p in range(1, len(words)) if words[p] == "and" or tokens[p - 1].ends_a_phrase
            }
            end = min(place for place in ends if place > name.end + 2 or place == len(words))
            aside = (*tokens_of("and"), *tokens[name.start : name.end], *tokens[name.end + 1 : end])
            return with_asides_last(tokens[: name.end] + tokens[end:] + aside, context)
    return tokens


def with_teams_counted(tokens: Tokens) -> Tokens:
    """With "three teams of four" as twelve people and three teams."""
    numbers = amounts_in(words_in(tokens))["number"]
    for teams, each in pairwise(numbers):
        if words_in(tokens[teams.end : each.start]) in (("teams", "of"), ("groups", "of")):
            people = (teams.says.number or 0) * (each.says.number or 0)
            both = tokens_of(f"{people} people and {teams.says.number} teams")
            end = each.end + (words_in(tokens[each.end :])[:1] in (("people",), ("players",)))
            return tokens[: teams.start] + both + tokens[end:]
    return tokens


def completed(tokens: Tokens, context: Context, read: Read) -> Understanding:
    """The meaning of "give Anna more time and easy words", and "ticking and hints off"."""
    plain = read(tokens)
    wanting = plain.left_over and plain.intent
    if not wanting and not (plain.intents[1:] and plain.intents[0].players):
        return plain
    slots = Slots(tokens, words_in(tokens), context)
    named = {place for span in slots.spans("named") for place in span.places}
    for whole, lends_a_name in _with_loans(tokens, named):
        if not wanting and not lends_a_name:
            continue
        full = read(whole)
        if not full.left_over and not full.doubtful and _adds_to(plain, full):
            return full
    for time in slots.spans("time"):  # "ninety seconds and easy words"
        if as_given(tokens[time.start : time.end]) == plain.left_over:
            return read((*tokens[: time.start], *tokens_of("timer"), *tokens[time.start :]))
    return plain


def _with_loans(tokens: Tokens, named: set[int]) -> Iterator[tuple[Tokens, bool]]:
    """With the first words again after an "and", or the last words before it too."""
    words = words_in(tokens)
    for joint in (place for place, word in enumerate(words) if word == "and"):
        first = min(set(range(joint + 1)) - FILLERS.places(words))
        # A request that has a name or a thing of its own is not about the first one's player.
        is_open = max(named, default=0) < joint and not _THINGS.find(words[joint:])
        for end in range(min(first + LONGEST_LOAN, joint - 1), first, -1):
            whole = tokens[: joint + 1] + tokens[first:end] + tokens[joint + 1 :]
            if not {end - 1, joint + 1} <= named and "is" not in words[joint : joint + 3]:
                yield whole, is_open and end - 1 in named
        for start in range(max(len(tokens) - LONGEST_LOAN, joint + 2), len(tokens)):
            if not set(words[start:]) <= PADDING:
                yield tokens[:joint] + tokens[start:] + tokens[joint:], False


def _adds_to(plain: Understanding, full: Understanding) -> bool:
    """Whether one more request is whole now, and the first or the last is as it was."""
    is_kept = full.intents[:1] == plain.intents[:1] or full.intents[-1:] == plain.intents[-1:]
    if plain.left_over:
        return is_kept and len(full.intents) > len(plain.intents)
    same_people = len({intent.players for intent in full.intents}) == 1
    return is_kept and same_people and len(full.intents) == len(plain.intents)
