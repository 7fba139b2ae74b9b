"""The web server. It has a thread of its own, and the game never waits for it.

A page asks for its view, and the answer is held back until there is news. The host knows whose
each phone is, so one that slept or reloaded has nothing to restore.
"""

import asyncio
import contextlib
import logging
import secrets
import socket
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Annotated, TypeVar
from urllib.parse import parse_qs

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from voice_host.dialogue.events import (
    Effect,
    Event,
    NetworkChanged,
    PhonesChanged,
    Reply,
    Show,
    Tapped,
)
from voice_host.dialogue.state import Host
from voice_host.narration import phone_page as wording
from voice_host.phone import pages
from voice_host.phone.access import RateLimit, ShortCode, matches
from voice_host.phone.network import LOOPBACK, own_addresses
from voice_host.phone.view import Json, Views, revealed

LONGEST_BODY = 1024  # bytes
MOST_CONNECTIONS = 150  # macOS lets a program open 256 files, and the game must still be saved
BACKLOG = 32  # so many may be let in at once, before they are counted
SECONDS_HELD = 10  # then a page is answered anyway, so that it can tell quiet from a dead link
SECONDS_AWAY = 3  # for which a phone still counts as connected, as during a reload
SECONDS_BETWEEN_LOOKS = 3  # at the machine's address
SECONDS_TO_SAY_GOODBYE = 1  # for which a page that is between two requests is waited for

Outcome = Future[Sequence[Effect]]  # of a tap


class _Asking(msgspec.Struct):
    phone: Annotated[str, msgspec.Meta(min_length=8, max_length=40)]
    version: int = -1  # of the view that the page has
    run: str = ""


class _Tapping(_Asking, kw_only=True):
    moment: int
    button: str
    text: str = ""


Body = TypeVar("Body", bound=_Asking)


