"""Tables that play at random: sensibly, or with anything that could ever happen."""

from dataclasses import replace
from functools import cache
from random import Random

from tests.conversation import heard
from voice_host.deck.cards import Deck
from voice_host.deck.word import Word
from voice_host.dialogue import events as on
from voice_host.dialogue import keys, phones
from voice_host.dialogue.context import context, expected
from voice_host.dialogue.parts.game import GameInPlay, Stage
from voice_host.dialogue.settings import Settings
from voice_host.dialogue.state import GameConfig, Host, Unfinished
from voice_host.dialogue.step import step
from voice_host.importing.boards import read_board
from voice_host.language.templates import ENTRIES, KINDS, cue
from voice_host.rules.category import Category
from voice_host.runtime.speech_output import sentences

# Nonsense, so that the host's own sentences cannot hold one by chance.
SYLLABLES = ("zog", "vub", "qip", "xan", "jor", "wix", "kuz")
NONSENSE = [f"{a}{b}{c}" for a in SYLLABLES for b in SYLLABLES for c in SYLLABLES]
CATEGORIES = list(Category)
DECK = Deck(tuple(Word(t, CATEGORIES[n % 5], n % 7 == 0) for n, t in enumerate(NONSENSE)))
KEYS = [
    *keys.COMMAND_KEYS,
    *keys.ANSWER_KEYS,
    *keys.PAUSE_KEYS,
    *"12345x",
    "escape",
    "٣",
    "²",
]
NAMES = (
    "Anna", "Ben", "Carla", "Dan", "Eve", "Finn", "Greta", "Hugh", "Ines", "Jess", "Karl", "Mei",
)  # fmt: skip
CHANGES = [
    "swap {one} and {other}",
    "put {one} on the {team}",
    "{one} and {other} want to be together",
    "split up {one} and {other}",
    "shuffle the teams",
    "{number} teams",
    "{one} has to leave",
    "{anybody} is joining us",
    "add a player",
    "skip {one}",
    "give {one} more time",
    "{one} is six",
    "{one} is blind",
    "{one} only guesses",
    "call the {team} the Sharks",
    "call the {team} the Night Owls",
    "give the {team} a head start",
    "let's all play together",
    "let's play against the clock",
    "equal turns",
    "let's race",
    "timer {number} minutes",
    "we have {number} hours",
    "let's describe instead",
    "hints cost a square",
    "add the word zogzag",
    "last round",
    "play again",
]
OPEN_ENDED = [
    "remove Lily",
    "call us the sharks",
    "call us the jets",
    "we have ten minutes",
    "we have an hour",
]


@cache
def phrases(*kinds):
    return [entry.say[0] for entry in ENTRIES if entry.say and KINDS[entry.intent] in kinds]


def open_answers(host):
    now = context(host)
    plain = [
        cue(name) for name in now.answers if name not in ("number", "team", "word", "play_again")
    ]
    return [
        *plain,
        *map(str, now.numbers),
        *(now.teams if "team" in now.answers else ()),
        *now.words,
    ]


