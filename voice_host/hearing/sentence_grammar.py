"""What the recognizer should expect of a sentence at one moment."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from rapidfuzz import fuzz, process

from voice_host.hearing.lexicon import Lexicon
from voice_host.hearing.recognizer import Grammar, Phrase, TimedWord
from voice_host.language import grammar
from voice_host.language.intent import Context
from voice_host.language.words import words_of

# The weight that each group shares out. A sentence weighs at least 1.
BARE_WEIGHT, CALLED_WEIGHT, TABLE_TALK_WEIGHT = 3000, 2000, 600
# The templates have far more long sentences than short ones, and people say the short ones.
SHARE_BY_LENGTH = {1: 0.35, 2: 0.25, 3: 0.15, 4: 0.25}  # the last is for longer ones too
COMMONEST_WEIGHT = 300  # the nth commonest word weighs an nth of this, as in any English
HESITATIONS, HESITATION_WEIGHT = ("uh", "um", "er", "ah", "hmm"), 60
# No sentence ends so.
DANGLING = (*HESITATIONS, "not", "never", "don't", "and", "but", "the", "a", "an", "to", "of")
NEAREST, NEAR = 3, 55  # so many expected words may replace one that is spelt so many percent alike


class SentenceGrammar:
    def __init__(self, context: Context, lexicon: Lexicon, decoys: int) -> None:
        self._lexicon = lexicon
        names = (context.wake_word, *context.teams, *context.words)
        unknown = {word for name in names for word in words_of(name) if not lexicon.knows(word)}
        self._respelled = {word: way for word in sorted(unknown) if (way := lexicon.spell(word))}

        call = " ".join(words_of(context.wake_word)) + " "
        sentences = Counter(grammar.sentences(context))
        called = Counter(
            {s: n for s, n in sentences.items() if call.strip() and s.startswith(call)}
        )
        bare = self._weighted(sentences - called, BARE_WEIGHT)
        wanted = bare + self._weighted(called, CALLED_WEIGHT, after=call.count(" "))
        wanted += self._weighted(Counter([call] * bool(called)), CALLED_WEIGHT // 20)
        rivals = self._weighted(Counter(grammar.table_talk(context)), TABLE_TALK_WEIGHT)
        rivals.update({(word,): HESITATION_WEIGHT for word in filter(lexicon.knows, HESITATIONS)})
        self.grammar = Grammar(wanted + rivals, self._decoys(bare, decoys))
        self._usual = {self._spelled(s) for s, n in (sentences - called).items() if n > 1}
        self._pairs = {
            addressed: {pair for phrase in phrases for pair in pairwise(phrase)}
            for addressed, phrases in ((True, self.grammar.wanted), (False, bare + rivals))
        }
        self._words = sorted({word for phrase in wanted for word in phrase})
        self._beginnings = {p[:n] for p in wanted for n in range(1, len(p))} - set(wanted)

    def known_pairs(self, words: Iterable[str], *, addressed: bool) -> int:
        """How many of the words follow one that they follow in some sample, or an "uh"."""
        known = self._pairs[addressed]
        return sum(pair in known or pair[0] in HESITATIONS for pair in pairwise(words))

    def is_usual(self, words: Iterable[str]) -> bool:
        """Whether it is one of the short answers that most people give: "yes", "four"."""
        return tuple(word for word in words if word not in HESITATIONS) in self._usual

    def is_unfinished(self, words: Phrase) -> bool:
        return words in self._beginnings or any(word in DANGLING for word in words[-1:])

    def amendments(self, words: Sequence[TimedWord]) -> Iterator[list[TimedWord]]:
        """With a likelier word for each odd one, singly and all at once: "koalas" for "koalers"."""
        all_at_once, said = list(words), [word.text for word in words]
        for at, word in enumerate(words):
            own, *others = self._near(word.text)
            before, after = said[:at][-1:], said[at + 1 : at + 2]
            fits = {
                text: self.known_pairs((*before, text, *after), addressed=True)
                for text in (own, *others)
            }
            least = fits[own] + (own in self._words)
            better = sorted((t for t in others if fits[t] >= least), key=lambda t: -fits[t])
            for text in better[:NEAREST]:
                yield [*words[:at], word._replace(text=text), *words[at + 1 :]]
            if better and not fits[own]:
                all_at_once[at] = word._replace(text=better[0])
        yield all_at_once

    def _near(self, word: str) -> list[str]:
        found = process.extract(word, self._words, scorer=fuzz.ratio, score_cutoff=NEAR)
        return list(dict.fromkeys([word, *(text for text, *_ in found)]))

    def text(self, words: Iterable[str]) -> str:
        """What the recognizer read, with the players' own words in their own spelling."""
        text = f" {' '.join(words)} "
        for word, pieces in self._respelled.items():
            text = text.replace(f" {' '.join(pieces)} ", f" {word} ")
        return text.strip()

    def _weighted(self, sentences: Counter[str], weight: int, after: int = 0) -> Counter[Phrase]:
        """A sentence's length is counted `after` so many words."""
        by_length: dict[int, Counter[Phrase]] = {}
        for sentence, count in sentences.items():
            if phrase := self._spelled(sentence):
                length = min(len(sentence.split()) - after, max(SHARE_BY_LENGTH))
                by_length.setdefault(length, Counter())[phrase] += count**2
        weight_of_a_share = weight / (sum(map(SHARE_BY_LENGTH.__getitem__, by_length)) or 1)
        weighted: Counter[Phrase] = Counter()
        for length, phrases in by_length.items():
            each = weight_of_a_share * SHARE_BY_LENGTH[length] / phrases.total()
            weighted.update({phrase: max(1, round(n * each)) for phrase, n in phrases.items()})
        return weighted

    def _spelled(self, sentence: str) -> Phrase:
        words = [p for word in sentence.split() for p in self._respelled.get(word, (word,))]
        return tuple(words) if all(map(self._lexicon.knows, words)) else ()

    def _decoys(self, answers: Iterable[Phrase], count: int) -> dict[Phrase, int]:
        """Common words, so that chatter is read as itself. But "to" must not steal from "two"."""
        single = [phrase for phrase in answers if len(phrase) == 1]
        same = {word for phrase in single for word in self._lexicon.within(0, phrase)}
        return {
            (word,): max(1, COMMONEST_WEIGHT // (rank + 5))
            for rank, word in enumerate(self._lexicon.common[:count])
            if word not in same
        }
