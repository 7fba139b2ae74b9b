import re

import pytest

from voice_host.deck.builtin import builtin_words
from voice_host.deck.word import Word
from voice_host.importing.word_list.reading import read_list

WORDS = tuple(builtin_words().values())
SMALL_WORDS = {"a", "and", "of", "or", "the"}
ENDINGS = ("", "s", "es", "ed", "ing", "er", "ers", "y")


def words_in(text):
    return re.findall("[a-z]+", text.lower().replace("'s", ""))


def stems(word):
    """Roughly, so that "baking", "bakes" and "baker" meet at "bak"."""
    cut = {word.removesuffix(ending) for ending in ENDINGS}
    return {word} | {re.sub(r"(.)\1$", r"\1", stem).rstrip("e") for stem in cut if len(stem) > 2}


def repeated(word):
    own = {stem for part in set(words_in(word.text)) - SMALL_WORDS for stem in stems(part)}
    return [part for part in words_in(word.meaning) if stems(part) & own]


def test_every_word_has_one_short_plain_sentence_of_its_own():
    plain = re.compile(r"[A-Z][A-Za-z',-]*( [A-Za-z',-]+){3,11}\.")
    assert [word.text for word in WORDS if not plain.fullmatch(word.meaning)] == []
    assert len({word.meaning for word in WORDS}) == len(WORDS)


def test_no_meaning_uses_its_word_or_a_form_of_any_word_in_its_phrase():
    assert {word.text: repeated(word) for word in WORDS if repeated(word)} == {}


@pytest.mark.parametrize(
    ("text", "meaning"),
    [("baking", "What bakers do."), ("hopping", "A hop."), ("polar bear", "Bears on ice.")],
)
def test_a_form_of_the_word_would_be_noticed(text, meaning):
    assert repeated(Word(text, meaning=meaning))


def test_a_meaning_says_more_than_the_hint():
    assert [word.text for word in WORDS if words_in(word.meaning) == words_in(word.hint)] == []


def test_a_users_word_takes_the_built_in_meaning(tmp_path):
    (tmp_path / "own.txt").write_text("Lighthouse\nquokka\n")
    meanings = [word.meaning for word in read_list(tmp_path / "own.txt").words]
    assert meanings == ["A tower with a lamp that warns ships.", ""]
