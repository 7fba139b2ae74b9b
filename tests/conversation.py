"""Conversations with the host, written as scripts.

    > tell me            something said
    /wait 20             time passes
    [enter]              a key
    You roll 4.          the host's answer has this, after whatever was expected before it
    ! Dragons            the answer does not have this
    (silence)            there is no answer

{word} and {second} stand for the latest secrets, and {Word} for the first with a capital.
"""

import contextlib
import io
from dataclasses import replace
from itertools import count

from voice_host.deck.cards import Deck
from voice_host.deck.word import Word
from voice_host.dialogue.context import context
from voice_host.dialogue.events import Heard, Pressed, Started
from voice_host.dialogue.parts.game import GameInPlay, Stage
from voice_host.dialogue.parts.table import Table
from voice_host.dialogue.settings import Memory, Settings
from voice_host.dialogue.state import GameConfig, Host, Unfinished
from voice_host.dialogue.step import step
from voice_host.language.understanding import understand
from voice_host.rules.category import Category
from voice_host.rules.dice import roll_challenge_die
from voice_host.rules.game import Way, new_game
from voice_host.rules.roster import TEAM_NAMES, dealt
from voice_host.rules.ways import suited
from voice_host.runtime.typed_frontend import TypedFrontend

WORDS = {
    Category.ALL_PLAY: "rainbow volcano bubble moustache campfire shadow tornado pyramid",
    Category.DIFFICULT: "gravity echo jealousy inflation allergy horizon orbit rumour",
    Category.ACTION: "juggling sneezing knitting surfing yawning digging boxing melting",
    Category.PERSON_PLACE_ANIMAL: "giraffe pirate Egypt dentist octopus castle wizard zebra",
    Category.OBJECT: "lighthouse umbrella tractor ladder guitar hammer candle anchor",
}
DECK = Deck(tuple(Word(text, category) for category in WORDS for text in WORDS[category].split()))

# START, Object on squares 1 to 9, Action on 10 to 19, ALL PLAY on 20, Difficult up to FINISH, 30.
BOARD = (
    Category.ALL_PLAY,
    *[Category.OBJECT] * 9,
    *[Category.ACTION] * 10,
    Category.ALL_PLAY,
    *[Category.DIFFICULT] * 9,
    Category.ALL_PLAY,
)
SEED = 1


class Conversation:
    def __init__(self, host):
        self.host = host
        self.secrets = ()
        self._lines = []
        self._table = TypedFrontend(self._lines)
        self.happen(Started())

    def talk(self, script):
        for line in filter(None, map(str.strip, script.splitlines())):
            first, second = (*(word.text for word in self.secrets), "", "")[:2]
            line = line.format(word=first, Word=first[:1].upper() + first[1:], second=second)
            if line.startswith((">", "/")):
                self.say(line.removeprefix(">"))
            elif line.startswith("["):
                self.happen(Pressed(line[1:-1]))
            elif line == "(silence)":
                assert self.answer == ""
            elif line.startswith("! "):
                assert line[2:] not in self.answer
            else:
                assert line in self._unread
                self._unread = self._unread.partition(line)[2]
        return self

    def say(self, line):
        self.happen(line=line)

    def hear(self, text, *, finish_speaking=True, **how):
        return self.happen(heard(self.host, text, **how), finish_speaking=finish_speaking)

    def happen(self, event=None, line=None, *, finish_speaking=True):
        self._lines[:] = [] if line is None else [line]
        self.effects = []
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            if event:
                self._take(event)
            for typed in self._table.events() if finish_speaking else ():
                self._take(typed)
        self.answer = self._unread = printed.getvalue()
        return self

    def start_drawing(self):
        return self.talk("> tell me\n> ready")

    def win_card(self, team=None):
        self.start_drawing().talk("> {word}")
        return self.talk(f"> {team}" if team else "/wait 3")

    @property
    def squares(self):
        return {team: self.host.game.square(team) for team in self.host.game.teams}

    def _take(self, event):
        self.host, effects = step(self.host, event)
        self.effects += effects
        self._table.carry_out(effects, self.host)
        if self.host.card and self.host.stage is not Stage.ANNOUNCED:
            self.secrets = self.host.card.secrets


def heard(host, text, start=None, end=None, **more):
    """As a listener would report it."""
    start = host.now if start is None else start
    return Heard(text, start, end or start, meant=understand(text, context(host)), **more)


def seated(players, teams=2):
    """So many players, or those of these names, dealt round the teams."""
    names = [""] * players if isinstance(players, int) else players.split()
    return dealt(Table().arrivals(names), TEAM_NAMES[:teams])


def launch(*, settings=None, memory=None, table=None, seed=SEED, deck=DECK, **box):
    box = GameConfig(deck, BOARD[:16], BOARD, **{"typed": True, **box})
    kept = settings or Settings(), memory or Memory(), table or Table()
    return Conversation(Host(box, GameInPlay(seed), *kept))


def next_evening(table, **box):
    host = table.host
    return launch(settings=host.settings, memory=host.memory, table=host.table, **box)


def game(
    *squares,
    players=None,
    challenge=None,
    deck=DECK,
    roster=None,
    way=Way.RACE,
    box=None,
    **settings,
):
    """A game in which the teams stand on these squares, and the Penguins have the turn."""
    roster = roster or seated(players or 2 * len(squares), len(squares))
    seeds = (seed for seed in count() if roll_challenge_die(seed, 0) is challenge)
    fresh = new_game(next(seeds) if challenge else SEED, BOARD, roster, suited(way, roster))
    pieces = {
        team: replace(piece, square=square)
        for (team, piece), square in zip(fresh.position.pieces.items(), squares, strict=True)
    }
    position = replace(fresh.position, pieces=pieces, turn="Penguins")
    return launch(
        settings=Settings(**{"challenge_die": bool(challenge), **settings}),
        deck=deck,
        resume=True,
        unfinished=Unfinished(replace(fresh, position=position), deck),
        **box or {},
    )
