"""Whisper itself, and what the listener makes of its opinion."""

from types import SimpleNamespace

import numpy as np
import pytest

from tests.hearing.party import at_a_party, say, script, texts
from voice_host.deck.word import Word
from voice_host.dialogue.listening import Expected
from voice_host.errors import HostError
from voice_host.hearing.evidence import Finding
from voice_host.hearing.lexicon import Lexicon
from voice_host.hearing.recent import FRAME, RecentSound
from voice_host.hearing.recognizer import Reading
from voice_host.hearing.second_opinion import MOST_SWAY, second_opinion
from voice_host.hearing.two_stage import TwoStageListener
from voice_host.hearing.vocabulary import Kind, Match, Target, TimedWord, Vocabulary
from voice_host.hearing.whisper import Whisper
from voice_host.hearing.whisper_tokens import Speller
from voice_host.sound import HEARING_RATE

WORDS = ["banana", "helicopter", "polar bear", "umbrella", "snorlax"]


@pytest.mark.parametrize("said", WORDS[:4])
def test_what_was_said_is_likeliest(whisper, said):
    likelihoods = whisper.likelihoods(at_a_party(script(0.15, said, 0.3), above=20), WORDS)
    assert WORDS[np.argmax(likelihoods)] == said


def test_a_difference_does_not_depend_on_the_other_phrases(whisper):
    sound = script(0.15, "polar bear", 0.3)
    one, other = whisper.likelihoods(sound, ["polar bear", "pole"])
    _, among_more, _, other_among_more = whisper.likelihoods(
        sound, ["polar", "polar bear", "solar panel", "pole"]
    )
    assert among_more - other_among_more == pytest.approx(one - other, abs=0.2)


@pytest.mark.parametrize("text", ["", "piñata", "o'clock", "\0<|endoftext|>", "♫", "a" * 80])
@pytest.mark.parametrize("seconds", [0.01, 4.5])
def test_any_text_and_length_has_a_likelihood(whisper, text, seconds):
    assert np.isfinite(whisper.likelihoods(script(seconds), [text, "horse"])).all()


def test_words_are_spelled_as_in_training(whisper_folder):
    """The numbers are those of the model's own tokenizer."""
    assert Speller(whisper_folder / "vocab.json").spell("polar Snorlax") == (
        13559,
        5489,
        273,
        75,
        897,
    )


@pytest.fixture
def linked(whisper_folder, tmp_path):
    for file in whisper_folder.iterdir():
        (tmp_path / file.name).symlink_to(file)
    return tmp_path


@pytest.mark.parametrize("file", ["model.safetensors", "preprocessor_config.json"])
def test_a_wrong_file_is_refused_in_a_sentence(linked, file):
    (linked / file).unlink()
    (linked / file).write_text("{}")
    with pytest.raises(HostError, match="is damaged; delete it"):
        Whisper(linked)


def test_a_model_that_is_removed_in_mid_game_has_no_opinion(linked):
    whisper = Whisper(linked)
    (linked / "model.safetensors").unlink()
    assert opinion(whisper, "umbrella", "umbrella", ["gorilla"]) == 0


def opinion(whisper, said, secret, rivals):
    sound, recent = script(1, said, 0.5), RecentSound()
    recent.add(sound[: len(sound) // FRAME * FRAME])
    word = TimedWord(secret, 1, 1 + len(say(said)) / HEARING_RATE)
    finding = Finding(Match(Target(secret, Kind.SECRET, secret), [word]), 0, rivals)
    return second_opinion(whisper, finding, recent)


def test_the_opinion_backs_a_right_guess_and_not_a_wrong_one(whisper):
    assert opinion(whisper, "umbrella", "umbrella", ["gorilla", "vanilla"]) == MOST_SWAY
    assert opinion(whisper, "banana", "umbrella", ["gorilla", "banana"]) == -MOST_SWAY


@pytest.mark.parametrize("rivals", [[], ["gorilla", "umbrella"]])
def test_there_is_none_without_another_word_to_choose(whisper, rivals):
    assert opinion(whisper, "umbrella", "umbrella", rivals) == 0


@pytest.mark.parametrize(
    ("said", "lead", "alone", "with_whisper"),
    [
        ("umbrella", 0, [], ["umbrella"]),
        ("banana", 2, ["umbrella"], []),
        ("umbrella", -3, [], []),
        ("banana", 5, ["umbrella"], ["umbrella"]),
    ],
)
def test_it_decides_only_what_the_reader_is_unsure_of(
    vosk, whisper, said, lead, alone, with_whisper
):
    """No real sound gives the reader a chosen doubt, so this one reads umbrella or banana."""

    vocabulary = Vocabulary(Expected(secrets=(Word(said),)), Lexicon(vosk.knows))
    read = vosk.reader(vocabulary)

    def unsure(window):
        words = [word for word in read(window)[0].words if word.text == said]
        return [
            Reading(tuple(word._replace(text=text) for word in words), score)
            for text, score in (("umbrella", lead), ("banana", 0))
        ]

    recognizer = SimpleNamespace(
        knows=vosk.knows, reader=lambda _: unsure, spotter=lambda _: vosk.spotter(vocabulary)
    )
    for second, heard in ((None, alone), (whisper, with_whisper)):
        listener = TwoStageListener(recognizer, second)
        listener.expect(Expected(secrets=(Word("umbrella"),)))
        assert texts(listener, script(0.5, said, 1.5)) == heard
