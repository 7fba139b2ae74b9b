"""Hears commands and answers: each utterance that stands out is read whole once it pauses."""

from math import inf

from voice_host.audio_format import HEARING_RATE
from voice_host.dialogue.events import Expected, Heard
from voice_host.hearing.lexicon import Lexicon
from voice_host.hearing.meaning import CLEAR_DB, Meaning, Readings, Timing, asks_a_question
from voice_host.hearing.parakeet import Parakeet
from voice_host.hearing.recognizer import LONGEST_WINDOW, Recognizer, TimedWord, as_pcm
from voice_host.hearing.sentence_grammar import DANGLING, HESITATIONS
from voice_host.hearing.sentence_reader import Sentence, SentenceReader
from voice_host.hearing.sound import RecentSound, Utterance
from voice_host.language.intent import Understanding
from voice_host.language.templates import KINDS

# Seconds of pause. Reading starts early, so that it is done when the utterance proves to be over.
READ_AFTER, OVER_AFTER = 0.3, 0.5
GLANCE_AFTER = 0.1  # while the host speaks, so that it can lower its voice for an answer
UNSURE_OVER_AFTER = 0.9  # for the wake word alone, what would need a repair, and a chat
UNFINISHED_OVER_AFTER = 1.5  # for a list of names, and a request that stops short

# Seconds.
LEAD_IN, LEAD_OUT = 0.35, 0.15  # a soft first or last syllable is lost in the background
SOFT_ENDING = 1.0  # for so long words may go on below the level of an utterance
OVERLAP = 0.2  # of the pause that ended one utterance, read again with the next
LONGEST_SENTENCE = 8.0
BEFORE_THE_WAKE_WORD = 1.2  # "we give up, game master"
READ_EVERY = 1.5  # after the wake word, in talk that never pauses
PROMPT = 6.0  # after the host has spoken, what is said is most likely its answer
REACTION = 0.15  # nobody answers sooner
TALK, TALK_WITHIN = 0.6, 4.0  # so much speech just before an utterance makes it part of a chat
ECHO, TONE = 0.3, 0.5  # by when the host's last word, or its tone for the wake word, is over
A_WORD = 0.07  # of it is loud
RECORDED = (0.2, 3.0)

FAR_FETCHED = -4.0  # Vosk's lead for a meaning, below which talk is not worth the large model


