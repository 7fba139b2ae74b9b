"""The real recognizers on eSpeak's voice. Each sentence is followed to its intent."""

from dataclasses import replace

import numpy as np
import pytest

from testbed.party import CHATTER, at_a_party, blocks_of, say, script, texts
from voice_host.dialogue.events import Expected
from voice_host.language.intent import Context, Intent
from voice_host.language.templates import COMMANDS
from voice_host.language.understanding import understand

IDLE = Context(commands=COMMANDS, teams=("Penguins", "Dragons"))
PLAYERS = replace(IDLE, answers=("number", "the_usual"), numbers=range(1, 41))
ANNOUNCED = replace(IDLE, answers=("tell_me",))
TOLD = replace(IDLE, answers=("ready", "again", "tell_me", "new_word", "spell_it"))
WHICH_TEAM = replace(IDLE, answers=("team", "tie", "nobody"))


def meant(listener, context, *parts):
    """The intent of each report, when this is said just after the host has spoken."""
    listener.skip(1)
    listener.expect(Expected(context=context))
    return [understand(text, context).intent for text in texts(listener, script(0.6, *parts, 1.5))]


@pytest.mark.parametrize(
    ("context", "said", "intent", "table_talk"),
    [
        (ANNOUNCED, "okay tell me the word", "tell_me", "don't tell me the word"),
        (TOLD, "we are ready", "ready", "are you ready"),
        (TOLD, "I'm ready", "ready", "I'm not ready"),
        (IDLE, "game master who is winning", "who_is_winning", "who is winning"),
    ],
)
def test_a_sentence_is_told_from_table_talk_like_it(listener, context, said, intent, table_talk):
    assert meant(listener, context, said) == [Intent(intent)]
    assert meant(listener, context, table_talk) == []


def test_a_team_that_is_denied_is_not_the_answer(listener):
    assert not any(meant(listener, WHICH_TEAM, "not the dragons"))


def test_either_recognizer_hears_answers_and_commands(either):
    assert meant(either, PLAYERS, "four") == [Intent("number", 4)]
    assert meant(either, WHICH_TEAM, "dragons") == [Intent("team", teams=("Dragons",))]
    assert meant(either, TOLD, "ready") == [Intent("ready")]
    assert meant(either, IDLE, "game master new game") == [Intent("new_game")]
    assert meant(either, IDLE, "new game") == []


def test_a_number_is_heard_in_a_sentence_at_a_party(listener):
    listener.expect(Expected(context=PLAYERS))
    [text] = texts(listener, at_a_party(script(2, "we are seven people", 1), above=20))
    assert understand(text, PLAYERS).intent == Intent("number", 7, value="people")


def test_a_breath_may_follow_the_wake_word(listener):
    assert meant(listener, IDLE, "game master", 0.5, "status") == [Intent("status")]


def test_the_wake_word_is_known_early_and_reported_alone_after_about_a_second(listener):
    listener.expect(Expected(context=IDLE))
    assert not listener.called
    assert texts(listener, script(0.5, "game master", 0.6)) == []
    assert listener.called
    assert texts(listener, script(0.7)) == ["game master"]
    assert not listener.called


def test_the_wake_word_can_be_another(listener):
    context = replace(IDLE, wake_word="hey computer")
    assert meant(listener, context, "hey computer pause") == [Intent("pause")]
    assert meant(listener, context, "game master pause") == []


def test_what_follows_the_wake_word_is_reported_even_if_it_means_nothing(listener):
    assert meant(listener, IDLE, "game master bring me a sandwich") == [None]
    assert meant(listener, IDLE, "bring me a sandwich") == []


def test_chatter_is_not_reported_even_with_an_answer_inside(listener):
    listener.expect(Expected(context=replace(TOLD, answers=("yes", "no", "ready"))))
    talk = script(*(part for line in CHATTER[2:5] + CHATTER[10:] for part in (0.8, line)), 1.5)
    assert texts(listener, at_a_party(talk, above=15)) == []


@pytest.mark.parametrize(("said", "text"), [("Rosalind", ""), ("skip", "skip")])
def test_a_recording_is_the_utterance_without_the_silence_around_it(listener, said, text):
    listener.expect(Expected(context=replace(IDLE, answers=("skip",)), recording=True))
    [heard] = [one for block in blocks_of(script(2, said, 2)) for one in listener.hear(block)]
    recorded = np.frombuffer(heard.sound, "<i2") / 32767
    assert heard.text == text
    assert len(recorded) < len(script(said, 0.5))
    assert np.sum(recorded**2) == pytest.approx(np.sum(say(said) ** 2), rel=0.02)


def test_a_bare_number_in_a_chat_is_no_answer_but_one_after_it_is(listener):
    chat = (CHATTER[1], 1.0, "we counted them", 0.65, "six", 0.65, "and then we went home")
    assert meant(listener, PLAYERS, *chat) == []
    assert meant(listener, PLAYERS, CHATTER[1], 1.0, "there are six of us") == [
        Intent("number", 6, value="people")
    ]


def test_a_pause_after_a_negation_does_not_end_the_sentence(listener):
    assert meant(listener, ANNOUNCED, "do not", 0.65, "tell me") == []


def test_only_what_began_after_the_question_is_worth_a_repair(listener):
    assert meant(listener, PLAYERS, "bananas") == [None]
    listener.skip(1)
    assert texts(listener, script("bananas", 1.5)) == []


@pytest.mark.parametrize(("awake", "call"), [(False, "game master "), (True, "")])
def test_a_teams_new_name_is_taken_down_and_doubted(listener, awake, call):
    context = replace(IDLE, awake=awake)
    listener.expect(Expected(context=context))
    blocks = blocks_of(script(1, f"{call}call us the tigers", 1.5))
    [heard] = [one for block in blocks for one in listener.hear(block)]
    assert understand(heard.text, context).intent == Intent("name_team", value="tigers")
    assert heard.doubtful


def test_a_setting_may_be_corrected_after_a_pause(listener):
    said = "game master timer sixty seconds", 0.7, "no wait ninety seconds"
    assert meant(listener, IDLE, *said) == [Intent("timer", 90)]
