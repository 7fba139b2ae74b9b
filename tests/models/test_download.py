import errno
import os
import random
import re
import socket
import ssl
import subprocess
import threading
import time
from contextlib import suppress
from dataclasses import replace

import filelock
import huggingface_hub
import pytest
from click.testing import CliRunner

from tests.models.server import Server, contents, zipped
from voice_host.cli.models import fetch_model
from voice_host.errors import HostError
from voice_host.models import catalogue, download, install
from voice_host.models.progress import Progress
from voice_host.models.store import find_vosk, installed_piper_voices, installed_vosk

NOT_A_MODEL = zipped({"holiday/beach.jpg": b"sand" * 100_000})


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(download, "SECONDS_TO_ANSWER", 2.0)
    monkeypatch.setattr(download, "SECONDS_FOR_STRIDE", 2.0)


@pytest.fixture
def no_pauses(monkeypatch):
    """Between the library's tries, and it calls a second of silence a stall."""
    monkeypatch.setattr(time, "sleep", lambda _: None)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_DOWNLOAD_TIMEOUT", 1)


@pytest.fixture
def fetched(server, tmp_path):
    """Downloads 2 MB, and gives whether they are right."""
    data = random.Random(1).randbytes(2_000_000)
    server.offer_vosk(data)

    def fetched(address=None, hurry=False):
        wanted = catalogue.VOSK.downloads[0]
        wanted = replace(wanted, addresses=(address,)) if address else wanted
        download.download(wanted, tmp_path / "file", lambda size: None, hurry)
        return (tmp_path / "file").read_bytes() == data

    huggingface_hub.close_session()  # which holds the proxies
    yield fetched
    huggingface_hub.close_session()


def only_line_of_failure(models, kept=False):
    lines = []
    assert find_vosk(None, lines.append) is None
    assert contents(models) == [f"{catalogue.VOSK.name}.partial"] * kept
    [line] = [line for line in lines if not re.match(r"Downloading |\d+ percent", line)]
    assert "PocketSphinx" in line
    return line


def test_the_first_run_downloads_the_model_with_a_few_lines(models, server, vosk_zip):
    server.offer_vosk(vosk_zip)
    lines = []
    folder = find_vosk(None, lines.append)
    assert folder == models / catalogue.VOSK.name == installed_vosk(None)
    assert contents(models) == [folder.name]
    assert lines[0].startswith("Downloading vosk.zip, ")
    assert lines[1:] == ["25 percent.", "50 percent.", "75 percent.", f"Installed {folder.name}."]


@pytest.mark.parametrize("first", ["missing", "corrupt", "silent", "stall", "trickle"])
def test_the_second_address_makes_up_for_the_first(models, server, vosk_zip, impatient, first):
    server.offer_vosk(vosk_zip, first, "whole")
    assert find_vosk(None, print) == models / catalogue.VOSK.name


@pytest.mark.parametrize(
    ("behaviour", "cause"),
    [
        ("missing", "error 404"),
        ("forbidden", "error 403, Forbidden"),
        ("corrupt", "checksum"),
        ("sign-in", "checksum"),
        ("endless", "checksum"),
        ("whole", "holds no Vosk model"),
    ],
)
def test_a_bad_download_leaves_nothing_and_names_the_remedy(models, server, behaviour, cause):
    server.offer_vosk(NOT_A_MODEL, behaviour, behaviour)
    line = only_line_of_failure(models)
    assert cause in line
    assert "by hand and run: voice-host models add" in line


@pytest.mark.parametrize("behaviour", ["silent", "stall"])
def test_a_server_that_hangs_is_given_up(models, server, impatient, behaviour):
    server.offer_vosk(NOT_A_MODEL, behaviour, behaviour)
    assert "not answering" in only_line_of_failure(models, kept=behaviour == "stall")


