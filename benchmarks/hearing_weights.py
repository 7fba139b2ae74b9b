"""Fits the weights of voice_host/hearing/decision.py, and writes them to its weights.json.

python -m benchmarks.hearing_weights FINDINGS [ROUNDS.jsonl...]

The rounds are as for benchmarks.hearing. What the readers find in each is added to the file
FINDINGS, so that a second fit needs no decoding. Never report on these rounds.
"""

import argparse
import json
from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import soundfile
from scipy.optimize import minimize
from scipy.special import softmax

from testbed.recordings import read_rounds
from voice_host.audio_format import HEARING_RATE
from voice_host.deck.builtin import builtin_deck
from voice_host.dialogue.events import Sensitivity
from voice_host.hearing import decision
from voice_host.hearing.evidence import Finding
from voice_host.hearing.guesses import GuessListener
from voice_host.hearing.lexicon import Lexicon
from voice_host.hearing.parakeet import Parakeet
from voice_host.hearing.sound import RecentSound
from voice_host.hearing.vocabulary import GUESSES
from voice_host.hearing.vosk import VoskRecognizer
from voice_host.judge.precision import STRICT
from voice_host.language.intent import Context
from voice_host.models.store import installed_parakeet, installed_vosk
from voice_host.runtime.recorded_rounds import expected_in_the_minute

BEFORE, AFTER = 0.2, 1.0  # seconds around the word that decides a round; the rest is not read
LAST_WORD = 2.5  # seconds from the end of a sound-alike to the end of its round
# False wins are rare, so a whole minute and a sentence also get so many secrets that nobody says.
UNSAID = {"never-said": 7, "in-a-sentence": 2}

UNRELATED = ("lead", "shortness", "faintness", "softness")
ALIKE = ("lead over alikes", "shortness", "clarity", "quiet")
SUMS = {
    "vosk": {"unrelated": UNRELATED, "alike": ALIKE},
    "both": {
        "unrelated": (*UNRELATED, "score", "written"),
        "alike": (*ALIKE, "score", "score of alikes", "written"),
    },
}
# How many missed guesses a false win is worth here: for something unrelated, and a sound-alike.
COSTS = {"vosk": (14, 5), "both": (8, 2)}
SHRINKAGE = 0.5
# False wins are too few for the fit to be trusted with these. Most are short words.
BOUNDS = {"shortness": (None, -0.5), "faintness": (None, 0), "softness": (None, 0)}


class Recorder(GuessListener):
    """It accepts nothing, and so goes on looking."""

    def _margin(self, finding):
        return min(super()._margin(finding), -0.01)

    def _settle(self, finding, margin):
        if finding.target.kind in GUESSES:
            self.found.append(finding)
        return []


