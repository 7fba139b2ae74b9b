"""Over a private D-Bus, on which the test answers as GNOME's session manager does."""

import contextlib
import itertools
import subprocess
import threading
from types import SimpleNamespace

import pytest
from jeepney import HeaderFields, MessageType, message_bus, new_method_return
from jeepney.io.blocking import open_dbus_connection

from testbed.live_host import LiveHost
from testbed.virtual_room import VirtualRoom, wait_until
from voice_host.devices import awake
from voice_host.devices.awake import ABANDONED_AFTER, Awake

SUSPEND, IDLE = 4, 8
BUS = """<busconfig><listen>unix:path={}</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""


def serve(connection, inhibited):
    with connection, contextlib.suppress(ConnectionError):
        for cookie in itertools.count(1):
            call = connection.receive()
            if call.header.message_type is not MessageType.method_call:
                continue
            if call.header.fields[HeaderFields.member] == "Inhibit":
                inhibited[cookie] = call.body[-1]
                connection.send(new_method_return(call, "u", (cookie,)))
            else:
                del inhibited[call.body[0]]
                connection.send(new_method_return(call))


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    (tmp_path / "bus.conf").write_text(BUS.format(tmp_path / "bus"))
    command = ["dbus-daemon", f"--config-file={tmp_path}/bus.conf", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bus:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
        connection, inhibited = open_dbus_connection(), {}
        connection.send_and_get_reply(message_bus.RequestName("org.gnome.SessionManager"))
        threading.Thread(target=serve, args=[connection, inhibited]).start()
        yield SimpleNamespace(bus=bus, inhibited=lambda: sorted(inhibited.values()))
        bus.kill()


def test_the_machine_is_held_awake_during_each_game_and_no_longer(desktop):
    with Awake() as machine:
        for game_over in (False, False, True, True, False):
            machine.follow(game_over=game_over, active=True)
            assert desktop.inhibited() == ([] if game_over else [SUSPEND, IDLE])
    assert desktop.inhibited() == []


def test_a_live_game_holds_it_until_the_host_stops(desktop):
    with VirtualRoom() as room, LiveHost(room, "--players", 4) as host:
        host.expect("tell me")
        wait_until(lambda: desktop.inhibited() == [SUSPEND, IDLE])
        host.process.terminate()
        wait_until(lambda: not desktop.inhibited())


def test_an_abandoned_game_lets_it_sleep_until_the_table_is_back(desktop, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(awake, "time", clock)
    with Awake() as machine:
        for wait, active, held in [(0.9, False, True), (1.1, False, False), (2, True, True)]:
            clock.monotonic = lambda wait=wait: wait * ABANDONED_AFTER
            machine.follow(game_over=False, active=active)
            assert bool(desktop.inhibited()) == held


@pytest.mark.filterwarnings("error")
def test_a_desktop_that_goes_or_is_not_there_is_passed_over_in_silence(desktop, capfd, caplog):
    with Awake() as machine:
        machine.follow(game_over=False, active=True)
        desktop.bus.kill()
        desktop.bus.wait()
        for game_over in (True, False):
            machine.follow(game_over=game_over, active=True)
    assert (capfd.readouterr(), caplog.text) == (("", ""), "")
