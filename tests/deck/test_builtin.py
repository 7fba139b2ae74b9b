import re
from collections import Counter, defaultdict
from dataclasses import replace
from importlib.resources import files
from itertools import product

import pytest
import vosk

from voice_host.deck.builtin import builtin_deck, builtin_words
from voice_host.deck.word import Word
from voice_host.judge.sounds import pronunciations
from voice_host.judge.spelling import spoken_words
from voice_host.language.templates import ENTRIES, KINDS
from voice_host.rules.category import Category

DECK = builtin_deck()
WORDS = tuple(builtin_words().values())


def names_of(word):
    return (word.text, *word.variants, *word.short_names, *word.broader_names, *word.synonyms)


NAMES = [name for word in WORDS for name in names_of(word)]


def sounds(text):
    return {sum(parts, ()) for parts in product(*map(pronunciations, spoken_words(text)))}


def test_there_are_320_cards_of_five_different_words():
    assert Counter(word.category for word in DECK.words) == dict.fromkeys(Category, 320)
    assert len(DECK.printed_cards) == 320
    assert len({word.key for word in DECK.words}) == 1600


@pytest.mark.parametrize("category", Category)
def test_one_word_in_five_outside_all_play_has_the_mark(category):
    marked = sum(word.all_play for word in DECK.pools[category])
    assert marked == (0 if category is Category.ALL_PLAY else 64)


def test_children_have_enough_words_in_every_category():
    easy = Counter(word.category for word in DECK.words if word.easy)
    assert easy.total() >= 400
    assert all(easy[category] >= 70 for category in Category)


def test_each_column_reaches_its_field():
    by_text = {word.text: word for word in WORDS}
    assert by_text["airplane"].variants == ("aeroplane",)
    assert by_text["jigsaw puzzle"].short_names == ("jigsaw",)
    assert by_text["jigsaw puzzle"].broader_names == ("puzzle",)
    assert by_text["sofa"].synonyms == ("couch", "settee")
    assert by_text["lighthouse"].hint == "the tower by the sea"
    assert by_text["lighthouse"].meaning == "A tower with a lamp that warns ships."
    giraffe = replace(by_text["giraffe"], meaning="")
    assert giraffe == Word("giraffe", Category.PERSON_PLACE_ANIMAL, easy=True)


def test_no_cell_has_slipped_into_another_column_and_no_word_has_two_rows():
    count = 0
    for table in (files("voice_host.deck") / "words").iterdir():
        header, *rows = (line.split("\t") for line in table.read_text("utf-8").splitlines())
        count += len(rows)
        for row in rows:
            assert len(row) <= len(header), row
            for column, cell in zip(header, row, strict=False):
                assert not cell or (cell == "yes") == (column in ("all_play", "easy", "young")), row
    assert count == len(WORDS)


def test_vosk_knows_every_word_of_every_name(vosk_folder):
    model = vosk.Model(str(vosk_folder))
    said = {part for name in NAMES for part in spoken_words(name)}
    assert {part for part in said if model.vosk_model_find_word(part) < 0} == set()


def test_pocketsphinx_knows_every_entry():
    assert [word.text for word in WORDS if not sounds(word.text)] == []


def test_entries_are_short_enough_to_shout_and_long_enough_to_hear():
    assert [word.text for word in WORDS if len(spoken_words(word.text)) > 3] == []
    assert sum(min(map(len, sounds(word.text))) < 4 for word in WORDS) < len(WORDS) * 0.04


def test_no_two_entries_sound_alike_or_differ_by_a_plural():
    owners = defaultdict(set)
    for word in WORDS:
        letters = "".join(spoken_words(word.text))
        plurals = (letters + "s", letters + "es", re.sub("y$", "ies", letters))
        for form in (letters, *plurals, *sounds(word.text)):
            owners[form].add(word.text)
    assert [texts for texts in owners.values() if len(texts) > 1] == []


def test_no_name_holds_a_team_or_the_call():
    reserved = re.compile(r"\b(penguin|dragon|koala|flamingo|game|master)", re.IGNORECASE)
    assert [name for name in NAMES if reserved.search(name)] == []


def test_no_name_is_a_command_or_an_answer():
    in_play = (entry for entry in ENTRIES if KINDS[entry.intent] != "setting")
    phrases = {spoken_words(phrase) for entry in in_play for phrase in entry.say}
    assert ("pause",) in phrases
    assert [name for name in NAMES if spoken_words(name) in phrases] == []


def test_an_entry_gives_each_name_once():
    for word in WORDS:
        names = [name.casefold() for name in names_of(word)]
        assert len(set(names)) == len(names), word.text


def test_no_variant_or_short_name_is_another_entry():
    keys = {word.key for word in WORDS}
    names = [name for word in WORDS for name in word.variants + word.short_names]
    assert [name for name in names if name.casefold() in keys] == []


def test_a_word_with_a_homophone_has_a_hint():
    dictionary = files("pocketsphinx") / "model/en-us/cmudict-en-us.dict"
    spellings = defaultdict(set)
    for line in dictionary.read_text(encoding="utf-8").splitlines():
        spelling, *phones = line.split()
        spellings[tuple(phones)].add(re.sub("[^a-z]", "", spelling))
    ambiguous = {
        word.text
        for word in WORDS
        if not word.hint and any(len(spellings[sound]) > 1 for sound in sounds(word.text))
    }
    assert ambiguous == set()


def test_difficult_words_and_single_syllables_have_a_hint():
    def is_one_syllable(word):
        return any(sum(phone[0] in "AEIOU" for phone in sound) == 1 for sound in sounds(word.text))

    hard = [word for word in WORDS if word.category is Category.DIFFICULT or is_one_syllable(word)]
    assert [word.text for word in hard if not word.hint] == []


def test_a_hint_is_brief_and_does_not_use_its_word():
    for word in WORDS:
        hint = spoken_words(word.hint)
        assert len(hint) <= 8, word.text
        assert f" {' '.join(spoken_words(word.text))} " not in f" {' '.join(hint)} "
