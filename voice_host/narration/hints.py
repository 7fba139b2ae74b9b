"""Hints for a team that is stuck. They are said aloud, so none may give the secret away."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import combinations

from voice_host.deck.builtin import builtin_labels, builtin_words
from voice_host.deck.word import Word
from voice_host.judge.inflection import bases
from voice_host.judge.lexicon import is_small
from voice_host.judge.names import said_parts, without_article
from voice_host.judge.precision import GENEROUS
from voice_host.judge.sounds import pronunciations, readings, syllables
from voice_host.judge.spelling import Words, letters, spoken_words
from voice_host.judge.verdict import judge
from voice_host.narration.wording import counted
from voice_host.rules.category import Category

# A voice cannot say a sound by itself, so it says two words that start with it. By CMU phone.
_EXAMPLES = {
    "B": "busy before better",
    "CH": "chief cheap chapter",
    "D": "different during deep",
    "F": "far forty few",
    "G": "good give gather",
    "HH": "hello how hundred",
    "JH": "just gentle July",
    "K": "keep careful kind",
    "L": "later little long",
    "M": "maybe many much",
    "N": "never nothing nearly",
    "P": "perhaps polite perfect",
    "R": "really rather rare",
    "S": "soon seven simple",
    "SH": "shall should shy",
    "T": "today twenty total",
    "TH": "thirty thank thousand",
    "V": "very value various",
    "W": "welcome Wednesday wide",
    "Y": "yellow yesterday young",
    "Z": "zero zone zest",
    "AW": "out ounce outer",
    "AY": "item ideal icy",
    "EY": "able April aim",
    "OW": "only over open",
    # Accents differ in these vowels, so the spelling must begin alike too.
    "AA ar": "argue army ardent",
    "AA o": "odd option obvious",
    "AE a": "actual absent active",
    "AH a": "about ago alone",
    "AH u": "under upper ugly",
    "AO a": "always awful awkward",
    "EH e": "every extra enter",
    "EH x": "every extra enter",
    "ER ear": "earn urgent urge",
    "IH i": "into if indeed",
    "IY e": "easy even each",
}
_SAYS_WHAT_IT_IS = (Category.ACTION, Category.OBJECT, Category.PERSON_PLACE_ANIMAL)


def hints(word: Word, beside: Sequence[Word] = ()) -> tuple[str, ...]:
    """Up to three, each stronger than the last. `beside` are the card's other secrets."""
    text = said_parts(word.text)[0]
    said = without_article(spoken_words(text))
    if not said:
        return ()
    wordings = (_kind(word), _length(text, said), _start(text, said))
    safe = (
        next((hint for hint in ways if not any(_gives_away(hint, w) for w in (word, *beside))), "")
        for ways in wordings
    )
    return tuple(filter(None, safe))


def _kind(word: Word) -> Iterator[str]:
    twin = builtin_words().get(word.key)
    if twin and not _is_another_sense(word, twin):
        # A list's own Turkey may still be the country.
        yield f"It is {'' if word == twin else 'probably '}{builtin_labels()[word.key].kind}."


def _is_another_sense(word: Word, twin: Word) -> bool:
    """A list's own mouse may be filed under objects, or come with a hint about computers."""
    filed_apart = {word.category, twin.category} <= set(_SAYS_WHAT_IT_IS)
    return (filed_apart and word.category is not twin.category) or word.hint not in ("", twin.hint)


def _length(text: str, said: Words) -> Iterator[str]:
    written = [part for part in text.split() if any(map(str.isalnum, part))]
    words = counted(len(written) - (said != spoken_words(text)), "word")
    beats = [[syllables(phones) for phones in readings(part)] for part in said]
    if _is_spelt_out(text) and all(beats):
        fewest, most = sum(map(min, beats)), sum(map(max, beats))
        unsure = "" if fewest == most else f"{fewest} {'or' if most == fewest + 1 else 'to'} "
        yield f"It is {words}, with {unsure}{counted(most, 'syllable')}."
        yield f"It has {unsure}{counted(most, 'syllable')}."
    yield f"It is {words}."


def _start(text: str, said: Words) -> Iterator[str]:
    if not _is_spelt_out(text[0]):
        return
    sounds = {phones[0] for phones in pronunciations(said[0])}
    if len(sounds) == 1:
        keys = (f"{min(sounds)} {said[0][:length]}".strip() for length in range(4))
        examples = next((_EXAMPLES[key] for key in keys if key in _EXAMPLES), "")
        for first, second in combinations(examples.split(), 2):
            yield f'It starts with the same sound as "{first}" and "{second}".'
            yield f'It begins like "{first}" and "{second}".'
    yield f"It starts with the letter {said[0][0].upper()}."
    yield f"Its spelling begins with {said[0][0].upper()}."


def _is_spelt_out(text: str) -> bool:
    """How "007" or a word of another script is said, the dictionary cannot tell."""
    return all(unicodedata.name(char, "").startswith("LATIN") for char in text if char.isalnum())


def _gives_away(hint: str, secret: Word) -> bool:
    """It would win the card, or holds the secret, a word of it or the opening of one."""
    own, told = spoken_words(secret.text), spoken_words(hint)
    parts = {base for part in own if not is_small(part) for base in bases(part)}
    return (
        judge(secret, hint, GENEROUS).counts
        or any(bases(word) & parts for word in told)
        or any(part.startswith(word[:4]) for part in own for word in told if _is_telling(word))
        or (len(letters(own)) > 2 and any(letters(own) in word for word in told))
    )


def _is_telling(word: str) -> bool:
    return len(word) > 2 and word not in ("the", "and", "for", "with")
