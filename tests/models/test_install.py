import random
import zipfile

import pytest

from tests.models.server import contents, zipped
from voice_host.errors import HostError
from voice_host.models import catalogue, install
from voice_host.models.store import installed_piper_voices, installed_vosk

VOICE = {"tiny.onnx": b"weights" * 100, "tiny.onnx.json": b"{}"}


@pytest.fixture
def archive(tmp_path):
    return tmp_path / "brought.zip"


@pytest.mark.parametrize("name", ["../../../out", "a/../../../../out", "..\\..\\..\\out", "{}/out"])
def test_a_zip_cannot_write_outside_its_folder(models, archive, tmp_path, name):
    archive.write_bytes(zipped({**VOICE, name.format(tmp_path): b"escaped"}))
    with pytest.raises(HostError, match="outside its own folder"):
        install.add(archive)
    assert list(tmp_path.rglob("*out")) == contents(models) == []


def test_a_link_in_a_zip_is_not_followed(models, archive, tmp_path):
    link = zipfile.ZipInfo("link")
    link.external_attr = 0o120777 << 16
    archive.write_bytes(zipped({link: str(tmp_path), "link/out": b"escaped"}))
    with pytest.raises(HostError, match="damaged"):
        install.add(archive)
    assert list(tmp_path.rglob("out")) == contents(models) == []


def test_a_zip_past_the_limit_is_not_unpacked(models, archive):
    archive.write_bytes(zipped({str(number): b"" for number in range(install.MAX_FILES + 1)}))
    with pytest.raises(HostError, match="more than 1 GB or 1,000 files"):
        install.add(archive)


def test_a_zip_damaged_anywhere_is_installed_whole_or_refused(models, archive):
    chance, whole, refused = random.Random(1), zipped(VOICE), 0
    for _ in range(300):
        data = bytearray(whole)
        data[chance.choice([*range(40), *range(-220, 0)])] = chance.randrange(256)
        archive.write_bytes(data)
        try:
            install.add(archive)
        except HostError:
            refused += 1
        else:
            assert installed_piper_voices()["tiny"].read_bytes() == VOICE["tiny.onnx"]
            install.remove(catalogue.PIPER_VOICES[0])
        assert contents(models) == []
    assert refused > 50


def test_a_bad_model_does_not_replace_a_good_one(models, archive, vosk_folder):
    install.add(vosk_folder)
    archive.write_bytes(zipped({"model/am/final.mdl": b"only this"}))
    with pytest.raises(HostError, match="missing"):
        install.add(archive)
    assert installed_vosk(None) == models / catalogue.VOSK.name


def test_the_installed_folder_can_be_added_over_itself(models, vosk_folder):
    install.add(vosk_folder)
    install.add(models / catalogue.VOSK.name)
    assert installed_vosk(None) == models / catalogue.VOSK.name


@pytest.mark.parametrize("named", [".", "tiny.onnx", "tiny.onnx.json"])
def test_only_a_voices_own_files_are_copied(models, tmp_path, named):
    downloads = tmp_path / "downloads"
    downloads.mkdir()
    for name, data in {**VOICE, "tax return.pdf": b"private"}.items():
        (downloads / name).write_bytes(data)
    install.add(downloads / named)
    assert contents(models / "tiny") == sorted(VOICE)
    assert len(contents(downloads)) == 3


def test_a_voice_without_its_settings_is_refused(models, tmp_path):
    (tmp_path / "tiny.onnx").write_bytes(VOICE["tiny.onnx"])
    with pytest.raises(HostError, match="needs both"):
        install.add(tmp_path / "tiny.onnx")
