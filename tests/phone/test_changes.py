"""The real server, when a phone or the network goes and comes back."""

from queue import SimpleQueue

from testbed.phone_table import PATIENCE, BarePhone
from tests.conversation import game
from voice_host.dialogue.events import NetworkChanged, PhonesChanged
from voice_host.dialogue.settings import Secrets
from voice_host.phone import server
from voice_host.runtime.phones import Phones
from voice_host.storage.home import Home


def test_the_host_learns_of_a_new_address_and_of_phones_that_come_and_go(home, monkeypatch, capsys):
    address, typed = None, SimpleQueue()
    monkeypatch.setattr(server, "own_address", lambda: address)
    monkeypatch.setattr(server, "SECONDS_BETWEEN_LOOKS", 0.01)
    monkeypatch.setattr(server, "SECONDS_AWAY", 0.01)
    host = game(1, 1, secrets=Secrets.PHONE).host
    with Home(home) as opened, Phones(opened) as phones:
        arrivals = phones.among(iter(lambda: typed.get(timeout=PATIENCE), None))
        phones.carry_out((), host)
        link = opened.phone_link()
        assert next(arrivals) == NetworkChanged(online=False)
        assert f"http://127.0.0.1:{link.port}/{link.key}\n" in capsys.readouterr().out

        BarePhone(link, seat=2)
        assert [phone.seat for phone in next(arrivals).connected] == [2]
        assert next(arrivals) == PhonesChanged(frozenset())

        address = "192.168.0.9"
        assert next(arrivals) == NetworkChanged(online=True)
        phones.carry_out((), host)
        assert f"http://{address}:{link.port}/{link.key}\n" in capsys.readouterr().out
    typed.put(None)
