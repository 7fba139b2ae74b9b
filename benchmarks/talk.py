"""How long set-up takes, how long the host talks for each card, and how often it must be answered.

    python -m benchmarks.talk [--voice NAME] [--peer FOLDER] [--seeds N ...]

Seeded players type whole games, and the voice renders what the host would have said, whispers
included. The first game on a fresh home is left out, since there the host explains things.
Set-up runs from the greeting to the first secret, with the players' answers at the voice's pace.
The peer is a checkout of another version, which plays the same tables.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from voice_host.audio_format import SPEAKING_RATE
from voice_host.runtime.speech_output import BETWEEN_SENTENCES
from voice_host.speaking.voice import Voice

ROOT = Path(__file__).parents[1]
TABLES = (
    ("--players", "4"),
    ("--names", "Anna,Ben,Carla,David"),
    ("--players", "9", "--teams", "3"),
)
TEAMS = ("Penguins", "Dragons", "Koalas")
GUESSED = 0.7
SET_UP = {  # what the table answers to a question that holds these words
    "How many people": "Anna, Ben, Carla, David, Eve and Finn",
    "just the number": "six",
    "How long": "half an hour",
    "as last time": "yes",
    "How many teams": "two",
    "Short game": "short",
    "practice card": "no",
    "?": "the usual",
}
SECONDS_TO_TAKE_TURNS = 1.8  # a player's pause, the listener's, and the tone that opens the reply


class Table:
    """Plays by what it reads, so that it can play any version."""

    def __init__(self, source, home, flags, seed):
        self.chance = Random(seed)
        self.teams = TEAMS[: 3 if "--teams" in flags else 2]
        main = "from voice_host.cli.main import main; main()"
        self.host = subprocess.Popen(
            [sys.executable, "-c", main, "play", "--text", "--seed", str(seed), *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            cwd=source,
            env={**os.environ, "VOICE_HOST_HOME": home, "PYTHONPATH": str(source)},
        )
        self.lines = []
        self.type()

    def type(self, *lines):
        """An unknown slash command prints how to type, which marks the end of the answer."""
        self.lines += [f"> {line}" for line in lines if not line.startswith("/")]
        print(*lines, "/?", sep="\n", file=self.host.stdin, flush=True)
        answer = []
        while not (line := next(self.host.stdout)).startswith("Type what you would say"):
            answer.append(line.rstrip())
        self.lines += answer
        return "\n".join(answer)

    def play_card(self):
        """Returns its lines, from "tell me" to the next card's invitation."""
        start = len(self.lines)
        self.type("/wait 10")
        told = self.type("tell me")
        words = [re.search(r"\(softly\) (.*?)\.( |$)", told)[1]]
        if second := re.search(r" 1: (.*?)\.( |$)", told):
            words.append(second[1])
            self.type("one")
        self.type("ready")
        if self.chance.random() < GUESSED:
            self.type(f"/wait {self.chance.randint(5, 59)}")
            answer = self.type(*words)
            self.type(self.chance.choice(self.teams) if "Which team" in answer else "/wait 3")
        else:
            self.type("/wait 62")
        return self.lines[start:]

    def play(self):
        """All cards but the last, which ends in the summary."""
        cards = [self.play_card()]
        while not any(line.startswith("Game over") for line in cards[-1]):
            cards.append(self.play_card())
        self.host.communicate()
        return cards[:-1]


def play_games(source, seeds):
    cards = []
    with tempfile.TemporaryDirectory() as home:
        Table(source, home, TABLES[0], 0).play()
        for seed in seeds:
            cards += Table(source, home, TABLES[seed % len(TABLES)], seed).play()
    return cards


def set_up(source, home, seed):
    """Its lines, for a new table of six or for one that returns."""
    table = Table(source, home, (), seed)
    answer = "\n".join(table.lines)
    while "?" in answer:
        known = [words for words in SET_UP if words in answer]
        answer = table.type(SET_UP["just the number" if "just the number" in known else known[0]])
    table.type("tell me")
    secret = next(n for n, line in enumerate(table.lines) if line.startswith("(softly)"))
    lines = table.lines[:secret]
    table.type("one", "ready", "/wait 62")
    table.play()
    return lines


def answers(card):
    """What players must say to the host, apart from their guesses."""
    cues = {"> tell me", "> one", "> ready", *(f"> {team}" for team in TEAMS)}
    return sum(line in cues for line in card)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--voice")
    parser.add_argument("--peer", type=Path)
    parser.add_argument("--seeds", type=int, nargs="+", default=range(101, 107))
    given = parser.parse_args()
    with Voice(given.voice) as voice:

        @cache
        def seconds(sentence):
            return len(voice.render(sentence, 1)) / SPEAKING_RATE

        def talk(card, pause):
            lines = [line.removeprefix("(softly) ") for line in card]
            spoken = " ".join(line for line in lines if not line.startswith((">", "(")))
            return sum(seconds(part) + pause for part in re.split(r"(?<=[.!?])\s+", spoken))

        for source in filter(None, (ROOT, given.peer)):
            print(f"{source}, {voice.name}")
            times = {"a new table": [], "one that returns": []}
            for seed in given.seeds:
                with tempfile.TemporaryDirectory() as home:
                    for place, table in enumerate(times):
                        lines = set_up(source, home, seed + 1000 * place)
                        said = [line[2:] for line in lines if line.startswith(">")]
                        waits = sum(seconds(line) + SECONDS_TO_TAKE_TURNS for line in said)
                        times[table].append((talk(lines, BETWEEN_SENTENCES), waits))
            for table, runs in times.items():
                whole, own = np.sum(runs, axis=1), np.mean(runs, axis=0)[0]
                print(
                    f"  set-up for {table}: {whole.mean():.1f} s at the mean and "
                    f"{whole.max():.1f} s at most; the host speaks for {own:.1f} s"
                )
            cards = play_games(source, given.seeds)
            print(f"  {len(cards)} cards")
            print(f"  {np.mean([answers(card) for card in cards]):.2f} answers a card")
            for name, pause in (("speech", 0), ("speech and its pauses", BETWEEN_SENTENCES)):
                times = [talk(card, pause) for card in cards]
                mean, most = np.mean(times), np.percentile(times, 90)
                print(f"  {name}: {mean:.1f} s at the mean, {most:.1f} s at the 90th percentile")


if __name__ == "__main__":
    main()
