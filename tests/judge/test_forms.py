from random import Random

import pytest

from tests.judge.test_verdict import read_pairs
from voice_host.deck.builtin import builtin_deck
from voice_host.deck.word import Word
from voice_host.judge.forms import other_meanings, spoken_forms
from voice_host.judge.precision import GENEROUS, NORMAL, PRESETS, STRICT
from voice_host.judge.sounds import phrase_readings, pronunciations
from voice_host.judge.spelling import spoken_words
from voice_host.judge.verdict import judge
from voice_host.rules.category import Category


@pytest.mark.parametrize(
    ("secret", "precision", "forms"),
    [
        (Word("cat"), STRICT, "cat, cats"),
        (Word("mouse"), STRICT, "mouse"),
        (Word("mouse", Category.PERSON_PLACE_ANIMAL), NORMAL, "mouse, mice"),
        (Word("glasses"), NORMAL, "glasses"),
        (Word("earring"), NORMAL, "earring, earrings"),
        (Word("piece of cake"), NORMAL, "piece of cake, pieces of cake"),
        (Word("singing", Category.ACTION), STRICT, "singing"),
        (Word("singing", Category.ACTION), NORMAL, "singing, sing, sang"),
        (Word("armor", Category.OBJECT, variants=("armour",)), NORMAL, "armor"),
        (Word("sofa", synonyms=("couch",)), NORMAL, "sofa, sofas"),
        (Word("sofa", synonyms=("couch",)), GENEROUS, "sofa, sofas, couch"),
        (Word("Pikachu", also_accept=("Pokémon",)), STRICT, "pikachu, pokemon"),
        (Word("?!"), NORMAL, ""),
        (Word("Charles II"), NORMAL, "charles the second, charles two"),
        (Word("007"), NORMAL, "zero zero seven, double oh seven, oh oh seven"),
        (Word("UFO"), NORMAL, "ufo, u f o"),
        (Word("SpongeBob"), NORMAL, "spongebob, sponge bob"),
        (Word("Wi-Fi"), NORMAL, "wi fi, wifi"),
        (Word("crane (machine)"), NORMAL, "crane, cranes"),
    ],
)
def test_what_to_listen_for(secret, precision, forms):
    assert ", ".join(spoken_forms(secret, precision)) == forms


@pytest.mark.parametrize("category", [Category.ACTION, None])
def test_a_verb_phrase_as_players_say_it(category):
    assert "brush your teeth" in spoken_forms(Word("brushing teeth", category), NORMAL)


@pytest.mark.parametrize("precision", PRESETS.values(), ids=PRESETS)
def test_the_forms_of_every_deck_word_are_few_real_and_winning(precision):
    for word in builtin_deck().words:
        forms = spoken_forms(word, precision)
        names = (word.text, *word.variants, *word.short_names, *word.broader_names, *word.synonyms)
        given = {part for name in names for part in spoken_words(name)}
        assert forms[0] == " ".join(spoken_words(word.text))
        assert len(set(forms)) == len(forms) <= 4 * len(names) + 4, forms
        for form in forms:
            assert judge(word, form, precision).counts, form
            assert all(part in given or pronunciations(part) for part in form.split()), form


def test_other_meanings_come_from_lists_and_from_the_dictionary():
    assert {"hot dog", "prairie dog", "bull dog"} <= set(other_meanings(Word("dog")))


def test_a_kind_of_the_secret_or_an_accident_of_spelling_is_no_other_meaning():
    assert "fire truck" not in other_meanings(Word("truck"))
    assert "fire truck" in other_meanings(Word("fire"))
    assert "car rot" not in other_meanings(Word("car"))


def test_other_meanings_contain_the_secret_and_never_win():
    pairs = [(word, other) for word in builtin_deck().words[::8] for other in other_meanings(word)]
    assert len(pairs) > 50
    for word, other in pairs:
        assert f" {' '.join(spoken_words(word.text))} " in f" {other} "
        assert not judge(word, other, GENEROUS).counts


@pytest.mark.parametrize("pair", read_pairs("spoken_forms.tsv"), ids=lambda pair: pair["heard"])
def test_numbers_and_abbreviations_are_listened_for_as_they_are_said(pair):
    forms = spoken_forms(Word(pair["secret"]), STRICT)
    sounds = {reading for form in forms for reading in phrase_readings(tuple(form.split()))}
    heard = pair["heard"]
    is_listened_for = heard in forms or bool(sounds & phrase_readings(tuple(heard.split())))
    assert is_listened_for == (pair["counts_from"] == "strict"), forms


def test_a_number_counts_in_each_of_its_ways_and_no_other_number_does():
    chance = Random(24)
    for number in (chance.randrange(100, 10 ** chance.randint(3, 7)) for _ in range(40)):
        secret, other = Word(f"{number:,} ducks"), Word(f"{number + 1:,} ducks")
        forms = spoken_forms(secret, STRICT)
        assert forms[0].replace(" and ", " ") in forms
        for form in forms:
            assert not judge(other, form, GENEROUS).counts, form
