"""How well commands and answers are heard at a party, and how little else is.

python -m benchmarks.sentences PART CLIPS [--piper VOICE.onnx...] [--rows TABLE]

It hears with the installed models. VOICE_HOST_LARGE_MODEL=none leaves the large one out.
"""

import argparse
import json
import time
from collections import Counter
from dataclasses import replace
from itertools import cycle, product
from operator import itemgetter
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import psutil
from scipy.optimize import minimize
from scipy.special import logsumexp

from testbed import sentence_tables
from testbed.recordings import Party, Speaker, recording, silence, trimmed
from voice_host.audio_format import HEARING_RATE
from voice_host.deck.word import Word
from voice_host.dialogue.events import Expected, Heard
from voice_host.hearing import decision
from voice_host.hearing.listener import open_listener
from voice_host.hearing.sentences import SentenceListener
from voice_host.language.understanding import understand
from voice_host.models.store import installed_parakeet, installed_vosk

NOTHING = "nothing"
BLOCK = HEARING_RATE // 50
PITCHED_UP = 1.2
UNASKED = ("announced", "told", "minute", "paused")  # when people may speak long after the host
WAITING = ("players", "teams", "confirm", "announced", "told", "which-team", "paused")
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
SECRET = Word("lighthouse")


MOMENTS = {
    moment: Expected((SECRET,) if moment == "minute" else (), context=context)
    for moment, context in sentence_tables.MOMENTS.items()
}


class Report(NamedTuple):
    heard: Heard
    at: float  # seconds into the sound, with the processor's time for any backlog


def meaning(understood):
    return sentence_tables.written(understood).rstrip(" .?")


def reports(listener, expected, sound):
    """As the game listens: the host has just spoken, and the wake word alone leaves it awake."""
    listener.skip(HEARING_RATE)
    listener.expect(expected)
    context, clock, awake_until = expected.context, 0.0, 0.0
    for start in range(0, len(sound), BLOCK):
        if context.awake != (clock < awake_until):
            context = replace(context, awake=not context.awake)
            listener.expect(replace(expected, context=context))
        began = time.process_time()
        heard = listener.hear(sound[start : start + BLOCK])
        clock = max(clock, (start + BLOCK) / HEARING_RATE) + time.process_time() - began
        for one in heard:
            awake_until = clock + 5 * one.meant.wake_word_only
            yield Report(one, clock)
            if not one.meant.wake_word_only:
                listener.skip(1)  # the host answers


def outcome(report, meant):
    if report is None or not report.heard.meant.intent:
        return "right" if meant == NOTHING else "repaired" if report else "missed"
    result = "right" if meaning(report.heard.meant) == meant else "wrong"
    return ("acted on" if meant == NOTHING else result) + report.heard.doubtful * ", in doubt"


class Trials:
    def __init__(self, listener, party, seed):
        self.listener, self.party, self.seed = listener, party, seed
        self.outcomes, self.delays = Counter(), []

    def run(self, name, moment, speech, meant, above, after=()):
        chance = Random(f"{self.seed} {name} {moment} {above}")
        wait = chance.uniform(0.4, 2) + 6 * (moment in UNASKED and chance.random() < 0.5)
        said = np.concatenate([silence(wait), speech, after, silence(2.5)])
        found = reports(self.listener, MOMENTS[moment], self.party.mixed(said, above, chance))
        report = next((one for one in found if not one.heard.meant.wake_word_only), None)
        result = outcome(report, meant)
        self.outcomes[result] += 1
        if result == "right" and meant != NOTHING:
            self.delays.append(report.at - wait - len(speech) / HEARING_RATE)
        elif result != "right":
            print(f"    {result}: {name} ({moment}), as {report and report.heard.text}")

    def summary(self, title):
        total = self.outcomes.total()
        shares = "; ".join(f"{name} {n / total:.1%}" for name, n in sorted(self.outcomes.items()))
        median, late = np.percentile(self.delays or [np.nan], [50, 90])
        print(f"{title}, {total} trials: {shares}. Delay {median:.2f} s, nine in ten {late:.2f} s.")
        self.outcomes, self.delays = Counter(), []


def rows(trials, args):
    """Each row is said by one of the voices, in turn."""
    speakers = [Speaker(model, args.speech) for model in args.piper]
    voices = [(speaker, pitch) for speaker in speakers for pitch in (1, PITCHED_UP)]
    chosen = sentence_tables.rows(args.rows)
    chosen = Random(args.seed).sample(chosen, args.sample or len(chosen))
    chosen.sort(key=itemgetter("moment"))
    for above, talk in product(args.above, (False, True)):
        for row, (speaker, pitch) in zip(chosen, cycle(voices)):
            if talk == ((meant := row["means"].rstrip(" .?")) == NOTHING):
                name = f'"{row["said"]}" by {speaker.name} at {pitch}'
                trials.run(name, row["moment"], speaker.say(row["said"], pitch), meant, above)
        trials.summary(f"{'Table talk' if talk else 'Sentences'} at {above} dB")


