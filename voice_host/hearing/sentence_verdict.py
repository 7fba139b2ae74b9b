"""Whether an utterance was meant for the host, and what to report of it."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from voice_host.dialogue.events import Heard
from voice_host.hearing.meaning import Meaning, credited, likeliest_intent, names_a_team, wake_word
from voice_host.hearing.sentence_reader import Sentence, SentenceReader
from voice_host.language.intent import Context, Understanding
from voice_host.language.matching import SMALL_WORDS
from voice_host.language.templates import KINDS
from voice_host.language.words import words_of

CLEAR_DB = 14.0  # above the background; what is fainter may be a voice in the crowd
FAINTNESS = 0.5  # for each decibel short of clear, less is expected and more is asked
WAKE_WORD_LEAD = 2.0  # when no request follows it
NAMING_AMONG = 3  # readings; the best may be "we are the rules" for the Wolves
PLAIN_LEAD = 2.0  # for a sentence where a name was asked for
A_WORD = 0.07  # seconds of it that are loud
DANGLING = (("not",), ("never",))

Unread = Callable[[float], float]  # the utterance's seconds of loud sound before that time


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


class Verdict(NamedTuple):
    heard: Heard
    understood: Understanding
    sure: bool = False  # of its intent


def asks_a_question(context: Context) -> bool:
    """As against waiting for a cue, such as "ready"."""
    return context.awake or any(KINDS[name] != "cue" for name in context.answers[:1])


class Readings:
    """All the ways to take one utterance, which is `level` decibels above the background."""

    def __init__(
        self, sentences: list[Sentence], context: Context, timing: Timing, level: float
    ) -> None:
        self._timing, self._clear = timing, level >= CLEAR_DB
        self._faintness = FAINTNESS * max(CLEAR_DB - level, 0)
        odds = timing.value
        expectation = odds.answer if asks_a_question(context) else odds.cue
        self._in_the_crowd = level < odds.faintest
        self._sentences = credited(sentences, expectation - self._faintness, odds.usual)
        self._meaning = likeliest_intent(self._sentences)
        self._call = wake_word(self._sentences)
        self._context = context
        self._awake = context.awake and self._clear

    @property
    def addressed(self) -> Sentence | None:
        """The best reading with the wake word, if that was probably said."""
        meaning = self._at_least(Timing.PROMPT.value.least)
        if meaning and meaning.sentence.understood.addressed:
            return meaning.sentence
        return self._call.sentence if self._call else None

    def request(self, reader: SentenceReader, end: float) -> Verdict | None:
        """After the wake word. A new name is not in the grammar, nor is every way to ask."""
        odds = Timing.PROMPT.value
        meaning = self._at_least(odds.least)
        naming = next(filter(names_a_team, self._sentences[:NAMING_AMONG]), None)
        best = naming or self.addressed or self._sentences[0]
        if (naming or not meaning) and not best.understood.wake_word_only:
            dictated = likeliest_intent(reader.dictate(best, end))
            better = dictated and (not meaning or names_a_team(dictated.sentence))
            if dictated and better and dictated.lead >= odds.least:
                return _verdict(dictated.sentence)
        if meaning:
            sure = meaning.is_sure(odds.sure) and not names_a_team(meaning.sentence)
            return _verdict(meaning.sentence, sure=sure)
        if self._call and self._call.lead >= WAKE_WORD_LEAD:
            return _unfollowed([one for one in self._sentences if one.understood.addressed])
        return _unfollowed(self._sentences) if self._awake else None

    @property
    def is_request(self) -> bool:
        return bool(self.addressed or (self._awake and self._sentences))

    @property
    def dangles(self) -> bool:
        """Whether it ends on a "don't", which belongs to whatever comes next."""
        return any(words_of(best.text)[-1:] in DANGLING for best in self._sentences[:1])

    def answer(self, unread: Unread, *, repair: bool) -> Verdict | None:
        """Without the wake word. With `repair`, an attempt that means nothing is reported too."""
        odds, asked = self._timing.value, self._timing is Timing.PROMPT and self._clear
        meaning = self._at_least(odds.least if asked else odds.sure + self._faintness)
        if meaning and not self._in_the_crowd:
            sentence = meaning.sentence
            # What the recognizer passed over in silence may have been a "don't".
            whole = asks_a_question(self._context) or unread(sentence.words[0].start) < A_WORD
            sure = whole and meaning.is_sure(odds.sure) and not sentence.understood.doubtful
            if asked or sure:
                return _verdict(sentence, sure=sure and not self._may_be_chat(sentence))
        return _unfollowed(self._sentences) if asked and repair else None

    def plain(self) -> Verdict | None:
        """A player's name is easily taken for an answer, so only a plain one counts."""
        if self._call and self._call.lead >= WAKE_WORD_LEAD:
            return _verdict(self._call.sentence, sure=self._at_least(PLAIN_LEAD) is not None)
        meaning = self._at_least(PLAIN_LEAD)
        return _verdict(meaning.sentence, sure=True) if meaning else None

    def _may_be_chat(self, sentence: Sentence) -> bool:
        """People who are talking say "yes" and "what is it" to each other too."""
        intent = sentence.understood.intent
        if self._timing is not Timing.AMID_TALK or intent is None:
            return False
        vague = set(words_of(sentence.text)) <= SMALL_WORDS and not sentence.usual
        return intent.name == "yes" or vague

    def _at_least(self, lead: float) -> Meaning | None:
        return self._meaning if self._meaning and self._meaning.lead >= lead else None


def _unfollowed(sentences: list[Sentence]) -> Verdict | None:
    best = next((one for one in sentences if not one.understood.intent), None)
    return _verdict(best) if best and not best.understood.table_talk else None


def _verdict(sentence: Sentence, *, sure: bool = False) -> Verdict:
    words, understood = sentence.words, sentence.understood
    sure = sure and not understood.doubtful
    doubtful = understood.intent is not None and not sure
    heard = Heard(sentence.text, words[0].start, words[-1].end, doubtful, meant=understood)
    return Verdict(heard, understood, sure)
