"""The intents that a sentence's words could speak for."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from hassil import ListReference

from voice_host.language.intent import Intent
from voice_host.language.matching import FREE_SLOTS, Matcher, Span, TemplateMatch
from voice_host.language.roles import NEGATIONS, Roles
from voice_host.language.templates import IntentEntry, rivals, topic, vocabulary

SMALL_WORD = 0.3  # of a telling word's weight
OWN_WORD = 0.2  # for one that a template passes over, and its entry has elsewhere
STRANGER = 0.5  # against any other telling word that it passes over
FREE_TEXT = 0.5  # the weight of a new name or word, however long
TRIFLE = 0.01  # settles a tie
LONG_TIME, LONG_CHANGE = 600, 300  # seconds from which it is likelier the game's than a card's

_NEW_CLAUSE = frozenset({"and", "but", "because", "i", "we", "he", "she", "they"})
_UNITS = vocabulary("<people> <squares> teams groups days weeks months years year o'clock") - {
    "of",
    "us",
}


class Candidate(NamedTuple):
    intent: Intent
    entry: IntentEntry
    match: TemplateMatch
    weight: float
    standing: str  # the entry's field that has the template

    @property
    def start(self) -> int:
        return self.match.places[0]

    @property
    def end(self) -> int:
        return self.match.places[-1] + 1

    @property
    def free(self) -> list[str]:
        return [text for _, span in self.match.slots for text in span.free]

    @property
    def has_amount(self) -> bool:
        parts = (span.says for slot, span in self.match.slots if slot.slot_name != "0")
        return any(part.number or part.change or part.factor != 1 for part in parts)


def places(candidates: Iterable[Candidate]) -> set[int]:
    return {place for candidate in candidates for place in candidate.match.places}


def is_listed_table_talk(roles: Roles) -> bool:
    matcher = Matcher(roles.forms, roles.slots.spans)
    templates = () if roles.called else rivals(roles.context.answers)
    return any(
        roles.only_fillers_beside(match.places)
        for template in templates
        for match in matcher.matches(template)
    )


def find(roles: Roles, entries: Sequence[IntentEntry]) -> tuple[list[Candidate], set[int]]:
    """Also the places of what was said only to be denied."""
    matched = list(_matched(roles, entries))
    every = [one for one in matched if one.standing != "alone" or _is_alone(roles, one, matched)]
    denied = [one for one in every if _is_denied(roles, one)]
    candidates = [one for one in every if not any(_is_part_of(one, other) for other in denied)]
    apart = [
        one for one in denied if not roles.called or places(candidates).isdisjoint(one.match.places)
    ]
    return candidates, places(apart) | (roles.negations if apart else set())


def _is_part_of(one: Candidate, other: Candidate) -> bool:
    """But in "not the Koalas, the Dragons", the Dragons are no part of a tie that is denied."""
    is_rival = one.intent.name == other.intent.name and one.intent != other.intent
    return (
        places([one]) <= places([other])
        and not is_rival
        and one.start >= other.start + (one.intent != other.intent)
    )


def _matched(roles: Roles, entries: Sequence[IntentEntry]) -> Iterator[Candidate]:
    matcher = Matcher(roles.forms, roles.slots.spans)
    for entry in entries:
        for template, standing in entry.templates(called=roles.called):
            for match in matcher.matches(template):
                own = _own_gaps(roles, entry, match)
                suits = all(_suits_its_neighbours(roles, match, *slot) for slot in match.slots)
                holds = suits and _holds_together(roles, match, own)
                if holds and (intent := _intent(roles, entry, match)):
                    yield Candidate(intent, entry, match, _weight(roles, match, own), standing)


def _own_gaps(roles: Roles, entry: IntentEntry, match: TemplateMatch) -> set[int]:
    """After the wake word, a template may pass over words that its entry has elsewhere."""
    gaps = match.gaps - roles.small - roles.negations - roles.corrections if roles.called else set()
    return gaps and gaps & roles.places_like(entry.vocabulary | topic(entry.intent)) - roles.numbers


def _is_alone(roles: Roles, one: Candidate, others: list[Candidate]) -> bool:
    """In its clause, but for the same said again ("what? I didn't hear") or a set-up's answers."""
    bounds, in_set_up = {0, len(roles.words)}, "the_usual" in roles.context.answers
    if roles.called or in_set_up:
        bounds |= roles.places_of({"and", "so"}) | {p + 1 for p in roles.all if roles.pauses(p)}
    start, end = max(p for p in bounds if p <= one.start), min(p for p in bounds if p >= one.end)
    apart = (other for other in others if other.end <= one.start or other.start >= one.end)
    company = (o for o in apart if o.intent == one.intent or (in_set_up and o.weight > 2))
    return set(range(start, end)) - roles.padding <= places([one, *company])


