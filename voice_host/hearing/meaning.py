"""What the readings of one utterance agree that it means, and whether it was meant for the host.

A reader often prefers nonsense that sounds a little closer ("a master she said it"). People do not
say nonsense, so each reading that makes sense gets credit. Table talk gets the same, or "I'm not
ready" would lose to "I'm ready". Leads and credits are in natural logarithms of odds.
"""

from collections import defaultdict
from enum import Enum
from typing import NamedTuple

import numpy as np

from voice_host.hearing.decision import WEIGHTS, weighted
from voice_host.hearing.sentence_reader import Sentence
from voice_host.language.intent import Context
from voice_host.language.matching import SMALL_WORDS
from voice_host.language.roles import NEGATIONS
from voice_host.language.templates import KINDS
from voice_host.language.words import words_of

CLEAR_DB = 14.0  # above the background; what is fainter may be a voice in the crowd
FAINTNESS = 0.5  # for each decibel short of clear, less is expected and more is asked
# Chance seldom makes a long sentence, so each pair of words that belong together earns 1.
ODD_PAIR, MOST_FOR_PAIRS = 1.5, 4.0
AFTER_THE_WAKE_WORD = 3.5  # the credit for a request, whenever it comes
CONTESTING = -1.4  # the lead of a second meaning that is likely enough to ask about
DISOWNED = -16.0  # the large model's score, below which a sentence is doubted
PLAIN = 2.0  # the lead for the wake word with no request, or an answer in place of a name


class Odds(NamedTuple):
    """The credit that an answer or a cue gets, and the leads to be reported and to be sure."""

    answer: float
    cue: float
    usual: float  # on top of an answer's
    least: float
    sure: float
    faintest: float = CLEAR_DB  # below this level an answer is the crowd's, however plain


class Timing(Enum):
    """When an utterance came, which is the best sign of whom it was for."""

    PROMPT = Odds(answer=3.0, cue=1.5, usual=3.0, least=-1.5, sure=0.5, faintest=12.0)
    LATER = Odds(answer=1.0, cue=0.0, usual=0.0, least=0.5, sure=0.5)
    AMID_TALK = Odds(answer=0.0, cue=0.0, usual=0.0, least=3.0, sure=3.0)


class Meaning(NamedTuple):
    sentence: Sentence  # the best reading that means it
    lead: float = 0.0  # of all that do, over the others
    sure: bool = False


def asks_a_question(context: Context) -> bool:
    """As against waiting for a cue, such as "ready"."""
    return context.awake or any(KINDS[name] != "cue" for name in context.answers[:1])


