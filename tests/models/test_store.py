import shutil
from pathlib import Path

import pytest

from voice_host.errors import HostError
from voice_host.models import catalogue, checks
from voice_host.models.store import find_vosk, installed_vosk


@pytest.fixture
def copy(vosk_folder, tmp_path):
    yield shutil.copytree(vosk_folder, tmp_path / "downloads" / "unzipped" / "model")
    shutil.rmtree(tmp_path / "downloads")


def test_the_flag_beats_the_variable_which_beats_the_installed(
    models, copy, vosk_folder, monkeypatch
):
    assert installed_vosk(None) is None
    installed = shutil.copytree(vosk_folder, models / catalogue.VOSK.name)
    assert installed_vosk(None) == installed
    monkeypatch.setenv("VOICE_HOST_MODEL", str(vosk_folder))
    assert installed_vosk(None) == vosk_folder
    assert installed_vosk(copy) == copy


def test_the_folder_around_a_model_will_do(copy):
    assert installed_vosk(copy.parent) == installed_vosk(copy.parent.parent) == copy


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nowhere", "there is no such folder"),
        ("x" * 300, "cannot be read"),
        (".", "holds no Vosk model"),
        ("model.zip", "voice-host models add"),
    ],
    ids=["missing", "long name", "empty", "zip"],
)
def test_a_wrong_folder_gets_a_sentence_and_no_download(models, server, tmp_path, name, cause):
    with pytest.raises(HostError, match=cause):
        find_vosk(tmp_path / name, print)
    assert server.asked == []


def test_the_sentence_says_when_the_variable_is_at_fault(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_MODEL", str(tmp_path))
    with pytest.raises(HostError, match="set VOICE_HOST_MODEL"):
        installed_vosk(None)


@pytest.mark.parametrize("name", [*checks.VOSK_FILES, "ivector/final.ie"])
def test_a_missing_file(copy, name):
    (copy / name).unlink()
    with pytest.raises(HostError, match="missing"):
        installed_vosk(copy)


# Vosk itself meets these with an exception, a segmentation fault, an abort and silence.
@pytest.mark.parametrize(
    "name", ["am/final.mdl", "graph/HCLr.fst", "ivector/splice.conf", "graph/disambig_tid.int"]
)
def test_a_file_that_is_cut_off(copy, name):
    data = (copy / name).read_bytes()
    (copy / name).write_bytes(data[: len(data) // 2])
    with pytest.raises(HostError, match="cut off"):
        installed_vosk(copy)


def test_a_file_of_the_right_size_that_was_never_filled(copy):
    graph = copy / "graph/HCLr.fst"
    graph.write_bytes(bytes(graph.stat().st_size))
    with pytest.raises(HostError, match="damaged"):
        installed_vosk(copy)


def test_a_large_model_is_told_apart(copy):
    (copy / "graph/HCLr.fst").rename(copy / "graph/HCLG.fst")
    with pytest.raises(HostError, match="large models"):
        installed_vosk(copy)


def test_a_sound_model_that_is_not_the_known_one_passes_its_trial(copy):
    with (copy / "conf/mfcc.conf").open("a") as settings:
        settings.write("--dither=0\n")
    assert installed_vosk(copy) == copy


def test_the_known_model_needs_no_trial(vosk_folder, monkeypatch):
    monkeypatch.setattr(checks, "TRIAL", "raise SystemExit(1)")
    assert installed_vosk(vosk_folder) == vosk_folder


def test_every_model_is_credited():
    credits = (Path(__file__).parents[2] / "models/README.md").read_text(encoding="utf-8")
    assert [model.name for model in catalogue.MODELS if model.name not in credits] == []