def _holds_together(roles: Roles, match: TemplateMatch, own: set[int]) -> bool:
    """Whether the words that it passes over leave it one phrase."""
    words, first, gaps = roles.words, match.places[0], match.gaps
    if roles.called and words[first] == "no" and roles.pauses(first):  # "no, hints on"
        return len(match.places) == 1 or "no" in roles.context.answers
    if any(
        words[p] in _NEW_CLAUSE or words[p - 1 : p + 1] == ("not", "say")
        for p in gaps - roles.fillers
    ):
        return False
    if gaps - roles.small and any(p in roles.joiners or roles.pauses(p) for p in gaps):
        return False
    takes_any = (
        slot.list_name in FREE_SLOTS or (span.free and not roles.called)
        for slot, span in match.slots
    )
    if any(takes_any):  # or "we are sick of the die" would name a team
        return gaps <= roles.fillers
    if words[first] == "no":  # "no need to change the teams"
        return gaps <= roles.fillers | roles.places_of({"the", "more", "any"})
    strangers = gaps - own - roles.small - roles.framing
    after_is = {p for p in gaps if words[p - 1] in ("is", "are") and p - 1 > first and match.slots}
    if after_is - roles.small - roles.framing or after_is & roles.places_of({"with", "for", "at"}):
        return False  # "Eve is with the kids" does not make her one
    if len(match.slots) > 1:  # "five, sorry, six" is no sum, nor "dragons beat koalas" a tie
        return not strangers and gaps.isdisjoint(roles.corrections)
    return len(strangers) <= roles.called and not (
        strangers and strangers & roles.filling("known", "team")
    )


def _suits_its_neighbours(
    roles: Roles, match: TemplateMatch, slot: ListReference, span: Span
) -> bool:
    """The ten of "up by ten" is a change, "two teams" are no people, and "Jess is" is one."""
    before, after = roles.words[: span.start][-1:], roles.words[span.end :][:1]
    if len(span.says.players) > 1:
        return after not in (("is",), ("has",), ("wants",), ("needs",))
    if slot.list_name not in ("number", "time", "fraction", "factor"):
        return True
    counts = _UNITS.intersection(after) or roles.words[span.end :][:2] == ("of", "us")
    if counts and span.end not in match.places and span.end - 1 in roles.numbers:
        return roles.pauses(span.end - 1)
    is_a_change = before in (("by",), ("plus",), ("minus",)) and span.start - 1 not in match.places
    is_a_change |= slot.list_name == "factor" and after in (("off",), ("more",), ("less",))
    is_a_change |= slot.list_name == "time" and span.start in roles.filling("change")
    return slot.slot_name in ("more", "less", "0") or not is_a_change