class RandomTable:
    def __init__(
        self,
        seed,
        watch=lambda before, after, effects: None,
        *,
        set_up=True,
        names=False,
        words=None,
    ):
        self.chance = chance = Random(seed)
        self._watch = watch
        teams = chance.randint(2, 4)
        players = chance.choice([3, 4, 5]) if teams == 2 else chance.randint(2 * teams, 10)
        settings = Settings(
            short_game=True,
            own_turn_only=chance.random() < 0.3,
            earpiece="earpiece",
        )
        deck = (
            Deck(DECK.words[:words])
            if set_up
            else Deck(DECK.words[: chance.choice([1, 2, 7, 300])])
        )
        given = NAMES[:players] if names else ("",) * players
        flags = {"players": given, "teams": teams} if set_up else {}
        config = GameConfig(deck, read_board("short"), read_board("full"), **flags)
        self.host = Host(config, GameInPlay(seed), settings)
        self.take(on.Started())

    def take(self, event):
        before = self.host
        self.host, effects = step(before, event)
        self._watch(before, self.host, effects)
        if self.host.evening.over:
            self._start_again()

    def _start_again(self):
        was, saved = self.host, self.host.unfinished and Unfinished(self.host.game, self.host.deck)
        config = replace(was.config, unfinished=saved or None, players=())
        self.host = Host(config, GameInPlay(was.match.seed), was.settings, was.memory, was.table)
        self.take(on.Started())

    def say(self, text, doubtful=False):
        self.take(heard(self.host, text, doubtful=doubtful))

    def wait(self, seconds):
        self.take(on.TimePassed(self.host.now + seconds, self.host.now + seconds))

    def get_partway(self):
        """Through what the host is saying, where it can be interrupted."""
        left = sentences(self.host.speech.last_said)[self.chance.randrange(4) :]
        whispering, beeps = self.chance.choices([False, True], k=2)
        self.take(on.StillSpeaking(tuple(left), whispering, beeps))

    def play_sensibly(self):
        host, chance = self.host, self.chance
        if host.speaking:
            self.take(on.FinishedSpeaking())
        elif host.stage is Stage.PAUSED and not host.question:
            self.say("game master resume")
        elif phones.in_use(host) and not host.question:
            self.say("game master whisper the secrets")  # this table has no phone to join with
        elif host.question or (host.card and not host.card.begun):
            options = open_answers(host)
            dithering = host.question or chance.random() < 0.2
            onward = {Stage.ANNOUNCED: "tell me", Stage.CHOOSING: "one", Stage.TOLD: "ready"}
            self.say(chance.choice(options) if dithering else onward[host.stage])
        elif host.stage is Stage.CHEERING or chance.random() < 0.25:
            self.wait(62)
        elif host.settings.people_judge:
            self.say("we got it")
        elif chance.random() < 0.1:
            self.say(f"game master {chance.choice(['foul', 'status', 'repeat', 'word again'])}")
        else:
            self.say(chance.choice(host.card.secrets).text)

    def say_a_change(self):
        roster, chance = self.host.table.roster, self.chance
        here = [player.name for player in roster.players if player.name] if roster else []
        one, other = chance.sample(here if here[1:] else NAMES, 2)
        blanks = {"one": one, "other": other, "anybody": chance.choice(NAMES)}
        blanks |= {"team": chance.choice([*roster.teams] if roster else ["Dragons"])}
        self.say(
            f"game master {chance.choice(CHANGES).format(number=chance.randint(1, 4), **blanks)}"
        )

    def change_something(self):
        """One change to the table or one ruling, which leaves no question open."""
        if self.chance.random() < 0.7 or not self.host.unfinished:
            self.say_a_change()
        else:
            for said in ("tell me", "one", "ready", "game master we got it"):
                self.take(on.FinishedSpeaking())
                self.say(said)
        while question := self.host.question:
            self.take(on.FinishedSpeaking())
            sure = "yes" if "yes" in question.answers else "skip" if question.player else ""
            self.say(sure or self.chance.choice([*question.teams] or open_answers(self.host)))
        self.take(on.FinishedSpeaking())

    def play_to_the_end(self):
        """From anywhere at all. Fails if the game cannot be brought to a winner."""
        for device in self.host.speech.lost:
            self.take(on.Found(device))
        for _ in range(20_000):
            if self.host.game and not self.host.unfinished:
                return
            self.play_sensibly()
        raise AssertionError("The game does not end.")

    def do_anything(self):
        chance, secrets = self.chance, self.host.card.secrets if self.host.card else ()
        chance.choices(
            *zip(
                (self.play_sensibly if self.host.card or self.host.question else lambda: None, 30),
                (
                    lambda: self.say(f"game master {chance.choice(phrases('inquiry', 'command'))}"),
                    15,
                ),
                (lambda: self.say(f"game master {chance.choice(phrases('setting'))}"), 10),
                (
                    lambda: self.say(
                        chance.choice([*phrases("reply", "ruling", "cue"), "game master", "2"])
                    ),
                    8,
                ),
                (
                    lambda: self.say(
                        chance.choice(phrases("reply", "ruling", "cue")), doubtful=True
                    ),
                    3,
                ),
                (
                    lambda: self.say(
                        f"game master {chance.choice(phrases(*KINDS.values()))}", True
                    ),
                    3,
                ),
                (lambda: self.say(" ".join(word.text for word in secrets)), 4),
                (lambda: self.say("".join(chr(chance.randrange(1, 0x3000)) for _ in "junk")), 2),
                (lambda: self.take(on.Pressed(chance.choice(KEYS))), 8),
                (lambda: self.say(f"game master {chance.choice(OPEN_ENDED)}"), 3),
                (lambda: self.take(heard(self.host, "", sound=b"name")), 3),
                (self.say_a_change, 8),
                (lambda: self.wait(chance.choice([0.1, 2, 21, 60, 70])), 8),
                (lambda: self.take(on.FinishedSpeaking()), 8),
                (self.get_partway, 8),
                (lambda: self.take(on.Lost(chance.choice(list(on.Device)))), 1),
                (lambda: self.take(on.Found(chance.choice(list(on.Device)))), 5),
                (lambda: self.take(chance.choice([on.WokeUp(), on.Noticed("Note.")])), 1),
                strict=True,
            )
        )[0]()
        expected(self.host)