def findings_in(round_, vosk, lexicon, large):
    samples = soundfile.read(round_["audio"], dtype="float32")[0]
    start, end = round_["said"] or (0, len(samples) / HEARING_RATE)
    if round_["set"].startswith("sound-alike"):
        end -= LAST_WORD
        start = max(at for at, _ in round_["script"] if at < end)
    expected = expected_in_the_minute(round_["secret"], STRICT, Sensitivity.NORMAL)
    spoken = " ".join(text for _, text in round_["script"]).split()
    unsaid = [
        word
        for word in Random(round_["audio"].name).sample(builtin_deck().words, 30)
        if not any(one[:4] in word.key for one in spoken if len(one) > 2)
    ]
    count = UNSAID.get(round_["set"], 0)  # half are short, since most false wins are
    unsaid = (unsaid[: count // 2] + sorted(unsaid[count:], key=lambda w: len(w.key)))[:count]

    sound = RecentSound()
    both, alone = Recorder(vosk, lexicon, sound), Recorder(vosk, lexicon, sound)
    both.expect(replace(expected, secrets=(*expected.secrets, *unsaid), context=Context()))
    vars(alone).update(vars(both))
    spot, read = both._spot, both._read  # the two share what Vosk has decoded
    spotted, readings = cache(lambda now: spot()), cache(lambda at, now: read(at))
    for recorder in (both, alone):
        recorder._spot = lambda: spotted(sound.now)
        recorder._read = lambda at: readings(at, sound.now)
        recorder.found = []
        recorder.forget()
    for _ in sound.steps(samples[: round((end + AFTER) * HEARING_RATE)]):
        for recorder, model in ((both, large), (alone, None)):
            recorder.forget() if sound.now < start - BEFORE else recorder.listen(model)
    return {
        "audio": str(round_["audio"]),
        "set": round_["set"],
        "said": round_["said"],
        "secret": expected.secrets[0].key,
        "minutes": (end - start) / 60 * (len(unsaid) + (round_["set"] == "never-said")),
        "both": [[one.target.meaning, *one[1:]] for one in both.found],
        "vosk": [[one.target.meaning, *one[1:]] for one in alone.found],
    }


def collect(file, manifests):
    done = {json.loads(line)["audio"] for line in file.open()} if file.exists() else ()
    vosk, large = VoskRecognizer(installed_vosk(None)), Parakeet(installed_parakeet())
    lexicon = Lexicon(vosk.knows)
    for round_ in (one for manifest in manifests for one in read_rounds(manifest)):
        if str(round_["audio"]) not in done:
            with file.open("a") as out:
                print(json.dumps(findings_in(round_, vosk, lexicon, large)), file=out)


class Trials:
    """Each is a chance to win a card, rightly or wrongly. Its best finding decides it."""

    def __init__(self, rounds, readers):
        self.sets, self.right, self.terms, self.trial_of = [], [], [], []
        for round_ in rounds:
            own, others = [], defaultdict(list)
            for one in (Finding(*fields) for fields in round_[readers]):
                if readers == "both" and one.score is None:
                    continue  # it was hopeless
                if one.target == round_["secret"] and round_["set"] != "never-said":
                    own += [one] * (not round_["said"] or one.end > round_["said"][0])
                else:
                    others[one.target, one.end // 3].append(one)
            if round_["set"] != "never-said":
                self._add(round_["set"], bool(round_["said"]), own)
            for findings in others.values():
                self._add("unrelated", False, findings)
        self.sets, self.right = np.array(self.sets), np.array(self.right)
        self.trial_of = np.array(self.trial_of)

    def _add(self, name, right, findings):
        self.terms += map(decision.terms, findings)
        self.trial_of += [len(self.sets)] * len(findings)
        self.sets.append(name)
        self.right.append(right)

    def best(self, margins):
        found = np.full(len(self.sets), -np.inf)
        np.maximum.at(found, self.trial_of, margins)
        return found

    def fit(self, sums, costs):
        """Logistic regression, on the lesser of the sums. Returns them, and each trial's margin."""
        columns = [(name, term) for name, terms in sums.items() for term in ("one", *terms)]
        values = np.array([[terms[term] for _, term in columns] for terms in self.terms])
        in_sum = np.array([[name == one for one in sums] for name, _ in columns])
        cost = np.where(self.right, 1, np.where(self.sets == "unrelated", *costs))
        shrunk = np.array([term != "one" for _, term in columns])

        def margins(weights):
            return (values * weights) @ in_sum

        def loss(weights):
            lesser = self.best((margins(weights) * softmax(-4 * margins(weights), 1)).sum(1))
            found = np.isfinite(lesser)
            errors = np.logaddexp(0, np.where(self.right, -lesser, lesser)[found])
            return cost[found] @ errors + SHRINKAGE * shrunk @ weights**2

        start = [0.5 * (term in ("one", "lead", "lead over alikes")) for _, term in columns]
        bounds = [BOUNDS.get(term, (None, None)) for _, term in columns]
        weights = minimize(loss, start, bounds=bounds).x.round(2)
        fitted = {name: {} for name in sums}
        for (name, term), weight in zip(columns, weights, strict=True):
            fitted[name][term] = weight
        return fitted, self.best(margins(weights).min(1))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("findings", type=Path)
    parser.add_argument("rounds", type=Path, nargs="*")
    args = parser.parse_args()
    if args.rounds:
        collect(args.findings, args.rounds)
    rounds = [json.loads(line) for line in args.findings.open()]
    minutes, file = sum(one["minutes"] for one in rounds), Path(decision.__file__)
    weights = dict(decision.WEIGHTS)
    for readers, sums in SUMS.items():
        trials = Trials(rounds, readers)
        weights[readers], margins = trials.fit(sums, COSTS[readers])
        print(f"{readers}: wins from a margin of 1, 0, -1 and -2")
        for name in sorted(set(trials.sets)):
            own = margins[trials.sets == name]
            among = f"in {minutes:.0f} minutes" if name == "unrelated" else f"of {len(own)}"
            print(f"  {name}:", *(np.sum(own >= least) for least in (1, 0, -1, -2)), among)
    file.with_name("weights.json").write_text(json.dumps(weights, indent=1) + "\n")


if __name__ == "__main__":
    main()
