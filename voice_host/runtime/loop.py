"""The one loop. Live, typed and pretend games differ only in the frontend that is plugged in."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from voice_host.dialogue.events import (
    Effect,
    Event,
    Interrupted,
    Noticed,
    SaveAgain,
    Saved,
    Started,
)
from voice_host.dialogue.state import Host
from voice_host.dialogue.step import step
from voice_host.runtime.phones import Phones
from voice_host.storage.home import Home


class Frontend(Protocol):
    def events(self) -> Iterator[Event]:
        """Each is made only once the effects of the one before have been taken in hand."""

    def carry_out(self, effects: Sequence[Effect], host: Host) -> None: ...


def run(host: Host, frontend: Frontend, home: Home | None, phones: Phones | None = None) -> Host:
    """Until the table quits, its events end, or Ctrl-C. With no home, nothing is saved."""

    def take(event: Event) -> None:
        nonlocal host
        host, effects = step(host, event)
        # Saved before anything is said, so a word that was told is never dealt again.
        news = _save(home, host, effects) if home and effects else ()
        frontend.carry_out(effects, host)
        if phones:
            phones.carry_out(effects, host)
            phones.answer(event, effects)
        for outcome in news:
            take(outcome)

    try:
        take(Started())
        for event in frontend.events():
            take(event)
            if host.evening.over and not host.speaking:
                break
    except KeyboardInterrupt:
        pass
    take(Interrupted())
    return host


def _save(home: Home, host: Host, effects: Sequence[Effect]) -> list[Event]:
    home.keep(host)
    news: list[Event] = [Noticed(warning) for warning in home.warnings()]
    by_request = SaveAgain() in effects
    if by_request or bool(home.failure) != bool(host.evening.unsaved):
        news.append(Saved(home.failure, by_request))
    return news
