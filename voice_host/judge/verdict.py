"""Whether a guess names the secret, and why."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, chain

from voice_host.deck.word import Word
from voice_host.judge.compounds import card_for, compounds_around, is_known_phrase
from voice_host.judge.inflection import bases
from voice_host.judge.lexicon import is_small
from voice_host.judge.likeness import Likeness, Match, matches
from voice_host.judge.names import Kind, Name, names_of, without_article
from voice_host.judge.precision import PRESETS, Precision
from voice_host.judge.repairs import is_near_miss
from voice_host.judge.spelling import Words, letters, plain_numbers, spoken_words

_PAUSE = re.compile(r"[;!?\n]|,(?!\d{3})|\.\.\.|…")  # "sea, horse" is two guesses


@dataclass(frozen=True)
class Verdict:
    counts: bool
    reason: str  # a plain sentence; it gives the secret away


def judge(secret: Word, guess: str, precision: Precision) -> Verdict:
    if guess.strip() and guess.strip().casefold() == secret.text.strip().casefold():
        return Verdict(True, "It is the word.")
    clauses = [plain_numbers(spoken_words(clause)) for clause in _PAUSE.split(guess)]
    words = tuple(chain.from_iterable(clauses))
    pauses = [0, *accumulate(map(len, clauses))]
    refusals = []
    for name, match in _matches(secret, words):
        said = " ".join(words[match.start : match.end])
        if compound := _compound_around(secret, name, match, words, pauses):
            refusals.append(f'"{compound}" means something else.')
        elif not _is_allowed(name, match, precision):
            needed = next(p for p in PRESETS if _is_allowed(name, match, PRESETS[p]))
            refusals.insert(
                0, f"{_describe(said, name, match)}, which counts from {needed} precision."
            )
        elif (
            not precision.short_names and words in clauses and _is_another_card(name, match, words)
        ):
            refusals.append(f'"{" ".join(words)}" is the answer to another card.')
        else:
            return Verdict(True, f"{_describe(said, name, match)}.")
    return Verdict(False, refusals[0] if refusals else _why_not(secret, words))


def _matches(secret: Word, words: Words) -> Iterator[tuple[Name, Match]]:
    """The closest first, so that the reason given is the best one."""
    order = list(Likeness)
    for name in names_of(secret):
        found = matches(name.words, words, is_thing=name.is_thing)
        for match in sorted(found, key=lambda match: order.index(match.likeness)):
            # A garden gnome is nearly "gardening" in pieces, but there is nothing to repair.
            if match.likeness is not Likeness.SPLIT or not is_known_phrase(
                words[match.start : match.end]
            ):
                yield name, match


def _is_allowed(name: Name, match: Match, precision: Precision) -> bool:
    return name.counts_at(precision) and (
        precision.other_forms or not match.likeness.needs_other_forms
    )


def _compound_around(
    secret: Word, name: Name, match: Match, words: Words, pauses: list[int]
) -> str | None:
    first = pauses[bisect_right(pauses, match.start) - 1]
    last = pauses[bisect_left(pauses, match.end)]
    names = names_of(secret)
    for compound in compounds_around(words, match.start, match.end, within=range(first, last)):
        is_own_name = any(letters(compound.words) == letters(other.words) for other in names)
        # Roller skating is skating, but that does not make it ice skating.
        is_part = name.kind in (Kind.SHORT, Kind.BROADER) and len(names[0].words) > 1
        if not is_own_name and (
            compound.hides(name.words) or (is_part and compound.hides(names[0].words))
        ):
            return " ".join(compound.words)
    return None


def _is_another_card(name: Name, match: Match, words: Words) -> bool:
    """Where both have a card, a table that wants full names keeps bear and polar bear apart."""
    is_longer = len(without_article(words)) > match.end - match.start
    return is_longer and name.kind is Kind.OWN and bool(card_for(words) and card_for(name.words))


def _describe(said: str, name: Name, match: Match) -> str:
    if match.likeness is Likeness.SAME:
        return f'"{said}" is {name.kind.value}'
    described = f'"{said}" {match.likeness.value} "{name.text}"'
    return described if name.kind is Kind.OWN else f"{described}, {name.kind.value}"


def _why_not(secret: Word, words: Words) -> str:
    if not words:
        return "There is no word in the guess."
    own = spoken_words(secret.text)
    whole = letters(own)
    for word in (word for word in words[:20] if own and not is_small(word)):
        if word in own:
            return f'"{word}" is only a part of the answer.'
        if bases(word) & bases(whole):
            return f'"{word}" looks like a form of the word, but means something else.'
        if is_near_miss(whole, word):
            return f'"{word}" is spelt nearly the same, but is another word.'
        if len(word) > 2 and word in whole:
            return f'"{word}" is only a part of the word.'
        if len(whole) > 2 and whole in word:
            return f'"{word}" contains the word, but is another word.'
    return "It is a different guess."
