"""What can fill each slot of the templates, in one sentence."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache

from voice_host.deck.builtin import builtin_deck
from voice_host.deck.themes import THEME_NAMES
from voice_host.judge.lexicon import is_small, listed
from voice_host.judge.spelling import letters
from voice_host.language.amounts import amounts_in, number_words
from voice_host.language.intent import Context, Intent
from voice_host.language.matching import FILLERS, SMALL_WORDS, Phrases, Span, spans_of
from voice_host.language.people import People
from voice_host.language.templates import ENTRIES, LANGUAGE, TEMPLATE_WORDS, vocabulary
from voice_host.language.words import Tokens, Words, as_given, tokens_of, words_in, words_of

LONGEST_NAME = 5  # words, of a new name or a word for the deck
PEOPLE_SLOTS = ("known", "named", "player", "players", "newcomers", "several", "group", "roll")

_AFTER_NAMES = Phrases(LANGUAGE.after_names)
_AFTER_TEXTS = Phrases(LANGUAGE.after_texts)
_NOT_IN_NAMES = frozenset(LANGUAGE.not_in_names.split())
_NOT_THINGS = TEMPLATE_WORDS - {"and"} | number_words().keys()
_NOT_SUBJECTS = (
    SMALL_WORDS
    | vocabulary(LANGUAGE.game_words)
    | vocabulary(
        " ".join(
            t for e in ENTRIES for t, _ in e.templates(called=True) if "words" in vocabulary(t)
        )
    )
)


class Slots:
    """Names are taken from the tokens, and all else from the words after any were respelt."""

    def __init__(self, tokens: Tokens, words: Words, context: Context) -> None:
        self._tokens, self._words, self._context = tokens, words, context
        self._amounts = amounts_in(words)

    def spans(self, slot: str) -> Sequence[Span]:
        if slot in self._amounts:
            return self._amounts[slot]
        spans: Sequence[Span] = getattr(self._people if slot in PEOPLE_SLOTS else self, slot)
        return spans

    @cached_property
    def _people(self) -> People:
        teams = {place for span in self.team for place in span.places}
        return People(self._tokens, self._context.players, teams, self._amounts["number"])

    @cached_property
    def team(self) -> list[Span]:
        return spans_of(self._words, _ways_to_name(self._context.teams))

    @cached_property
    def them(self) -> list[Span]:
        """A team, or a pronoun for the one that was said last."""
        pronouns = [p for p, word in enumerate(self._words) if word in ("they", "them", "their")]
        earlier = ((p, [span for span in self.team if span.end <= p]) for p in pronouns)
        return self.team + [Span(p, p + 1, teams[-1].says) for p, teams in earlier if teams]

    @cached_property
    def word(self) -> list[Span]:
        return spans_of(self._words, _keyed({w: Intent("", value=w) for w in self._context.words}))

    @cached_property
    def any(self) -> list[Span]:
        return [Span(place, place + 1, Intent("")) for place in range(len(self._words))]

    @cached_property
    def theme(self) -> list[Span]:
        return spans_of(self._words, _ways_to_say(self._context.themes))

    @cached_property
    def subject(self) -> list[Span]:
        """What may be a theme that the deck lacks, as in "star wars words"."""
        ours = {place for span in self.theme for place in span.places} | FILLERS.places(self._words)
        free = {
            place
            for place, word in enumerate(self._words)
            if place not in ours and word not in _NOT_SUBJECTS and word not in number_words()
        }
        spans = ((start, end) for start in sorted(free) for end in (start + 1, start + 2))
        return [self._free(start, end, words=True) for start, end in spans if end - 1 in free]

    @cached_property
    def things(self) -> list[Span]:
        """What can only be words for the deck, as in "add trampoline"."""
        ours = {
            place
            for span in (*self.team, *self.theme, *self._people.named)
            for place in span.places
        }
        ours |= {place for place, word in enumerate(self._words) if word in _NOT_THINGS}
        return [span for span in self.texts if ours.isdisjoint(span.places)]

    @cached_property
    def name(self) -> list[Span]:
        """A new name runs to the end of the sentence, or to a word such as "please"."""
        words = words_in(self._tokens)
        ends = {found[0] for found in _AFTER_NAMES.find(words)}
        ends |= {place + 1 for place, token in enumerate(self._tokens) if token.ends_a_phrase}
        return [
            self._free(start, end, words=False)
            for start, end in self._stretches(ends)
            if ends.isdisjoint(range(start + 1, end))
            and "and" not in words[start : end - 2]
            and (words[start] not in LANGUAGE.before_names or words[start - 1] == "the")
            and end - start <= LONGEST_NAME
            and _NOT_IN_NAMES.isdisjoint(words[start:end])
        ]

    @cached_property
    def text(self) -> list[Span]:
        spans = (span for span in self.texts if span.end - span.start <= LONGEST_NAME + 1)
        return [self._free(span.start, span.end, words=True) for span in spans]

    @cached_property
    def texts(self) -> list[Span]:
        """Words for the deck. Each is what stands between commas and "and"."""
        words, spans = words_in(self._tokens), []
        for start, end in self._stretches({found[0] for found in _AFTER_TEXTS.find(words)}):
            if words[end - 1] in ("please", "thanks") or words[end - 2 : end] == ("thank", "you"):
                continue
            items = list(_items(self._tokens[start:end]))
            if all(0 < len(item) <= LONGEST_NAME + 1 and _says_something(item) for item in items):
                texts = tuple(map(as_given, items))
                spans.append(Span(start, end, Intent("", words=texts), texts))
        return spans

    def _stretches(self, ends: set[int]) -> Iterator[tuple[int, int]]:
        """From any word to one of these places, to an "and", or to the end."""
        words = words_in(self._tokens)
        ends = ends | {len(words), *(place for place, word in enumerate(words) if word == "and")}
        for start, token in enumerate(self._tokens):
            if token.given and words[start] not in ("and", "um", "uh", "er"):
                yield from ((start, end) for end in sorted(ends) if start < end)

    def _free(self, start: int, end: int, *, words: bool) -> Span:
        text = as_given(self._tokens[start:end])
        return Span(
            start, end, Intent("", words=(text,)) if words else Intent("", value=text), (text,)
        )


def _says_something(item: Tokens) -> bool:
    return not all(is_small(word) or word in LANGUAGE.no_texts for word in words_in(item))


def _items(tokens: Tokens) -> Iterator[Tokens]:
    """Speech has no commas, so there a list is cut wherever that parts no phrase that we know."""
    words, start = words_in(tokens), 0
    is_spoken_list = "and" in words and not any("," in token.after for token in tokens[:-1])
    for place, token in enumerate(tokens):
        if token.word == "and" and " ".join(words[place - 1 : place + 2 : 2]) not in listed(
            "pairs"
        ):
            if start < place:
                yield from _cut(tokens[start:place]) if is_spoken_list else [tokens[start:place]]
            start = place + 1
        elif "," in token.after and place + 1 < len(tokens):
            yield tokens[start : place + 1]
            start = place + 1
    yield tokens[start:]


def _cut(tokens: Tokens) -> list[Tokens]:
    """Into words and phrases of the built-in deck, unless it holds something else."""
    for end in range(len(tokens), 0, -1):
        if letters(words_in(tokens[:end])) in _deck_words():
            rest = _cut(tokens[end:]) if end < len(tokens) else []
            if all(len(item) == 1 or letters(words_in(item)) in _deck_words() for item in rest):
                return [tokens[:end], *rest]
    return [tokens]


@cache
def _deck_words() -> frozenset[str]:
    return frozenset(word.text.lower().replace(" ", "") for word in builtin_deck().words)


def _keyed(ways: dict[str, Intent]) -> dict[str, Intent]:
    """By their letters, however an apostrophe in them is taken."""
    return {
        letters(words): says
        for way, says in ways.items()
        for words in (words_of(way), words_in(tokens_of(way)))
    }


@lru_cache(maxsize=16)
def _ways_to_name(teams: tuple[str, ...]) -> dict[str, Intent]:
    """The whole name, its singular or plural, or a word of it that can mean nothing else."""
    names = {team: team.lower().removeprefix("the ") for team in teams}
    uses = Counter(word for name in names.values() for word in set(words_of(name)))
    ways: dict[str, str] = {}
    for team, name in names.items():
        ways |= {w: team for w in words_of(name) if uses[w] == 1 and w not in TEMPLATE_WORDS}
        ways |= {name.removesuffix("s"): team, f"{name}s": team}
    ways |= {name: team for team, name in names.items()}
    return _keyed({way: Intent("", teams=(team,)) for way, team in ways.items()})


@lru_cache(maxsize=16)
def _ways_to_say(names: tuple[str, ...]) -> dict[str, Intent]:
    return _keyed({name: Intent("", words=(THEME_NAMES[name],)) for name in names})