class Server:
    def __init__(
        self,
        listener: socket.socket,
        key: str,
        host: Host,
        report: Callable[[Event, Outcome | None], None],
    ) -> None:
        """`report` is called on the server's thread."""
        self.key, self.port, self.code = key, listener.getsockname()[1], ShortCode()
        self._addresses, self._chosen = own_addresses(), ""
        self._listener, self._views, self._report = listener, Views(host), report
        self._run = secrets.token_hex(4)  # moments are counted anew when the host starts again
        self._version = 0
        self._news, self._closing = asyncio.Event(), asyncio.Event()
        self._present: Counter[str] = Counter()  # each phone's requests for a view, now or lately
        self._told: set[str] = set()  # the phones that have the present views
        self._all_told = asyncio.Event()
        # Apart, so that a stranger's requests cannot use up a player's.
        self._strangers, self._guests, self._taps = RateLimit(40), RateLimit(1500), RateLimit(100)
        # Windows' usual loop closes the listener if a client resets early (CPython issue 93821).
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._serve_until_closed, daemon=True)
        self._thread.start()

    @property
    def address(self) -> str | None:
        """None if the machine is on no network."""
        addresses = self._addresses
        return self._chosen if self._chosen in addresses else next(iter(addresses), None)

    def next_address(self) -> bool:
        """Returns whether there was another."""
        addresses, was = self._addresses, self.address
        if was in addresses and addresses[1:]:
            self._chosen = addresses[(addresses.index(was) + 1) % len(addresses)]
        return self.address != was

    @property
    def site(self) -> str:
        return f"http://{self.address or LOOPBACK}:{self.port}"

    def publish(self, host: Host) -> None:
        self._loop.call_soon_threadsafe(self._take_news, Views(host))

    def close(self, host: Host) -> None:
        """The pages are told why."""
        self._loop.call_soon_threadsafe(self._take_news, Views(host, closing=True))
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    def _serve_until_closed(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        app = web.Application(middlewares=[self._guard], client_max_size=LONGEST_BODY)
        app.router.add_get("/", self._ask_for_code)
        app.router.add_post("/", self._take_code)
        app.router.add_get("/{key}", self._page)
        app.router.add_get("/{key}/", self._page)
        app.router.add_post("/{key}/view", self._view)
        app.router.add_post("/{key}/tap", self._tap)
        app.on_response_prepare.append(_add_headers)
        unheard = logging.Logger("phones")  # or a phone that tries HTTPS would fill the terminal
        unheard.disabled = True
        runner = web.AppRunner(
            app,
            handler_cancellation=True,
            shutdown_timeout=0.1,
            access_log=None,
            logger=unheard,
            auto_decompress=False,
        )
        await runner.setup()
        assert runner.server
        handlers = runner.server
        listening = await self._loop.create_server(
            lambda: _admit(handlers), sock=self._listener, backlog=BACKLOG
        )
        self._listener.listen(MOST_CONNECTIONS)  # or one of a crowd that comes at once waits 1 s
        while not self._closing.is_set():
            await _wait(self._closing, SECONDS_BETWEEN_LOOKS)
            was, self._addresses = self.address, own_addresses()
            if self.address != was:
                self._report(NetworkChanged(online=self.address is not None), None)
        await _wait(self._all_told, SECONDS_TO_SAY_GOODBYE if self._present else 0)
        listening.close()
        await runner.cleanup()

    def _take_news(self, views: Views) -> None:
        self._views, self._version = views, self._version + 1
        self._news.set()
        self._news, self._told, self._all_told = asyncio.Event(), set(), asyncio.Event()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not _is_from_our_page(request):
            return web.Response(status=403, text=wording.WRONG_SITE)
        invited = matches(request.match_info.get("key", ""), self.key)
        if not (self._guests if invited else self._strangers).allows(request.remote):
            return self._code_page(wording.TOO_MANY, 429)
        if not invited and request.path != "/":
            return self._code_page(wording.OLD_LINK, 404)
        return await handler(request)

    async def _ask_for_code(self, _: web.Request) -> web.Response:
        return self._code_page("", 200) if self.code.good else self._code_page(wording.NO_CODE, 403)

    async def _take_code(self, request: web.Request) -> web.Response:
        form = parse_qs((await request.read()).decode(errors="replace"))
        if self.code.admits("".join(form.get("code", ()))):
            raise web.HTTPSeeOther(f"/{self.key}")
        return self._code_page(wording.WRONG_CODE if self.code.good else wording.NO_CODE, 403)

    def _code_page(self, notice: str, status: int) -> web.Response:
        advice = wording.how_to_get_a_code(self._views.host.settings.call)
        return _html(pages.code_page(notice, advice), status)

    async def _page(self, _: web.Request) -> web.Response:
        return _html(pages.game_page())

    async def _view(self, request: web.Request) -> web.Response:
        asking = await _read(request, _Asking)
        self._count(asking.phone, 1)
        try:
            if (asking.run, asking.version) == (self._run, self._version):
                await _wait(self._news, SECONDS_HELD)
        finally:
            self._loop.call_later(SECONDS_AWAY, self._count, asking.phone, -1)
        return _json(self._view_of(asking.phone))

    async def _tap(self, request: web.Request) -> web.Response:
        if not self._taps.allows(request.remote):
            return web.Response(status=429)
        tapping = await _read(request, _Tapping)
        effects: Sequence[Effect] = ()
        if tapping.run == self._run:
            outcome = Outcome()
            self._report(
                Tapped(tapping.phone, tapping.moment, tapping.button, tapping.text), outcome
            )
            effects = await asyncio.wrap_future(outcome)
        answer = {
            "view": self._view_of(tapping.phone),
            "secret": next((revealed(e) for e in effects if isinstance(e, Show)), None),
            "reply": next((vars(e) for e in effects if isinstance(e, Reply)), None),
        }
        return _json(answer, 200 if effects else 409)

    def _view_of(self, phone: str) -> Json:
        self._told.add(phone)
        if self._told.issuperset(self._present):
            self._all_told.set()
        return {**self._views.of(phone), "run": self._run, "version": self._version}

    def _count(self, phone: str, change: int) -> None:
        was = bool(self._present)
        self._present += Counter({phone: change})
        if was != bool(self._present):
            self._report(PhonesChanged(connected=not was), None)


def _is_from_our_page(request: web.Request) -> bool:
    """Another site that a guest has open could post to us, or point its own name at us."""
    reached, site = request.get_extra_info("sockname"), request.headers.get("Host", "").lower()
    ours = reached and site in (f"{reached[0]}:{reached[1]}", f"localhost:{reached[1]}")
    return bool(ours) and request.headers.get("Origin") in (None, f"http://{site}")


def _admit(handlers: web.Server) -> web.RequestHandler:
    """When there are too many connections, the address that has the most loses its oldest."""
    by_address = defaultdict(list)
    for handler in handlers.connections:
        if handler.transport and (peer := handler.transport.get_extra_info("peername")):
            by_address[peer[0]].append(handler)
    excess = sum(map(len, by_address.values())) + 1 - MOST_CONNECTIONS
    if excess > 0:
        for handler in max(by_address.values(), key=len)[:excess]:
            handler.force_close()
    return handlers()


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(
        {
            "Cache-Control": "no-store",
            "Content-Security-Policy": pages.content_policy(),
            "Referrer-Policy": "same-origin",  # with less, our own form's Origin would be "null"
            "Server": "",
            "X-Content-Type-Options": "nosniff",
        }
    )


async def _read(request: web.Request, kind: type[Body]) -> Body:
    try:
        return msgspec.json.decode(await request.read(), type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise web.HTTPBadRequest from error


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)


def _json(answer: Json, status: int = 200) -> web.Response:
    body = msgspec.json.encode(answer)
    return web.Response(body=body, status=status, content_type="application/json")


def _html(page: str, status: int = 200) -> web.Response:
    return web.Response(text=page, status=status, content_type="text/html")
