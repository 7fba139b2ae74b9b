"""From the end of a sentence at the virtual microphone to the host's tone at the virtual speaker.

python -m benchmarks.sentences_tone

Run it on an idle machine.
"""

import os
import tempfile
from statistics import median

import numpy as np

from benchmarks.hearing_chime import head_start, seconds_until
from testbed.live_host import AUDIBLE, LiveHost, player_says
from testbed.virtual_room import VirtualRoom, wait_until
from voice_host.audio_format import SPEAKING_RATE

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


def delay(room, host, sound):
    host.hear_out()
    microphone, speaker = room.record("mic"), room.record("speaker")
    ahead = head_start(microphone, speaker)
    room.say(sound)
    wait_until(lambda: (np.abs(speaker.samples()) > AUDIBLE).any())
    host.recording.wait_for_quiet()
    heard, played = microphone.stop(), speaker.stop()
    lasted = np.flatnonzero(np.abs(sound) > FADED * np.abs(sound).max())[-1] / SPEAKING_RATE
    tone = np.argmax(np.abs(played) > AUDIBLE) / SPEAKING_RATE + ahead
    return round(float(tone - seconds_until(sound, heard) - lasted), 2)


def main():
    sounds = list(map(player_says, SENTENCES))  # now, while it takes no time from the host
    with VirtualRoom() as room, tempfile.TemporaryDirectory() as folder:
        os.environ["VOICE_HOST_HOME"] = folder
        with LiveHost(room, "--players", 4, "--seed", 1, "--no-challenge-die") as host:
            host.expect("tell me")
            delays = [delay(room, host, sound) for sound in sounds]
    print(f"Tones after {delays} s, median {median(delays):.2f} s")


if __name__ == "__main__":
    main()
