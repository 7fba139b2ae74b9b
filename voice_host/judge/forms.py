"""The phrases that a recognizer should listen for, and those that only contain the secret."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from anyascii import anyascii

from voice_host.deck.word import Word
from voice_host.judge import inflection
from voice_host.judge.compounds import compounds_with
from voice_host.judge.lexicon import is_small, is_word, lemma, listed, listed_rows
from voice_host.judge.likeness import DETERMINERS
from voice_host.judge.names import Name, NameKind, names_of, said_parts
from voice_host.judge.numbers import said_numbers
from voice_host.judge.precision import GENEROUS, Precision
from voice_host.judge.sounds import phrase_readings, pronunciations
from voice_host.judge.spelling import Words, spoken_words
from voice_host.judge.verdict import judge
from voice_host.rules.category import Category


@lru_cache(maxsize=64)
def spoken_forms(secret: Word, precision: Precision) -> tuple[str, ...]:
    """Phrases that win, as lower-case words between spaces. The secret's own comes first.

    Each one is a chance of a phantom win, so these are only the likely ones of all that win.
    """
    names = [name for name in names_of(secret) if name.counts_at(precision)]
    forms = [spoken_words(said_parts(secret.text)[0])]
    forms += _respaced(said_parts(secret.text)[0])
    for name in names:
        forms += said_numbers(name.words)
        if name.kind is NameKind.OWN and secret.category is not Category.ACTION and _inflects(name):
            forms += _other_number(name.words)
    for name in names:
        if name.kind is NameKind.OWN or (
            secret.category is Category.ACTION and len(name.words) == 1
        ):
            forms += _tenses(name, secret.category)
    by_sound: dict[object, str] = {}
    for words in forms:
        if judge(secret, phrase := " ".join(words), precision).counts:
            # A recognizer may have its own idea of how "ufo" sounds, so "u f o" is kept too.
            by_sound.setdefault((min(phrase_readings(words), default=phrase), len(words)), phrase)
    return tuple(by_sound.values())


@lru_cache(maxsize=64)
def other_meanings(secret: Word) -> tuple[str, ...]:
    """Phrases that contain the secret but are another guess: "hot dog" for dog."""
    own = [name.words for name in names_of(secret) if name.kind is NameKind.OWN]
    phrases = dict.fromkeys(" ".join(found) for words in own for found in compounds_with(words))
    return tuple(phrase for phrase in phrases if not judge(secret, phrase, GENEROUS).counts)


def _respaced(text: str) -> Iterator[Words]:
    """A recognizer may know "SpongeBob" better as two words, and "Wi-Fi" as one."""
    yield spoken_words(re.sub("(?<=[a-z]{3})(?=[A-Z][a-z])", " ", text))
    if not phrase_readings(spoken_words(text)):
        yield spoken_words(text.replace("-", ""))


def _inflects(name: Name) -> bool:
    """Nobody guesses "Charles the seconds" or "room one oh ones"."""
    last = name.words[-1]
    return len(last) > 1 and last in anyascii(name.text).lower()


def _other_number(words: Words) -> Iterator[Words]:
    """The plural of a singular, or the singular of a plural."""
    at = words.index("of", 1) - 1 if "of" in words[1:] else len(words) - 1  # pieces of cake
    noun = words[at]
    is_verb = noun.endswith("ing") and any(inflection.verb_bases(noun))
    if is_small(noun) or "and" in words or (is_verb and not inflection.has_own_meaning(noun)):
        return
    singulars = inflection.noun_bases(noun) - {noun}
    if lemma(noun) in singulars or (singulars and lemma(noun) != noun):
        others = sorted(singulars, key=lambda base: (base != lemma(noun), base))
    else:
        others = [*inflection.irregular_plurals(noun), *inflection.regular_plurals(noun)]
    for other in _first_real(others):
        yield (*words[:at], other, *words[at + 1 :])


def _tenses(name: Name, category: Category | None) -> Iterator[Words]:
    at = _verb_position(name, category)
    if at is None:
        return
    before, verb, after = name.words[:at], name.words[at], name.words[at + 1 :]
    stems = inflection.verb_bases(verb) if verb.endswith("ing") else ()
    base = min(
        stems,
        key=lambda stem: (not _is_real(stem), _is_unlikely(stem, verb), len(stem)),
        default=verb,
    )
    ing = _first_real(inflection.ing_forms(base))
    if not ing or not _is_real(base):
        return  # no verb after all
    forms = [base, *ing]
    if len(name.words) == 1 and category in (Category.ACTION, None):
        forms += _first_real(inflection.past_forms(base))
    for form in forms:
        for ending in _objects(after):
            yield (*before, form, *ending)


def _is_unlikely(stem: str, verb: str) -> bool:
    """Whether the dictionary files the verb elsewhere: "tasting" is of taste, not of tast."""
    return stem != lemma(verb) and stem not in listed_rows("irregular_verbs")


def _verb_position(name: Name, category: Category | None) -> int | None:
    words = name.words
    if name.is_thing or category in (Category.OBJECT, Category.PERSON_PLACE_ANIMAL):
        return None
    if words[-1].endswith("ing") and not words[0].endswith("ing") and not any(map(is_small, words)):
        return len(words) - 1  # ice skating
    if category is Category.ACTION or len(words) == 1:
        return 0
    is_clause = is_small(words[1]) or words[-1] in listed("belongings")
    return 0 if is_clause and (words[0].endswith("ing") or words[1] in DETERMINERS) else None


def _objects(rest: Words) -> list[Words]:
    """What follows the verb, as the card has it and as a player would say it."""
    bare = rest[1:] if rest and rest[0] in DETERMINERS else rest
    if len(bare) == 1 and bare[0] in listed("belongings"):
        return [rest, ("your", *bare)]
    if bare and rest[0] in ("a", "an"):
        return [rest, ("the", *bare)]
    return [rest]


def _first_real(words: Iterable[str]) -> list[str]:
    return [word for word in words if _is_real(word)][:1]


def _is_real(word: str) -> bool:
    return is_word(word) and bool(pronunciations(word))
