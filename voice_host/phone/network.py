"""Where phones can find this machine. Nothing is sent anywhere to work that out."""

import contextlib
import re
import socket
from ipaddress import IPv4Address, IPv4Network

import psutil

from voice_host.errors import HostError

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8100, 8110)
# Interfaces of containers, virtual machines and VPNs, which a phone in the room is not on.
_PRIVATE_TO_THE_MACHINE = re.compile(
    r"^(br-[0-9a-f]{12}|docker|ipsec|lxc|lxd|podman|ppp|tap|u?tun|vbox|veth(?!ernet)|virbr|wg|zt)"
    r"|default switch|nordlynx|tailscale|virtualbox|vmnet|vmware|vpn|wireguard|wsl|zerotier",
    re.IGNORECASE,
)
# A virtual machine's network, but also Hyper-V's external switch and a Mac's own hotspot.
_BRIDGE = re.compile(r"br|vethernet", re.IGNORECASE)
_WIFI = re.compile(r"wl|wi-?fi", re.IGNORECASE)
_TRANSLATED = IPv4Network("192.0.0.0/29")  # RFC 7335: on a network that has only IPv6
_VIRTUALBOX = IPv4Address("192.168.56.1")  # Windows calls its adapter "Ethernet 2"


def own_addresses() -> list[str]:
    """Those that a phone may be able to reach, the likeliest first."""
    found, states = {}, psutil.net_if_stats()
    for name, entries in psutil.net_if_addrs().items():
        state = states.get(name)
        if not state or not state.isup or _PRIVATE_TO_THE_MACHINE.search(name):
            continue
        tunnel = all(entry.family != psutil.AF_LINK for entry in entries)
        for entry in entries:
            if entry.family == socket.AF_INET and entry.netmask != "255.255.255.255":
                ip = IPv4Address(entry.address)
                doubts = tunnel, bool(_BRIDGE.match(name)), not ip.is_private, not _WIFI.match(name)
                if not (
                    ip.is_loopback or ip.is_link_local or ip in _TRANSLATED or ip == _VIRTUALBOX
                ):
                    found[entry.address] = doubts
    return sorted(found, key=found.__getitem__)


def listen(wanted: int | None) -> socket.socket:
    """On every interface, so that the page outlives a change of network. Any free port will do."""
    for port in (wanted, *USUAL_PORTS) if wanted else USUAL_PORTS:
        with contextlib.suppress(OSError):
            return socket.create_server(("", port))
    try:
        return socket.create_server(("", 0))
    except OSError as error:
        raise HostError(f"No port can be opened for phones: {error.strerror}.") from error
