"""How often the judge is right and how long it takes, beside plain RapidFuzz.

python benchmarks/judging.py
"""

import csv
import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

import psutil
from rapidfuzz import fuzz

from voice_host.deck.builtin import builtin_deck
from voice_host.deck.word import Word
from voice_host.judge.precision import NORMAL, PRESETS
from voice_host.judge.verdict import judge

PAIRS = Path(__file__).parent.parent / "tests" / "judge"
SCORERS = (fuzz.ratio, fuzz.partial_ratio, fuzz.token_set_ratio, fuzz.WRatio)
GUESSES = ("{}", "is it a {}", "{} or {} or maybe {}")
VERDICTS = 2000
COMMANDS = 9


def read_pairs(name):
    with (PAIRS / f"pairs_{name}.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def counts_from(pair):
    winning = (
        n for n, p in PRESETS.items() if judge(Word(pair["secret"]), pair["heard"], p).counts
    )
    return next(winning, "never")


def right_at_normal(pairs, accepts):
    return sum(
        accepts(pair["secret"], pair["heard"]) == (pair["counts_from"] in ("strict", "normal"))
        for pair in pairs
    )


def fuzzy(scorer, cutoff):
    return lambda secret, guess: scorer(secret.lower(), guess.lower()) >= cutoff


def report_accuracy():
    tuning = read_pairs("tuning")
    settings = [(scorer, cutoff) for scorer in SCORERS for cutoff in range(1, 101)]
    scorer, cutoff = max(settings, key=lambda setting: right_at_normal(tuning, fuzzy(*setting)))
    print(f"RapidFuzz does best on the tuning pairs with {scorer.__name__} from {cutoff}.")
    for name in ("tuning", "held_out"):
        pairs = read_pairs(name)
        ours = right_at_normal(
            pairs, lambda secret, guess: judge(Word(secret), guess, NORMAL).counts
        )
        exact = sum(counts_from(pair) == pair["counts_from"] for pair in pairs)
        print(
            f"{name}, {len(pairs)} pairs: right at Normal, judge {ours}, RapidFuzz "
            f"{right_at_normal(pairs, fuzzy(scorer, cutoff))}; judge right at all presets {exact}."
        )


def report_times():
    """Secrets and guesses are drawn afresh for each verdict, so few are answered from a cache."""
    words, chance = builtin_deck().words, random.Random(1)
    before, start = psutil.Process().memory_info().rss, time.process_time()
    judge(Word("giraffe"), "is it a baby girafe", NORMAL)
    print(f"The first verdict, which loads the dictionaries: {time.process_time() - start:.2f} s.")
    rounds = []
    for _ in range(VERDICTS):
        secret, *others = chance.sample(words, 4)
        said = [word.text for word in (secret if chance.random() < 0.3 else others[0], *others[1:])]
        rounds.append((secret, chance.choice(GUESSES).format(*said)))
    for name, decide in (
        ("Judge", lambda secret, guess: judge(secret, guess, NORMAL)),
        ("RapidFuzz", lambda secret, guess: fuzz.WRatio(secret.text, guess)),
    ):
        times = [milliseconds(decide, *asked) for asked in rounds]
        cuts = statistics.quantiles(times, n=100)
        print(f"{name}: median {cuts[49]:.3f} ms, 95% {cuts[94]:.3f} ms, 99% {cuts[98]:.3f} ms.")
    print(f"Memory added: {(psutil.Process().memory_info().rss - before) / 1e6:.0f} MB.")


def report_command():
    """With a guess that needs every dictionary."""
    program = Path(sys.executable).with_name("voice-host")
    waits, start = [], os.times()
    for _ in range(COMMANDS):
        began = time.perf_counter()
        subprocess.run(
            [program, "judge", "giraffe", "a baby girafe"], capture_output=True, check=True
        )
        waits.append(time.perf_counter() - began)
    end = os.times()
    busy = end.children_user + end.children_system - start.children_user - start.children_system
    wait = statistics.median(waits)
    print(f"voice-host judge: {wait:.2f} s by the clock, {busy / COMMANDS:.2f} s of the processor.")


def milliseconds(function, *arguments):
    """Of the processor's time, which other programs disturb less than the clock's."""
    start = time.process_time()
    function(*arguments)
    return (time.process_time() - start) * 1000


if __name__ == "__main__":
    report_times()
    report_command()
    report_accuracy()
