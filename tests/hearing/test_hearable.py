import pytest

from testbed.party import blocks_of, script
from voice_host.deck.builtin import builtin_deck
from voice_host.deck.word import Hearable, Word
from voice_host.dialogue.events import Sensitivity
from voice_host.judge.precision import STRICT
from voice_host.runtime.recorded_rounds import expected_in_the_minute, won_at

SORTED = {
    Hearable.SURE: "UFO|UAE|xray|tshirt|Rubiks Cube|Destiny's Child|007|Charles II|crane (xqzzyqk)",
    Hearable.DOUBTFUL: "Pikachu|Snorlax|Harry Potter and the Chamber of Secrets",
    Hearable.UNHEARABLE: "Xqzzyqk|?!|the old man who lived in a boat by the sea with a big red dog",
}


@pytest.mark.parametrize("grade", Hearable)
def test_words_are_sorted_by_how_well_they_can_be_heard(listener, grade):
    texts = SORTED[grade].split("|")
    assert {text: listener.hearable(Word(text)) for text in texts} == dict.fromkeys(texts, grade)


def test_every_built_in_word_is_sure(listener):
    assert {listener.hearable(word) for word in builtin_deck().words} == {Hearable.SURE}


def test_an_accepted_answer_helps_only_if_it_is_listened_for(listener):
    assert listener.hearable(Word("Xqzzyqk", also_accept=("squeeze it",))) is Hearable.SURE
    assert listener.hearable(Word("Xqzzyqk", also_accept=("snorlax",))) is Hearable.UNHEARABLE


@pytest.mark.parametrize(
    ("secret", "said", "wins"),
    [
        ("Charles II", "charles the second", True),
        ("Napoleon III", "napoleon the third", True),
        ("Room 101", "room one oh one", True),
        ("999", "nine nine nine", True),
        ("crane (machine)", "crane", True),
        ("torch/flashlight", "flashlight", True),
        ("AC/DC", "AC-DC", True),
        ("UFO", "U F O", True),
        ("tshirt", "t-shirt", True),
        ("AC/DC", "D C", False),
        ("Charles II", "charles the third", False),
        ("crane (machine)", "machine", False),
        ("trick or treat", "treat", False),
    ],
)
def test_a_secret_is_heard_as_it_is_said(listener, secret, said, wins):
    expected = expected_in_the_minute(secret, STRICT, Sensitivity.NORMAL)
    assert (won_at(listener, expected, blocks_of(script(0.5, said, 0.3))) is not None) == wins
