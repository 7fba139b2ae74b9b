"""Noticing that a device has gone or come back, or that the machine has slept."""

import math
import signal
import sys
import threading
import time
from collections.abc import Iterator

from voice_host.dialogue.events import Device, Event, Found, Lost, Noticed, WokeUp
from voice_host.narration import trouble
from voice_host.runtime.ports import Input, Output

SLEPT_AFTER = 3.0  # seconds; less may be a delay between the readings of two clocks
# Windows' Modern Standby stops programs but no clock, so there only a long gap gives it away.
STOOD_BY_AFTER = 30.0
# The sound that revives a silent microphone may be an answer, so the host does not talk over it.
MICROPHONE_BACK_AFTER = 2.0
# Some speakerphones give exact silence whenever nobody talks. Relapses this soon give them away.
RELAPSE_WITHIN = 10.0
RELAPSES_OF_A_NOISE_GATE = 2


def seconds_asleep() -> float:
    """Since the machine started: a clock that runs during sleep, less one that does not.

    A long wait between two looks would not tell, since a busy machine causes those too. Nor would
    the time of day, which jumps when a Raspberry Pi first finds the network.
    """
    if sys.platform == "win32":
        import ctypes

        awake = ctypes.c_uint64()  # in ten millionths of a second
        ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(awake))
        return time.monotonic() - awake.value / 1e7
    elif sys.platform == "darwin":  # noqa: RET505 (mypy needs the chain)
        return time.clock_gettime(time.CLOCK_MONOTONIC_RAW) - time.monotonic()
    else:
        return time.clock_gettime(time.CLOCK_BOOTTIME) - time.monotonic()


class DeviceMonitor:
    def __init__(self, microphone: Input, speaker: Output, earpiece: Output | None) -> None:
        self._microphone = microphone
        self._outputs = {Device.SPEAKER: speaker, Device.EARPIECE: earpiece}
        self._lost: set[Device] = set()
        self._revived_at: float | None = None
        self._unannounced = False
        self._relapses = 0
        self._asleep = seconds_asleep()
        self._looked_at = math.inf
        self._continued = False  # after Ctrl-Z, which is a sleep as far as the table knows
        if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGCONT, lambda *_: setattr(self, "_continued", True))

    def look(self, now: float) -> Iterator[Event]:
        before, self._asleep = self._asleep, seconds_asleep()
        gap, self._looked_at = time.monotonic() - self._looked_at, time.monotonic()
        stood_by = sys.platform == "win32" and gap > STOOD_BY_AFTER
        if self._continued or stood_by or self._asleep - before > SLEPT_AFTER:
            self._continued = False
            yield WokeUp()
        for device, output in self._outputs.items():
            if output and output.lost != (device in self._lost):
                self._lost ^= {device}
                yield Lost(device) if device in self._lost else Found(device)
        yield from self._look_at_microphone(now)

    def _look_at_microphone(self, now: float) -> Iterator[Event]:
        gated = self._microphone.silent and self._relapses >= RELAPSES_OF_A_NOISE_GATE
        lost = self._microphone.lost and not gated
        alive_for = None if self._revived_at is None else now - self._revived_at
        if lost and Device.MICROPHONE not in self._lost:
            if self._microphone.silent and alive_for is not None and alive_for < RELAPSE_WITHIN:
                self._relapses += 1
                if self._relapses == RELAPSES_OF_A_NOISE_GATE:
                    yield Noticed(trouble.NOISE_GATE)
                    return
            self._lost.add(Device.MICROPHONE)
            self._unannounced = False
            yield Lost(Device.MICROPHONE)
        elif not lost and Device.MICROPHONE in self._lost:
            self._lost.remove(Device.MICROPHONE)
            self._revived_at, self._unannounced = now, True
        elif self._unannounced and alive_for is not None and alive_for >= MICROPHONE_BACK_AFTER:
            self._unannounced = False
            yield Found(Device.MICROPHONE)
