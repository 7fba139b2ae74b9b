"""Mends what is not a different guess: a typing slip, or a long word that was heard in pieces.

Nearness alone never counts, since house and horse are as near as girafe and giraffe.
"""

import re
from functools import lru_cache
from itertools import product

from rapidfuzz.distance import OSA, Levenshtein

from voice_host.judge.lexicon import is_word
from voice_host.judge.sounds import Phones, is_vowel, phrase_readings, pronunciations, syllables
from voice_host.judge.spelling import Words, letters

# In letters. A shorter word with one letter wrong could be meant for a dozen others.
_ONE_SLIP_FROM = 4
_ANY_FIRST_LETTER_FROM = 6
_TWO_SLIPS_FROM = 8
# In phones. Shorter words are seldom split, and their near misses are other guesses.
_SPLIT_FROM = 6
_MOST_CHANGED = 0.45  # the share of phones that may differ at all, weak vowels included

_SPELT_BY_EAR = (
    ("ph", "f"),
    ("c(?=[eiy])", "s"),
    ("ck|c(?!h)|q", "k"),
    ("y", "i"),
    (r"(.)\1", r"\1"),
)
_BLURRED = {"NG": ("N",), "ER": ("AH", "R"), "Z": ("S",), "AO": ("AA",), "Y": (), "HH": ()}
_VAGUE_VOWELS = ("AH", "IH")


def is_slip(name: Words, said: Words) -> bool:
    """Whether the name was mistyped. A real word is never a slip."""
    if len(name) == len(said):
        pairs = zip(name, said, strict=True)
        return all(a == b or (_is_near(a, b) and not is_word(b)) for a, b in pairs)
    return _spells(name, said) and not all(map(is_word, said)) and not is_word(letters(said))


def is_split(name: Words, said: Words) -> bool:
    """Whether several words add up to the sound of one long one: "porky pine"."""
    if len(said) <= len(name):
        return False
    if not phrase_readings(said):  # a piece without a known sound: "hell a copter"
        return (
            len(letters(name)) >= _TWO_SLIPS_FROM
            and _spells(name, said)
            and not _swaps_a_word(name, said)
        )
    pairs = product(phrase_readings(name), phrase_readings(said))
    for meant, heard in (pair for pair in pairs if _are_comparable(*pair)):
        if _swaps_a_word(name, said):
            if _blur(meant) == _blur(heard):
                return True
        elif _wrong_sounds(_blur(meant), _blur(heard)) <= is_long(meant):
            return True
    return False


def is_near_miss(name: str, said: str) -> bool:
    return OSA.distance(name, said) <= max(_slips_allowed(name), 1)


def is_long(phones: Phones) -> bool:
    return syllables(phones) > 2


def _spells(name: Words, said: Words) -> bool:
    """Whether the words are near the name when run together, and each of them is needed."""
    meant, shorter = letters(name), (said[1:], said[:-1])
    return _is_near(meant, letters(said)) and not any(_is_near(meant, letters(s)) for s in shorter)


def _is_near(meant: str, typed: str) -> bool:
    slips = OSA.distance(meant, typed)
    if len(typed) < 3 or slips > len(meant) / 2:
        return False
    meant_by_ear, typed_by_ear = _by_ear(meant), _by_ear(typed)
    is_swap = slips == 1 and sorted(meant) == sorted(typed)
    if is_swap or meant_by_ear == typed_by_ear:
        return True
    if pronunciations(typed):
        return False  # most likely a name: Wendy is no slip for windy
    if len(meant) < _ANY_FIRST_LETTER_FROM and meant_by_ear[0] != typed_by_ear[0]:
        return False
    slips_by_ear = OSA.distance(meant_by_ear, typed_by_ear)
    return slips <= _slips_allowed(meant) or slips_by_ear <= _slips_allowed(meant_by_ear)


def _slips_allowed(word: str) -> int:
    return (len(word) >= _ONE_SLIP_FROM) + (len(word) >= _TWO_SLIPS_FROM)


@lru_cache(maxsize=1024)
def _by_ear(word: str) -> str:
    for spelling, sound in _SPELT_BY_EAR:
        word = re.sub(spelling, sound, word)
    return word


def _are_comparable(meant: Phones, heard: Phones) -> bool:
    return (
        len(meant) >= _SPLIT_FROM
        and Levenshtein.normalized_distance(meant, heard) <= _MOST_CHANGED
        and syllables(meant) == syllables(heard)
    )


def _blur(phones: Phones) -> Phones:
    return tuple(blurred for phone in phones for blurred in _BLURRED.get(phone, (phone,)))


def _wrong_sounds(meant: Phones, heard: Phones) -> int:
    """The edits between them, but for vowels that were too weak to tell apart."""
    return sum(
        edit.tag != "replace" or not _is_vague(meant[edit.src_pos], heard[edit.dest_pos])
        for edit in Levenshtein.editops(meant, heard)
    )


def _is_vague(one: str, other: str) -> bool:
    return is_vowel(one) and is_vowel(other) and (one in _VAGUE_VOWELS or other in _VAGUE_VOWELS)


def _swaps_a_word(name: Words, said: Words) -> bool:
    """Whether half of a compound is kept and half is another word: "basket bell"."""
    whole = letters(name)
    halves = (whole.removeprefix(said[0]), whole.removesuffix(said[-1]))
    return len(said) == 2 and any(3 <= len(half) < len(whole) and is_word(half) for half in halves)
