"""The two pages, each as one response that needs nothing else."""

import base64
import hashlib
from functools import cache
from html import escape
from importlib.resources import files
from string import Template


def game_page() -> str:
    return _page(_read("game.html") + f"<script>{_read('game.js')}</script>")


def code_page(notice: str, advice: str) -> str:
    return _page(
        Template(_read("code.html")).substitute(notice=escape(notice), advice=escape(advice))
    )


@cache
def content_policy() -> str:
    """The browser runs this script and this style alone, and talks to nobody but the host."""
    return (
        f"default-src 'none'; script-src {_digest('game.js')}; style-src {_digest('style.css')}; "
        "connect-src 'self'; form-action 'self'; img-src data:; base-uri 'none'; "
        "frame-ancestors 'none'"
    )


def _page(body: str) -> str:
    return Template(_read("frame.html")).substitute(style=_read("style.css"), body=body)


def _digest(name: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(_read(name).encode()).digest()).decode()}'"


@cache
def _read(name: str) -> str:
    return (files("voice_host.phone") / "page" / name).read_text(encoding="utf-8")
