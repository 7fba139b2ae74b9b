"""The real server, when a phone or the network goes and comes back."""

from queue import SimpleQueue

from testbed.phone_table import PATIENCE, BarePhone
from tests.conversation import game
from voice_host.dialogue.events import IssueCode, NetworkChanged, PhonesChanged
from voice_host.dialogue.settings import Secrets
from voice_host.phone import server
from voice_host.runtime.phones import Phones
from voice_host.storage.home import Home


def test_the_host_learns_of_a_new_address_and_of_phones_that_come_and_go(home, monkeypatch, capsys):
    addresses, typed = [], SimpleQueue()
    monkeypatch.setattr(server, "own_addresses", lambda: addresses)
    monkeypatch.setattr(server, "SECONDS_BETWEEN_LOOKS", 0.01)
    monkeypatch.setattr(server, "SECONDS_AWAY", 0.01)
    host = game(1, 1, secrets=Secrets.PHONE).host
    with Home(home) as opened, Phones(opened) as phones:
        arrivals = phones.among(iter(lambda: typed.get(timeout=PATIENCE), None))
        phones.carry_out((), host)
        link = opened.phone_link()
        assert next(arrivals) == NetworkChanged(online=False)
        assert f"http://127.0.0.1:{link.port}/{link.key}\n" in capsys.readouterr().out

        BarePhone(link, seat=None)
        assert [next(arrivals), next(arrivals)] == [PhonesChanged(True), PhonesChanged(False)]

        addresses = ["192.168.0.9"]
        assert next(arrivals) == NetworkChanged(online=True)
        phones.carry_out((), host)
        assert f"http://192.168.0.9:{link.port}/{link.key}\n" in capsys.readouterr().out
        phones.carry_out([IssueCode(next_address=True)], host)
        assert next(arrivals).no_other

        addresses = ["10.0.0.7", "192.168.0.9"]
        assert next(arrivals) == NetworkChanged(online=True)
        for another, wanted in [(True, "192.168.0.9"), (False, "192.168.0.9"), (True, "10.0.0.7")]:
            phones.carry_out([IssueCode(another)], host)
            issued = next(arrivals)
            assert (issued.address, issued.no_other) == (wanted, False)
            assert f"http://{wanted}:{link.port}/{link.key}\n" in capsys.readouterr().out
    typed.put(None)
