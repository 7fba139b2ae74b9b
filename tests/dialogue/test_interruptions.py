"""Talking over the host. `midway` stands in for the frontend, which says how far it has got."""

import pytest

from tests.conversation import DECK, SEED, game, next_evening
from voice_host.dialogue.events import (
    Hush,
    Play,
    Pressed,
    Say,
    Started,
    StillSpeaking,
    TimePassed,
    Whisper,
)
from voice_host.dialogue.parts.game import GameInPlay, Stage
from voice_host.dialogue.settings import Secrets
from voice_host.dialogue.state import Host, Unfinished
from voice_host.narration.tones import Tone
from voice_host.rules.dice import Challenge
from voice_host.runtime.speech_output import sentences


def announcing(*squares, **settings):
    talk = game(*squares, **settings)
    talk.host = Host(talk.host.config, GameInPlay(SEED), talk.host.settings)
    return talk.happen(Started(), finish_speaking=False)


def hear(talk, text, **how):
    return talk.hear(text, finish_speaking=False, **how)


def midway(talk, words=""):
    """Three seconds on, it is in the first sentence that holds these words."""
    said = [one for say in talk.effects if isinstance(say, Say) for one in sentences(say.text)]
    whispers = not words and any(isinstance(effect, Whisper) for effect in talk.effects)
    first = next((place for place, one in enumerate(said) if words in one), len(said))
    ahead = StillSpeaking(tuple(said[first:]), whispers, Play(Tone.GO) in talk.effects)
    later = talk.host.now + 3
    for event in (TimePassed(later, later), ahead):
        talk.happen(event, finish_speaking=False)
    return talk


def before_the_whisper(talk):
    whisper = next(n for n, effect in enumerate(talk.effects) if isinstance(effect, Whisper))
    return " ".join(say.text for say in talk.effects[:whisper] if isinstance(say, Say))


@pytest.mark.parametrize(
    ("reached", "made_up"),
    [
        ("", "All Play. Eyes closed. Cover your ears."),
        ("Challenge Die", "Eyes closed. Cover your ears."),
        ("come close", "Cover your ears."),
    ],
)
@pytest.mark.parametrize("by_key", [False, True])
def test_an_early_tell_me_first_gets_what_the_room_has_not_heard(reached, made_up, by_key):
    talk = midway(announcing(20, 3, challenge=Challenge.EYES_CLOSED), reached)
    talk.happen(Pressed("enter"), finish_speaking=False) if by_key else hear(talk, "tell me")
    assert talk.effects[0] == Hush()
    assert before_the_whisper(talk) == made_up


def test_an_announcement_that_was_heard_out_needs_no_making_up():
    assert before_the_whisper(game(20, 3).talk("> tell me")) == ""


def test_what_a_command_cut_off_is_made_up_for_later_and_only_once():
    talk = hear(midway(announcing(7, 3, challenge=Challenge.ONE_LINE)), "game master status")
    assert talk.effects[0] == Hush()
    assert before_the_whisper(talk.happen().talk("> tell me")).startswith("Object. One line.")
    assert before_the_whisper(talk.talk("> tell me")) == ""


def test_with_an_earpiece_nobody_is_told_to_cover_their_ears():
    talk = hear(midway(announcing(7, 3, secrets=Secrets.EARPIECE)), "tell me")
    assert before_the_whisper(talk) == "Object."


def test_with_printed_cards_the_challenge_comes_before_the_beeps():
    talk = announcing(7, 3, challenge=Challenge.OFF_HAND, secrets=Secrets.CARDS)
    hear(midway(talk, "Challenge Die"), "ready")
    assert Challenge.OFF_HAND.value in talk.answer.lower().partition("three beeps")[0]
    assert talk.host.drawing


@pytest.mark.parametrize("first", [[], ["game master status"], ["tell me"]])
def test_repeat_gives_the_whole_announcement(first):
    talk = announcing(20, 3, challenge=Challenge.EYES_CLOSED)
    whole = talk.host.speech.last_said
    midway(talk, "Challenge Die")
    for text in first:
        hear(talk, text).happen()
    assert whole in hear(talk, "game master repeat").answer


@pytest.mark.parametrize(
    ("text", "doubtful"), [("ha ha ha", False), ("pass the crisps", False), ("tell me", True)]
)
def test_chatter_and_doubtful_answers_do_not_stop_it(text, doubtful):
    assert hear(midway(announcing(7, 3)), text, doubtful=doubtful).effects == []


def test_the_wake_word_alone_does_not_stop_it_but_what_follows_does():
    talk = hear(midway(announcing(7, 3)), "game master")
    assert talk.effects == []
    assert hear(talk, "status").effects[0] == Hush()


def test_a_second_no_does_not_answer_the_next_question():
    first = game(7, 3).win_card()
    talk = next_evening(first, unfinished=Unfinished(first.host.game, DECK))
    question = hear(talk, "no").host.question
    assert hear(talk, "no").host.question == question
    assert hear(midway(talk), "no i think not").host.question == question
    assert hear(talk, "no").host.question != question


def test_ready_over_the_whisper_lets_it_finish():
    talk = midway(hear(game(7, 3), "tell me"))
    assert hear(talk, "tell me").effects == []
    assert Hush() not in hear(talk, "ready").effects
    assert talk.host.drawing


def test_after_a_command_over_the_whisper_the_artist_asks_anew():
    talk = hear(midway(hear(game(7, 3), "tell me")), "game master status")
    assert talk.host.stage is Stage.ANNOUNCED
    assert talk.answer.count('say "tell me"') == 1


def test_the_beeps_are_not_lost_to_a_command():
    talk = hear(game(7, 3).talk("> tell me"), "ready")
    assert hear(midway(talk), "game master time left").effects[-1] == Play(Tone.GO)


def test_a_guess_counts_over_its_voice_but_not_before_the_first_beeps():
    talk = midway(hear(game(7, 3).talk("> tell me"), "ready"))
    word = talk.secrets[0].text
    assert hear(talk, word).effects == []
    hear(talk.happen().talk("/wait 5"), "game master time left")
    assert hear(midway(talk), word).effects[:2] == [Hush(), Play(Tone.GOT_IT)]
