import signal
import time
from types import SimpleNamespace

import pytest

from voice_host.dialogue.events import Found, Lost, Noticed, WokeUp
from voice_host.runtime import device_monitor
from voice_host.runtime.device_monitor import DeviceMonitor


def events_of(silent_at):
    microphone = SimpleNamespace()
    watch = DeviceMonitor(microphone, SimpleNamespace(lost=False), None)
    events = []
    for second in range(200):
        microphone.lost = microphone.silent = silent_at(second)
        events += [type(event) for event in watch.look(second)]
    return events


def test_a_microphone_that_is_muted_now_and_then_is_reported_each_time():
    assert events_of(lambda second: second % 50 < 5) == [Lost, Found] * 4


def test_one_that_shuts_whenever_nobody_talks_is_soon_left_in_peace():
    assert events_of(lambda second: second % 5 > 0) == [Lost, Lost, Noticed, Found]


@pytest.fixture
def monitor():
    return DeviceMonitor(
        SimpleNamespace(lost=False, silent=False), SimpleNamespace(lost=False), None
    )


@pytest.mark.parametrize(
    ("clocks", "events"),
    [
        (["time", "clock_gettime"], [WokeUp()]),
        (["time", "clock_gettime", "monotonic"], []),
        (["time"], []),
    ],
    ids=["the machine slept", "it was busy", "the time of day was set"],
)
def test_only_a_sleep_is_taken_for_one(monitor, monkeypatch, clocks, events):
    for name in clocks:
        clock = getattr(time, name)
        monkeypatch.setattr(time, name, lambda *which, clock=clock: clock(*which) + 600)
    assert list(monitor.look(0)) == events
    assert list(monitor.look(0)) == []


def test_on_windows_a_long_gap_is_a_sleep_since_modern_standby_stops_no_clock(monitor, monkeypatch):
    monkeypatch.setattr(device_monitor, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(device_monitor, "seconds_asleep", lambda: 0)
    for now, events in [(100, []), (110, []), (400, [WokeUp()]), (401, [])]:
        monkeypatch.setattr(device_monitor, "time", SimpleNamespace(monotonic=lambda now=now: now))
        assert list(monitor.look(0)) == events


def test_a_host_that_was_stopped_with_ctrl_z_wakes_up_too(monitor):
    signal.raise_signal(signal.SIGCONT)
    assert list(monitor.look(0)) == [WokeUp()]
    assert list(monitor.look(0)) == []
