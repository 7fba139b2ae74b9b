"""The live frontend and the dialogue in one of the rooms, going through moments of a game."""

import math
from itertools import cycle
from typing import NamedTuple

from voice_host.deck.builtin import builtin_deck
from voice_host.dialogue import events as on
from voice_host.dialogue.context import context
from voice_host.dialogue.parts.game import GameInPlay, Stage
from voice_host.dialogue.state import GameConfig, Host
from voice_host.dialogue.step import step
from voice_host.importing.boards import read_board
from voice_host.language.understanding import understand
from voice_host.runtime.live_frontend import LiveFrontend
from voice_host.runtime.speech_output import SpeechOutput

# The first of these that is expected moves the game on.
REPLIES = ("full", "two", "no", "ready", "tell me", "go on")
REQUESTS = ("help", "status", "time left", "repeat", "whose turn is it")
SOUNDS = (on.Say, on.Whisper, on.Play, on.Wait)


class Moment(NamedTuple):
    host: Host  # as it begins to speak
    effects: tuple


def moments(seed, cards):
    """All that the host says on a first evening, from its greeting to the end of so many cards."""
    config = GameConfig(builtin_deck(), read_board("short"), read_board("full"))
    host = Host(config, GameInPlay(seed))
    event, requests, count = on.Started(), cycle(REQUESTS), 0
    while not host.game or (host.unfinished and host.game.position.cards_played < cards):
        host, effects = step(host, event)
        if host.speaking:
            yield Moment(host, tuple(e for e in effects if isinstance(e, SOUNDS)))
        host, _ = step(host, on.FinishedSpeaking())
        count += 1
        text = f"game master {next(requests)}" if count % 4 == 0 else _reply(host)
        later = host.now + 5
        said = on.Heard(text, host.now, host.now, meant=understand(text, context(host)))
        event = said if text else on.TimePassed(later, later)


def _reply(host):
    if host.drawing:
        return host.in_play.unguessed[0].text
    if host.question and host.question.teams:
        return host.question.teams[0]
    if not host.table.roster:
        return "six"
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
            room, SpeechOutput(voice, room), listener, captions=False, barge_in=barge_in
        )
        self._events = self._frontend.events()

    def go_through(self, moment, *, then=1.5, until=math.inf):
        """The host's first reaction to anything heard, while it speaks and `then` so long."""
        now, frontend = self.room.now, self._frontend
        host = moment.host.copy()
        host.evening.now = host.speech.speaking_since = now
        frontend.carry_out(moment.effects, host)
        for event in self._events:
            if isinstance(event, on.TimePassed):
                host.evening.pass_time(event.now)
                if not host.speaking and event.now >= host.speech.quiet_since + then:
                    return None
                if event.now >= until:
                    return frontend.carry_out([on.Hush()], host)
            elif isinstance(event, on.Noticed):
                self.notices.append(event.text)
            else:
                host, effects = step(host, event)
                if isinstance(event, on.Heard) and effects and not host.asking.awake_until:
                    frontend.carry_out([on.Hush()], host)
                    unsure = host.asking.doubt or host.asking.failures
                    return Reaction(event, None if unsure else event.meant.intent)
                frontend.carry_out(effects, host)
        raise AssertionError("A live frontend has no last event.")
