"""From the end of a guess at the virtual microphone to the chime at the virtual speaker.

python -m benchmarks.hearing_chime ROUNDS.jsonl [--set NAME] [--sample N]

The rounds' secrets are the deck of one live game. Run it on an idle machine.
"""

import argparse
import os
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np
import soundfile
import soxr

from benchmarks.hearing import read_sets
from testbed.live_host import LiveHost
from testbed.typed_host import stored
from testbed.virtual_room import VirtualRoom
from voice_host.audio_format import SPEAKING_RATE
from voice_host.narration.tones import Tone
from voice_host.speaking.tones import render_tone

GAME = ("--players", 4, "--seed", 1, "--no-challenge-die", "--precision", "strict")
BEFORE, AFTER = 4.0, 1.5  # seconds of the round that are played around the secret's end
CHIME_IS_OUT = 0.5  # seconds after its caption, by when enough of it has been played to find


def seconds_until(sound, recording):
    size = 1 << (len(recording) + len(sound)).bit_length()
    likeness = np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(sound, size).conj())
    return np.argmax(likeness[: len(recording)]) / SPEAKING_RATE


def head_start(one, other):
    """In seconds. Both are as far behind the room, so their ends are the same moment."""
    leads = []
    for _ in range(21):
        leads.append(len(one.samples()) - len(other.samples()))
        time.sleep(0.007)
    return np.median(leads) / SPEAKING_RATE


def delay(room, host, round_):
    """None if there was no chime."""
    end = round_["said"][1]
    first = max(0, end - BEFORE)
    sound = soxr.resample(*soundfile.read(round_["audio"]), SPEAKING_RATE)
    sound = sound[round(first * SPEAKING_RATE) : round((end + AFTER) * SPEAKING_RATE)]
    microphone, speaker, earlier = room.record("mic"), room.record("speaker"), len(host.lines)
    ahead = head_start(microphone, speaker)
    room.say(sound)
    chimed = any("(chime)" in line for line in host.lines[earlier:])
    if chimed:
        time.sleep(CHIME_IS_OUT)
    heard, played = microphone.stop(), speaker.stop()
    chime = seconds_until(render_tone(Tone.GOT_IT), played) + ahead
    return chime - (seconds_until(sound, heard) + end - first) if chimed else None


def delays(rounds, folder):
    by_secret = {round_["secret"]: round_ for round_ in rounds}
    deck, board, home = folder / "words.txt", folder / "board.txt", folder / "home"
    deck.write_text("\n".join(by_secret), encoding="utf-8")
    board.write_text("START\n" + "all play\n" * 6 * len(rounds) + "FINISH\n", encoding="utf-8")
    os.environ["VOICE_HOST_HOME"] = str(home)
    with VirtualRoom() as room, LiveHost(room, *GAME, "--deck", deck, "--board", board) as host:
        host.recording.stop()
        host.expect("tell me")
        for _ in by_secret:
            host.press("\n").expect("the secret is told").hear_out()
            host.press("\n").expect("three beeps").hear_out()
            seconds = delay(room, host, by_secret[stored(home, "memory")["shown"][-1]])
            yield seconds
            host.press("g" if seconds is None else "").expect("Which team").press("1")
            host.expect(" roll ")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=Path)
    parser.add_argument("--set", default="party")
    parser.add_argument("--sample", type=int, default=40)
    args = parser.parse_args()

    # The host prints its captions as it closes.
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(None):
        found = list(delays(read_sets(args.rounds)[args.set][: args.sample], Path(folder)))
    chimes = sorted(round(float(seconds), 2) for seconds in found if seconds is not None)
    print(f"{len(chimes)} chimes in {len(found)} rounds, after {chimes} s")
    if chimes:
        median, late = np.percentile(chimes, [50, 95])
        print(f"Median {median:.2f} s, 95th percentile {late:.2f} s")


if __name__ == "__main__":
    main()
