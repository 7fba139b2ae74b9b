"""PortAudio on bare ALSA, with the worst luck: whenever two processes are starting, each finds
the speakerphone busy with the other's probe, and leaves it out."""

import os
import threading
from pathlib import Path
from types import SimpleNamespace

from testbed.virtual_room import children
from tests.stand_ins import module

STARTED = Path(os.environ["STARTED_FOLDER"])


def query_devices():
    others = {str(each.pid) for each in children("devices.stream", os.getppid())}
    busy = others - {str(os.getpid()), *(file.name for file in STARTED.iterdir())}
    names = ["Built-in (hw:0,0)"] if busy else ["Built-in (hw:0,0)", "Speakerphone (hw:1,0)"]
    alike = {"max_input_channels": 1, "max_output_channels": 1, "default_samplerate": 48_000.0}
    return [{"index": n, "hostapi": 0, "name": name, **alike} for n, name in enumerate(names)]


class Stream:
    def __init__(self, blocksize, callback, **_):
        self._frames, self._callback = blocksize, callback

    def start(self):
        (STARTED / str(os.getpid())).touch()
        threading.Thread(target=self._run).start()

    def _run(self):
        clock = SimpleNamespace(outputBufferDacTime=0, currentTime=0, inputBufferAdcTime=0)
        status = SimpleNamespace(input_overflow=False, output_underflow=False)
        while not threading.Event().wait(self._frames / 48_000):  # the card's clock
            self._callback(bytearray(4 * self._frames), self._frames, clock, status)


module(
    "sounddevice",
    query_devices=query_devices,
    default=SimpleNamespace(hostapi=0, device=(0, 0)),
    RawInputStream=Stream,
    RawOutputStream=Stream,
)
