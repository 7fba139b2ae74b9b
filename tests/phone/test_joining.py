import shutil
import socket
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from voice_host.phone import network
from voice_host.phone.access import RateLimit, ShortCode
from voice_host.storage.home import Home, PhoneLink


@pytest.mark.parametrize(
    ("interfaces", "wanted"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.7"}, ["10.0.0.7"]),
        ({"eth0": "10.0.0.7", "wlan0": "192.168.1.9"}, ["192.168.1.9", "10.0.0.7"]),
        (
            {"utun3": "10.8.0.2", "bridge100": "192.168.64.1", "en0": "192.168.0.4"},
            ["192.168.0.4", "192.168.64.1"],
        ),
        ({"bridge100": "192.168.2.1", "en0": "192.0.0.2"}, ["192.168.2.1"]),
        (
            {"vEthernet (WSL)": "172.20.0.1", "vEthernet (External)": "192.168.0.4"},
            ["192.168.0.4"],
        ),
        ({"vEthernet (Default Switch)": "172.20.0.1", "Ethernet 2": "192.168.56.1"}, []),
        ({"OpenVPN Wintun": "10.8.0.2", "office": "10.2.0.2/32", "NordLynx": "10.5.0.2"}, []),
        ({"Work tunnel": "10.8.0.2", "Ethernet": "131.111.0.4"}, ["131.111.0.4", "10.8.0.2"]),
        ({"down": "192.168.1.9", "eth0": "169.254.3.4", "lo": "127.0.0.1"}, []),
    ],
)
def test_the_addresses_are_those_that_a_phone_can_reach(monkeypatch, interfaces, wanted):
    def entries(name, address):
        netmask = "255.255.255.255" if address.endswith("/32") else "255.255.255.0"
        yield SimpleNamespace(family=socket.AF_INET, address=address.split("/")[0], netmask=netmask)
        if "tun" not in name:
            yield SimpleNamespace(family=psutil.AF_LINK, address="02:00:00:00:00:01")

    addresses = {name: [*entries(name, address)] for name, address in interfaces.items()}
    states = {name: SimpleNamespace(isup=name != "down") for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert network.own_addresses() == wanted


def test_a_busy_port_is_no_obstacle(monkeypatch):
    with socket.create_server(("", 0)) as other:
        busy = other.getsockname()[1]
        monkeypatch.setattr(network, "USUAL_PORTS", [busy])
        with network.listen(busy) as listener:
            assert listener.getsockname()[1] != busy
    with network.listen(busy) as listener:
        assert listener.getsockname()[1] == busy


def test_a_code_is_good_for_two_minutes_and_five_tries():
    now = 0
    code = ShortCode(lambda: now)
    assert not code.admits("")
    digits = code.issue()
    assert not any(map(code.admits, ["", "x", "é", "12345"]))
    assert all(code.admits(" ".join(digits)) for _ in range(12))
    assert not code.admits("x")
    assert not code.admits(digits)
    digits, now = code.issue(), 119
    assert code.issue() == digits
    now = 238
    assert code.admits(digits)
    now = 239
    assert not code.admits(digits)
    assert code.admits(code.issue())


def test_a_rate_limit_holds_back_one_address_for_a_while():
    now = 0
    limit = RateLimit(2, lambda: now)
    assert [limit.allows(address) for address in "aaab"] == [True, True, False, True]
    now = 10
    assert limit.allows("a")


def test_a_link_of_format_1_opens_whole(home):
    shutil.copytree(Path(__file__).parents[1] / "storage/stored/phone-link-format-1", home)
    with Home(home) as opened:
        assert opened.phone_link() == PhoneLink("examplekeyexamplekey", 8100, 1)
