"""A game that is typed and printed. A line is something said, and only /wait takes time."""

import re
from collections.abc import Iterable, Iterator, Sequence

from voice_host.dialogue.context import context
from voice_host.dialogue.events import Effect, Event, FinishedSpeaking, Heard, Meant, TimePassed
from voice_host.dialogue.parts.game import Stage
from voice_host.dialogue.state import Host
from voice_host.language.intent import Intent
from voice_host.language.understanding import understand
from voice_host.runtime.transcript import show_effects
from voice_host.terminal import show

HOW_TO_TYPE = 'Type what you would say. Time passes only when you type "/wait" and some seconds.'
HOW_TO_GO_ON = "(Press Enter to go on.)"
LONGEST_WAIT = 3600  # seconds; nothing in a game takes longer
LONGEST_STRIDE = 0.5


class TypedFrontend:
    def __init__(self, lines: Iterable[str | Event]) -> None:
        """Among the lines there may be events from phones."""
        self._lines = lines
        self._now = 0.0

    def events(self) -> Iterator[Event]:
        yield from self._finish_speaking()
        for line in self._lines:
            for event in self._events_of(line.strip()) if isinstance(line, str) else (line,):
                yield event
                yield from self._finish_speaking()

    def carry_out(self, effects: Sequence[Effect], host: Host) -> None:
        show_effects(effects, captions=True, secrets=True)
        if effects and host.stage is Stage.CHEERING and not host.question:
            show(HOW_TO_GO_ON)
        self._host = host

    def _finish_speaking(self) -> Iterator[Event]:
        if self._host.speaking:
            yield FinishedSpeaking()

    def _events_of(self, line: str) -> Iterator[Event]:
        if not line:
            yield Meant(Intent("go_on"))
        elif not line.startswith("/"):
            yield Heard(line, self._now, self._now, meant=understand(line, context(self._host)))
        elif wait := re.fullmatch(r"/wait\s+(\d+\.?\d*|\.\d+)\s*s?", line, re.IGNORECASE):
            until = self._now + min(float(wait[1]), LONGEST_WAIT)
            while self._now < until:
                self._now = min(self._now + LONGEST_STRIDE, until)
                yield TimePassed(self._now, self._now)
        else:
            show(HOW_TO_TYPE)
