"""Phones beside a live or typed game. The server runs only while the table uses them."""

import contextlib
import io
import sys
import threading
from collections.abc import Iterable, Iterator, Sequence
from queue import SimpleQueue
from typing import TYPE_CHECKING, Self, cast

import click

from voice_host.dialogue import phones
from voice_host.dialogue.events import (
    CodeIssued,
    Effect,
    Event,
    IssueCode,
    NetworkChanged,
    Noticed,
    PhonesChanged,
)
from voice_host.dialogue.parts.asking import Topic
from voice_host.dialogue.state import Host
from voice_host.errors import HostError
from voice_host.narration.phones import LINK_IS, code_at
from voice_host.phone.access import new_key
from voice_host.phone.view import glance
from voice_host.storage.home import Home, PhoneLink
from voice_host.terminal import show

if TYPE_CHECKING:
    from voice_host.phone.server import Outcome, Server


class Phones:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._server: Server | None = None
        self._failed = False
        self._inbox: SimpleQueue[tuple[Event | str | None, Outcome | None]] = SimpleQueue()
        self._taken: tuple[Event | str | None, Outcome | None] = None, None  # last, from the inbox
        self._link: PhoneLink | None = None
        self._link_is_old = False
        self._printed = ""
        self._glance: object = None
        self._host: Host | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._close()

    def waiting(self) -> Iterator[Event]:
        """What has come from the phones. Never waits."""
        while not self._inbox.empty():
            yield cast(Event, self._next())  # lines are only there while `among` waits for one

    def among(self, lines: Iterable[str]) -> Iterator[Event | str]:
        """Typed lines, and what comes from the phones while the next is awaited."""
        typed = iter(lines)

        def read() -> None:
            line = None
            try:
                line = next(typed, None)
            finally:
                self._inbox.put((line, None))

        while True:
            yield from self.waiting()
            if self._server:
                threading.Thread(target=read, daemon=True).start()
            else:
                read()
            while (arrived := self._next()) is not None:
                yield arrived
                if isinstance(arrived, str):
                    break
            else:
                return

    def carry_out(self, effects: Sequence[Effect], host: Host) -> None:
        self._host = host
        if not phones.in_use(host):
            self._close()
        elif server := self._server or self._open(host):
            self._keep_link(server, host)
            self._print_link(server, again=False)
            if (now := glance(host)) != self._glance:
                self._glance = now
                server.publish(host)
            for effect in effects:
                if isinstance(effect, IssueCode):
                    self._issue_code(server, effect)

    def answer(self, event: Event, effects: Sequence[Effect]) -> None:
        """If the event was a tap, its phone learns what came of it."""
        taken, outcome = self._taken
        if event is taken and outcome and outcome.set_running_or_notify_cancel():
            outcome.set_result(effects)

    def _issue_code(self, server: "Server", wanted: IssueCode) -> None:
        no_other = wanted.next_address and not server.next_address()
        if address := server.address:
            code = server.code.issue()
            self._print_link(server, again=True)
            show(code_at(server.site, code))
            self._report(CodeIssued(address, server.port, code, no_other))

    def _next(self) -> Event | str | None:
        self._taken = self._inbox.get()
        return self._taken[0]

    def _report(self, event: Event, outcome: "Outcome | None" = None) -> None:
        self._inbox.put((event, outcome))

    def _open(self, host: Host) -> "Server | None":
        from voice_host.phone.network import listen  # most evenings need neither
        from voice_host.phone.server import Server

        if self._failed:
            return None
        link = self._link or self._link_of_saved_game(host)
        try:
            listener = listen(link.port if link else None)
        except HostError as error:
            self._failed = True
            self._report(Noticed(str(error)))
            self._report(NetworkChanged(online=False))
            return None
        self._server = Server(listener, link.key if link else new_key(), host, self._report)
        self._report(NetworkChanged(online=self._server.address is not None))
        return self._server

    def _close(self) -> None:
        self._failed, self._printed = False, ""
        if self._server and self._host:
            self._server.close(self._host)
            self._server = None
            self._report(PhonesChanged(connected=False))

    def _link_of_saved_game(self, host: Host) -> PhoneLink | None:
        saved = host.config.unfinished
        if not saved or not _may_resume(host):
            return None
        link = self._home.phone_link()
        self._link_is_old = link is not None and link.game_seed == (host.game or saved.game).seed
        return link if self._link_is_old else None

    def _keep_link(self, server: "Server", host: Host) -> None:
        if self._link_is_old and not _may_resume(host):  # an earlier evening's guests have it
            server.key, self._link_is_old = new_key(), False
        self._link_is_old &= not host.match.resumed  # it is this evening's, at a rematch too
        link = PhoneLink(server.key, server.port, host.game.seed if host.game else None)
        if link != self._link and host.game:
            self._home.keep_phone_link(link)
        self._link = link

    def _print_link(self, server: "Server", *, again: bool) -> None:
        url = f"{server.site}/{server.key}"
        if again or url != self._printed:
            self._printed = url
            if sys.stdout and sys.stdout.isatty():
                _show_qr_code(url)
            show(LINK_IS)
            show(url)


def _may_resume(host: Host) -> bool:
    return host.match.resumed or bool(host.question and host.question.topic is Topic.SAVED_GAME)


def _show_qr_code(url: str) -> None:
    import segno

    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True)
    with contextlib.suppress(OSError):
        for line in drawing.getvalue().splitlines():  # in these colours, whatever the terminal's
            click.secho(line, fg="bright_white", bg="black")
