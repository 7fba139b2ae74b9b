"""A download server on loopback, which can fail in the ways that real ones do."""

import hashlib
import io
import os
import shutil
import socket
import struct
import threading
import zipfile
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.models.tiny_parakeet import published_files
from voice_host.models import catalogue
from voice_host.models.catalogue import Download, Model

ERRORS = {"missing": 404, "forbidden": 403, "busy": 503}


class Handler(BaseHTTPRequestHandler):
    """The path is /behaviour/name."""

    def do_HEAD(self):
        behaviour = self.path.split("/")[1]
        if behaviour == "silent":
            self.server.closing.wait()
        else:
            self.send_response(ERRORS.get(behaviour, 200))
            self.end_headers()

    def do_CONNECT(self):
        """As a proxy that wants a password."""
        self.send_error(407)

    def do_GET(self):
        _, behaviour, name = self.path.split("/")
        behaviour = self.server.script.pop(0) if self.server.script else behaviour
        start = int(self.headers.get("Range", "0").strip("bytes=-"))
        self.server.asked.append(self.path)
        self.server.starts.append(start)
        if behaviour in ERRORS:
            self.send_error(ERRORS[behaviour])
            return
        data = self.server.files[name]
        if behaviour == "sign-in":
            data = b"<html>Welcome to our hotel</html>"
        if behaviour == "corrupt":
            data = data[:-1] + bytes([data[-1] ^ 1])
        if start and behaviour != "no-ranges":
            self.send_response(206)
            self.send_header("Content-Range", f"bytes {start}-{len(data) - 1}/{len(data)}")
            data = data[start:]
        else:
            self.send_response(200)
        if behaviour != "endless":
            self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        with suppress(ConnectionError):
            self._send(data, behaviour)

    def _send(self, data, behaviour):
        if behaviour == "trickle":  # never silent for long, and never done
            for start in range(0, len(data), 16_384):
                self.wfile.write(data[start : start + 16_384])
                if self.server.closing.wait(0.1):
                    return
        self.wfile.write(data[: len(data) // 2] if behaviour in ("cut", "stall", "reset") else data)
        while behaviour == "endless" and not self.server.closing.wait(0.001):
            self.wfile.write(data)
        if behaviour == "stall":
            self.server.closing.wait()
        if behaviour == "reset":
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            os.close(self.connection.detach())

    def log_message(self, *args):
        pass


class Server(ThreadingHTTPServer):
    def __init__(self, monkeypatch):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files, self.asked, self.closing = {}, [], threading.Event()
        self.starts = []  # the byte from which each request wanted its file
        self.script = []  # behaviours for the next requests, in place of their addresses' own
        self.monkeypatch = monkeypatch
        self.offer_vosk(b"zip", "missing")
        self.offer_voice("missing")
        self.offer_parakeet("missing")

    def offer_vosk(self, data, *behaviours):
        """One address for each behaviour."""
        file = self._download("vosk.zip", data, behaviours or ["whole"])
        self.monkeypatch.setattr(catalogue, "VOSK", replace(catalogue.VOSK, downloads=(file,)))
        self._list()

    def offer_voice(self, settings_behaviour="whole"):
        downloads = (
            self._download("tiny.onnx", b"weights" * 100, ["whole"]),
            self._download("tiny.onnx.json", b'{"audio": {}}', [settings_behaviour]),
        )
        voice = Model("tiny", "a voice", "no licence", downloads)
        self.monkeypatch.setattr(catalogue, "PIPER_VOICES", (voice,))
        self._list()

    def offer_parakeet(self, behaviour="whole"):
        files = tuple(self._download(*file, [behaviour]) for file in published_files().items())
        tiny = replace(catalogue.PARAKEET, downloads=files, made_size=1_000_000)
        self.monkeypatch.setattr(catalogue, "PARAKEET", tiny)
        self._list()

    def _list(self):
        models = (catalogue.VOSK, catalogue.PARAKEET, *catalogue.PIPER_VOICES)
        self.monkeypatch.setattr(catalogue, "MODELS", models)

    def _download(self, name, data, behaviours):
        self.files[name] = data
        addresses = [f"http://127.0.0.1:{self.server_port}/{how}/{name}" for how in behaviours]
        return Download(tuple(addresses), len(data), hashlib.sha256(data).hexdigest())


@pytest.fixture
def server(monkeypatch):
    """While it lasts, the catalogue has no address but this server's."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Server(monkeypatch) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def models(tmp_path, monkeypatch, vosk_folder, server):
    """An empty models folder, with no model named and nothing to download."""
    folder = tmp_path / "models"
    monkeypatch.delenv("VOICE_HOST_MODEL")
    monkeypatch.delenv("VOICE_HOST_LARGE_MODEL")
    for module in ("models.store", "models.install", "models.background", "cli.models"):
        monkeypatch.setattr(f"voice_host.{module}.models_folder", lambda: folder)
    yield folder
    shutil.rmtree(folder, ignore_errors=True)  # 70 MB a test


@pytest.fixture(scope="session")
def vosk_zip(vosk_folder):
    files = (path for path in vosk_folder.rglob("*") if path.is_file())
    return zipped({f"model/{f.relative_to(vosk_folder).as_posix()}": f.read_bytes() for f in files})


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zip_file:
        for name, data in files.items():
            zip_file.writestr(name, data)
    return archive.getvalue()


def contents(models):
    return sorted(path.name for path in models.glob("*") if path.suffix != ".lock")
