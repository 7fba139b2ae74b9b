"""The people whom a sentence names: those at the table, newcomers, and lists of them."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from voice_host.judge.lexicon import lemma
from voice_host.judge.spelling import letters
from voice_host.language.amounts import number_words
from voice_host.language.intent import Intent
from voice_host.language.matching import SMALL_WORDS, Phrases, Span, spans_of
from voice_host.language.templates import LANGUAGE, TEMPLATE_WORDS
from voice_host.language.words import Tokens, as_given, tokens_of, words_in, words_of

LONGEST_NAME = 3  # words

_NAMES = frozenset(LANGUAGE.names.split())
_NOT_NAMES = frozenset(LANGUAGE.not_names.split())
_TITLES = frozenset(LANGUAGE.titles.split())
_DOUBLE_NAMES = Phrases(LANGUAGE.double_names)
_LINKS = Phrases(LANGUAGE.links)
_UNNAMED = Phrases(LANGUAGE.unnamed)
_CROWDS = Phrases("<people>")
_ORDINALS = {"1": "first", "2": "second", "3": "third", "4": "fourth"}
_AFTER_AUXILIARIES = frozenset({"i", "we", "you", "it", "be", "not"})
_AFTER_NAMES = frozenset(
    {"and", "on", "to", "with", "in", "for", "then", "can", "against", "versus"}
)
_BEFORE_NAMES = frozenset(
    {"give", "let", "put", "move", "skip", "can", "for", "with", "add", "swap"}
)
_ONE_PERSON = frozenset({"he", "she", "him", "her", "his"})
_SEVERAL = frozenset({"they", "them", "their"})


class _Person(NamedTuple):
    start: int
    end: int
    names: tuple[str, ...]
    known: bool = False
    sure: bool = True  # or else an ordinary word, which is a name only among names
    unnamed: int = 0  # people, as in "me" and "two friends"


class People:
    """Each property is a slot of the templates."""

    def __init__(
        self, tokens: Tokens, players: tuple[str, ...], others: set[int], numbers: Sequence[Span]
    ) -> None:
        """`others` are the places of the teams' names, which are nobody's."""
        self._tokens, self._words, self._numbers = tokens, words_in(tokens), numbers
        self._others = others
        self._first_names = {word for player in players for word in words_of(player)[:1]}
        known = spans_of(self._words, _ways_to_name(players))
        auxiliaries = set(filter(self._is_auxiliary, range(len(tokens))))
        known = [span for span in known if span.start not in auxiliaries]
        taken = others | auxiliaries | {place for span in known for place in span.places}
        people = [_Person(start, end, says.players, known=True) for start, end, says, _ in known]
        self._people = self._with_whole_names(sorted([*people, *self._strangers(taken)]))

    @cached_property
    def known(self) -> list[Span]:
        """A bare "Sam" is among them, if there are two."""
        named = (p for p in self._people if p.known or self._words[p.start] in self._first_names)
        return [_span([person]) for person in named]

    @cached_property
    def named(self) -> list[Span]:
        return [_span([person]) for person in self._people if person.sure]

    @cached_property
    def player(self) -> list[Span]:
        return self.named + [_span([p]) for p in self._pronouns if len(p.names) == 1]

    @cached_property
    def players(self) -> list[Span]:
        named = [_span(part) for chain in self._chains(self._people) for part in _parts(chain)]
        return named + [_span([pronoun]) for pronoun in self._pronouns]

    @cached_property
    def newcomers(self) -> list[Span]:
        return [span for span in self.players if span.free == span.says.players]

    @cached_property
    def several(self) -> list[Span]:
        return [span for span in self.players if len(span.says.players) > 1]

    @cached_property
    def group(self) -> list[Span]:
        """A whole list, or one of those in "Anna and Ben, Cara and Dan"."""
        groups = []
        for chain in self._chains(self._people):
            groups.append(chain)
            first = 0
            for place, person in enumerate(chain):
                if place > first and self._words[person.start - 1] == "and":
                    groups.append(chain[first : place + 1])
                    first = place + 1
        spans = (_span(group) for group in groups if _is_a_list(group))
        return [span._replace(says=Intent("", groups=(span.says.players,))) for span in spans]

    @cached_property
    def roll(self) -> list[Span]:
        """A list that may also hold people without names."""
        chains = self._chains(self._with_unnamed(), _LINKS.places(self._words))
        return [_span(part) for chain in chains for part in _parts(chain)]

    def _is_auxiliary(self, place: int) -> bool:
        """As "will" is in "we will" and "Anna will draw", but not in "Anna, Will and Ben"."""
        if self._words[place] not in _NAMES & SMALL_WORDS:
            return False
        before, after = self._words[:place][-1:], self._words[place + 1 :][:1]
        if self._tokens[place].given.lower().strip("'s") not in ("will", "may"):
            return True
        if self._has_a_capital(place) or self._tokens[place].ends_a_phrase or not after:
            return False
        is_plain_verb = after[0] in _AFTER_AUXILIARIES or (
            lemma(after[0]) == after[0] and after[0] not in _NAMES | _AFTER_NAMES
        )
        return is_plain_verb and not _BEFORE_NAMES.intersection(before)

    def _strangers(self, taken: set[int]) -> Iterator[_Person]:
        for place, (word, given, _) in enumerate(self._tokens):
            is_short_form = word.endswith(("'ve", "'ll", "'d", "'re", "n't"))
            if place in taken or not given[:1].isalpha() or word in _NOT_NAMES or is_short_form:
                continue
            if (
                self._words[:place][-1:] in (("the",), ("a",))
                and word not in _NAMES | self._first_names
            ):
                continue
            end = place + 1
            while (
                end < len(self._tokens)
                and not self._tokens[end].given + self._tokens[end - 1].after
            ):
                end += 1  # "Mary-Jane"
            if given.lower() in _NAMES or word in self._first_names:
                sure = True
            elif (word in TEMPLATE_WORDS or word in number_words()) and not self._is_listed(place):
                continue
            else:
                is_name = lemma(word) is None or lemma(word.capitalize()) is not None
                sure = is_name or self._has_a_capital(place)
            if sure or lemma(word) == word:
                yield _Person(place, end, (given,), sure=sure)

    def _is_listed(self, place: int) -> bool:
        """With a capital and by itself, as in "Anna, Ben and Bear"."""
        follows = place and (
            "," in self._tokens[place - 1].after or self._words[place - 1] == "and"
        )
        ends = self._tokens[place].ends_a_phrase or self._words[place + 1 :][:1] in ((), ("and",))
        return bool(follows) and ends and self._has_a_capital(place) and self._words[place] != "i"

    def _has_a_capital(self, place: int) -> bool:
        """One that neither the start of a sentence nor the caps lock explains."""
        before = self._tokens[place - 1].after if place else "."
        return self._tokens[place].given.istitle() and not set(before) & set(".!?")

    def _with_whole_names(self, people: list[_Person]) -> list[_Person]:
        """With "Aunt May", "Mary Jane" and, between commas, "Sam Smith" as one name each."""
        joined = {found[0] for found in _DOUBLE_NAMES.find(self._words)}
        joined |= {place for place, word in enumerate(self._words) if word in _TITLES}
        joined |= {
            p - 1 for p, word in enumerate(self._words) if len(word) == 1 and word not in "ai"
        }
        has_commas = any("," in self._tokens[person.end - 1].after for person in people)
        whole: list[_Person] = []
        for person in people:
            start, before = person.start, person.start - 1
            last = whole[-1] if whole and whole[-1].end == start else None
            is_open = start and not person.known and not self._tokens[before].ends_a_phrase
            if is_open and last and not last.known and person.end - last.start <= LONGEST_NAME:
                if before in joined or (has_commas and last.sure and person.sure):
                    start = whole.pop().start
            elif is_open and not last and self._words[before] in _TITLES and person.sure:
                start = before
            if start < person.start:
                person = _Person(start, person.end, (as_given(self._tokens[start : person.end]),))
            whole.append(person)
        return whole

    @cached_property
    def _pronouns(self) -> list[_Person]:
        """Each stands for the name or the list that was said last, of a player if there is one."""
        pronouns = []
        for place, word in enumerate(self._words):
            earlier = [p for p in self._people if p.sure and p.end <= place]
            if word in _ONE_PERSON and earlier:
                # In "Anna is calling Paris, skip her", the last name is nobody's.
                doers = [p for p in earlier if p.known or self._words[p.end] in ("is", "has")]
                pronouns.append((doers or earlier)[-1]._replace(start=place, end=place + 1))
            elif word in _SEVERAL and earlier and (earlier[1:] or not self._others):
                people = self._chains(earlier)[-1]
                known = all(person.known for person in people)
                pronouns.append(_Person(place, place + 1, _span(people).says.players, known))
        return pronouns

    def _with_unnamed(self) -> list[_Person]:
        words, named = self._words, {p.start: p for p in self._people}
        more = [_Person(f.start, f.stop, (), unnamed=1) for f in _UNNAMED.find(words)]
        more = [person for person in more if person.start not in _LINKS.places(words)]
        for start, end, says, _ in self._numbers:
            count = says.number or 0
            crowds = (f for f in _CROWDS.find(words) if words[end : f.start] in ((), ("more",)))
            more += [_Person(start, f.stop, (), unnamed=count) for f in crowds if f.start >= end]
            if end in named and 1 < count < 5 and words[end].endswith("s"):  # "two Sams"
                more.append(_Person(start, end + 1, (self._tokens[end].given[:-1],) * count))
        people: list[_Person] = []
        for person in sorted([*more, *self._people], key=lambda p: (p.start, -p.end)):
            if people and person.start < people[-1].end:
                continue
            if people and people[-1].unnamed == 1 and self._introduces(people[-1], person):
                person = person._replace(start=people.pop().start)
            people.append(person)
        return people

    def _introduces(self, unnamed: _Person, named: _Person) -> bool:
        """As in "my wife Sarah", "I am Ravi" and "me, Ravi, then", but not "me, Ravi and"."""
        between, after = self._words[unnamed.end : named.start], self._words[named.end :]
        if between not in ((), ("am",), ("is",)) or not (
            named.names or self._words[named.start] == "i"
        ):
            return False
        if not named.names:  # "me, I am ..."
            return after[:1] == ("am",)
        if between or self._words[unnamed.start] != "me":
            return bool(between) or not self._tokens[unnamed.end - 1].ends_a_phrase
        if "(" in self._tokens[unnamed.start].after:
            return True
        return after[:1] in (("then",), ("with",)) or after[:2] == ("and", "then")

    def _chains(self, people: list[_Person], links: set[int] | None = None) -> list[list[_Person]]:
        links = links or {place for place, word in enumerate(self._words) if word in ("and", "um")}
        chains: list[list[_Person]] = []
        for person in people:
            between = set(range(chains[-1][-1].end, person.start)) if chains else {-1}
            # In "five of us: Anna, Ben ...", the five are not five more.
            is_total = chains and len(chains[-1]) == 1 and chains[-1][0].unnamed > 1 and not between
            if between <= links and not is_total:
                chains[-1].append(person)
            else:
                chains.append([person])
        return chains


def _parts(chain: list[_Person]) -> list[list[_Person]]:
    """A list may hold the end of one request and the start of the next."""
    cuts = range(1, len(chain))
    parts = [chain, *(chain[:cut] for cut in cuts), *(chain[cut:] for cut in cuts)]
    return [part for part in parts if _is_a_list(part)]


def _is_a_list(people: list[_Person]) -> bool:
    return sum(bool(p.names) if p.sure else -1 for p in people) > 0


def _span(people: list[_Person]) -> Span:
    names = tuple(name for person in people for name in person.names)
    says = Intent("", sum(person.unnamed for person in people) or None, players=names)
    free = tuple(name for p in people if not p.known for name in p.names)
    return Span(people[0].start, people[-1].end, says, free)


@lru_cache(maxsize=16)
def _ways_to_name(players: tuple[str, ...]) -> dict[str, Intent]:
    ways: dict[str, Intent] = {}
    for player in players:
        name, _, digit = player.rpartition(" ")
        said = [f"{player}s", player]
        if digit in _ORDINALS:
            said += [f"{name} number {digit}", f"{_ORDINALS[digit]} {name}"]
        ways |= {letters(words_in(tokens_of(way))): Intent("", players=(player,)) for way in said}
    return ways | {letters(words_of(player)): Intent("", players=(player,)) for player in players}
