"""Synthetic players. They know the secret as if from a good sketch, and can only speak."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random

from voice_host.demo.simulated_room import SimulatedRoom
from voice_host.dialogue.events import Effect, Event
from voice_host.dialogue.parts.game import Stage
from voice_host.dialogue.state import Host
from voice_host.errors import HostError
from voice_host.language.templates import cue
from voice_host.runtime.live_frontend import LiveFrontend
from voice_host.speaking.voice import Voice
from voice_host.terminal import show

SECONDS_TO_ANSWER = 0.7
SECONDS_TO_SPEAK_AGAIN = 1.6
SPEEDS = (0.85, 0.95, 0.8, 0.9)  # they take turns, and each has a pace
WRONG_GUESSES = 2
TRIES = 3  # at a word, before they tell the host that they got it
PATIENCE = 40  # things said with no answer


class Players:
    """A live table with its people at it. The game is left once it has a winner."""

    def __init__(
        self, frontend: LiveFrontend, room: SimulatedRoom, voice: Voice, seed: int
    ) -> None:
        self._frontend, self._room, self._voice = frontend, room, voice
        self._chance = Random(seed)
        self._speeds = cycle(SPEEDS)
        self._unanswered = 0

    def carry_out(self, effects: Sequence[Effect], host: Host) -> None:
        self._frontend.carry_out(effects, host)
        self._host = host
        if host.speaking:
            self._unanswered = 0

    def events(self) -> Iterator[Event]:
        for event in self._frontend.events():
            yield event
            pause = SECONDS_TO_SPEAK_AGAIN if self._unanswered else SECONDS_TO_ANSWER
            if self._host.speaking or self._room.quiet_for < pause:
                continue
            if not self._host.unfinished:
                return
            if line := self._next_line(self._host):
                self._say(line)

    def _say(self, line: str) -> None:
        self._unanswered += 1
        if self._unanswered > PATIENCE:
            raise HostError('The host cannot hear the demo\'s players; run "voice-host doctor".')
        show(f"> {line}")
        self._room.shout(self._voice.render(line, next(self._speeds)))

    def _next_line(self, host: Host) -> str | None:
        card = host.in_play
        if host.asking.doubt:
            return cue("yes")
        if host.question:
            return self._chance.choice(card.teams_in).lower()
        match card.stage:
            case Stage.ANNOUNCED:
                return cue("tell_me")
            case Stage.CHOOSING:
                return self._chance.choice(["one", "two", "three", "four"])
            case Stage.TOLD:
                return cue("ready")
            case Stage.PAUSED:
                return f"{host.settings.call} {cue('resume')}"
            case Stage.DRAWING:
                return self._guess(host)
        return None

    def _guess(self, host: Host) -> str:
        card = host.in_play
        if self._unanswered < WRONG_GUESSES:
            pool = host.deck.easy.pools[card.turn.category]
            return self._chance.choice([word for word in pool if word not in card.secrets]).text
        if self._unanswered < WRONG_GUESSES + TRIES * len(card.secrets):
            return card.unguessed[0].text
        return f"{host.settings.call} {cue('we_got_it')}"
