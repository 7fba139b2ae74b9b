"""The large model from its offer to its use, with a tiny network of its shape."""

from contextlib import ExitStack

import pytest
from click.testing import CliRunner

from testbed.party import silence
from testbed.virtual_room import wait_until
from tests.runtime.test_listener_process import caught_up
from voice_host.cli import deck
from voice_host.deck.word import Hearable, Word
from voice_host.hearing.listener import open_listener
from voice_host.models import catalogue, install
from voice_host.models.progress import Progress
from voice_host.models.store import installed_parakeet
from voice_host.narration import trouble
from voice_host.runtime import hearing_worker, large_model
from voice_host.runtime.listener_process import ListenerProcess

NO_DICTIONARY_HAS_IT = Word("Xzygorp")


@pytest.fixture
def fetching(models, server, vosk_folder):
    def begin(*script):
        server.offer_parakeet(*script)
        listener = stack.enter_context(ListenerProcess(vosk_folder))
        model = large_model.LargeModel(listener, stack)
        model.fetch()
        return listener, model

    with ExitStack() as stack:
        yield begin


def test_it_comes_into_use_between_cards_and_is_not_offered_again(fetching, vosk_folder, tmp_path):
    (file := tmp_path / "words.txt").write_text(NO_DICTIONARY_HAS_IT.text)

    def checked():
        return CliRunner().invoke(deck.check, [str(file), "--model", str(vosk_folder)]).output

    assert "Cannot be heard: Xzygorp" in checked()
    listener, model = fetching()

    def in_use(*, between_cards):
        assert list(model.notices(between_cards=between_cards)) == []
        caught_up(listener, silence(0.1))
        return listener.hearable(NO_DICTIONARY_HAS_IT) is not Hearable.UNHEARABLE

    wait_until(installed_parakeet)
    assert not in_use(between_cards=False)
    wait_until(lambda: in_use(between_cards=True))
    assert large_model.megabytes_to_offer() is None
    assert "May be missed: Xzygorp" in checked()


def test_a_failed_download_is_told_of_once(fetching):
    _, model = fetching("forbidden")
    notices = []
    wait_until(lambda: notices.extend(model.notices(between_cards=True)) or notices)
    assert "we play on without it" in notices[0]
    assert list(model.notices(between_cards=True)) == []


@pytest.mark.parametrize(("least", "offered"), [(1, 2436), (1e18, None)])
def test_it_is_offered_only_to_a_machine_that_is_fast_enough(models, monkeypatch, least, offered):
    monkeypatch.setattr(large_model, "LEAST_SPEED", least)
    assert large_model.megabytes_to_offer() == offered


def test_a_machine_that_reads_too_slowly_goes_without_it(models, server, vosk_folder, monkeypatch):
    server.offer_parakeet()
    folder = install.fetch(catalogue.PARAKEET, models, Progress(print))
    monkeypatch.setattr(hearing_worker, "SLOWEST_READING", -1)
    listener = open_listener(vosk_folder)
    assert hearing_worker.take_into_use(listener, folder) == trouble.LARGE_MODEL_TOO_SLOW
    assert listener.large is None
