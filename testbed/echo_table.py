"""The live frontend and the dialogue in one of the rooms, going through moments of a game."""

import math
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple

from voice_host.deck.builtin import builtin_deck
from voice_host.dialogue import events as on
from voice_host.dialogue.intents import context
from voice_host.dialogue.state import GameConfig, Host, Stage
from voice_host.dialogue.step import step
from voice_host.importing.boards import read_board
from voice_host.language.understanding import understand
from voice_host.runtime.live_frontend import LiveFrontend
from voice_host.runtime.speech_output import SpeechOutput

# The first of these that is expected moves the game on.
REPLIES = ("six", "two", "full", "no", "ready", "tell me", "go on")
REQUESTS = ("help", "status", "time left", "repeat", "whose turn is it")
SOUNDS = (on.Say, on.Whisper, on.Play, on.Wait)


class Moment(NamedTuple):
    host: Host  # as it begins to speak
    effects: tuple


def moments(seed, cards):
    """All that the host says on a first evening, from its greeting to the end of so many cards."""
    host = Host(GameConfig(builtin_deck(), read_board("short"), read_board("full")), seed)
    event, requests, count = on.Started(), cycle(REQUESTS), 0
    while not host.game or (host.unfinished and host.game.position.cards_played < cards):
        host, effects = step(host, event)
        if host.speaking:
            yield Moment(host, tuple(e for e in effects if isinstance(e, SOUNDS)))
        host, _ = step(host, on.FinishedSpeaking())
        count += 1
        text = f"game master {next(requests)}" if count % 4 == 0 else _reply(host)
        later = host.now + 5
        event = on.Heard(text, host.now, host.now) if text else on.TimePassed(later, later)


def _reply(host):
    if host.drawing:
        return host.in_play.unguessed[0].text
    if host.question and host.question.teams:
        return host.question.teams[0]
    now = context(host)
    for reply in () if host.stage is Stage.CHEERING else REPLIES:
        intent = understand(reply, now).intent
        if intent and (intent.name != "number" or intent.number in now.numbers):
            return reply
    return ""


class Reaction(NamedTuple):
    heard: on.Heard
    intent: object  # None if the host asks again, or took it for a guess


class Table:
    def __init__(self, room, voice, listener, *, barge_in=True):
        self.room, self.notices = room, []
        self._frontend = LiveFrontend(
            room, SpeechOutput(voice, room), lambda: listener, captions=False, barge_in=barge_in
        )
        self._events = self._frontend.events()

    def go_through(self, moment, *, then=1.5, until=math.inf):
        """The host's first reaction to anything heard, while it speaks and `then` so long."""
        now, frontend = self.room.now, self._frontend
        host = replace(moment.host, now=now, speaking_since=now)
        frontend.carry_out(moment.effects, host)
        for event in self._events:
            if isinstance(event, on.TimePassed):
                host = replace(host, now=event.now)
                if not host.speaking and event.now >= host.quiet_since + then:
                    return None
                if event.now >= until:
                    return frontend.carry_out([on.Hush()], host)
            elif isinstance(event, on.Noticed):
                self.notices.append(event.text)
            else:
                before, (host, effects) = host, step(host, event)
                if isinstance(event, on.Heard) and effects and not host.awake_until:
                    frontend.carry_out([on.Hush()], host)
                    intent = understand(event.text, context(before)).intent
                    return Reaction(event, None if host.doubt or host.failures else intent)
                frontend.carry_out(effects, host)
        raise AssertionError("A live frontend has no last event.")
