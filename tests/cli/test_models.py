import pytest
from click.testing import CliRunner

from tests.models.server import contents, models, server, vosk_zip
from voice_host.cli.models import command
from voice_host.errors import HostError

__all__ = ["models", "server", "vosk_zip"]

VOSK = "vosk-model-small-en-us-0.15"


def run(*arguments):
    result = CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0
    return result.output


def test_list_fetch_and_remove(models, server, vosk_zip):
    server.offer_vosk(vosk_zip)
    assert f"{VOSK}: not installed" in run()
    assert f"Installed {VOSK}." in run("fetch")
    assert f"{VOSK}: installed" in run("list")
    assert "already installed" in run("fetch", "vosk")
    assert len(server.asked) == 1
    assert run("remove", "vosk") == f"Removed {VOSK}.\n"
    assert contents(models) == []


def test_a_damaged_model_is_named_and_fetch_mends_it(models, server, vosk_zip):
    server.offer_vosk(vosk_zip)
    run("fetch")
    (models / VOSK / "graph/Gr.fst").unlink()
    assert f"{VOSK}: damaged" in run()
    run("fetch")
    assert f"{VOSK}: installed" in run()


def test_an_unfinished_download_is_listed_and_can_be_removed(models, server):
    server.offer_voice("missing")
    with pytest.raises(HostError):
        run("fetch", "tiny")
    assert "tiny: 98 percent downloaded" in run()
    run("remove", "tiny")
    assert contents(models) == []


def test_the_large_model_is_fetched_and_removed(models, server):
    server.offer_parakeet()
    assert run("fetch", "parakeet").endswith("Installed parakeet-ctc-0.6b.\n")
    assert "parakeet-ctc-0.6b: installed" in run()
    run("remove", "parakeet")
    assert contents(models) == []


def test_a_zip_brought_by_hand(models, server, vosk_zip, tmp_path):
    (tmp_path / "model (1).zip").write_bytes(vosk_zip)
    assert run("add", tmp_path / "model (1).zip") == f"Installed as {VOSK}.\n"
    assert f"{VOSK}: installed" in run()
    assert server.asked == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["remove", "vosk"], "is not installed"),
        (["remove", ".."], "does not name one model"),
        (["remove", ""], "does not name one model"),
        (["fetch"], "error 404"),
        (["add", "nowhere.zip"], "no such file"),
        (["add", __file__], "not a zip"),
    ],
)
def test_failures_are_sentences(models, arguments, cause):
    with pytest.raises(HostError, match=cause):
        run(*arguments)
