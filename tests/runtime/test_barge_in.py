"""The live frontend, the real listener and the dialogue, in simulated rooms with echo."""

import numpy as np
import pytest
import soxr

from testbed.echo_rooms import ECHO_LEVEL, Acoustics, EchoPath, Room, level
from testbed.echo_table import Moment, Table
from testbed.live_host import player_says
from tests.conversation import game
from voice_host.audio_format import HEARING_RATE, SPEAKING_RATE
from voice_host.dialogue.events import Play, Say, Wait, Whisper
from voice_host.hearing.listener import open_listener
from voice_host.narration import trouble
from voice_host.narration.cards import PRACTICE_CLOCK
from voice_host.narration.secrets import Secret
from voice_host.narration.tones import Tone
from voice_host.runtime.own_speech import OwnSpeech
from voice_host.runtime.speech_output import Sound
from voice_host.speaking.voice import Voice

SPEECH = Say(PRACTICE_CLOCK)


@pytest.fixture(scope="module")
def table(vosk_folder):
    with Voice("American") as voice:

        def table(*, barge_in=True, **acoustics):
            room = Room(EchoPath(Acoustics(**acoustics)))
            return Table(room, voice, open_listener(vosk_folder), barge_in=barge_in)

        yield table


def saying(talk, *effects):
    talk.host.speech.speaking = True
    return Moment(talk.host, effects)


def say(table, text, *, after):
    """As loud as the host's echo."""
    sound = soxr.resample(player_says(text), SPEAKING_RATE, HEARING_RATE)
    table.room.say(np.pad(sound * ECHO_LEVEL / level(sound), (round(after * HEARING_RATE), 0)))


def test_a_command_and_an_answer_stop_it_and_its_own_words_never_do(table):
    table, talk = table(delay=0.3, drift=150), game(7, 3)
    own_words = Say("Tell me. Game master, status. Tell me.")
    assert table.go_through(saying(talk, own_words, own_words)) is None
    assert table.room.dropped_voice_at == []
    for text, intent in (("game master, status", "status"), ("tell me", "tell_me")):
        say(table, text, after=2)
        assert table.go_through(saying(talk, SPEECH), then=0).intent.name == intent
    table.room.later(0.8, EchoPath.move)
    assert table.go_through(saying(talk, own_words)) is None


@pytest.mark.parametrize("upset", [EchoPath.move, lambda path: path.stall(0.12)])
def test_a_command_is_not_lost_when_the_echo_changes_under_it(table, upset):
    table = table()
    say(table, "game master, status", after=5)
    table.room.later(5.5, upset)
    reaction = table.go_through(saying(game(7, 3), SPEECH), then=0)
    assert reaction.intent.name == "status"
    assert reaction.heard.doubtful


def test_a_guess_over_a_tone_wins_and_the_hosts_whisper_does_not(table):
    table, talk = table(), game(7, 3).start_drawing()
    word = talk.secrets[0].text
    table.room.later(7, lambda path: path.turn_up(20))
    assert table.go_through(saying(talk, SPEECH, *[Whisper(Secret(word))] * 3)) is None
    table.room.path.turn_up(-20)
    say(table, word, after=1)
    reaction = table.go_through(Moment(talk.host, (Wait(1), Play(Tone.TIME_UP))), then=4)
    assert reaction.heard.text == word


def test_with_a_clipping_speaker_it_takes_turns_and_says_so_once(table):
    table, talk = table(distortion=0.5, delay=0.5), game(7, 3)
    say(table, "game master, status", after=5)
    assert table.go_through(saying(talk, *[SPEECH] * 3, Say("Tell me."))) is None
    assert table.notices == [trouble.TOO_MUCH_ECHO]
    say(table, "tell me", after=2.5)
    assert table.go_through(saying(talk, Say("Go on.")), then=4).intent.name == "tell_me"


@pytest.mark.parametrize(("seconds", "taken"), [(7, True), (14, False)])
def test_after_a_stall_it_catches_up_on_all_but_the_oldest_of_its_speech(table, seconds, taken):
    table = table()
    blocks, read = iter([1] * 10 + [10 * seconds]), table.room.read
    table.room.read = lambda timeout: np.concatenate(
        [read(timeout) for _ in range(next(blocks, 1))]
    )
    say(table, "tell me", after=5)
    assert bool(table.go_through(saying(game(7, 3), SPEECH), then=0)) == taken


def test_with_interruptions_off_it_takes_turns(table):
    table = table(barge_in=False, delay=0.5)
    say(table, "game master, status", after=5)
    assert table.go_through(saying(game(7, 3), SPEECH, Say("Tell me."))) is None
    assert table.notices == []


@pytest.mark.parametrize(
    ("text", "start", "own"),
    [("tell me", 5.5, True), ("tell me", 1, False), ("tell me", 6.1, False), ("ready", 5.5, False)],
)
def test_its_own_words_are_known_by_their_time(text, start, own):
    speech = OwnSpeech()
    sentence = Say('Everyone else, cover your ears, and next artist, come close and say "tell me".')
    speech.add(Sound(sentence, None, lead_in=0.5, seconds=5.5), now=0)
    assert speech.said(text, start, start + 0.5) == own
