import shutil
import subprocess
import sys

import numpy as np
import pytest
import soundfile

from testbed.live_host import REPORTING_HOST, LiveHost
from testbed.virtual_room import VirtualRoom
from voice_host.models import catalogue

# The hook sees every library's Python sockets, and ends the host before a packet can leave.
WATCHED_HOST = """
import dataclasses, os, pathlib, sys

def watch(event, arguments):
    if event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.connect", "socket.sendto"):
        os._exit(99)

sys.addaudithook(watch)
import voice_host.folders
voice_host.folders.models_folder = lambda: pathlib.Path("models")
from voice_host.models import catalogue
local = catalogue.Download((os.environ["ADDRESS"],), 1, "")
catalogue.VOSK = dataclasses.replace(catalogue.VOSK, downloads=(local,))
catalogue.MODELS = (catalogue.VOSK,)
import runpy
runpy.run_path(os.environ["HOST"], run_name="__main__")
"""
LISTEN = "listen room.wav --secret kite"


@pytest.fixture
def run(tmp_path, monkeypatch, vosk_folder, server):
    def run(arguments):
        command = [sys.executable, "-c", WATCHED_HOST, *arguments.split()]
        return subprocess.run(command, input=b"", cwd=tmp_path, timeout=120).returncode

    monkeypatch.delenv("VOICE_HOST_MODEL")
    monkeypatch.setenv("ADDRESS", catalogue.VOSK.downloads[0].addresses[0])  # on loopback
    monkeypatch.setenv("HOST", REPORTING_HOST[-1])
    soundfile.write(tmp_path / "room.wav", np.zeros(16_000), 16_000)
    shutil.copytree(vosk_folder, tmp_path / "models" / catalogue.VOSK.name)
    yield run
    shutil.rmtree(tmp_path / "models")


@pytest.mark.parametrize("arguments", [LISTEN, "play --text --players 4", "models fetch"])
def test_with_the_model_installed_no_connection_is_opened(run, arguments):
    assert run(arguments) == 0


def test_nor_in_a_live_game(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    watched = (sys.executable, "-c", WATCHED_HOST)
    flags = "--players", 4, "--no-challenge-die"
    with VirtualRoom() as room, LiveHost(room, *flags, command=watched) as host:
        assert host.start_drawing().process.poll() is None


def test_the_watch_would_see_a_download(run, tmp_path):
    shutil.rmtree(tmp_path / "models" / catalogue.VOSK.name)
    assert run(LISTEN) == 99
