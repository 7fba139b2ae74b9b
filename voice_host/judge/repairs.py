"""Mends what is not a different guess: a typing slip, or a long word that was heard in pieces.

Nearness alone never counts, since house and horse are as near as girafe and giraffe.
"""

import re
from collections.abc import Sequence

from rapidfuzz.distance import OSA, Levenshtein

from voice_host.judge.lexicon import is_word
from voice_host.judge.sounds import Phones, is_vowel, phrase_readings

# In letters. A shorter word with one letter wrong could be meant for a dozen others.
_ONE_SLIP_FROM = 4
_ANY_FIRST_LETTER_FROM = 6
_TWO_SLIPS_FROM = 8
# In phones. Shorter words are seldom split, and their near misses are other guesses.
_SPLIT_FROM = 6
_ONE_WRONG_SOUND_FROM = 8

_SPELT_BY_EAR = (
    ("ph", "f"),
    ("c(?=[eiy])", "s"),
    ("ck|c(?!h)|q", "k"),
    ("y", "i"),
    (r"(.)\1", r"\1"),
)
_BLURRED = {"NG": ("N",), "ER": ("AH", "R"), "Z": ("S",), "AO": ("AA",), "Y": (), "HH": ()}
_VAGUE_VOWELS = ("AH", "IH")


def is_slip(name: Sequence[str], said: Sequence[str]) -> bool:
    """Whether the name was mistyped. A real word is never a slip."""
    if len(name) == len(said):
        return all(
            a == b or (_is_near(a, b) and not is_word(b)) for a, b in zip(name, said, strict=True)
        )
    meant, typed = "".join(name), "".join(said)
    return (
        _is_near(meant, typed)
        and not is_word(typed)
        and not all(map(is_word, said))
        and not any(_is_near(meant, "".join(rest)) for rest in (said[1:], said[:-1]) if rest)
    )


def is_split(name: Sequence[str], said: Sequence[str]) -> bool:
    """Whether several words add up to the sound of one long one: "porky pine"."""
    if len(said) <= len(name):
        return False
    for meant in phrase_readings(name):
        for heard in phrase_readings(said) if len(meant) >= _SPLIT_FROM else ():
            if (
                _syllables(meant) != _syllables(heard)
                or Levenshtein.distance(meant, heard) > len(meant) * 0.45
            ):
                continue
            lenient = len(meant) >= _ONE_WRONG_SOUND_FROM
            wrong = _wrong_sounds(_blur(meant), _blur(heard))
            if wrong <= lenient and not (
                _swaps_a_word(name, said) and Levenshtein.distance(_blur(meant), _blur(heard))
            ):
                return True
    return False


def is_near_miss(name: str, said: str) -> bool:
    return OSA.distance(name, said) <= 1 + (len(name) >= _TWO_SLIPS_FROM)


def _is_near(meant: str, typed: str) -> bool:
    slips = OSA.distance(meant, typed, score_cutoff=4)
    if slips > 4:
        return False
    if len(meant) < _ONE_SLIP_FROM:
        swapped = slips == 1 and sorted(meant) == sorted(typed)
        return len(typed) > 2 and (swapped or _by_ear(meant) == _by_ear(typed))
    if slips == 1 and sorted(meant) == sorted(typed):
        return True
    meant_by_ear, typed_by_ear = _by_ear(meant), _by_ear(typed)
    if len(meant) < _ANY_FIRST_LETTER_FROM and meant_by_ear[0] != typed_by_ear[0]:
        return False
    slips = min(slips, OSA.distance(meant_by_ear, typed_by_ear))
    return slips <= 1 + (len(meant) >= _TWO_SLIPS_FROM)


def _by_ear(word: str) -> str:
    for letters, sound in _SPELT_BY_EAR:
        word = re.sub(letters, sound, word)
    return word


def _syllables(phones: Phones) -> int:
    return sum(map(is_vowel, phones))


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


def _swaps_a_word(name: Sequence[str], said: Sequence[str]) -> bool:
    """Whether half of a compound is kept and half is another word: "basket bell"."""
    whole = "".join(name)
    halves = (whole.removeprefix(said[0]), whole.removesuffix(said[-1]))
    return len(said) == 2 and any(3 <= len(half) < len(whole) and is_word(half) for half in halves)