def test_so_is_one_that_trickles(models, server, impatient):
    server.offer_vosk(bytes(9_000_000), "trickle", "trickle")
    assert "too slow" in only_line_of_failure(models, kept=True)


def test_a_name_lookup_that_hangs_is_given_up(models, impatient, monkeypatch):
    over = threading.Event()

    def hang(*args):
        over.wait()
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", hang)
    try:
        assert "not answering" in only_line_of_failure(models)
    finally:
        over.set()


def test_no_network_is_found_without_a_pause(models, server, monkeypatch):
    monkeypatch.setattr(time, "sleep", None)
    server.shutdown()
    server.server_close()
    assert "cannot be reached" in only_line_of_failure(models)


def test_a_server_that_stalls_resets_and_comes_back(server, fetched, no_pauses):
    server.script = ["stall", "reset", "cut", "busy"]
    assert fetched()
    assert len(server.starts) == 5
    assert 0 == server.starts[0] < server.starts[1] <= server.starts[2] < server.starts[4]


def test_any_run_of_troubles_ends_with_the_right_file(server, fetched, no_pauses, tmp_path):
    chance = random.Random(2)
    for _ in range(10):
        server.script = chance.choices(["reset", "cut", "busy", "no-ranges"], k=4)
        for _ in range(4):  # a refusal ends a fetch, and the user runs it again
            with suppress(download.DownloadFailed):
                fetched()
        assert fetched()
        (tmp_path / "file").unlink()


def test_a_network_that_drops_for_longer_than_the_library_waits(
    server, fetched, no_pauses, monkeypatch
):
    look_up, failures = socket.getaddrinfo, list(range(12))

    def dropping(*args):
        if server.asked and failures:
            raise socket.gaierror(failures.pop())
        return look_up(*args)

    monkeypatch.setattr(socket, "getaddrinfo", dropping)
    server.script = ["cut"]
    assert fetched()
    assert failures == []


def test_a_host_whose_first_ip_address_is_dead(server, fetched, monkeypatch):
    """A socket whose queue is full drops connections unanswered, as broken IPv6 does."""
    dead = socket.create_server(("127.0.0.1", 0), backlog=0)
    with dead, socket.create_connection(dead.getsockname()):
        places = [dead.getsockname(), server.server_address]
        found = [(socket.AF_INET, socket.SOCK_STREAM, 0, "", place) for place in places]
        monkeypatch.setattr(socket, "getaddrinfo", lambda *_: found)
        assert fetched(hurry=True)


def test_an_untrusted_certificate_is_named(fetched, tmp_path, monkeypatch):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key -out cert"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    with Server(monkeypatch) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.handle_request, daemon=True).start()
        with pytest.raises(download.DownloadFailed, match="certificate is not trusted"):
            fetched(f"https://127.0.0.1:{server.server_port}/whole/vosk.zip")


@pytest.mark.parametrize(
    ("proxy", "cause"),
    [
        ("http://127.0.0.1:{open}", r"the proxy refused it \(407"),
        ("http://127.0.0.1:{closed}", "the proxy cannot be reached"),
        ("socks5://127.0.0.1:{closed}", "the proxy"),
        ("socks://127.0.0.1:{closed}", "the proxy that is set is of a kind"),
    ],
)
def test_a_proxy_is_named(server, fetched, monkeypatch, proxy, cause):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        ports = {"open": server.server_port, "closed": closed.getsockname()[1]}
        monkeypatch.setenv("https_proxy", proxy.format(**ports))
        monkeypatch.setenv("no_proxy", "")
        with pytest.raises(download.DownloadFailed, match=cause):
            fetched(f"https://127.0.0.1:{server.server_port}/whole/vosk.zip")


def test_a_disk_that_fills_meanwhile_is_named(models, server, monkeypatch):
    def fill(*args, **kwargs):
        raise OSError(errno.ENOSPC, "No space left on device")

    server.offer_vosk(NOT_A_MODEL)
    monkeypatch.setattr(download, "http_get", fill)
    assert "No space left on device" in only_line_of_failure(models)


