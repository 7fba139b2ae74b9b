"""Where a template's words stand in a sentence.

hassil parses the templates. Its own matcher takes a sentence whole or
not at all, and people put words of their own before, inside and after a phrase. So the walk over
its expressions is done here, and reports which words it used.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import permutations
from typing import NamedTuple

import hassil

from voice_host.judge.spelling import letters
from voice_host.language.intent import Intent
from voice_host.language.templates import LANGUAGE
from voice_host.language.words import Words

LONGEST_GAP = 4  # words passed over between two of a template's
LONGEST_WAY = 6  # words, of a name that is looked up

FREE_SLOTS = ("name", "text", "texts", "subject", "things")  # any words can fill these
PADDING = frozenset(LANGUAGE.padding.split())
SMALL_WORDS = frozenset(LANGUAGE.small_words.split())


class Span(NamedTuple):
    """Words that can fill a slot."""

    start: int
    end: int
    says: Intent  # its part of an intent, with no name
    free: tuple[str, ...] = ()  # those of its names and words that the context lacks

    @property
    def places(self) -> range:
        return range(self.start, self.end)


class TemplateMatch(NamedTuple):
    places: tuple[int, ...] = ()  # of the words used, in order
    slots: tuple[tuple[hassil.ListReference, Span], ...] = ()

    @property
    def gaps(self) -> set[int]:
        return set(range(self.places[0], self.places[-1])).difference(self.places)


class _Need(NamedTuple):
    """A template cannot match without one of these. Most templates are ruled out so."""

    words: frozenset[str] = frozenset()
    slots: frozenset[str] = frozenset()


def spans_of(words: Words, ways: Mapping[str, Intent]) -> list[Span]:
    """The longest first: "Mary Ann" is not also Mary. Each way is given by its letters."""
    spans: list[Span] = []
    for start in range(len(words) if ways else 0):
        for end in range(min(start + LONGEST_WAY, len(words)), start, -1):
            if (says := ways.get(letters(words[start:end]))) and not (
                spans and spans[-1].end > start
            ):
                spans.append(Span(start, end, says))
    return spans


@cache
def parsed(template: str) -> hassil.Sentence:
    return hassil.parse_sentence(template)


RULES = {name: parsed(template) for name, template in LANGUAGE.rules.items()}


def expansions(templates: str) -> list[str]:
    """Every sentence of templates that stand one to a line."""
    return [
        " ".join(text.split())
        for template in templates.splitlines()
        for text in hassil.sample_expression(parsed(template).expression, None, RULES)
    ]


class Phrases:
    """Phrases that count only word for word, such as fillers."""

    def __init__(self, templates: str) -> None:
        self._by_first_word: dict[str, list[Words]] = {}
        for phrase in expansions(templates):
            words = tuple(phrase.split())
            self._by_first_word.setdefault(words[0], []).append(words)

    def find(self, words: Words) -> list[range]:
        return [
            range(start, start + len(phrase))
            for start, word in enumerate(words)
            for phrase in self._by_first_word.get(word, ())
            if words[start : start + len(phrase)] == phrase
        ]

    def places(self, words: Words) -> set[int]:
        return {place for found in self.find(words) for place in found}


FILLERS = Phrases(LANGUAGE.fillers)


class Matcher:
    def __init__(self, forms: Sequence[Words], slots: Callable[[str], Sequence[Span]]) -> None:
        """`forms` has, for each place, the templates' words that the word there can be."""
        self._slots = slots
        self._places: dict[str, list[int]] = {}
        for place, words in enumerate(forms):
            for word in words:
                self._places.setdefault(word, []).append(place)
        self._words = frozenset(self._places)

    def matches(self, template: str) -> list[TemplateMatch]:
        for words, slots in _needs(template):
            if self._words.isdisjoint(words) and not any(map(self._slots, slots)):
                return []
        found = self._walk(parsed(template).expression, [TemplateMatch()])
        return [match for match in found if match.places]

    def _walk(self, part: hassil.Expression, begun: list[TemplateMatch]) -> list[TemplateMatch]:
        """Every way in which the matches that have begun can go on through this part."""
        if isinstance(part, hassil.TextChunk):
            for word in part.text.split():
                if word not in self._words:
                    return []
                begun = [
                    TemplateMatch((*places, place), slots)
                    for places, slots in begun
                    for place in self._places[word]
                    if _follows(places, place)
                ]
            return begun
        if isinstance(part, hassil.Sequence):
            return self._in_turn(part.items, begun)
        if isinstance(part, hassil.Alternative):
            return [match for item in part.items for match in self._walk(item, begun)]
        if isinstance(part, hassil.Permutation):
            orders = permutations(part.items)
            return [match for order in orders for match in self._in_turn(order, begun)]
        if isinstance(part, hassil.RuleReference):
            return self._walk(RULES[part.rule_name].expression, begun)
        assert isinstance(part, hassil.ListReference)
        return [
            TemplateMatch((*places, *span.places), (*slots, (part, span)))
            for places, slots in begun
            for span in self._slots(part.list_name)
            if _follows(places, span.start)
        ]

    def _in_turn(
        self, parts: Iterable[hassil.Expression], begun: list[TemplateMatch]
    ) -> list[TemplateMatch]:
        for part in parts:
            if not (begun := self._walk(part, begun)):
                break
        return begun


def _follows(places: tuple[int, ...], place: int) -> bool:
    return not places or 0 < place - places[-1] <= LONGEST_GAP + 1


@cache
def _needs(template: str) -> list[_Need]:
    return sorted(_needs_of(parsed(template).expression), key=lambda need: len(need.slots))


def _needs_of(part: hassil.Expression) -> list[_Need]:
    if isinstance(part, hassil.TextChunk):
        return [_Need(frozenset({word})) for word in part.text.split()]
    if isinstance(part, hassil.RuleReference):
        return _needs(LANGUAGE.rules[part.rule_name])
    if isinstance(part, hassil.ListReference):
        return [] if part.list_name in FREE_SLOTS else [_Need(slots=frozenset({part.list_name}))]
    assert isinstance(part, hassil.Group)
    each = [_needs_of(item) for item in part.items]
    if not isinstance(part, hassil.Alternative):
        return [need for needs in each for need in needs]
    if not all(each):
        return []
    rarest = [min(needs, key=_commonness) for needs in each]
    return [_Need(*(frozenset[str]().union(*kind) for kind in zip(*rarest, strict=True)))]


def _commonness(need: _Need) -> int:
    return len(need.slots) + len(need.words & (SMALL_WORDS | PADDING))
