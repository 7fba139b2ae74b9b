"""How soon a tap reaches the host and forty phones, and what phone mode costs.

python -m benchmarks.phones

The phones are threads that make a page's requests on loopback, so the figures leave out Wi-Fi
and the browser's drawing. The live host speaks with Piper, the slower of its voices to render.
"""

import os
import re
import tempfile
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from random import Random
from statistics import median
from types import SimpleNamespace

import psutil

from testbed.live_host import LiveHost
from testbed.phone_table import LINK, SHARED, BarePhone, Table, request
from testbed.virtual_room import VirtualRoom

PHONES = 40
GAME = ("--players", PHONES, "--seed", 1, "--no-challenge-die", "--seconds", 600)
VOICE = ("--voice", "en_US-ljspeech-medium")
SECONDS_BETWEEN_TAPS = 0.2  # within the server's limit
TAPS = 30


def follow(phone, arrivals):
    with suppress(OSError, ValueError, KeyError):  # the host has gone
        while True:
            drawing = phone.view["drawing"]
            if "drawing" not in phone.look(wait=True):  # it has lost its name
                phone.tap(f"sit {SHARED}")
            if phone.view["drawing"] != drawing:
                arrivals.put(time.monotonic())


def join(link):
    """Returns the phone that taps, and when each change reaches each of the others."""
    tapper, arrivals = BarePhone(link), SimpleQueue()
    others = [BarePhone(link, seat, f"127.0.0.{seat + 2}") for seat in range(PHONES - 1)]
    assert tapper.tap("show")
    assert tapper.tap("ready")
    for phone in others:
        phone.look()
        threading.Thread(target=follow, args=(phone, arrivals), daemon=True).start()
    return tapper, arrivals


def time_taps(name, tapper, arrivals, wait=lambda: None):
    """Pause and resume by turns, since each changes every page."""
    link, chance = tapper.table, Random(1)
    answered, everywhere, bare = [], [], []
    for n in range(TAPS):
        time.sleep(SECONDS_BETWEEN_TAPS)
        wait()
        time.sleep(chance.uniform(0, 0.1))  # out of step with the microphone's blocks
        start = time.monotonic()
        assert tapper.tap("resume" if n % 2 else "pause")
        answered.append(time.monotonic() - start)
        everywhere.append(max(arrivals.get() for _ in range(PHONES - 1)) - start)
        start = time.monotonic()
        request(link.port, f"/{link.key}")
        bare.append(time.monotonic() - start)
    for what, times in {
        "the host has answered": answered,
        "the last page has it": everywhere,
        "beside it, fetching the page": bare,
    }.items():
        print(f"{name}, {what}: median {median(times):.3f} s, slowest {max(times):.3f} s")


def new_sentence(host, link):
    """A spare phone changes hands, which the host announces in words that are new to it."""
    phone, seats = BarePhone(link, source="127.0.0.100"), iter(range(PHONES))

    def begin():
        host.hear_out(0)
        assert phone.tap(f"take {next(seats)}")

    return begin


def megabytes(host):
    return psutil.Process(host.process.pid).memory_info().rss / 1e6


def main(folder):
    os.environ["VOICE_HOST_HOME"] = folder
    with Table(*GAME, phones=False) as table:
        table.say("tell me", "softly")
        table.say("ready", "beeps")
        without, table.printed = megabytes(table), ""
    with Table(*GAME) as table:
        time_taps("Typed", *join(table))
        print(f"Typed, resident: {megabytes(table):.1f} MB, and without phones {without:.1f} MB")
        table.printed = ""
    with VirtualRoom() as room, LiveHost(room, *GAME, *VOICE, "--secrets", "phone") as host:
        _, port, key = re.search(LINK, "".join(host.expect("http://").lines)).groups()
        host.press("s").hear_out()  # cuts the greeting short
        phones = join(link := SimpleNamespace(port=int(port), key=key))
        time_taps("Live, while it listens", *phones, wait=host.hear_out)
        time_taps("Live, as it renders a new sentence", *phones, wait=new_sentence(host, link))
        host.lines.clear()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
