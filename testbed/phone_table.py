"""The real command in phone mode, and phones that talk to it on loopback without a browser."""

import http.client
import json
import re
import secrets
import subprocess
import threading

from testbed.typed_host import PIPES, VOICE_HOST
from voice_host.dialogue.parts.phones import SHARED

PATIENCE = 60  # seconds
NAMES = ("--names", "Anna,Ben,Cleo,Dev")  # Anna and Cleo are the Penguins
LINK = r"http://([\d.]+):(\d+)/(\w+)"


class Table:
    def __init__(self, *flags, phones=True):
        command = [VOICE_HOST, "play", "--text", *map(str, flags)]
        command += ["--secrets", "phone"] if phones else []
        self.process = subprocess.Popen(command, text=True, **PIPES)
        self.printed, self._read, self._ended = "", 0, False
        self._news = threading.Condition()
        self._reader = threading.Thread(target=self._collect)
        self._reader.start()
        if phones:
            self.find_link()
            self._read = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self._reader.join()
        print(self.printed, self.process.stderr.read())

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/{self.key}"

    def find_link(self):
        self.address, port, self.key = self.expect(LINK).groups()
        self.port = int(port)

    def say(self, line, reply=None):
        print(line, file=self.process.stdin, flush=True)
        return reply and self.expect(reply)

    def expect(self, pattern):
        """Waits for this, after whatever was expected before."""

        def search():
            return re.compile(pattern).search(self.printed, self._read)

        with self._news:
            self._news.wait_for(lambda: search() or self._ended, PATIENCE)
            found = search()
        assert found, f"The host did not print {pattern}"
        self._read = found.end()
        return found

    def finish(self):
        """Returns its warnings."""
        self.process.stdin.close()
        assert self.process.wait(PATIENCE) == 0
        self._reader.join()
        return self.process.stderr.read()

    def _collect(self):
        for line in self.process.stdout:
            with self._news:
                self.printed += line
                self._news.notify_all()
        with self._news:
            self._ended = True
            self._news.notify_all()


def request(port, path, body=None, headers=None, address="127.0.0.1", source=None):
    connection = http.client.HTTPConnection(address, port, PATIENCE, source and (source, 0))
    connection.request("GET" if body is None else "POST", path, body, headers or {})
    response = connection.getresponse()
    response.text = response.read().decode()
    connection.close()
    return response


class BarePhone:
    def __init__(self, table, seat=SHARED, source=None):
        """`source` is a loopback address of its own, as the server's limits are by address."""
        self.table, self.id, self._source = table, secrets.token_hex(8), source
        self.view, self.secret, self.reply, self.received = {}, None, None, ""
        self.look()
        assert seat is None or self.tap(f"sit {seat}")

    def look(self, *, wait=False):
        seen = {"version": self.view["version"]} if wait else {}
        self.view = json.loads(self._post("view", **seen).text)
        return self.view

    def wait_for(self, condition):
        for _ in range(PATIENCE // 10 + 20):
            if condition(self.view):
                return
            self.look(wait=True)
        raise AssertionError("The phone's view did not come to that.")

    def tap(self, button, text=""):
        """Returns whether the tap was taken."""
        response = self._post("tap", moment=self.view.get("moment", 0), button=button, text=text)
        answer = json.loads(response.text)
        self.view, self.secret, self.reply = answer["view"], answer["secret"], answer["reply"]
        return response.status == 200

    def _post(self, path, **body):
        body = json.dumps({"phone": self.id, "run": self.view.get("run", ""), **body})
        response = request(self.table.port, f"/{self.table.key}/{path}", body, source=self._source)
        self.received += f"{response.headers}{response.text}"
        return response