class SentenceListener:
    """While there are secrets it reads only what may be meant for the host."""

    def __init__(self, recognizer: Recognizer, lexicon: Lexicon, sound: RecentSound) -> None:
        self._reader, self._sound = SentenceReader(recognizer, lexicon, sound), sound
        self._expected = Expected()
        self._host_began_at = self._host_spoke_at = self._glanced_at = -inf
        self.last_order = (-inf, -inf)
        self.forget()

    def _finish(self, end: float) -> None:
        self._since = self._read_up_to = end  # what came before is done with
        self.called_at, self._over_after = inf, OVER_AFTER
        self._utterance: Utterance | None = None
        self._written_up_to = -inf  # the large model hears a soft ending that the level misses
        self.pending: Heard | None = None  # until the pause has proved long enough
        self.likely_answer: Heard | None = None

    def expect(self, expected: Expected) -> None:
        if expected.context != self._expected.context:
            self._read_up_to, self.pending = -inf, None
        self._expected = expected
        if self._open:
            self._reader.expect(expected.context)

    def forget(self) -> None:
        """The sound has a gap here, in which the host spoke."""
        self._finish(self._sound.now)
        self._own_sound_until = self._sound.now + ECHO

    def prompted(self) -> None:
        if not self._host_is_speaking:
            self._host_began_at = self._sound.now
        self._host_spoke_at = self._sound.now

    def spotted(self, at: float) -> None:
        """The wake word may have begun then."""
        if at >= self._since - LEAD_IN:
            self.called_at = min(self.called_at, at)

    @property
    def undecided_from(self) -> float:
        """What is said from this second on may turn out to be part of a command."""
        awake = self._expected.context.awake and self._utterance
        return min(self.called_at, awake.start if awake else inf)

    def listen(self, large: Parakeet | None) -> list[Heard]:
        """Call it after each step of the sound."""
        now, context, called = self._sound.now, self._expected.context, self.called_at < inf
        wanted = called or context.awake or context.answers or not self._expected.secrets
        chat = not called and self._utterance and self._timing(self._utterance) is Timing.AMID_TALK
        # In a chat, "six" and a breath is seldom the answer to how many.
        over_after = max(
            self._over_after, UNSURE_OVER_AFTER if chat and asks_a_question(context) else 0
        )
        read_after = over_after - OVERLAP / 2 if chat else READ_AFTER
        since = max(self._since, self.called_at - BEFORE_THE_WAKE_WORD if called else 0)
        longest_pause = over_after + SOFT_ENDING * (self._written_up_to > now - over_after)
        utterance = self._sound.utterance(since, longest_pause) if self._open and wanted else None
        if not utterance:
            heard = self._report(self._since)
            self._read_up_to = -inf
            return heard
        utterance = utterance._replace(end=max(utterance.end, self._written_up_to))
        self._utterance, pause = utterance, now - utterance.end + 1e-6
        if self.likely_answer and utterance.end > self.likely_answer.end + OVER_AFTER:
            self.likely_answer = None  # the talk has gone on
        if utterance.end <= self._read_up_to:
            return self._report(now - OVERLAP) if pause >= over_after else []
        unread_for = now - max(utterance.start, self._read_up_to)
        if pause >= read_after or ((called or context.awake) and unread_for >= READ_EVERY):
            self._read_up_to = utterance.end + 0.1 if pause >= read_after else now - READ_AFTER
            return self._read_again(utterance, large)
        glance = self._host_is_speaking and pause >= GLANCE_AFTER and not (called or chat)
        if glance and self._glanced_at < utterance.end <= utterance.start + READ_EVERY:
            # Too soon to act on, since the last syllable may be missing or more may follow.
            self._glanced_at, self.likely_answer = now, _if_sure(self._decide(utterance, None))
        return []

    @property
    def _host_is_speaking(self) -> bool:
        return self._sound.now - self._host_spoke_at < 0.25

    @property
    def _open(self) -> bool:
        context = self._expected.context
        return bool(context.commands or context.answers or self._expected.recording)

    def _read_again(self, utterance: Utterance, large: Parakeet | None) -> list[Heard]:
        earlier, self.pending = _if_sure(self.pending), self._decide(utterance, large)
        self.likely_answer = _if_sure(self.pending)
        later = self.pending.meant.intents if self.pending else None
        # Others often shout straight after a command. If that changes nothing, it was over.
        if (
            earlier
            and earlier.meant.addressed
            and later in ((), earlier.meant.intents)
            and (self._expected.secrets or utterance.end > earlier.end + READ_EVERY)
        ):
            self.pending = self.pending if later else earlier
            return self._report(earlier.end)
        too_long = self._sound.now - self.called_at > LONGEST_SENTENCE - READ_EVERY - LEAD_IN
        return self._report(self._sound.now) if too_long else []

    def _report(self, end: float) -> list[Heard]:
        heard = self.pending
        self._finish(end)
        if heard and heard.meant.wake_word_only:
            self._own_sound_until = self._sound.now + TONE
        if heard and (heard.meant.addressed or heard.meant.intent):
            self.last_order = heard.start, heard.end
        return [heard] if heard else []

    def _timing(self, utterance: Utterance) -> Timing:
        context = self._expected.context
        if context.awake:
            return Timing.PROMPT
        prompted_at = self._host_spoke_at
        if self._host_is_speaking:
            prompted_at = max(self._host_began_at, self.last_order[1])
        since = max(utterance.start - TALK_WITHIN, prompted_at)
        if self._sound.as_loud_as(utterance, since, utterance.start) >= TALK:
            return Timing.AMID_TALK
        prompt = context.answers and utterance.start - self._host_spoke_at < PROMPT
        return Timing.PROMPT if prompt else Timing.LATER

    def _decide(self, utterance: Utterance, large: Parakeet | None) -> Heard | None:
        now, expected, timing = self._sound.now, self._expected, self._timing(utterance)
        start = max(min(utterance.start, self.called_at) - LEAD_IN, self._since)
        called = self.called_at < inf
        longest = LONGEST_SENTENCE if timing is Timing.PROMPT or called else LONGEST_WINDOW
        if now - start > longest and not called:
            return None
        readings = self._read(utterance, max(start, now - longest), timing, large)
        # The rest of the sentence may yet bear out a weak call, but no guess waits for that.
        addressed = readings.addressed(0 if expected.secrets else FAR_FETCHED)
        self.called_at = self._reader.wake_word_in(addressed)[0].start if addressed else inf
        if expected.recording:
            return self._recorded(utterance, readings.plain())
        meaning = readings.request() if readings.is_request else self._answer(utterance, readings)
        if not large and (readings.is_request or timing is Timing.PROMPT):
            meaning = self._dictated(utterance, readings, meaning) or meaning
        best = meaning.sentence if meaning else next(iter(readings.sentences), None)
        request, likeliest = readings.is_request or bool(addressed), readings.sentences[:2]
        dangles = request and any(one.text.split()[-1] in DANGLING for one in likeliest)
        patience = _patience(best, reported=bool(meaning or addressed), request=request)
        self._over_after = max(patience, UNSURE_OVER_AFTER * dangles)
        return _heard(meaning) if meaning and meaning.sentence.text not in HESITATIONS else None

    def _read(
        self, utterance: Utterance, start: float, timing: Timing, large: Parakeet | None
    ) -> Readings:
        def is_background(word: TimedWord) -> bool:
            own = word.middle < self._own_sound_until
            return own or self._sound.peak(word.start, word.end) < utterance.floor

        context, odds = self._expected.context, Timing.LATER if self._expected.recording else timing
        sentences = self._reader.read(start, is_background)
        readings = Readings(sentences, context, odds, utterance.level)
        if not large:
            return readings
        hint = readings.meaning(FAR_FETCHED) or readings.addressed(FAR_FETCHED)
        apart = timing is Timing.PROMPT or (timing is Timing.LATER and not self._expected.secrets)
        if not (hint or apart or self.called_at < inf):
            return readings
        transcript = large.read(*self._sound.dry_since(start))
        last = max((word.end - LEAD_OUT for word in transcript.words), default=-inf)
        self._written_up_to = min(last, utterance.end + SOFT_ENDING)
        end = max(utterance.end, self._written_up_to)
        span = max(min(utterance.start, self.called_at) - LEAD_OUT, self._own_sound_until), end
        return Readings(
            self._reader.spell(sentences, transcript, span), context, odds, utterance.level
        )

    def _answer(self, utterance: Utterance, readings: Readings) -> Meaning | None:
        meaning, since = readings.meaning(-inf), max(utterance.start, self._own_sound_until)
        first_word = meaning.sentence.words[0].start if meaning else since
        # Whoever was already talking when the host finished was not answering it.
        waited = utterance.start >= self._host_spoke_at + REACTION
        return readings.answer(
            whole=self._sound.as_loud_as(utterance, since, first_word) < A_WORD,
            repair=waited and not self._expected.secrets,
        )

    def _dictated(
        self, utterance: Utterance, readings: Readings, meaning: Meaning | None
    ) -> Meaning | None:
        """A new name is not in Vosk's grammar, nor is every way to ask."""
        naming = next((one for one in readings.sentences[:3] if one.understood.free), None)
        meant = meaning is not None and meaning.sentence.understood.intent is not None
        open_ended = readings.is_request or "roll_call" in self._expected.context.answers
        best = naming or readings.addressed() or next(iter(readings.sentences), None)
        if not best or best.understood.wake_word_only or best.text in HESITATIONS:
            return None
        if not (naming or (open_ended and not meant)):
            return None
        sentences = self._reader.dictate(best, utterance.end + LEAD_OUT)
        again = Readings(sentences, self._expected.context, Timing.AMID_TALK, CLEAR_DB)
        dictated = again.meaning(Timing.PROMPT.value.least, sure=inf)
        unfollowed = readings.is_request and not meant
        return dictated if dictated and (dictated.sentence.understood.free or unfollowed) else None

    def _recorded(self, utterance: Utterance, plain: Meaning | None) -> Heard | None:
        start, end, level, _ = utterance
        if not plain and not (RECORDED[0] <= end - start <= RECORDED[1] and level >= CLEAR_DB):
            return None
        first = max(start - LEAD_OUT, self._since)
        seconds = min(end - first, RECORDED[1]) + LEAD_OUT
        sound = as_pcm(self._sound.since(first)[: round(seconds * HEARING_RATE)], hiss=0)
        name = Sentence("", [TimedWord("", start, end)], Understanding(), 0)
        return _heard(plain or Meaning(name), sound)


def _patience(best: Sentence | None, *, reported: bool, request: bool) -> float:
    """How long a pause must be to end the utterance."""
    if best is None or not (reported or best.unfinished):
        return OVER_AFTER
    meant = best.understood
    if meant.intent and not (best.unfinished or meant.free):  # a setting is often corrected
        return UNSURE_OVER_AFTER if KINDS[meant.intent.name] == "setting" else OVER_AFTER
    stops_short = (request or meant.free) and not meant.wake_word_only
    return UNFINISHED_OVER_AFTER if stops_short else UNSURE_OVER_AFTER


def _heard(meaning: Meaning, sound: bytes = b"") -> Heard:
    text, words, understood, *_ = meaning.sentence
    doubtful = understood.intent is not None and not meaning.sure
    return Heard(text, words[0].start, words[-1].end, doubtful, sound, understood)


def _if_sure(heard: Heard | None) -> Heard | None:
    return heard if heard and heard.meant.intent and not heard.doubtful else None
