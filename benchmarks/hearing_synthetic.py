"""What the recorded rounds lack, from synthetic voices over synthetic babble.

python -m benchmarks.hearing_synthetic MODEL PIPER.onnx... [--seed N] [--trials N] [--minutes N]
"""

import argparse
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import onnxruntime
from piper import PiperVoice, SynthesisConfig

from testbed.party import CHATTER, at_a_party, blocks_of, say, script, spoken, texts
from voice_host.audio_format import HEARING_RATE
from voice_host.deck.builtin import builtin_deck
from voice_host.dialogue.events import Expected
from voice_host.hearing.listener import open_listener
from voice_host.judge.forms import spoken_forms
from voice_host.judge.precision import GENEROUS, NORMAL, STRICT
from voice_host.judge.verdict import judge
from voice_host.language.intent import Context
from voice_host.language.templates import COMMANDS
from voice_host.models.store import installed_parakeet
from voice_host.runtime.recorded_rounds import won_at

CHILD = 1.2  # times the pitch, and the speed
SENTENCES = ("is it {}", "oh I know, {}", "I think it's {} or something", "maybe {} then")
MINUTE = Context(commands=COMMANDS)


def piper_voice(path):
    voice = PiperVoice.load(path)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # more only spin on a busy machine
    voice.session = onnxruntime.InferenceSession(str(path), options)
    steady = SynthesisConfig(length_scale=1.1, noise_scale=0, noise_w_scale=0)

    def speak(text, pitch=1.0):
        chunks = list(voice.synthesize(f"{text}.", steady))
        sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
        return spoken(sound, chunks[0].sample_rate * pitch)

    return speak


class Party:
    """Each trial returns whether the listener did what its name says."""

    def __init__(self, listener, voices, talk, seed):
        self.listener, self.voices, self.talk, self.chance = listener, voices, talk, Random(seed)
        self.deck = builtin_deck().words
        self.phrases = [word for word in self.deck if " " in word.text]

    def say(self, text):
        return self.chance.choice(self.voices)(text)

    def mixed(self, *parts):
        return at_a_party(script(*parts), self.chance.randrange(2**32), talk=self.talk)

    def wrong(self, secrets):
        while True:
            guess = self.chance.choice(self.deck).text
            if not any(judge(secret, guess, GENEROUS).counts for secret in secrets):
                return guess

    def wins(self, secrets, guesses, precision=STRICT):
        said = [self.wrong(secrets), *guesses]
        sound = self.mixed(0.5, *(part for text in said for part in (self.say(text), 0.6)), 0.6)
        expected = Expected(context=MINUTE, secrets=secrets, precision=precision)
        return won_at(self.listener, expected, blocks_of(sound)) is not None

    def phrase_caught(self):
        secret = self.chance.choice(self.phrases)
        return self.wins((secret,), [secret.text])

    def word_in_a_sentence_caught(self):
        secret = self.chance.choice(self.deck)
        return self.wins((secret,), [self.chance.choice(SENTENCES).format(secret.text)])

    def both_of_two_images_caught(self):
        secrets = tuple(self.chance.sample(self.deck, 2))
        return self.wins(secrets, [secret.text for secret in secrets])

    def form_caught(self, precision, stricter):
        while True:
            secret = self.chance.choice(self.deck)
            if forms := {*spoken_forms(secret, precision)} - {*spoken_forms(secret, stricter)}:
                return self.wins((secret,), [self.chance.choice(sorted(forms))], precision)

    def normal_form_caught(self):
        return self.form_caught(NORMAL, STRICT)

    def generous_form_caught(self):
        return self.form_caught(GENEROUS, NORMAL)

    def half_a_phrase_wins(self):
        while True:
            secret = self.chance.choice(self.phrases)
            first, *_, last = secret.text.split()
            other = self.wrong([secret])
            guess = self.chance.choice([first, last, f"{first} {other}", f"{other} {last}"])
            if not judge(secret, guess, STRICT).counts:
                return self.wins((secret,), [guess])

    def false_alarms(self, minutes):
        """Counts over minutes of wrong guesses and loud chatter."""
        rich = [w for w in self.deck if spoken_forms(w, GENEROUS) != spoken_forms(w, STRICT)]
        counts = {"Heard at Strict": [], "Heard at Generous": []}
        for _ in range(minutes):
            secrets, parts = (self.chance.choice(rich),), [1]
            while len(script(*parts)) < 60 * HEARING_RATE:
                chat = self.chance.random() < 0.2
                sound = self.chance.choice(self.talk) if chat else self.say(self.wrong(secrets))
                parts += [sound, self.chance.uniform(0.1, 1.2)]
            sound = self.mixed(*parts)
            minute_of = partial(Expected, context=MINUTE, secrets=secrets)
            moments = minute_of(precision=STRICT), minute_of(precision=GENEROUS)
            for heard, expected in zip(counts.values(), moments, strict=True):
                self.listener.skip(HEARING_RATE)
                self.listener.expect(expected)
                heard += texts(self.listener, sound)
        return counts


TRIALS = (
    Party.phrase_caught,
    Party.word_in_a_sentence_caught,
    Party.both_of_two_images_caught,
    Party.normal_form_caught,
    Party.generous_form_caught,
    Party.half_a_phrase_wins,
)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("piper", type=Path, nargs="+")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--trials", type=int, default=40, help="of each kind, for Piper's adults")
    parser.add_argument("--minutes", type=int, default=10)
    args = parser.parse_args()

    listener, pipers = (
        open_listener(args.model, installed_parakeet()),
        [piper_voice(path) for path in args.piper],
    )
    talk = [pipers[n % len(pipers)](line) for n, line in enumerate(CHATTER)]
    groups = {
        "Piper": (pipers, args.trials),
        "Piper pitched up": ([partial(voice, pitch=CHILD) for voice in pipers], args.trials // 2),
        "eSpeak": (
            [partial(say, voice=f"en-us+{v}") for v in ("m3", "m7", "f2")],
            args.trials // 2,
        ),
    }
    for trial in TRIALS:
        results = []
        for name, (voices, count) in groups.items():
            party = Party(listener, voices, talk, args.seed)
            results.append(f"{name} {sum(trial(party) for _ in range(count))} of {count}")
        print(f"{trial.__name__.replace('_', ' ')}: {', '.join(results)}", flush=True)
    for name, heard in Party(listener, pipers, talk, args.seed).false_alarms(args.minutes).items():
        print(f"{name} in {args.minutes} minutes: {len(heard)} {heard}")


if __name__ == "__main__":
    main()
