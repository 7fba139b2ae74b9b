import random
import string
from collections import defaultdict
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rapidfuzz import fuzz, process

from voice_host.deck.builtin import builtin_deck
from voice_host.deck.word import Word
from voice_host.judge import sounds
from voice_host.judge.precision import NORMAL, STRICT, Precision
from voice_host.judge.spelling import spoken_words
from voice_host.judge.verdict import judge

DECK = builtin_deck().words
PRECISIONS = [Precision(*switches) for switches in product((False, True), repeat=3)]


def names(word):
    return (word.text, *word.variants, *word.short_names, *word.broader_names, *word.synonyms)


def sound(word):
    return sounds.phrase_readings(spoken_words(word.text))


def test_no_deck_word_wins_another_card_at_strict_unless_they_sound_the_same():
    # All pairs would take minutes. These share a word, or are the nearest in letters or in sound.
    holders = defaultdict(list)
    for word in DECK:
        for part in spoken_words(word.text):
            holders[part.removesuffix("s")].append(word)
    pairs = {pair for words in holders.values() for pair in product(words, repeat=2)}
    for spell in (lambda word: word.key, lambda word: "".join(min(sound(word), default=""))):
        spellings = [spell(word) for word in DECK]
        for word, spelling in zip(DECK, spellings, strict=True):
            nearest = process.extract(spelling, spellings, scorer=fuzz.ratio, limit=6)
            pairs.update((word, DECK[index]) for _, _, index in nearest)
    wins = [
        (secret.text, other.text)
        for secret, other in pairs
        if judge(secret, other.text, STRICT).counts
        and secret != other
        and not sound(secret) & sound(other)
    ]
    assert len(pairs) > 5 * len(DECK)
    assert wins == []


def test_every_listed_name_wins_its_card_with_all_switches_on():
    losers = [(w.text, n) for w in DECK for n in names(w) if not judge(w, n, PRECISIONS[-1]).counts]
    assert losers == []


def test_every_deck_word_wins_inside_a_sentence_at_strict():
    assert [w.text for w in DECK if not judge(w, f"is it {w.text} or not", STRICT).counts] == []


def test_a_looser_precision_never_accepts_less():
    chance, outcomes = random.Random(1), set()
    for secret in chance.sample(DECK, 400):
        name, other = chance.choice(names(secret)), chance.choice(DECK).text
        for guess in (name, name + "s", name + "ing", name[:-1], f"{other} {name}"):
            counts = {at: judge(secret, guess, at).counts for at in PRECISIONS}
            outcomes.add(tuple(counts.values()))
            for at, switch in product(PRECISIONS, vars(STRICT)):
                assert counts[replace(at, **{switch: True})] >= counts[at], (secret.text, guess)
    assert len(outcomes) >= 5  # always, never, and one for each switch


ENGLISH = st.lists(
    st.sampled_from(["a", "the", "your", "of", "s", "ing", "ed", "1", "st", "'", ",", "dog", "hot"])
).map(" ".join)
TEXT = st.text() | ENGLISH | st.text("aeginsdy' ", max_size=8)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(TEXT, TEXT, st.sampled_from(PRECISIONS))
def test_any_text_gets_a_verdict_and_wins_its_own_card(secret, guess, precision):
    assert judge(Word(secret), guess, precision).reason.endswith(".")
    assert judge(Word(secret), secret, precision).counts == bool(secret.strip())


@pytest.mark.parametrize("words", [1000, 20_000])
def test_a_very_long_guess_costs_few_dictionary_searches(words, monkeypatch):
    chance = random.Random(words)
    noise = " ".join("".join(chance.choices(string.ascii_lowercase, k=8)) for _ in range(words))
    searched, search = [], sounds._look_up
    monkeypatch.setattr(sounds, "_look_up", lambda word: searched.append(word) or search(word))
    assert judge(Word("giraffe"), f"{noise} giraffes {noise}", NORMAL).counts
    assert not judge(Word("giraffe"), noise, NORMAL).counts
    assert len(searched) < 500
