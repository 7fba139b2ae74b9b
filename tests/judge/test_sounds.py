from collections import defaultdict
from importlib.resources import files

import pytest

from voice_host.judge.sounds import pronunciations


def test_a_word_has_all_its_pronunciations_without_stress():
    assert pronunciations("Read") == {("R", "EH", "D"), ("R", "IY", "D")}


@pytest.mark.parametrize("word", ["", "zzzzz", "pikachuu", "a AH", "read(2)", "猫", "\ud800", "\n"])
def test_an_unknown_word_has_none(word):
    assert pronunciations(word) == frozenset()


def test_searching_in_place_finds_what_parsing_the_whole_dictionary_does():
    text = files("pocketsphinx").joinpath("model/en-us/cmudict-en-us.dict").read_text("utf-8")
    parsed = defaultdict(set)
    for word, *phones in map(str.split, text.splitlines()):
        parsed[word.partition("(")[0]].add(tuple(phones))
    assert [word for word, phones in parsed.items() if pronunciations(word) != phones] == []
