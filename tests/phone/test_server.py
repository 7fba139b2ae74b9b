"""The real command's server, with phones that are careless and visitors who are not invited."""

import json
import os
import pty
import re
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest
import segno

from testbed.phone_table import LINK, NAMES, PATIENCE, BarePhone, Table, request
from testbed.typed_host import VOICE_HOST, stored
from voice_host.phone.network import own_addresses
from voice_host.phone.server import MOST_CONNECTIONS

GAME = (*NAMES, "--seed", 1, "--no-challenge-die")


def ports(table):
    connections = psutil.Process(table.process.pid).net_connections()
    return [one.laddr.port for one in connections if one.status == psutil.CONN_LISTEN]


def test_it_lets_nobody_else_in_and_no_stalled_phone_holds_up_the_game():
    with Table(*GAME) as table, ExitStack() as sockets:
        port, key = table.port, table.key
        assert len(key) >= 16
        assert table.address == [*own_addresses(), "127.0.0.1"][0]
        page = request(port, f"/{key}", address=table.address)
        assert (page.status, page.headers["Cache-Control"]) == (200, "no-store")
        assert not re.search("https?:|Anna", page.text)

        phone = BarePhone(table)
        assert phone.tap("show")
        word = phone.secret["words"][0]["text"]
        assert word not in request(port, f"/{key}").text
        tap = json.dumps({"phone": "12345678", "moment": 1, "button": "show"})
        for wrong in (key[:-1], f"{key}x", key.upper(), "%C3%A9", "favicon.ico", "..", "%00"):
            for response in (request(port, f"/{wrong}"), request(port, f"/{wrong}/tap", tap)):
                assert response.status == 404
                assert key not in response.text
        assert request(port, "/").status == request(port, "/", "code=").status == 403

        for body in ("", "[]", "{}", b"\xff", tap.replace(" 1,", '"one",'), "[" * 1000):
            assert request(port, f"/{key}/tap", body).status == 400
        assert request(port, f"/{key}/tap", " " * 2000).status == 413
        assert request(port, f"/{key}/tap", tap).status == 409  # from before a restart

        code = table.say("game master phone", r"the code (\d{4})")[1]
        for elsewhere in (
            {"Host": f"other.example:{port}"},
            {"Host": f"192.0.2.200:{port}"},
            {"Origin": "http://other.example"},
            {"Origin": f"http://127.0.0.1:{port + 1}"},
            {"Origin": "null"},
        ):
            for path, body in [("/", "code=wrong"), ("/", f"code={code}"), (f"/{key}/view", tap)]:
                assert request(port, path, body, elsewhere).status == 403
        assert request(port, "/", f"code={code}").headers["Location"] == f"/{key}"
        for _ in range(5):
            assert key not in request(port, "/", "code=wrong").text
        assert "For a new code" in request(port, "/", f"code={code}").text
        code = table.say("game master repeat", r"the code (\d{4})")[1]
        assert request(port, "/", f"code={code}").status == 303

        no_body = (
            f"POST /{key}/view HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nContent-Length: 9\r\n\r\n"
        )
        stalls = (b"", b"GET /", no_body.encode())
        for n in range(2 * MOST_CONNECTIONS):
            stalled = sockets.enter_context(socket.create_connection(("127.0.0.1", port), PATIENCE))
            stalled.sendall(stalls[n % 3] if n else b"\x16\x03\x01 as if it were HTTPS\r\n\r\n")
        assert any(request(port, "/guess").status == 429 for _ in range(1000))
        assert psutil.Process(table.process.pid).num_fds() < 256
        assert phone.tap("ready")
        table.say(word, r"\(chime\)")
        assert any(request(port, f"/{key}/tap", tap).status == 429 for _ in range(1000))
        assert table.finish().count("\n") == 1  # how to type


def test_no_port_is_open_until_phones_are_chosen_and_they_last_one_evening(home):
    with Table(*GAME, "--secrets", "cards", phones=False) as table:
        table.say("game master phone", "We are not using phones")
        assert ports(table) == []
        table.say("game master use our phones", "No phone is connected")
        table.find_link()
        assert ports(table) == [table.port]
        assert BarePhone(table).tap("show")
        table.say("game master quit")
        table.say("yes")
        assert table.process.wait(PATIENCE) == 0  # though its input is still open
    assert stored(home, "settings")["settings"]["secrets"] == "cards"


def test_a_resumed_game_keeps_its_link_and_a_new_game_does_not(home):
    with Table(*GAME) as first:
        phone = BarePhone(first, seat=0)
        assert phone.tap("show")
    with Table("--resume") as second:
        assert second.key == first.key
        phone.table = second
        assert not phone.tap("show")  # its page was drawn by the host that died
        assert phone.tap("show")
        assert phone.view["you"] == "Anna (Penguins)"
        second.say("game master whisper the secrets", "I will whisper")
        second.say("game master status", "square")
        assert ports(second) == []
    assert list(home.glob("*set-aside*")) == []
    with Table() as third:
        assert third.key == first.key  # while it asks whether to go on
        third.expect(LINK)
        third.say("no")
        third.find_link()
        assert third.key != first.key
        assert request(third.port, f"/{first.key}").status == 404


def test_a_game_of_format_1_keeps_its_link_and_asks_whose_each_phone_is(home):
    samples = Path(__file__).parents[1] / "storage/stored"
    shutil.copytree(samples / "format-1", home)
    link = {"key": "k" * 20, "port": 8100, "game_seed": stored(home, "game")["game"]["seed"]}
    (home / "phone-link.json").write_text(json.dumps({"format": 1, "content": link}))
    with Table("--resume") as table:
        assert table.key == link["key"]
        old_page = json.dumps({"phone": "12345678", "seat": 0})
        view = json.loads(request(table.port, f"/{table.key}/view", old_page).text)
        assert view["headline"] == "Whose phone is this?"


def test_a_terminal_gets_the_link_as_a_qr_code():
    terminal, hosts_end = pty.openpty()
    command = [VOICE_HOST, "play", "--text", "--secrets", "phone"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=hosts_end):
        os.close(hosts_end)
        printed = b""
        with pytest.raises(OSError, match="Input/output"):  # noqa: PT012 - how a terminal ends
            while True:
                printed += os.read(terminal, 4096)
    lines = re.findall("\x1b\\[40m([ ▀▄█]+)", printed.decode())
    dark = [[int(c not in light) for c in line] for line in lines for light in ("█▀", "█▄")]
    wanted = segno.make_qr(re.search(LINK, printed.decode())[0]).matrix_iter(border=4)
    assert dark[:-1] == list(map(list, wanted))


def test_an_evening_without_phones_loads_no_server():
    command = [sys.executable, "-X", "importtime", VOICE_HOST, "play", "--text", "--players", "4"]
    loaded = subprocess.run(command, input="", capture_output=True, text=True).stderr
    assert "dialogue.step" in loaded
    assert not re.search("aiohttp|segno|psutil", loaded)
