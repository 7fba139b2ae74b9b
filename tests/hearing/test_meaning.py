"""How readings are weighed, on made-up scores like those that voices at a party get."""

import pytest

from testbed.sentence_tables import MOMENTS
from voice_host.hearing.lexicon import Lexicon
from voice_host.hearing.meaning import Readings, Timing
from voice_host.hearing.recognizer import TimedWord
from voice_host.hearing.sentence_grammar import SentenceGrammar
from voice_host.hearing.sentence_reader import Sentence
from voice_host.language.understanding import understand

USUAL = {"four", "five", "yes", "no", "tie", "tell me", "i'm ready"}


def readings(moment, timing, *scored, level=25):
    """Each is its text, its score, and how many of its pairs of words the grammar has."""
    context = MOMENTS[moment]
    sentences = [
        Sentence(text, words, understand(text, context), score, pairs, text in USUAL)
        for text, score, pairs in scored
        for words in [list(map(TimedWord, text.split()))]
    ]
    return Readings(sentences, context, timing, level)


def answer(*arguments, whole=True, **options):
    meaning = readings(*arguments, **options).answer(whole=whole, repair=False)
    return meaning and meaning.sentence.text + "?" * (not meaning.sure)


def test_a_command_beats_nonsense_that_sounds_closer():
    heard = ("a master she said it", 0, 3), ("game master she said it", -2.8, 4)
    assert readings("minute", Timing.LATER, *heard).addressed().text == "game master she said it"


@pytest.mark.parametrize("timing", Timing)
def test_a_negation_is_not_nonsense(timing):
    heard = ("won't give me the word", 0, 3), ("oh give me the word", -4, 4)
    assert answer("announced", timing, *heard) is None


def test_an_answer_is_likeliest_straight_after_the_question_and_from_nearby():
    heard = ("phone", 0, 0), ("four", -2.2, 0)
    assert answer("players", Timing.PROMPT, *heard) == "four"
    assert answer("players", Timing.PROMPT, *heard, level=10) is None
    assert answer("players", Timing.LATER, *heard) is None


def test_a_usual_answer_beats_a_word_that_sounds_closer_but_a_usual_cue_never_beats_its_negation():
    assert answer("players", Timing.PROMPT, ("or", 0, 0), ("four", -4.5, 0)) == "four"
    assert answer("players", Timing.PROMPT, ("or", 0, 0), ("forty", -4.6, 0)) is None
    assert answer("told", Timing.PROMPT, ("i'm not ready", 0, 2), ("i'm ready", -1, 1)) is None


def test_what_talkers_say_to_each_other_is_doubted_amid_talk():
    assert answer("announced", Timing.AMID_TALK, ("what is it", 0, 2)) == "what is it?"
    assert answer("announced", Timing.LATER, ("what is it", 0, 2)) == "what is it"
    assert answer("announced", Timing.AMID_TALK, ("tell me", 0, 1)) == "tell me"
    assert answer("announced", Timing.AMID_TALK, ("what's my word", 0, 2)) == "what's my word"
    assert answer("confirm", Timing.AMID_TALK, ("yes", 0, 0)) == "yes?"


def test_a_plain_answer_from_the_crowd_is_not_taken():
    assert answer("which-team", Timing.LATER, ("tie", 0, 0), level=13) is None
    assert answer("which-team", Timing.LATER, ("tie", 0, 0), level=15) == "tie"
    assert answer("confirm", Timing.PROMPT, ("no", 0, 0), level=11) is None
    assert answer("confirm", Timing.PROMPT, ("no", 0, 0), level=13) == "no"


def test_a_cue_after_a_word_that_was_passed_over_is_doubted():
    assert answer("announced", Timing.PROMPT, ("tell me", 0, 1)) == "tell me"
    assert answer("announced", Timing.PROMPT, ("tell me", 0, 1), whole=False) == "tell me?"
    assert answer("announced", Timing.LATER, ("tell me", 0, 1), whole=False) is None


def test_an_answer_in_a_chat_must_be_plain():
    heard = ("so ten", 0, 1), ("so tim", -1, 0)
    assert answer("players", Timing.LATER, *heard) == "so ten"
    assert answer("players", Timing.AMID_TALK, *heard) is None


def test_a_cheer_is_no_answer_but_a_stray_syllable_makes_no_cheer():
    cheer = "go dragons", 0, 1
    assert answer("which-team", Timing.PROMPT, cheer, ("dragons", -4, 0)) is None
    assert answer("which-team", Timing.PROMPT, cheer, ("dragons", -2.4, 0)) == "dragons?"
    assert answer("which-team", Timing.PROMPT, cheer, ("dragons", -0.3, 0)) == "dragons"


def test_two_answers_that_sound_alike_leave_a_doubt():
    assert answer("players", Timing.PROMPT, ("four", 0, 0), ("five", -1, 0)) == "four?"
    assert answer("players", Timing.PROMPT, ("four", 0, 0), ("five", -3, 0)) == "four"


@pytest.mark.parametrize(
    ("moment", "written", "amended"),
    [
        ("which-team", "it was the koalers", "it was the koalas"),
        ("announced", "tell me the work", "tell me the word"),
    ],
)
def test_an_odd_word_is_also_tried_as_the_expected_one_like_it(vosk, moment, written, amended):
    grammar = SentenceGrammar(MOMENTS[moment], Lexicon(vosk.knows), 100)
    ways = grammar.amendments(list(map(TimedWord, written.split())))
    assert amended in {" ".join(word.text for word in way) for way in ways}