def weights(trials, args):
    """Fits the weights of the two readers on the rows, and writes them to weights.json."""
    choices, read, run = [], SentenceListener._read, trials.run

    def recorded_run(name, moment, speech, meant, above):
        seen = []
        with patch.object(SentenceListener, "_read", lambda *a: seen.append(read(*a)) or seen[-1]):
            run(name, moment, speech, meant, above)
        for readings in seen[-1:]:
            spelt = [one for one in readings.sentences if one.spelt is not None]
            right = np.array([meaning(one.understood) == meant for one in spelt])
            if right.any():
                choices.append(([list(readings.terms(one).values()) for one in spelt], right))

    def loss(tried):
        scored = ((np.dot(terms, tried), right) for terms, right in choices)
        return sum(logsumexp(scores) - logsumexp(scores[right]) for scores, right in scored)

    trials.run, fitted = recorded_run, decision.WEIGHTS["sentences"]
    rows(trials, args)
    found = minimize(lambda tried: loss(tried) + tried @ tried / 10, list(fitted.values()))
    fitted.update(zip(fitted, found.x.round(2), strict=True))
    file = Path(decision.__file__).with_name("weights.json")
    file.write_text(json.dumps(decision.WEIGHTS, indent=1) + "\n")
    print(fitted)


def people(trials, args):
    for above in args.above:
        for moment, words in {"confirm": ("yes", "no"), "players": NUMBERS}.items():
            for text, path in trials.party.clips("word"):
                if text in words:
                    meant = meaning(understand(text, MOMENTS[moment].context))
                    trials.run(path.stem, moment, trimmed(recording(path)), meant, above)
            trials.summary(f"Real people's {words[0]} to {words[-1]} at {above} dB")


def strays(trials, args):
    """Other words, straight after the question."""
    context = MOMENTS["confirm"].context
    words = [clip for clip in trials.party.clips("word") if not understand(clip[0], context).intent]
    for text, path in Random(args.seed).sample(words, args.sample):
        trials.run(text, "confirm", trimmed(recording(path)), NOTHING, args.above[0])
    trials.summary(f"Other words for yes or no at {args.above[0]} dB")


def shouts(trials, args):
    """The commands of the minute, between people's guesses that are just as loud."""
    chance, words = Random(args.seed), trials.party.clips("word")

    def guesses():
        clips = [trimmed(recording(path)) for _, path in chance.sample(words, 2)]
        gaps = [silence(chance.uniform(0.2, 1)) for _ in range(3)]
        return np.concatenate([gaps[0], clips[0], gaps[1], clips[1], gaps[2]])

    for speaker in [Speaker(model, args.speech) for model in args.piper]:
        for row in sentence_tables.rows(args.rows):
            if row["moment"] == "minute" and row["means"] != NOTHING:
                speech = np.concatenate([guesses(), speaker.say(row["said"])])
                meant = row["means"].rstrip(" .?")
                name = f'"{row["said"]}" by {speaker.name}'
                trials.run(name, "minute", speech, meant, args.above[0], guesses())
    trials.summary(f"Commands between guesses at {args.above[0]} dB")


def chatter(trials, args):
    """One talker after another in front of the party, then the party alone for a fifth as long."""
    count = round(args.minutes * 60 * HEARING_RATE)
    for moment in args.moments:
        chance = Random(f"{args.seed} {moment}")
        talker = trials.party.run_of("chatter", count, chance)
        sounds = {"a talker": (talker, 20), "the party": (0 * talker[: count // 5], 0)}
        for name, (speech, above) in sounds.items():
            sound, began = trials.party.mixed(speech, above, chance), time.process_time()
            found = list(reports(trials.listener, MOMENTS[moment], sound))
            share = (time.process_time() - began) / (len(sound) / HEARING_RATE)
            acts = [one.text + "?" * one.doubtful for one, _ in found if one.meant.intent]
            others = [one.text for one, _ in found if not one.meant.intent]
            print(f"{moment}, {name}: acted on {acts}, repaired {others}, {share:.3f} of a core")


def cost(trials, args):
    listener, chance = trials.listener, Random(args.seed)
    hum = np.random.default_rng(0).normal(0, 0.003, 60 * HEARING_RATE).astype(np.float32)
    listener.expect(MOMENTS["told"])
    began = time.process_time()
    for block in hum.reshape(-1, BLOCK):
        listener.hear(block)
    print(f"Waiting in a steady noise: {(time.process_time() - began) / 60:.4f} of a core")
    words, seconds = trials.party.clips("word"), []
    for card in range(1, 61):
        for moment in ("announced", "choosing", "told", "paused", "which-team"):
            expected = MOMENTS[moment]
            if moment == "choosing":  # no two are the same
                names = tuple(text for text, _ in chance.sample(words, 4))
                expected = replace(expected, context=replace(expected.context, words=names))
            began = time.process_time()
            listener.expect(expected)
            seconds.append(time.process_time() - began)
            speech = np.concatenate([silence(1), recording(chance.choice(words)[1]), silence(1)])
            list(reports(listener, expected, trials.party.mixed(speech, 20, chance)))
        if card % 15 == 0:
            print(f"After {card} cards: {psutil.Process().memory_info().rss / 1e6:.0f} MB")
    print(f"A new moment: {np.mean(seconds):.3f} s on average, {max(seconds):.3f} s at most")


PARTS = {part.__name__: part for part in (rows, weights, people, strays, shouts, chatter, cost)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("clips", type=Path, help="a folder of recordings, with its clips.tsv")
    parser.add_argument("--piper", type=Path, nargs="+", default=[])
    parser.add_argument("--speech", type=Path, default=Path("speech"), help="keeps what Piper said")
    parser.add_argument("--rows", default="unseen.tsv", help="a table of tests/language")
    parser.add_argument("--sample", type=int, help="how many of the rows, taken at random")
    parser.add_argument("--above", type=int, nargs="+", default=[20, 10], help="decibels")
    parser.add_argument("--moments", nargs="+", default=WAITING)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=2)
    args = parser.parse_args()
    listener = open_listener(installed_vosk(None), installed_parakeet())
    PARTS[args.part](Trials(listener, Party(args.clips), args.seed), args)


if __name__ == "__main__":
    main()
