from dataclasses import replace

import numpy as np
import pytest
import soxr

from testbed.party import (
    CHATTER,
    at_a_party,
    at_level,
    blocks_of,
    say,
    script,
    silence,
    texts,
)
from voice_host.audio_format import HEARING_RATE, SPEAKING_RATE
from voice_host.deck.word import Hearable, Word
from voice_host.dialogue.events import Expected
from voice_host.hearing.decision import margin
from voice_host.hearing.evidence import Finding
from voice_host.hearing.lexicon import Lexicon
from voice_host.hearing.recognizer import TimedWord
from voice_host.hearing.sound import RecentSound
from voice_host.hearing.spotting import alarm
from voice_host.hearing.vocabulary import Kind, Target, Vocabulary
from voice_host.judge.precision import GENEROUS, STRICT
from voice_host.language.intent import Context
from voice_host.language.templates import COMMANDS
from voice_host.narration.tones import Tone
from voice_host.speaking.tones import render_tone


def minute(*secrets):
    words = tuple(map(Word, secrets))
    return Expected(words, STRICT, context=Context(commands=COMMANDS))


@pytest.mark.parametrize("secret", ["lighthouse", "polar bear", "umbrella"])
def test_only_the_right_guess_is_reported_and_once(either, secret):
    either.expect(minute(secret))
    assert texts(either, script(0.5, "carrot", 0.8, "rocket", 0.8, "house", 1.5)) == []
    assert texts(either, script(secret, 2)) == [secret]


@pytest.mark.parametrize(
    ("secret", "said", "reported"),
    [
        ("lighthouse", "is it a lighthouse or something", "lighthouse"),
        ("elephant", "elephants", "elephants"),
        ("flour", "flower", "flour"),
        ("R2-D2", "R 2 D 2", "r two d two"),
        ("Snorlax", "snorlax", "snorlax"),
    ],
)
def test_a_guess_wins(listener, secret, said, reported):
    listener.expect(minute(secret))
    assert texts(listener, script(0.5, said, 1.5)) == [reported]


@pytest.mark.parametrize(
    ("secret", "said"),
    [
        ("horse", "house"),
        ("elevator", "alligator"),
        ("pelican", "delicate"),
        ("harbor", "hardware"),
        ("cat", "catalog"),
        ("pet", "carpet"),
        ("dog", "hot dog"),
        ("hot dog", "dog"),
        ("polar bear", "polar"),
        ("polar bear", "teddy bear"),
        ("rocket", "pause"),
    ],
)
def test_another_guess_does_not(listener, secret, said):
    listener.expect(minute(secret))
    assert texts(listener, script(0.5, said, 1.5)) == []