def _weight(roles: Roles, match: TemplateMatch, own: set[int]) -> float:
    weights = {p: SMALL_WORD if p in roles.small else 1.0 for p in match.places}
    weights |= dict.fromkeys(roles.turning & weights.keys(), SMALL_WORD - 2 * TRIFLE)
    for slot, span in match.slots:
        if slot.list_name in FREE_SLOTS:  # "Harry Potter" weighs as much as a word as he does here
            weights |= dict.fromkeys(span.places, 2 * TRIFLE) | {span.start: FREE_TEXT}
            weights |= dict.fromkeys(roles.filling("named").intersection(span.places), 0.9)
        elif span.says.players or span.says.teams:  # "her" for a name outweighs "her" alone
            weights[span.start] += TRIFLE * (1 if span.start in roles.small else -bool(span.free))
    strangers = match.gaps - own - roles.small - roles.framing
    passed_over = OWN_WORD * len(own) - STRANGER * len(strangers) - TRIFLE * len(match.gaps)
    return sum(weights.values()) + passed_over


def _is_denied(roles: Roles, one: Candidate) -> bool:
    """By a negation inside it, before it, or ending the sentence ("the Dragons didn't")."""
    others = roles.negations.difference(one.match.places)
    others -= {n for n in others if roles.called and n < one.start and roles.pauses(n)}
    if not others:
        return False
    telling = roles.all - roles.small - roles.negations - roles.framing
    barriers = telling - roles.places_of(topic(one.intent.name))
    barriers |= roles.places_of({"and", "but", "so"}) - others
    barriers |= {p for p in roles.all - others if roles.called and roles.pauses(p)}
    if any(n < one.end and barriers.isdisjoint(range(n, one.start)) for n in others):
        return True
    is_negative = NEGATIONS.find(tuple(roles.words[place] for place in one.match.places))
    after = (n for n in others if n >= one.end and barriers.isdisjoint(range(one.end, n)))
    return max(telling, default=0) < one.end and not is_negative and any(after)


def _intent(roles: Roles, entry: IntentEntry, match: TemplateMatch) -> Intent | None:
    """The entry's meaning with what each slot adds. None if its time does not suit the entry."""
    intent, in_minutes = entry.plain, entry.intent == "time_limit"
    for slot, span in match.slots:
        if slot.slot_name == "0":
            continue
        is_bare = in_minutes and slot.list_name in ("number", "fraction")
        if (
            slot.slot_name == "1"
            and roles.places_of({"more", "another"}).isdisjoint(span.places)
            and span.says.change
        ):
            return None  # "we have ten more minutes" is what remains, but "ten less" is a change
        part = _marked(_marked(span.says, "60") if is_bare else span.says, slot.slot_name)
        intent = replace(
            intent,
            number=intent.number if part.number is None else (intent.number or 0) + part.number,
            change=intent.change + part.change,
            factor=intent.factor * part.factor,
            teams=tuple(team for team in roles.context.teams if team in intent.teams + part.teams),
            players=intent.players + part.players,
            groups=intent.groups + part.groups,
            words=tuple(dict.fromkeys(intent.words + part.words)),
            value=part.value or intent.value,
        )
    is_long = (intent.number or 0) >= LONG_TIME or abs(intent.change) >= LONG_CHANGE
    if entry.long not in (None, is_long):
        return None
    if intent.name == "roll_call" and intent.groups:
        return replace(intent, players=sum(intent.groups, ()))
    if not in_minutes:
        return intent
    in_seconds = any(roles.words[place].startswith("sec") for place in match.places)
    if in_seconds or ((intent.number or 0) % 60 and not is_long):
        return None
    minutes = None if intent.number is None else round(intent.number / 60)
    return replace(intent, number=minutes, change=round(intent.change / 60))


def _marked(part: Intent, mark: str) -> Intent:
    """As the mark after a slot's colon has it. The top of sentences.yaml explains them."""
    amount = abs(part.change) if part.number is None else part.number
    if mark in ("more", "less"):
        sign = 1 if mark == "more" else -1
        return Intent("", change=sign * amount, factor=1 if amount else 1 + sign * part.factor)
    if mark.isdigit():
        return Intent("", (amount or len(part.players)) * int(mark))
    return part
