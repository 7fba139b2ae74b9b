"""The live listener on recorded rounds: by set and source, beside its peers, at other levels.

python -m benchmarks.hearing ROUNDS.jsonl [--part P] [--sample N]

It hears with the installed models. VOICE_HOST_LARGE_MODEL=none leaves the large one out.
"""

import argparse
import multiprocessing
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import psutil
import soundfile
import soxr

from benchmarks.hearing_peers import plain_vosk, sphinx_keyword
from testbed.recordings import read_rounds
from voice_host.audio_format import HEARING_RATE
from voice_host.devices.recording import read_recording
from voice_host.dialogue.events import Sensitivity
from voice_host.hearing.listener import open_listener
from voice_host.judge.precision import STRICT
from voice_host.models.store import installed_parakeet, installed_vosk
from voice_host.runtime.recorded_rounds import expected_in_the_minute, won_at

PARTS = ("sets", "sensitivity", "cost", "levels")
# Gain in decibels, and the rate of a stereo file.
MICROPHONES = {"as recorded": (0, 16_000), "20 dB quieter": (-20, 44_100), "clipping": (20, 48_000)}


def voice_host(folder, sensitivity=Sensitivity.NORMAL):
    listener = open_listener(folder, installed_parakeet())

    def listen(secret, blocks):
        return won_at(listener, expected_in_the_minute(secret, STRICT, sensitivity), blocks)

    return listen


def summary(rounds, verdicts):
    """For each set: its size, the delays of the right wins, and the count of false ones."""
    sets = defaultdict(lambda: {"rounds": 0, "delays": [], "false": 0})
    for round_, at in zip(rounds, verdicts, strict=True):
        row, said = sets[round_["set"]], round_["said"]
        row["rounds"] += 1
        if at is not None and said and at >= said[0]:
            yeses = [start for start, word in round_["script"] if word == "yes" and start < at]
            row["delays"].append(at - max([said[1], *yeses]))
        elif at is not None:
            row["false"] += 1
    return sets


def show(title, sets):
    print(title)
    for name, row in sets.items():
        line = f"  {name}: {row['rounds']} rounds, false {row['false']}"
        if row["delays"]:
            median, late = np.percentile(row["delays"], [50, 95])
            line += f", caught {len(row['delays'])}"
            line += f", delay {median:.2f} s, 95th percentile {late:.2f} s"
        print(line, flush=True)


def timed(make, model, rounds):
    """Runs in a process of its own, so that the memory is this listener's."""
    listen, verdicts, spent, heard = make(model), [], defaultdict(float), defaultdict(float)
    megabytes = 0
    listen(rounds[-1]["secret"], read_recording(rounds[-1]["audio"]))  # loads what is loaded late
    for round_ in rounds:
        blocks = list(read_recording(round_["audio"]))
        began = time.process_time()
        verdicts.append(listen(round_["secret"], blocks))
        spent[round_["set"]] += time.process_time() - began
        heard[round_["set"]] += verdicts[-1] or sum(map(len, blocks)) / HEARING_RATE
        megabytes = max(megabytes, psutil.Process().memory_info().rss / 1e6)
    return verdicts, {name: round(spent[name] / heard[name], 3) for name in spent}, megabytes


def beside_peers(model, rounds):
    for make in (voice_host, plain_vosk, sphinx_keyword):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            verdicts, shares, megabytes = pool.submit(timed, make, model, rounds).result()
        title = f"{make.__name__}: {megabytes:.0f} MB at most, share of a core {shares}"
        show(title, summary(rounds, verdicts))


def by_set_and_source(model, rounds):
    listen = voice_host(model)
    verdicts = [listen(round_["secret"], read_recording(round_["audio"])) for round_ in rounds]
    show("All sources", summary(rounds, verdicts))
    for source in sorted({round_["source"] for round_ in rounds}):
        own = [pair for pair in zip(rounds, verdicts, strict=True) if pair[0]["source"] == source]
        show(source, summary(*zip(*own, strict=True)))


def at_each_sensitivity(model, rounds):
    for sensitivity in Sensitivity:
        listen = voice_host(model, sensitivity)
        verdicts = [listen(round_["secret"], read_recording(round_["audio"])) for round_ in rounds]
        show(sensitivity.value, summary(rounds, verdicts))


def preparation(model, rounds):
    listener, spent = open_listener(model), []
    for secret in dict.fromkeys(round_["secret"] for round_ in rounds):
        expected = expected_in_the_minute(secret, STRICT, Sensitivity.NORMAL)
        began = time.process_time()
        listener.expect(expected)
        spent.append(time.process_time() - began)
    median, late = np.percentile(spent[1:], [50, 95])
    print(f"Ready for a new secret in {median:.2f} s, 95th percentile {late:.2f} s")


def through_other_microphones(model, rounds):
    listen = voice_host(model)
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "round.wav"
        for name, (decibels, rate) in MICROPHONES.items():
            verdicts = []
            for round_ in rounds:
                sound = soxr.resample(*soundfile.read(round_["audio"]), rate) * 10 ** (
                    decibels / 20
                )
                soundfile.write(file, np.column_stack([sound, sound]).clip(-1, 1), rate)
                verdicts.append(listen(round_["secret"], read_recording(file)))
            show(f"{name}, {rate} Hz stereo", summary(rounds, verdicts))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=Path)
    parser.add_argument("--part", choices=PARTS, action="append")
    parser.add_argument("--sample", type=int, help="rounds a set; the default is all")
    args = parser.parse_args()

    model, parts, sets = installed_vosk(None), args.part or PARTS, defaultdict(list)
    for round_ in read_rounds(args.rounds):
        sets[round_["set"]].append(round_)
    sets = {name: rounds[: args.sample] for name, rounds in sets.items()}
    if "sets" in parts:
        by_set_and_source(model, [round_ for rounds in sets.values() for round_ in rounds])
    if "sensitivity" in parts:
        at_each_sensitivity(model, sets["party"] + sets["sound-alike"])
    if "cost" in parts:
        beside_peers(model, sets["party"])
        preparation(model, sets["party"])
    if "levels" in parts:
        through_other_microphones(model, sets["party"] + sets["sound-alike"])


if __name__ == "__main__":
    main()
