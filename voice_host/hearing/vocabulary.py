"""What to listen for at one moment, and the decoys that it has to beat."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from voice_host.dialogue.events import Expected
from voice_host.hearing.lexicon import Lexicon, count_sounds
from voice_host.hearing.recognizer import Grammar, Phrase, TimedWord
from voice_host.judge.forms import other_meanings, spoken_forms
from voice_host.judge.sounds import phrase_readings
from voice_host.judge.verdict import judge


class Kind(Enum):
    SECRET = auto()
    OTHER_FORM = auto()  # of a secret; it wins too, but is less likely to be said
    OTHER_MEANING = auto()  # "hot dog" for dog: listened for so that it does not win
    YES = auto()  # the artist's, to a guess
    WAKE_WORD = auto()


GUESSES = (Kind.SECRET, Kind.OTHER_FORM)
YESES = ("yes", "yeah", "yep", "correct", "that's it", "that's right", "you got it")

# Seconds of pause that a phrase may have inside it. "Hot! Dog!" is two guesses.
LONGEST_PAUSE = dict.fromkeys(Kind, 0.6) | {Kind.OTHER_MEANING: 0.2}
LONGEST_RUN, PAUSE_IN_A_RUN = 3, 0.1  # words and seconds, in "i scream" for ice cream
SHORTEST_OUTLINE = 3  # consonants; fewer would fit any babble
FEW_SOUNDS = 4  # a word with more has few neighbours one sound away, so it gets further ones
MANY_SOUNDS = 10  # with one of so many changed ("opera winfrey"), it is still the same guess
COMMON_WORDS = 100  # these turn up in any babble

# The spotter's weights are so high that it seldom misses. A false alarm costs only a look.
SPOTTER_DECOYS = 400
SPOTTER_WEIGHTS = {Kind.SECRET: 1500, Kind.OTHER_FORM: 300, Kind.WAKE_WORD: 300}
READER_WEIGHTS = {
    Kind.SECRET: 1000,
    Kind.OTHER_FORM: 200,
    Kind.OTHER_MEANING: 100,
    Kind.YES: 100,
    Kind.WAKE_WORD: 300,
}
# More targets of a kind than this share their weight.
MOST_AT_FULL_WEIGHT = {Kind.OTHER_FORM: 3, Kind.OTHER_MEANING: 5}


@dataclass(frozen=True)
class Target:
    text: str  # as it is reported
    kind: Kind
    meaning: str  # the forms of one secret share it, and so are not each other's rivals


class Spoken(NamedTuple):
    """A target as a reader has it."""

    target: Target
    words: Sequence[TimedWord]

    @property
    def phrase(self) -> Phrase:
        return tuple(" ".join(word.text for word in self.words).split())

    @property
    def start(self) -> float:
        return self.words[0].start

    @property
    def end(self) -> float:
        return self.words[-1].end

    def bears_out(self, other: "Spoken") -> bool:
        same = self.target.meaning == other.target.meaning
        return same and other.start < self.end and self.start < other.end


class Vocabulary:
    def __init__(self, expected: Expected, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        wanted = {target.text: target for target in _targets(expected)}
        spelled = {target: lexicon.spell(text) for text, target in wanted.items()}
        self.targets = {
            phrase: target
            for target, phrase in spelled.items()
            # Respelled, another form would rival the secret.
            if phrase and (target.kind is not Kind.OTHER_FORM or " ".join(phrase) == target.text)
        }
        self.spellings = {  # for the large model, which may write "flower" for flour
            target: sorted({target.text, " ".join(phrase), *lexicon.within(0, phrase)})
            for target, phrase in spelled.items()
        }
        self._beginnings = {phrase[:n] for phrase in self.targets for n in range(1, len(phrase))}
        self._longest = max([LONGEST_RUN, *map(len, self.targets)])
        bare = self.phrases(*GUESSES)
        self._by_sound = {
            sound: self.targets[phrase]
            for phrase in bare
            for sound in phrase_readings(phrase) or _outline(phrase)
        }
        self._no_rivals = {word for phrase in bare for word in lexicon.within(0, phrase)}
        self._no_rivals.update(_winning_plurals(self.phrases(*GUESSES), expected))

    def phrases(self, *kinds: Kind) -> list[Phrase]:
        return [phrase for phrase, target in self.targets.items() if target.kind in kinds]

    def ways_to_spell(self, meaning: str) -> set[str]:
        return {way for t, ways in self.spellings.items() if t.meaning == meaning for way in ways}

    def pieces(self) -> dict[str, str]:
        """The uncommon words of a guess or wake word that has several, and what each is from."""
        common = self._lexicon.common[:COMMON_WORDS]
        return {
            word: self.targets[phrase].text
            for phrase in self.phrases(*GUESSES, Kind.WAKE_WORD)
            for word in phrase
            if len(phrase) > 1 and word not in common
        }

    def for_spotting(self) -> Grammar:
        words = self._decoys(self._lexicon.common[:SPOTTER_DECOYS])
        wanted = self._weighted(SPOTTER_WEIGHTS)
        for phrase in self.phrases(Kind.YES):  # it is listened for only after a near miss
            del wanted[phrase]
        return Grammar(wanted, {(word,): 1 for word in words})

    def for_reading(self, common: int) -> Grammar:
        """The decoys are that many common words, the words of the deck, and neighbours."""
        deck = sorted(self._lexicon.drawable) if self.phrases(Kind.SECRET) or common > 1000 else []
        words = self._decoys([*self._lexicon.common[:common], *deck])
        weight = self._lexicon.weight
        decoys: dict[Phrase, int] = {(word,): weight(word) for word in words}
        decoys |= {phrase: min(map(weight, phrase)) for phrase in self.neighbours()}
        return Grammar(self._weighted(READER_WEIGHTS), decoys)

    def _weighted(self, weights: dict[Kind, int]) -> dict[Phrase, int]:
        entries = dict.fromkeys(self.targets, 1)
        for kind, weight in weights.items():
            phrases = self.phrases(kind)
            sharing = max(1, len(phrases) / MOST_AT_FULL_WEIGHT.get(kind, len(phrases) + 1))
            entries |= dict.fromkeys(phrases, 1 + round(weight / sharing))
        return entries

    def neighbours(self) -> list[Phrase]:
        """What is likeliest to be taken for a guess or the call: house and horses for horse."""
        near: list[Phrase] = []
        for phrase in self.phrases(*GUESSES, Kind.WAKE_WORD):
            near += [(word,) for word in self._decoys(self._lexicon.within(1, phrase))]
        for phrase in self.phrases(Kind.SECRET):
            near += [(word,) for word in self._decoys(self._lexicon.containing(phrase))]
            if count_sounds(phrase) > FEW_SOUNDS:
                near += [(word,) for word in self._decoys(self._lexicon.resembling(phrase))]
            if len(phrase) == 1 or " ".join(phrase) != self.targets[phrase].text:
                continue  # a respelling is too rough to tell from its neighbours
            if count_sounds(phrase) >= MANY_SOUNDS:
                continue
            for at, word in enumerate(phrase):
                same = self._lexicon.within(0, (word,))
                others = [other for other in self._lexicon.within(1, (word,)) if other not in same]
                near += [(*phrase[:at], other, *phrase[at + 1 :]) for other in others[:20]]
        return [phrase for phrase in near if phrase not in self.targets]

    def find(self, words: Sequence[TimedWord]) -> Iterator[Spoken]:
        """Each target among the words. The longest wins, and uses its words up."""
        while words:
            starts = (words[:count] for count in range(min(len(words), self._longest), 0, -1))
            match = next(filter(None, map(self._match, starts)), None)
            if match:
                yield match
            words = words[len(match.words) if match else 1 :]

    def may_go_on(self, target: Target) -> bool:
        return self._lexicon.spell(target.text) in self._beginnings

    def _match(self, words: Sequence[TimedWord]) -> Spoken | None:
        phrase = tuple(word.text for word in words)
        pause = max((b.start - a.end for a, b in pairwise(words)), default=0)
        if target := self.targets.get(phrase):
            return Spoken(target, words) if pause <= LONGEST_PAUSE[target.kind] else None
        if 1 < len(words) <= LONGEST_RUN and pause <= PAUSE_IN_A_RUN:
            for sound in (*phrase_readings(phrase), *_outline(phrase)):
                if target := self._by_sound.get(sound):
                    return Spoken(target, words)
        return None

    def _decoys(self, words: Iterable[str]) -> list[str]:
        return [
            word
            for word in dict.fromkeys(words)
            if word not in self._no_rivals and (word,) not in self.targets
        ]


def _outline(phrase: Phrase) -> list[Phrase]:
    """Its consonants, which stand in for sounds that are not known: "two can" and toucan agree."""
    consonants = tuple(letter for letter in "".join(phrase) if letter not in "aeiouwy")
    return [consonants] if len(consonants) >= SHORTEST_OUTLINE else []


def _winning_plurals(forms: list[Phrase], expected: Expected) -> Iterator[str]:
    """Too unlikely to listen for, but "wands" must not steal from "wand" if both would win."""
    for plural in (f"{form[0]}s" for form in forms if len(form) == 1):
        if any(judge(secret, plural, expected.precision).counts for secret in expected.secrets):
            yield plural


def _targets(expected: Expected) -> Iterator[Target]:
    """Of two with the same words the later counts, so the wake word never wins a card."""
    if expected.secrets and not expected.describing:
        yield from (Target(text, Kind.YES, YESES[0]) for text in YESES)
    for secret in expected.secrets:
        for phrase in other_meanings(secret):
            yield Target(phrase, Kind.OTHER_MEANING, phrase)
    for secret in expected.secrets:
        for index, form in enumerate(spoken_forms(secret, expected.precision)):
            yield Target(form, Kind.OTHER_FORM if index else Kind.SECRET, secret.key)
    if expected.context.commands:
        wake_word = expected.context.wake_word
        yield Target(wake_word, Kind.WAKE_WORD, wake_word)
