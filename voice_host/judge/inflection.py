"""The forms of an English word: plurals, tenses and comparatives.

These are spelling rules and tables rather than a lemmatizer's answers, because the judge needs
every reading ("leaves" is of leaf and of leave), and simplemma has just one, at times an odd one
("singing" is of singe, "cola" of colon).
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

from voice_host.judge.lexicon import is_small, is_word, lemma, listed, listed_rows
from voice_host.judge.sounds import pronunciations

_SHORTEST_PART = 3  # letters before an irregular ending: snow|men, but not o|men or s|lice


def regular_plurals(word: str) -> tuple[str, ...]:
    """The spellings that the rules allow, the likelier first."""
    if word.endswith(("s", "x", "sh")):
        return (word + "es", word + "ses") if re.search("[aeiou]s$", word) else (word + "es",)
    if word.endswith("z"):
        return (word + "es", word + "zes")
    if word.endswith(("ch", "o")):
        return (word + "es", word + "s")
    if re.search("[^aeiou]y$", word):
        return (word[:-1] + "ies", word + "s")
    return (word + "s",)


def irregular_plurals(word: str) -> tuple[str, ...]:
    return tuple(
        word.removesuffix(singular) + plural
        for singular, (plural,) in listed_rows("irregular_nouns").items()
        if _ends_in(word, singular)
    )


def ing_forms(verb: str) -> tuple[str, ...]:
    if verb.endswith("ie"):
        return (verb[:-2] + "ying",)
    if verb.endswith("e"):
        if verb.endswith(("ee", "oe", "ye")):
            return (verb + "ing",)
        return (verb[:-1] + "ing", verb + "ing")
    return tuple(stem + "ing" for stem in _stems(verb))


def past_forms(verb: str) -> tuple[str, ...]:
    if irregular := listed_rows("irregular_verbs").get(verb):
        return irregular
    if verb.endswith("e"):
        return (verb + "d",)
    if re.search("[^aeiou]y$", verb):
        return (verb[:-1] + "ied",)
    return tuple(stem + "ed" for stem in _stems(verb))


@lru_cache(maxsize=4096)
def singulars(word: str) -> frozenset[str]:
    """The word, and whatever it is the regular plural of."""
    if not word.endswith("s") or is_small(word):
        return frozenset({word})
    stems = (word[:-1], word[:-2], word[:-3], word[:-3] + "y")
    return frozenset({word, *(s for s in stems if _is_stem(s) and word in regular_plurals(s))})


@lru_cache(maxsize=4096)
def noun_bases(word: str) -> frozenset[str]:
    """The word, and whatever it is any plural of."""
    irregular = (
        word.removesuffix(plural) + singular
        for singular, (plural,) in listed_rows("irregular_nouns").items()
        if _ends_in(word, plural)
    )
    return singulars(word).union(irregular)


@lru_cache(maxsize=4096)
def bases(word: str) -> frozenset[str]:
    """The word, and whatever it is any form of."""
    found = {*noun_bases(word), *verb_bases(word)}
    if word.endswith(("er", "est")):
        # Only a dictionary tells taller from teacher: nobody says "teachest".
        superlative = re.sub("er$", "est", word)
        if pronunciations(superlative) and lemma(superlative) != superlative:
            found.add(lemma(superlative) or word)
    return frozenset(found)


def verb_bases(word: str) -> Iterator[str]:
    """The verbs of which this is the -ing form or a past form."""
    yield from _irregular_bases().get(word, ())
    if ending := re.search("(ing|ed)$", word):
        cut = word[: ending.start()]
        for stem in dict.fromkeys((cut, cut + "e", cut[:-1], cut[:-1] + "ie", cut[:-1] + "y")):
            is_verb = _is_stem(stem) or stem == "do"
            if is_verb and word in ing_forms(stem) + past_forms(stem) and _may_be(stem, word):
                yield stem


def _may_be(stem: str, word: str) -> bool:
    # A form that no dictionary has may well have such a stem too: "photobombing".
    return bool(re.search("[aeiouy]", stem)) and (is_word(stem) or not is_word(word))


def _stems(verb: str) -> tuple[str, ...]:
    """The verb as it is spelt before -ing and -ed."""
    if re.fullmatch("(s?qu|y?[^aeiouy]*)[aeiouy][^aeiouwxy]", verb):
        return (verb + verb[-1],)  # hopping, since hoping is of hope
    if verb.endswith("ic"):
        return (verb + "k",)
    if re.search("[aeiou][^aeiouwxy]$", verb):
        return (verb, verb + verb[-1])  # it depends on the stress: visiting, forgetting
    return (verb,)


def _is_stem(stem: str) -> bool:
    return len(stem) > 1 and not is_small(stem)


def _ends_in(word: str, part: str) -> bool:
    if word == part or not word.endswith(part):
        return word == part
    first = word.removesuffix(part)
    return len(first) >= _SHORTEST_PART and (is_word(first) or lemma(word) not in (None, word))


@cache
def _irregular_bases() -> Mapping[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = {}
    for verb, forms in listed_rows("irregular_verbs").items():
        for form in forms:
            found[form] = (*found.get(form, ()), verb)
    return found


def has_own_meaning(word: str) -> bool:
    """Whether it only looks like a form of another word, as "glasses" and "wedding" do."""
    return word in listed("own_meanings")