def test_a_mirror_of_the_hub_is_used(server, fetched, monkeypatch):
    monkeypatch.setattr(download, "HUB", "http://127.0.0.1/hub")
    mirror = f"http://127.0.0.1:{server.server_port}"
    monkeypatch.setattr(huggingface_hub.constants, "ENDPOINT", mirror)
    assert fetched("http://127.0.0.1/hub/whole/vosk.zip")


def test_after_ctrl_c_the_next_fetch_resumes(models, server, vosk_zip):
    def interrupt(line):
        raise KeyboardInterrupt

    server.offer_vosk(vosk_zip)
    server.script = ["stall"]
    with pytest.raises(KeyboardInterrupt):
        find_vosk(None, interrupt)
    assert installed_vosk(None) is None
    kept, lines = install.downloaded(catalogue.VOSK, models), []
    assert find_vosk(None, lines.append)
    assert server.starts == [0, kept]
    assert re.fullmatch(r"Downloading vosk.zip, \d+ MB(, from \d+ percent)?\.", lines[0])
    assert contents(models) == [catalogue.VOSK.name]


def test_a_large_download_is_told_in_tenths_from_where_it_was(tmp_path):
    lines = []
    (tmp_path / "file").write_bytes(b"")
    os.truncate(tmp_path / "file", 650_000_000)  # sparse
    wanted = catalogue.Download(("weights",), 1_000_000_000, "")
    reached = Progress(lines.append).of(wanted, tmp_path / "file")
    for size in range(650_000_000, wanted.size + 1, 1_000_000):
        reached(size)
    first = "Downloading weights, 1,000 MB, from 65 percent."
    assert lines == [first, "70 percent.", "80 percent.", "90 percent."]


def fetch_voice(name):
    CliRunner().invoke(fetch_model, [name], catch_exceptions=False)
    return installed_piper_voices()[name]


def test_what_a_killed_host_left_is_cleared(models, server):
    (models / ".tiny.unfinished/unpacked").mkdir(parents=True)
    (models / ".tiny.unfinished/unpacked/file").write_bytes(b"half")
    server.offer_voice()
    fetch_voice("tiny")
    assert contents(models) == ["tiny"]


def test_two_hosts_do_not_download_one_model_at_once(models, server):
    server.offer_voice()
    with filelock.FileLock(models / f".{catalogue.VOSK.name}.lock"):
        assert "Another voice-host" in only_line_of_failure(models)
        assert fetch_voice("tiny").is_file()


def test_a_models_folder_that_cannot_be_made(models):
    models.write_text("a file is in the way")
    assert "could not be changed" in only_line_of_failure(models)


def test_a_voice_comes_with_its_settings_or_not_at_all(models, server):
    server.offer_voice("missing")
    with pytest.raises(HostError, match="tiny could not be downloaded"):
        fetch_voice("tiny")
    assert contents(models) == ["tiny.partial"]
    server.offer_voice("whole")
    voice = fetch_voice("tiny")
    assert voice.with_suffix(".onnx.json").is_file()
    assert installed_piper_voices() == {"tiny": voice}


def test_a_damaged_voice_is_fetched_again(models, server):
    server.offer_voice()
    fetch_voice("tiny").write_bytes(b"wei")
    assert installed_piper_voices() == {}
    assert fetch_voice("tiny").read_bytes() == server.files["tiny.onnx"]


def test_an_unknown_voice_names_the_choices(models):
    with pytest.raises(HostError, match=r"choose from .*tiny"):
        fetch_voice("../other")


def test_a_voice_is_downloaded_only_once(models, server):
    server.offer_voice()
    assert fetch_voice("tiny") == fetch_voice("tiny")
    assert server.asked == ["/whole/tiny.onnx", "/whole/tiny.onnx.json"]
