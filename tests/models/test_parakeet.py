"""Fetching and converting the large model, with a tiny network of its shape."""

import json
import shutil
from types import SimpleNamespace

import numpy as np
import onnxruntime
import psutil
import pytest

from testbed.virtual_room import wait_until
from tests.models.server import contents
from tests.models.tiny_parakeet import PIECES, published_files, random_numbers
from voice_host.doctor.large_model import diagnosis
from voice_host.errors import HostError
from voice_host.models import catalogue, install, onnx_writer, parakeet
from voice_host.models.background import BackgroundFetch, parakeet_begun, room_for_parakeet
from voice_host.models.progress import Progress
from voice_host.models.store import installed_parakeet

NAME = catalogue.PARAKEET.name
ROUNDING = 0.1  # nats. Each of the 22 quantized products is out by about 1%.
# From ParakeetForCTC in transformers 5.27.1, given the same weights and 43 frames.
REFERENCE = [
    [-1.3352, -2.8296, -2.2980, -1.3968, -1.1086],
    [-1.1956, -2.4274, -2.0759, -1.5964, -1.2689],
    [-1.2415, -2.7592, -2.2660, -1.3141, -1.2899],
    [-1.3187, -2.6792, -2.4034, -1.4886, -1.0561],
    [-1.5844, -2.7035, -2.2159, -1.5233, -0.9140],
    [-1.5484, -3.0224, -2.3351, -1.3452, -0.9638],
]


@pytest.fixture
def fetch(models, server):
    server.offer_parakeet()
    return lambda: install.fetch(catalogue.PARAKEET, models, Progress(print))


@pytest.fixture
def by_hand(tmp_path, server):
    server.offer_parakeet()
    (tmp_path / "downloads").mkdir()
    for name, data in published_files().items():
        (tmp_path / "downloads" / name).write_bytes(data)
    return tmp_path / "downloads"


def reader(folder):
    session = onnxruntime.InferenceSession(folder / parakeet.GRAPH)
    return lambda frames: session.run(
        ["log_probs"], {"features": random_numbers("features", (frames, 80))}
    )[0]


def test_only_the_converted_model_is_kept(fetch, models):
    assert installed_parakeet() is None
    assert fetch() == installed_parakeet() == models / NAME
    assert (contents(models), contents(models / NAME)) == ([NAME], sorted(parakeet.FILES))
    assert json.loads((models / NAME / parakeet.PIECES).read_bytes()) == PIECES


def test_unquantized_it_is_the_reference_network(fetch, monkeypatch):
    monkeypatch.setattr(onnx_writer.OnnxWriter, "quantized_linear", onnx_writer.OnnxWriter.linear)
    np.testing.assert_allclose(reader(fetch())(43), REFERENCE, atol=2e-4)


def test_quantized_it_is_near_it(fetch):
    np.testing.assert_allclose(reader(fetch())(43), REFERENCE, atol=ROUNDING)


def test_a_window_may_have_any_length_up_to_the_longest(fetch):
    read = reader(fetch())
    for frames in [*range(1, 20), round(parakeet.LONGEST_WINDOW * 100)]:
        totals = np.exp(read(frames)).sum(axis=1)
        assert totals.tolist() == pytest.approx([1] * -(-frames // 8), abs=1e-4)


@pytest.mark.parametrize("name", parakeet.FILES)
def test_a_damaged_model_is_not_used_and_the_doctor_says_so(fetch, name):
    file = fetch() / name
    assert diagnosis().text == "The large model is in place."
    for damage in (lambda: file.write_bytes(file.read_bytes()[:-1]), file.unlink):
        damage()
        assert installed_parakeet() is None
        assert diagnosis().failed
        assert name in diagnosis().text


def test_the_variable_names_another_or_switches_it_off(fetch, tmp_path, monkeypatch):
    other = shutil.copytree(fetch(), tmp_path / "other")
    for value, found, failed in [(other, other, False), ("none", None, False), ("x", None, True)]:
        monkeypatch.setenv("VOICE_HOST_LARGE_MODEL", str(value))
        assert (installed_parakeet(), diagnosis().failed) == (found, failed)
        assert not room_for_parakeet()


def test_other_tests_see_no_large_model():
    assert (installed_parakeet(), room_for_parakeet()) == (None, False)


@pytest.mark.parametrize("named", [".", *published_files()])
def test_weights_brought_by_hand_are_converted(models, by_hand, named):
    install.add(by_hand / named)
    np.testing.assert_allclose(reader(installed_parakeet())(43), REFERENCE, atol=ROUNDING)
    assert contents(by_hand) == sorted(published_files())


def test_another_networks_weights_are_refused(models, by_hand):
    (by_hand / "model.safetensors").write_bytes(b"some other network")
    with pytest.raises(HostError, match="is not that of parakeet"):
        install.add(by_hand)
    assert contents(models) == []


def test_a_model_converted_on_another_machine_is_copied(fetch, models, tmp_path):
    install.add(shutil.move(fetch(), tmp_path / "stick"))
    assert installed_parakeet() == models / NAME


def test_a_full_disk_is_found_before_anything_is_asked_for(fetch, server, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=90_000_000))
    with pytest.raises(HostError, match=r"too full .* free 12 MB more"):
        fetch()
    assert server.asked == []
    assert not room_for_parakeet()


@pytest.mark.parametrize(("memory", "room"), [(2e9, False), (3.8e9, True)])
def test_it_is_offered_only_to_a_machine_with_the_memory(models, monkeypatch, memory, room):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=memory))
    assert room_for_parakeet() is room
    assert ("models fetch parakeet" in diagnosis().text) is room
    assert not diagnosis().failed


def test_a_background_fetch_gives_way_stops_at_quit_and_resumes(models, server):
    server.offer_parakeet()
    server.script = ["stall"]
    others = set(psutil.Process().children())
    with BackgroundFetch() as fetch:
        wait_until(parakeet_begun)
        (worker,) = set(psutil.Process().children()) - others
        assert worker.nice() == min(19, psutil.Process().nice() + 10)
        assert fetch.poll() is None
    worker.wait(60)
    kept = install.downloaded(catalogue.PARAKEET, models)
    assert "partly downloaded" in diagnosis().text
    with BackgroundFetch() as fetch:
        wait_until(fetch.poll)
        assert fetch.poll() == installed_parakeet() == models / NAME
    assert server.starts == [0, kept, 0]
    assert contents(models) == [NAME]


def test_a_background_failure_can_be_spoken(models, server):
    server.offer_parakeet("forbidden")
    with BackgroundFetch() as fetch, pytest.raises(HostError) as failure:
        wait_until(fetch.poll)
    assert str(failure.value) == (
        "The large model could not be downloaded because its server answered with error 403, "
        "Forbidden."
    )


def test_a_background_worker_that_dies_is_a_failure(models, server):
    server.offer_parakeet("silent")
    others = set(psutil.Process().children())
    with BackgroundFetch() as fetch:
        (set(psutil.Process().children()) - others).pop().kill()
        with pytest.raises(HostError, match="stopped before its end"):
            wait_until(fetch.poll)
