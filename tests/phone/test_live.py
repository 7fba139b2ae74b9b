import re
from types import SimpleNamespace

from testbed.live_host import LiveHost
from testbed.phone_table import LINK, NAMES, BarePhone
from testbed.virtual_room import VirtualRoom


def test_buttons_and_speech_play_a_card_together(tmp_path):
    (tmp_path / "words.txt").write_text("lighthouse\n")
    flags = (*NAMES, "--seconds", 200, "--no-challenge-die", "--deck", tmp_path / "words.txt")
    with VirtualRoom() as room, LiveHost(room, *flags, "--secrets", "phone") as host:
        _, port, key = re.search(LINK, "".join(host.expect("http://").lines)).groups()
        phone = BarePhone(SimpleNamespace(port=int(port), key=key), seat=1)
        host.press("s").hear_out()  # cuts the greeting short
        for _ in range(3):  # the later ones come while the host is announcing the first
            assert phone.tap("show")
            assert phone.secret["words"][0]["text"] == "lighthouse"
        host.expect("Shown on Ben's phone").answer("ready", "not seen the word")
        assert phone.tap("ready")
        phone.wait_for(lambda view: view["clock"]["left"] < 200)
        assert "lighthouse" not in "".join(host.lines).lower()
        host.answer("lighthouse", "Which team")
        assert phone.tap("got it")
        host.expect("Dragons roll")
