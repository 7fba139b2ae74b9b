"""The real listener in its worker process, which is stopped, killed and flooded."""

import pytest

from testbed.party import blocks_of, script, silence
from testbed.virtual_room import children, wait_until
from tests.hearing.test_guesses import minute
from voice_host.audio_format import HEARING_RATE
from voice_host.deck.word import Hearable, Word
from voice_host.dialogue.events import Expected
from voice_host.errors import HostError
from voice_host.language.intent import Context
from voice_host.runtime.listener_process import BATCH, MOST_BEHIND, ListenerProcess

NOTHING = silence(0)


@pytest.fixture
def listener(vosk_folder):
    with ListenerProcess(vosk_folder) as listener:
        yield listener


def worker():
    wait_until(lambda: children("runtime.hearing_worker"))
    return children("runtime.hearing_worker")[0]


def caught_up(listener, sound=NOTHING):
    heard = [one for block in blocks_of(sound, 1600) for one in listener.hear(block)]
    wait_until(lambda: heard.extend(listener.hear(NOTHING)) or not listener.behind)
    return heard


def test_it_reports_guesses_and_sentences_with_their_meaning(listener):
    listener.expect(minute("umbrella"))
    guess, command = caught_up(listener, script(0.5, "umbrella", 1, "game master pause", 1.5))
    assert (guess.text, guess.meant.intent) == ("umbrella", None)
    assert command.meant.intent.name == "pause"
    assert listener.hearable(Word("umbrella")) is Hearable.SURE


def test_a_still_room_lets_the_worker_rest_and_the_clock_run_and_a_word_ends_that(listener):
    listener.expect(minute("umbrella"))
    caught_up(listener, silence(5))
    caught_up(listener, silence(BATCH))
    worker().suspend()
    before = listener.heard_up_to
    listener.hear(silence(0.1))
    assert (listener.behind, listener.heard_up_to) == (0, pytest.approx(before + 0.1))
    worker().resume()
    [heard] = caught_up(listener, script(0.2, "umbrella", 0.6))
    assert (heard.text, heard.end > before + 0.1) == ("umbrella", True)


def test_a_stalled_worker_holds_nothing_up_and_then_hears_only_the_newest_sound(listener):
    listener.expect(minute("umbrella", "helicopter"))
    caught_up(listener, silence(1))
    worker().suspend()
    sound = script(1, "umbrella", MOST_BEHIND, "helicopter", 1.5)
    assert not any(map(listener.hear, blocks_of(sound)))
    assert listener.heard_up_to <= 1
    worker().resume()
    [heard] = caught_up(listener)
    assert heard.text == "helicopter"
    assert heard.end == pytest.approx(1 + len(sound) / HEARING_RATE - 1.5, abs=0.2)


def test_a_worker_that_dies_is_started_again_with_the_same_secret_and_clock(listener, capsys):
    listener.expect(minute("umbrella"))
    for before in (5, 15):
        caught_up(listener, silence(5))
        worker().kill()
        sound = script(1, "umbrella", 5)[: 5 * HEARING_RATE]
        [heard] = caught_up(listener, sound)
        assert (heard.text, heard.start) == ("umbrella", pytest.approx(before + 1, abs=0.2))
        assert "started again" in capsys.readouterr().err


def test_a_worker_that_never_works_is_given_up_with_a_remedy(listener):
    def kill_and_listen():
        # There may be none: only `hear` notices a death and starts the next.
        for process in children("runtime.hearing_worker"):
            process.kill()
        listener.hear(silence(0.1))

    with pytest.raises(HostError, match="voice-host doctor"):
        wait_until(kill_and_listen)


def test_a_folder_that_is_no_model_is_refused(tmp_path):
    with ListenerProcess(tmp_path) as listener, pytest.raises(HostError, match="cannot be loaded"):
        listener.knows("umbrella")


def test_a_sentence_means_what_it_would_after_a_key_has_moved_the_game_on(listener):
    listener.expect(Expected(context=Context(answers=("ready",))))
    caught_up(listener, script(1, "ready", 0.2))
    worker().suspend()
    listener.hear(silence(1.5))
    listener.expect(Expected(context=Context(answers=("yes", "no"))))
    worker().resume()
    assert [(heard.text, heard.meant.intent) for heard in caught_up(listener)] == [("ready", None)]


def test_a_large_model_that_cannot_be_loaded_is_told_of_once_and_vosk_goes_on(listener, tmp_path):
    listener.use_large_model(tmp_path)
    listener.expect(minute("umbrella"))
    assert [heard.text for heard in caught_up(listener, script(1, "umbrella", 1))] == ["umbrella"]
    [notice] = listener.notices
    assert "models fetch parakeet" in notice
