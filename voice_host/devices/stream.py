"""A device's worker process: one stream, with a PortAudio of its own.

It sends a `Survey`, is sent (kind, device, private), and answers with the stream's rate. From then
on a microphone reports every block, and a speaker what it has played. It exits on any fault, and
the host starts another.
"""

import contextlib
import queue
import sys
import threading
from ctypes.util import find_library

from voice_host.devices import pulse
from voice_host.devices.choosing import DeviceInfo, Kind, Survey
from voice_host.devices.playback import Playback
from voice_host.devices.portaudio import MISSING, SERVER_DEVICES, PortAudio
from voice_host.errors import HostError
from voice_host.worker_process import Parent

_BACKLOG = 50  # blocks, 5 s
_HEARTBEAT = 0.3  # seconds between a speaker's reports when there is no news
_UNREPORTED = 1 << 20  # bytes of played sound that are kept for a host that is not reading
_PRIMING = 0.25  # seconds that a stream may swallow before its device has really started


class Stream:
    def __init__(self, parent: Parent) -> None:
        self._parent = parent
        self._reports: queue.Queue[object] = queue.Queue(_BACKLOG)
        self._dropped = 0
        self._muted = False
        self._reported: tuple[int, bool] | None = None
        self._reported_at = 0.0
        self._unreported = b""
        self._server = _sound_server()

    def survey(self) -> Survey:
        if self._server:
            # Starting PortAudio has to wait until it can be aimed at a device.
            return Survey(self._server.devices(), "" if find_library("portaudio") else MISSING)
        try:
            return Survey(PortAudio().devices())
        except HostError as error:
            return Survey({}, str(error))

    def run(self, kind: Kind, device: DeviceInfo, private: bool) -> None:
        if self._server and private:
            self._prepare_playback(pulse.RATE)
            self._open = self._server.play_unmovably(device, self._fill)
        elif self._server:
            pulse.aim_at(kind, device)
            self._open_with_portaudio(kind, SERVER_DEVICES, pulse.RATE)
        else:
            self._open_with_portaudio(kind, (device.id,), None)
        if self._server:
            threading.Thread(target=self._watch, args=[self._server, kind, device, private]).start()
        while True:
            self._parent.send(self._reports.get())

    def _open_with_portaudio(self, kind: Kind, names: tuple[str, ...], rate: int | None) -> None:
        portaudio = PortAudio()
        info = portaudio.find(kind, *names)
        rate = rate or round(info["default_samplerate"])
        if kind == "microphone":
            self._parent.send(rate)
            self._open = portaudio.capture(info, rate, self._deliver)
        else:
            self._prepare_playback(rate)
            self._open = portaudio.play(info, rate, self._fill)

    def _prepare_playback(self, rate: int) -> None:
        self._rate = rate
        self._playback = Playback(rate)
        self._parent.send(rate)
        threading.Thread(target=self._obey).start()

    def _obey(self) -> None:
        while True:
            match self._parent.inbox.get():
                case None:
                    self._playback.hush()
                case bool(ducked):
                    self._playback.ducked = ducked
                case number, sound:
                    self._playback.add(number, sound)

    def _fill(self, frames: int, latency: float) -> bytes:
        block = self._playback.fill(frames, latency)
        news, now = (self._playback.played, self._muted), self._playback.frames / self._rate
        self._unreported = self._unreported[-_UNREPORTED:] + block
        due = self._playback.sounding or now > self._reported_at + _HEARTBEAT
        if now > _PRIMING and (news != self._reported or due):
            with contextlib.suppress(queue.Full):
                self._reports.put_nowait((*news, self._unreported))
                self._reported, self._reported_at, self._unreported = news, now, b""
        return block

    def _deliver(self, block: bytes, channels: int, dropped: int) -> None:
        self._dropped += dropped
        try:
            self._reports.put_nowait((block, channels, self._dropped))
            self._dropped = 0
        except queue.Full:
            self._dropped += len(block) // (4 * channels)

    def _watch(self, server: pulse.Pulse, kind: Kind, device: DeviceInfo, private: bool) -> None:
        try:
            for muted in server.watch(kind, device, same_port=private):
                self._muted = muted
        finally:
            self._parent.exit()


def _sound_server() -> pulse.Pulse | None:
    if sys.platform == "linux":
        # Without libpulse the import raises OSError; without a server, pulsectl's own errors.
        with contextlib.suppress(Exception):
            return pulse.Pulse()
    return None


def main() -> None:
    parent = Parent()
    try:
        stream = Stream(parent)
        parent.send(stream.survey())
        stream.run(*parent.inbox.get())
    finally:
        parent.exit()


if __name__ == "__main__":
    main()
