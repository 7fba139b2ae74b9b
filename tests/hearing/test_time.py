"""The audio's own clock, and what the listener does and keeps as it runs."""

import gc
import tracemalloc
from types import SimpleNamespace

import numpy as np
import pytest

from testbed.party import at_a_party, at_level, blocks_of, say, script, texts
from voice_host.audio_format import HEARING_RATE
from voice_host.deck.word import Word
from voice_host.dialogue.events import Expected
from voice_host.errors import HostError
from voice_host.hearing.game_listener import GameListener
from voice_host.hearing.listener import open_listener
from voice_host.language.intent import Context

MINUTE = Expected((Word("helicopter"),), context=Context(commands=("pause",)))


def a_round():
    return at_a_party(script(1, "helicopter", 1, "game master pause", 1, "window", 1), above=20)


def test_how_the_sound_is_cut_changes_nothing(vosk):
    sound, results = a_round(), []
    cuts = np.sort(np.random.default_rng(1).integers(len(sound), size=200))
    for blocks in ([sound], blocks_of(sound, 333), np.split(sound, cuts)):
        listener = GameListener(vosk)
        listener.expect(MINUTE)
        results.append([heard for block in blocks for heard in listener.hear(block)])
    assert [heard.text for heard in results[0]] == ["helicopter", "game master pause"]
    assert results[0] == results[1] == results[2]


def test_heard_up_to_is_a_promise_and_trails_by_little(listener):
    listener.expect(MINUTE)
    reported = 0
    for number, block in enumerate(blocks_of(a_round()), 1):
        promised = listener.heard_up_to
        for heard in listener.hear(block):
            assert heard.end > promised
            reported += 1
        assert promised <= listener.heard_up_to <= number * 0.05
        assert number * 0.05 - listener.heard_up_to < 1
    assert reported == 2


def test_times_count_what_was_skipped(either):
    either.expect(MINUTE)
    either.hear(script(0.55))
    either.skip(100 * HEARING_RATE)
    assert either.heard_up_to == pytest.approx(100.55)
    [heard] = either.hear(script(1, "helicopter", 1))
    assert heard.start == pytest.approx(101.55, abs=0.15)
    assert heard.end == pytest.approx(101.55 + len(say("helicopter")) / HEARING_RATE, abs=0.2)


def test_nothing_joins_across_a_gap(listener):
    listener.expect(Expected(secrets=(Word("polar bear"),)))
    heard = texts(listener, script(0.5, "polar"))
    listener.skip(800)
    assert heard + texts(listener, script("bear", 1.5)) == []


def test_a_new_expectation_neither_repeats_nor_digs_up(listener):
    listener.expect(Expected(context=Context(answers=("ready",))))
    assert texts(listener, script(0.5, "penguins", 1, "ready", 0.8)) == ["ready"]
    listener.expect(Expected(context=Context(answers=("ready", "team"), teams=("Penguins",))))
    assert texts(listener, script(2)) == []


def test_a_quiet_room_wakes_no_recognizer_and_takes_no_memory(vosk):
    def never(vocabulary):
        raise AssertionError("The spotter was woken.")

    listener = GameListener(
        SimpleNamespace(most_decoys=3000, knows=vosk.knows, reader=vosk.reader, spotter=never)
    )
    fan = at_level(np.random.default_rng(0).normal(size=30 * HEARING_RATE), -30)
    tracemalloc.start()
    held = []
    for _ in range(4):
        listener.hear(fan)
        gc.collect()
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[-1] - held[0] < 20_000


def test_a_folder_that_is_no_model_is_refused(tmp_path):
    with pytest.raises(HostError, match="cannot be loaded"):
        open_listener(tmp_path)
