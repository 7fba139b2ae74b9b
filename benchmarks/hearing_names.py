"""Whether names and titles that are called sure are caught, in a quiet room.

python -m benchmarks.hearing_names MODEL PIPER.onnx... [--set tuning]

The names in names.tsv are model-written. Each is said once by each voice.
"""

import argparse
import csv
from pathlib import Path

import numpy as np

from benchmarks.hearing_synthetic import piper_voice
from testbed.party import at_level, blocks_of, script
from voice_host.deck.word import Hearable
from voice_host.dialogue.events import Sensitivity
from voice_host.hearing.listener import open_listener
from voice_host.judge.precision import NORMAL
from voice_host.models.store import installed_parakeet
from voice_host.runtime.recorded_rounds import expected_in_the_minute, won_at

HISS_DB = -40


def in_a_quiet_room(speech):
    sound = script(0.5, speech, 0.3)
    return sound + at_level(np.random.default_rng(0).normal(size=len(sound)), HISS_DB)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("piper", type=Path, nargs="+")
    parser.add_argument("--set", choices=("held out", "tuning"), default="held out")
    args = parser.parse_args()

    listener, voices = (
        open_listener(args.model, installed_parakeet()),
        [piper_voice(path) for path in args.piper],
    )
    with Path(__file__).with_name("names.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["set"] == args.set]
    caught = {grade: {} for grade in Hearable}
    for row in rows:
        expected = expected_in_the_minute(row["name"], NORMAL, Sensitivity.NORMAL)
        sounds = (in_a_quiet_room(voice(row["said"] or row["name"])) for voice in voices)
        caught[listener.hearable(expected.secrets[0])][row["name"]] = sum(
            won_at(listener, expected, blocks_of(sound)) is not None for sound in sounds
        )
    for grade, counts in caught.items():
        print(
            f"{grade.value}: {len(counts)} of {len(rows)} names, "
            f"caught {sum(counts.values())} of {len(counts) * len(voices)} times. "
            f"Missed: {[name for name, count in counts.items() if count < len(voices)]}"
        )


if __name__ == "__main__":
    main()
