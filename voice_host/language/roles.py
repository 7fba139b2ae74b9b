"""What each word of a sentence does there, whatever the sentence means."""

from collections.abc import Collection
from functools import cached_property

from voice_host.judge.lexicon import lemma
from voice_host.language.amounts import number_words
from voice_host.language.intent import Context
from voice_host.language.matching import FILLERS, PADDING, SMALL_WORDS, Phrases
from voice_host.language.slots import Slots
from voice_host.language.templates import LANGUAGE
from voice_host.language.words import Tokens, Words, as_given

AROUND_CUES = Phrases(LANGUAGE.around_cues)
CORRECTIONS = Phrases(LANGUAGE.corrections)
JOINERS = Phrases(LANGUAGE.joiners)
NEGATIONS = Phrases(LANGUAGE.negations)
DETERMINERS = frozenset({"the", "a", "an", "this", "that", "my", "our", "your", "his", "some"})

_INTERJECTIONS = Phrases(LANGUAGE.interjections)
_FRAMING = Phrases(LANGUAGE.framing)
_QUESTIONS = Phrases(LANGUAGE.questions)
_SUBJECTS = Phrases(LANGUAGE.subjects)
_ASIDES = Phrases(LANGUAGE.asides)


class Roles:
    """Each role is kept as the set of the places that have it."""

    def __init__(self, tokens: Tokens, words: Words, context: Context, *, called: bool) -> None:
        """`words` are the tokens' words with their slips mended."""
        self.tokens, self.words, self.context, self.called = tokens, words, context, called
        self.slots = Slots(tokens, words, context)
        self.all = set(range(len(words)))
        self.fillers = FILLERS.places(words) | {found[0] for found in _INTERJECTIONS.find(words)}
        self.joiners = JOINERS.places(words)
        halts = {p for p in self.places_of({"no", "not"}) if called and self.pauses(p)}
        self.corrections = CORRECTIONS.places(words) | {p for p in halts if words[p - 1] == "do"}
        self.padding = self.fillers | self.places_of(PADDING)
        self.small = self.padding | self.joiners | self.places_of(SMALL_WORDS)
        self.framing = _FRAMING.places(words) if called else set()
        # Between two telling words, "no" corrects ("five, no, six") and denies nothing.
        begun = min(self.all - self.small, default=0)
        self.turning = {
            p
            for p in self.corrections
            if begun < p < len(words) - 1 and (p - 1 not in self.small or self.pauses(p - 1))
        } | {p for p in halts if words[p] == "no" or p in self.corrections}
        harmless = self.fillers | self.turning | AROUND_CUES.places(words)
        self.negations = NEGATIONS.places(words) - harmless - self.filling("change")
        self.asides = set() if called else _ASIDES.places(words) - harmless

    @cached_property
    def question(self) -> set[int]:
        """The words that open the sentence, or a request after "and", as a question."""
        openings = {p + 1 for p in self.places_of({"and"}) if self.called}
        openings.add(min(self.all - self.fillers, default=0))
        return {p for found in _QUESTIONS.find(self.words) if found[0] in openings for p in found}

    @cached_property
    def forms(self) -> list[Words]:
        """After the wake word, "Dan is switching" and "Dan switches" both have "switch"."""
        return [
            (word, stem) if self.called and (stem := _plain_verb(word)) else (word,)
            for word in self.words
        ]

    @cached_property
    def subjects(self) -> set[int]:
        """Where a statement can begin."""
        names = {span.start for span in self.slots.spans("named")}
        return names | {found[0] for found in _SUBJECTS.find(self.words)}

    @cached_property
    def numbers(self) -> set[int]:
        """But not the "one" of "this one"."""
        ones = {p for p in self.places_of({"one"}) if DETERMINERS & {*self.words[:p][-2:]}}
        return self.places_of(number_words()) - ones

    @property
    def for_the_table(self) -> bool:
        return not self.called and bool(self.question or self.asides)

    def only_fillers_beside(self, places: Collection[int]) -> bool:
        """The rest is taken by itself, or "can you tell me" would be a filler and "you tell me"."""
        rest = tuple(word for place, word in enumerate(self.words) if place not in places)
        return len(FILLERS.places(rest)) == len(rest)

    def places_of(self, words: Collection[str]) -> set[int]:
        return {place for place, word in enumerate(self.words) if word in words}

    def places_like(self, words: Collection[str]) -> set[int]:
        return {place for place, forms in enumerate(self.forms) if any(f in words for f in forms)}

    def filling(self, *slots: str) -> set[int]:
        return {p for slot in slots for span in self.slots.spans(slot) for p in span.places}

    def pauses(self, place: int) -> bool:
        """Whether punctuation parts this word from the next."""
        return 0 <= place < len(self.words) - 1 and self.tokens[place].ends_a_phrase

    def may_be_a_verb(self, place: int) -> bool:
        word = self.words[place]
        if place in self.small or (place and self.words[place - 1] in DETERMINERS):
            return False
        stem = lemma(word) or word
        forms = (f"{stem}ing", f"{stem[:-1]}ing", f"{stem}{stem[-1]}ing")
        return any(lemma(form) in (stem, form) for form in forms)

    def quote(self, run: list[int]) -> str:
        kept = [p for p in run if p not in self.fillers | self.joiners] or run
        return as_given(self.tokens[kept[0] : kept[-1] + 1])


def _plain_verb(word: str) -> str:
    """Not of a past form, which reports and asks for nothing."""
    stem = lemma(word) or word
    is_present = word.endswith(("ing", "s")) and word not in SMALL_WORDS
    return stem if is_present and stem != word and stem not in LANGUAGE.nouns else ""
