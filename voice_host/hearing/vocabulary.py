"""What to listen for at one moment, and the decoys that it has to beat."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from voice_host.dialogue.listening import Expected
from voice_host.hearing.lexicon import Lexicon, Phrase
from voice_host.judge.forms import other_meanings, spoken_forms


class Kind(Enum):
    GUESS = auto()
    OTHER_MEANING = auto()  # "hot dog" for dog: listened for so that it does not win
    ANSWER = auto()
    CALL = auto()
    COMMAND = auto()  # with the call before it


@dataclass(frozen=True)
class Target:
    text: str  # as it is reported
    kind: Kind
    meaning: str  # the forms of one secret share it, and so are not each other's rivals


class Vocabulary:
    def __init__(self, expected: Expected, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.call = lexicon.spell(expected.call)
        spelled = ((lexicon.spell(target.text), target) for target in _targets(expected))
        self.targets = {phrase: target for phrase, target in spelled if phrase}
        self.beginnings = {phrase[:n] for phrase in self.targets for n in range(1, len(phrase))}
        self._longest = max(map(len, self.targets), default=0)
        bare = self.phrases(Kind.GUESS, Kind.ANSWER)
        self._homophones = {word for phrase in bare for word in lexicon.within(0, phrase)}

    def phrases(self, *kinds: Kind) -> list[Phrase]:
        return [phrase for phrase, target in self.targets.items() if target.kind in kinds]

    def common_words(self, count: int) -> list[str]:
        return self._decoys(self._lexicon.common[:count])

    def neighbours(self) -> list[str]:
        """The words likeliest to be taken for a guess, an answer or the call."""
        phrases = self.phrases(Kind.GUESS, Kind.ANSWER, Kind.CALL)
        parts = dict.fromkeys([*phrases, *((word,) for phrase in phrases for word in phrase)])
        near = [word for part in parts for word in self._lexicon.within(1, part)]
        guesses = self.phrases(Kind.GUESS)
        longer = [word for guess in guesses for word in self._lexicon.containing(guess)[:100]]
        return self._decoys(near + longer)

    def find(self, words: Sequence[str]) -> Iterator[tuple[Target, int, int]]:
        """Each target among the words, with its slice. The longest wins and uses its words up."""
        first = 0
        while first < len(words):
            for last in range(min(len(words), first + self._longest), first, -1):
                if target := self.targets.get(tuple(words[first:last])):
                    yield target, first, last
                    first = last
                    break
            else:
                first += 1

    def _decoys(self, words: Iterable[str]) -> list[str]:
        return [
            word
            for word in dict.fromkeys(words)
            if word not in self._homophones and (word,) not in self.targets
        ]


def _targets(expected: Expected) -> Iterator[Target]:
    """Of two with the same words the later counts, so a command's words never win a card."""
    for secret in expected.secrets:
        for phrase in other_meanings(secret):
            yield Target(phrase, Kind.OTHER_MEANING, phrase)
    for secret in expected.secrets:
        for form in spoken_forms(secret, expected.precision):
            yield Target(form, Kind.GUESS, secret.key)
    for answer in expected.answers:
        yield Target(answer, Kind.ANSWER, answer)
    for order in expected.commands + expected.answers:
        yield Target(f"{expected.call} {order}", Kind.COMMAND, f"{expected.call} {order}")
    yield Target(expected.call, Kind.CALL, expected.call)
