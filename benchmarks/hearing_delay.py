"""From the end of a guess or a sentence at the virtual microphone to the tone at the speaker.

python -m benchmarks.hearing_delay [ROUNDS.jsonl] [--set NAME] [--sample N]

The rounds' secrets are the deck of one live game. Without rounds it times synthetic sentences.
Run it on an idle machine.
"""

import argparse
import os
import sys
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np
import psutil
import soundfile
import soxr

from testbed.live_host import AUDIBLE, LiveHost, player_says
from testbed.recordings import read_rounds
from testbed.typed_host import stored
from testbed.virtual_room import VirtualRoom, wait_until
from voice_host.audio_format import SPEAKING_RATE
from voice_host.narration.tones import Tone
from voice_host.speaking.tones import render_tone

GAME = ("--players", 4, "--seed", 1, "--no-challenge-die", "--precision", "strict")
BEFORE, AFTER = 4.0, 1.5  # seconds of the round that are played around the secret's end
CHIME_IS_OUT = 0.5  # seconds after its caption, by when enough of it has been played to find
FADED = 0.06  # of its peak, where a sentence ends
SENTENCES = (
    "hey game master, who is in the lead",
    "okay, give me the word",
    "can you repeat that",
    "game master, what kind of word is it",
    "let's go",
    "game master, how long do we have",
    "game master, hang on",
    "game master, keep going",
    "game master, how much time is left",
)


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


def chime_delay(room, host, round_):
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


def chime_delays(rounds, folder):
    by_secret = {round_["secret"]: round_ for round_ in rounds}
    deck, board = folder / "words.txt", folder / "board.txt"
    deck.write_text("\n".join(by_secret), encoding="utf-8")
    board.write_text("START\n" + "all play\n" * 6 * len(rounds) + "FINISH\n", encoding="utf-8")
    with VirtualRoom() as room, LiveHost(room, *GAME, "--deck", deck, "--board", board) as host:
        host.recording.stop()
        host.expect("tell me")
        for _ in by_secret:
            host.press("\n").expect("the secret is told").hear_out()
            host.press("\n").expect("three beeps").hear_out()
            seconds = chime_delay(room, host, by_secret[stored(folder, "memory")["shown"][-1]])
            yield seconds
            host.press("g" if seconds is None else "").expect("Which team").press("1")
            host.expect(" roll ")
        family = [me := psutil.Process(host.process.pid), *me.children(recursive=True)]
        memory = sum(process.memory_full_info().pss for process in family)
        print(f"The whole host has {memory / 1e6:.0f} MB", file=sys.stderr)


def tone_delay(room, host, sound):
    host.hear_out()
    microphone, speaker = room.record("mic"), room.record("speaker")
    ahead = head_start(microphone, speaker)
    room.say(sound)
    wait_until(lambda: (np.abs(speaker.samples()) > AUDIBLE).any())
    host.recording.wait_for_quiet()
    heard, played = microphone.stop(), speaker.stop()
    lasted = np.flatnonzero(np.abs(sound) > FADED * np.abs(sound).max())[-1] / SPEAKING_RATE
    tone = np.argmax(np.abs(played) > AUDIBLE) / SPEAKING_RATE + ahead
    return tone - seconds_until(sound, heard) - lasted


def tone_delays():
    sounds = list(map(player_says, SENTENCES))  # now, while it takes no time from the host
    with VirtualRoom() as room, LiveHost(room, *GAME) as host:
        host.expect("tell me")
        return [tone_delay(room, host, sound) for sound in sounds]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=Path, nargs="?")
    parser.add_argument("--set", default="party")
    parser.add_argument("--sample", type=int, default=40)
    args = parser.parse_args()

    # The host prints its captions as it closes.
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(None):
        os.environ["VOICE_HOST_HOME"] = folder
        if args.rounds:
            rounds = [one for one in read_rounds(args.rounds) if one["set"] == args.set]
            found = list(chime_delays(rounds[: args.sample], Path(folder)))
        else:
            found = tone_delays()
    tones = sorted(round(float(seconds), 2) for seconds in found if seconds is not None)
    print(f"{len(tones)} tones in {len(found)} tries, after {tones} s")
    if tones:
        median, late = np.percentile(tones, [50, 95])
        print(f"Median {median:.2f} s, 95th percentile {late:.2f} s")


if __name__ == "__main__":
    main()
