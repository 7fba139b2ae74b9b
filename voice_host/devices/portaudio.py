"""Devices and streams through sounddevice. Runs in a device's worker process."""

import sys
import time
from collections.abc import Callable
from typing import Any

from voice_host.devices.choosing import DeviceInfo, Kind
from voice_host.errors import HostError

MISSING = "PortAudio is missing; install it (on Debian, the package libportaudio2)."
# In seconds. Each block wakes several threads, which is most of what a waiting host costs.
INPUT_BLOCK = 0.1
OUTPUT_BLOCK = 0.03
# The buffers ride out a busy machine. The speaker's also delays every answer, so it is short.
BLOCKS_IN_A_BUFFER = 3
SERVER_DEVICES = ("pulse", "pipewire", "default")
_ALIASES = (
    *SERVER_DEVICES,
    "sysdefault",
    "dmix",
    "jack",
    "Microsoft Sound Mapper",
    "Primary Sound",
)
_LONGEST_MME_NAME = 31
_CHANNELS = {"microphone": "max_input_channels", "speaker": "max_output_channels"}


class PortAudio:
    """Knows the devices that were there when it was made. Raises HostError if it cannot start."""

    def __init__(self) -> None:
        try:
            import sounddevice
        except OSError as error:
            raise HostError(MISSING) from error
        except Exception as error:  # a PortAudioError, which cannot be named without the import
            # Some builds, such as Ubuntu 26.04's, will not even use ALSA without a sound server.
            remedy = "Start a sound server (on Debian, install pipewire-pulse and log in again)."
            remedy = remedy if sys.platform == "linux" else "Check the system's sound settings."
            raise HostError(f'The sound system does not start: "{error}". {remedy}') from error
        self._library = sounddevice

    def devices(self) -> dict[Kind, list[DeviceInfo]]:
        return {"microphone": self._devices("microphone"), "speaker": self._devices("speaker")}

    def find(self, kind: Kind, *names: str) -> dict[str, Any]:
        """The first of these that exists."""
        return next(i for name in names for i in self._infos(kind) if i["name"] == name)

    def capture(
        self, info: dict[str, Any], rate: int, deliver: Callable[[bytes, int, int], None]
    ) -> object:
        """Calls `deliver` with float32 frames, their channels and how many frames were lost."""
        channels = min(info["max_input_channels"], 2)  # ALSA's own devices claim 32 or more
        previous = time.monotonic()

        def callback(block: Any, frames: int, _: Any, status: Any) -> None:
            nonlocal previous
            now = time.monotonic()
            # PortAudio says that frames were lost, but not how many.
            lost = max(frames, round((now - previous) * rate) - frames)
            previous = now
            deliver(bytes(block), channels, lost if status.input_overflow else 0)

        return _start(self._library.RawInputStream, info, rate, channels, INPUT_BLOCK, callback)

    def play(self, info: dict[str, Any], rate: int, fill: Callable[[int, float], bytes]) -> object:
        """Asks `fill` for so many mono float32 frames, to be heard in so many seconds."""

        def callback(block: Any, frames: int, clock: Any, _: Any) -> None:
            latency = clock.outputBufferDacTime - clock.currentTime
            # Some drivers leave the clock at zero.
            block[:] = fill(
                frames, latency if 0 < latency < 2 else 2 * BLOCKS_IN_A_BUFFER * OUTPUT_BLOCK
            )

        return _start(self._library.RawOutputStream, info, rate, 1, OUTPUT_BLOCK, callback)

    def _infos(self, kind: Kind) -> list[dict[str, Any]]:
        infos = [info for info in self._library.query_devices() if info[_CHANNELS[kind]]]
        # Windows lists each device once for each of its four interfaces.
        usual = [info for info in infos if info["hostapi"] == self._library.default.hostapi]
        return [{**info, "name": _whole_name(info["name"], infos)} for info in usual or infos]

    def _devices(self, kind: Kind) -> list[DeviceInfo]:
        default = self._library.default.device[kind == "speaker"]
        return [
            DeviceInfo(i["name"], i["name"], i["index"] == default, not alias, alias)
            for i in self._infos(kind)
            for alias in [i["name"].startswith(_ALIASES)]
        ]


def _whole_name(name: str, infos: list[dict[str, Any]]) -> str:
    """Windows' usual interface cuts a name short. The others have it as the settings show it."""
    longer = {info["name"] for info in infos if info["name"].startswith(name)} - {name}
    return longer.pop() if len(name) == _LONGEST_MME_NAME and len(longer) == 1 else name


def _start(
    make: Any, info: dict[str, Any], rate: int, channels: int, block: float, callback: object
) -> object:
    stream = make(
        device=info["index"],
        samplerate=rate,
        channels=channels,
        dtype="float32",
        blocksize=round(rate * block),
        latency=BLOCKS_IN_A_BUFFER * block,
        callback=callback,
    )
    stream.start()
    return stream