@pytest.mark.parametrize(("said", "raises"), [("polar", True), ("master", True), ("house", False)])
def test_one_word_of_a_phrase_or_of_the_wake_word_raises_an_alarm(vosk, said, raises):
    spot = alarm(vosk, Vocabulary(minute("polar bear"), Lexicon(vosk.knows)), RecentSound())
    assert any(map(spot, blocks_of(script(0.5, said, 1.5), HEARING_RATE // 10))) is raises


def test_a_faint_guess_counts_for_less_after_much_louder_shouts():
    def after(shouts, guess):
        return margin(Finding(Target("pelican", Kind.SECRET, ""), 5, 5.6, 7, guess, guess, shouts))

    assert after(20, guess=10) < after(13, guess=10) == after(10, guess=10)
    assert after(30, guess=20) == after(20, guess=20)


@pytest.mark.parametrize(("secret", "rival"), [("elevator", "alligator"), ("toucan", "truman")])
def test_a_long_word_has_rivals_even_if_its_sounds_are_unknown(vosk, secret, rival):
    assert (rival,) in Vocabulary(minute(secret), Lexicon(vosk.knows)).neighbours()


@pytest.mark.parametrize(
    ("secret", "first", "pause", "second", "same"),
    [
        ("ice cream", "i", 0, "scream", True),
        ("ice cream", "i", 0.3, "scream", False),
        ("ice cream", "a", 0, "scream", False),
        ("toucan", "two", 0, "can", True),
        ("toucan", "you", 0, "can", False),
    ],
)
def test_a_run_of_words_that_sounds_the_same_is_no_rival(vosk, secret, first, pause, second, same):
    run = [TimedWord(first, 0, 0.3), TimedWord(second, 0.3 + pause, 1)]
    vocabulary = Vocabulary(minute(secret), Lexicon(vosk.knows))
    assert [match.target.text for match in vocabulary.find(run)] == [secret] * same


def test_a_pause_makes_two_guesses_of_a_compound(listener):
    listener.expect(minute("dog"))
    assert texts(listener, script(0.5, "hot", 0.6, "dog", 1.5)) == ["dog"]


def test_precision_decides_whether_a_synonym_is_listened_for(listener):
    sofa = Expected(secrets=(Word("sofa", synonyms=("couch",)),))
    for precision, heard in ((STRICT, []), (GENEROUS, ["couch"])):
        listener.expect(replace(sofa, precision=precision))
        assert texts(listener, script(0.5, "couch", 1.5)) == heard


@pytest.mark.parametrize(("precision", "is_rival"), [(STRICT, True), (GENEROUS, False)])
def test_a_plural_that_would_win_is_no_rival(vosk, precision, is_rival):
    expected = Expected(secrets=(Word("sofa", synonyms=("seat",)),), precision=precision)
    assert (
        ("seats",) in Vocabulary(expected, Lexicon(vosk.knows)).for_reading(3000).decoys
    ) == is_rival


@pytest.mark.parametrize("secret", ["time", "master", "game", "left"])
def test_a_commands_words_never_win(listener, secret):
    listener.expect(minute(secret))
    assert texts(listener, script(0.5, "game master time left", 2)) == ["game master time left"]


def test_nor_do_those_of_a_command_that_breaks_off(listener):
    listener.expect(minute("time"))
    assert texts(listener, script(0.5, "game master time", 2)) == ["game master time"]


@pytest.mark.parametrize("gain", [0.1, 1, 10])
def test_a_guess_is_heard_at_a_party_at_any_level(listener, gain):
    listener.expect(minute("helicopter"))
    sound = at_a_party(script(1, "banana", 0.4, "window", 0.4, "helicopter", 0.7), above=15)
    assert texts(listener, (sound * gain).clip(-1, 1)) == ["helicopter"]


@pytest.mark.parametrize("secret", ["cat", "spring", "rocket"])
def test_babble_and_wrong_guesses_win_nothing(listener, secret):
    listener.expect(minute(secret))
    wrong = script(1, "banana", 1, "window", 0.3, "tiger", 1.5, CHATTER[5], 1, "stop", 3)
    assert texts(listener, at_a_party(wrong, seed=len(secret))) == []


def test_noises_win_nothing(either):
    either.expect(minute("snake"))
    hiss = at_level(np.random.default_rng(0).normal(size=HEARING_RATE // 2))
    hum = np.sin(np.arange(HEARING_RATE) * 0.05).astype(np.float32)
    broken = np.array([np.nan, np.inf, -np.inf, 1e30] * 2000, np.float32)
    assert texts(either, script(1, hiss, 1, hum, 1, broken, 2)) == []


@pytest.mark.parametrize(
    "tone", [Tone.THIRTY_SECONDS, Tone.TEN_SECONDS, Tone.TICK, Tone.FIRST_OF_TWO]
)
def test_a_tone_does_not_cost_a_guess(listener, tone):
    listener.expect(minute("pencil"))
    beep = script(0.6, soxr.resample(render_tone(tone), SPEAKING_RATE, HEARING_RATE))
    sound = script(0.5, "pencil", 1.5)
    assert texts(listener, sound + script(beep, silence(3))[: len(sound)]) == ["pencil"]


def test_the_second_image_survives_the_first_being_found(listener):
    listener.expect(minute("banana", "helicopter"))
    sound = script(0.5, "banana", 0.1, "helicopter", 1.5)
    halfway = len(script(0.5, "banana", 0.1)) + len(say("helicopter")) * 3 // 4
    assert texts(listener, sound[:halfway]) == ["banana"]
    listener.expect(minute("helicopter"))
    assert texts(listener, sound[halfway:]) == ["helicopter"]


@pytest.mark.parametrize("text", ["Pikachu", "R2-D2", "Snorlax", "selfie", "Crème brûlée"])
def test_an_unusual_word_can_be_heard(listener, text):
    assert listener.hearable(Word(text)) is not Hearable.UNHEARABLE


@pytest.mark.parametrize("text", ["\u266b", "", "?!", "\0", "a" * 5000])
def test_a_word_that_cannot_be_spelled_is_said_to_be_so_and_harms_nothing(either, text):
    assert either.hearable(Word(text)) is Hearable.UNHEARABLE
    assert not either.knows(text)
    either.expect(Expected((Word(text),), context=Context(text, ("pause",), teams=(text,))))
    assert texts(either, script(0.5, "pause", 1.5)) == []