class Readings:
    """All the ways to take one utterance, which is `level` decibels above the background."""

    def __init__(
        self, sentences: list[Sentence], context: Context, timing: Timing, level: float
    ) -> None:
        self._context, self._timing, self._level = context, timing, level
        self._faintness = FAINTNESS * max(CLEAR_DB - level, 0)
        scored = [(self._score(sentence), sentence) for sentence in sentences]
        scored.sort(key=lambda one: -one[0])
        self._scores = np.array([score for score, _ in scored])
        self.sentences = [sentence for _, sentence in scored]
        pools = defaultdict(list)
        for place, one in enumerate(self.sentences):
            if intents := one.understood.intents:  # readings of a new name differ, so they pool
                pools[intents[0].name if one.understood.free else intents].append(place)
        self._meanings = sorted(map(self._pooled, pools.values()), key=lambda one: -one.lead)
        calls = [place for place, one in enumerate(self.sentences) if one.understood.addressed]
        self._call = self._pooled(calls) if calls else None

    def terms(self, sentence: Sentence) -> dict[str, float]:
        understood = sentence.understood
        return {
            "read": sentence.score or 0.0,
            "unread": sentence.score is None,
            "spelt": max(sentence.spelt or 0.0, -60),
            "credit": self._credit(sentence),
            "meaning": understood.intent is not None and not understood.doubtful,
        }

    def meaning(self, least: float, sure: float = Timing.PROMPT.value.sure) -> Meaning | None:
        """The likeliest, if it leads by so much."""
        if not self._meanings or (best := self._meanings[0]).lead < least:
            return None
        contested = any(other.lead > CONTESTING for other in self._meanings[1:])
        doubtful = contested or best.sentence.understood.doubtful or best.sentence.understood.free
        disowned = (best.sentence.spelt or 0) < DISOWNED
        return best._replace(sure=best.lead >= sure and not (doubtful or disowned))

    def addressed(self, lead: float = 0.0) -> Sentence | None:
        """The best reading with the wake word, if that was probably said."""
        meaning = self.meaning(Timing.PROMPT.value.least + lead)
        if meaning and meaning.sentence.understood.addressed:
            return meaning.sentence
        return self._call.sentence if self._call and self._call.lead >= lead else None

    @property
    def is_request(self) -> bool:
        return bool(self.addressed() or (self._awake and self.sentences))

    def request(self) -> Meaning | None:
        """After the wake word, even what means nothing is reported."""
        if meaning := self.meaning(Timing.PROMPT.value.least):
            return meaning
        if self.addressed(PLAIN):
            return _unfollowed([one for one in self.sentences if one.understood.addressed])
        return _unfollowed(self.sentences) if self._awake else None

    def answer(self, *, whole: bool, repair: bool) -> Meaning | None:
        """Without the wake word. With `repair`, an attempt that means nothing is reported too.

        If no word was read for some loud sound before it, that may have been a "don't".
        """
        odds, asked = self._timing.value, self._timing is Timing.PROMPT and not self._faintness
        meaning = self.meaning(odds.least if asked else odds.sure + self._faintness, odds.sure)
        if meaning and self._level >= odds.faintest and not _denies(self.sentences[0]):
            sure = meaning.sure and (whole or asks_a_question(self._context))
            if asked or sure:
                return meaning._replace(sure=sure and not self._may_be_chat(meaning.sentence))
        return _unfollowed(self.sentences) if asked and repair else None

    def plain(self) -> Meaning | None:
        """A player's name is easily taken for an answer, so only a plain one counts."""
        call = self.addressed(PLAIN)
        return self.meaning(PLAIN) or (Meaning(call) if call else None)

    @property
    def _awake(self) -> bool:
        return self._context.awake and not self._faintness

    def _score(self, sentence: Sentence) -> float:
        if sentence.spelt is None:
            return (sentence.score or 0.0) + self._credit(sentence)
        return weighted(self.terms(sentence), WEIGHTS["sentences"])

    def _credit(self, sentence: Sentence) -> float:
        understood, odds, pairs = sentence.understood, self._timing.value, len(sentence.words) - 1
        intent = understood.intent
        expectation = odds.answer if asks_a_question(self._context) else odds.cue
        expectation -= self._faintness
        # No cue is favoured, or "ready" would beat "not ready".
        if sentence.usual and intent and KINDS[intent.name] != "cue":
            expectation += odds.usual
        if understood.addressed and not understood.wake_word_only:
            expectation = max(expectation, AFTER_THE_WAKE_WORD)
        denies = _denies(sentence)
        known = min(sentence.known_pairs + denies, pairs)  # a "not" may stand anywhere
        credit = max(expectation + min(known - ODD_PAIR * (pairs - known), MOST_FOR_PAIRS), 0)
        if intent or understood.wake_word_only:
            return credit / 2 if understood.doubtful else credit
        if not (understood.table_talk and pairs and (denies or known == pairs)):
            return 0
        # A question gets more answers than remarks: "uh, Dragons" rather than "go Dragons".
        return credit / 2 if asks_a_question(self._context) and not denies else credit

    def _pooled(self, places: list[int]) -> Meaning:
        sides = self._scores[places], np.delete(self._scores, places)
        held, against = map(np.logaddexp.reduce, sides)
        return Meaning(self.sentences[places[0]], float(held - against))

    def _may_be_chat(self, sentence: Sentence) -> bool:
        """People who are talking say "yes" and "what is it" to each other too."""
        intent = sentence.understood.intent
        vague = set(words_of(sentence.text)) <= SMALL_WORDS and not sentence.usual
        return self._timing is Timing.AMID_TALK and (vague or bool(intent and intent.name == "yes"))


def _denies(sentence: Sentence) -> bool:
    return not sentence.understood.intent and bool(NEGATIONS.find(words_of(sentence.text)))


def _unfollowed(sentences: list[Sentence]) -> Meaning | None:
    best = next((one for one in sentences if not one.understood.intent), None)
    return Meaning(best) if best and not best.understood.table_talk else None
