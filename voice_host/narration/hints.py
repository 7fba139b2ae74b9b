"""Hints for a team that is stuck. They are said aloud, so none may give the secret away."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from voice_host.deck.builtin import builtin_labels, builtin_words
from voice_host.deck.word import Word
from voice_host.judge.inflection import bases
from voice_host.judge.lexicon import is_small
from voice_host.judge.names import said_parts, without_article
from voice_host.judge.precision import GENEROUS
from voice_host.judge.sounds import is_vowel, readings, syllables
from voice_host.judge.spelling import Words, letters, spoken_words
from voice_host.judge.verdict import judge
from voice_host.narration.wording import counted
from voice_host.rules.category import Category

# A voice cannot say a sound by itself, so it says two words that start with it. By CMU phone.
_EXAMPLES = {
    "B": "busy before better",
    "CH": "choose cheap chapter",
    "D": "different during deep",
    "F": "far forty few",
    "G": "good give gather",
    "HH": "hello how hundred",
    "JH": "just gentle July",
    "K": "keep kind careful",
    "L": "later little long",
    "M": "maybe many much",
    "N": "never nothing next",
    "P": "perhaps polite perfect",
    "R": "really rather ready",
    "S": "soon seven simple",
    "SH": "shall should shy",
    "T": "today twenty total",
    "TH": "thirty thank thousand",
    "V": "very value various",
    "W": "welcome Wednesday wide",
    "Y": "yellow yesterday young",
    "Z": "zero zone zest",
    "AE": "action actual absent",
    "AW": "out ounce outer",
    "AY": "item ideal icy",
    "EH": "every extra enter",
    "EY": "able April aim",
    "IH": "into if indeed",
    "IY": "easy even each",
    "OW": "only over open",
}
_SAYS_WHAT_IT_IS = (Category.ACTION, Category.OBJECT, Category.PERSON_PLACE_ANIMAL)


def hints(word: Word, beside: Sequence[Word] = ()) -> tuple[str, ...]:
    """Up to three, each stronger than the last. `beside` are the card's other secrets."""
    text = said_parts(word.text)[0]
    said = without_article(spoken_words(text))
    if not said:
        return ()
    wordings = (_kind(word), _length(text, said), _start(said))
    safe = (
        next((hint for hint in ways if not any(_gives_away(hint, w) for w in (word, *beside))), "")
        for ways in wordings
    )
    return tuple(filter(None, safe))


def _kind(word: Word) -> Iterator[str]:
    twin = builtin_words().get(word.key)
    if twin and not _is_another_sense(word, twin):
        yield f"It is {builtin_labels()[word.key].kind or 'something to draw'}."


def _is_another_sense(word: Word, twin: Word) -> bool:
    """A list's own mouse may be filed under objects, or come with a hint about computers."""
    filed_apart = {word.category, twin.category} <= set(_SAYS_WHAT_IT_IS)
    return (filed_apart and word.category is not twin.category) or word.hint not in ("", twin.hint)


def _length(text: str, said: Words) -> Iterator[str]:
    written = [part for part in text.split() if any(map(str.isalnum, part))]
    words = counted(len(written) - (said != spoken_words(text)), "word")
    beats = [[syllables(phones) for phones in readings(part)] for part in said]
    if all(beats):
        fewest, most = sum(map(min, beats)), sum(map(max, beats))
        unsure = "" if fewest == most else f"{fewest} {'or' if most == fewest + 1 else 'to'} "
        yield f"It is {words}, with {unsure}{counted(most, 'syllable')}."
        yield f"It has {unsure}{counted(most, 'syllable')}."
    elif all(char.isalpha() or char in " -'" for char in text):
        yield f"It is {words}, with {counted(len(letters(said)), 'letter')}."
    yield f"It is {words}."


def _start(said: Words) -> Iterator[str]:
    letter = said[0][0]
    for phones in readings(said[0])[:1]:
        examples = _EXAMPLES.get(phones[0], "").split()
        # Accents differ in their vowels, so there the spelling must agree too.
        if examples and (not is_vowel(phones[0]) or examples[0][0] == letter):
            for first, second in combinations(examples, 2):
                yield f'It starts with the same sound as "{first}" and "{second}".'
    if letter.isalpha():
        yield f"It starts with the letter {letter.upper()}."
        yield f"Its spelling begins with {letter.upper()}."


def _gives_away(hint: str, secret: Word) -> bool:
    """It would win the card, or holds a word of the secret, or the secret inside a longer word."""
    own, told = spoken_words(secret.text), spoken_words(hint)
    parts = {base for part in own if not is_small(part) for base in bases(part)}
    return (
        judge(secret, hint, GENEROUS).counts
        or any(bases(word) & parts for word in told)
        or (len(letters(own)) > 2 and any(letters(own) in word for word in told))
    )
