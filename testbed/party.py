"""Synthetic people in a synthetic room, for the tests and the benchmarks."""

import io
import subprocess
from functools import cache

import numpy as np
import soundfile
import soxr

from testbed.live_host import player_says
from voice_host.audio_format import HEARING_RATE, SPEAKING_RATE

SPEECH_LEVEL = 0.06
CHATTER = (
    "did anyone bring the bottle opener from the kitchen",
    "my sister is moving to a smaller flat in the spring",
    "there is no way that we can finish all of this food",
    "we were not ready for how cold it got last weekend",
    "he told me that the train was late again this morning",
    "that game last night was a complete disaster",
    "one of the neighbours has two enormous cats",
    "she is doing a masters degree in something with numbers",
    "could you pass those crisps over when you have a moment",
    "i have never been any good at this kind of thing",
    "they said yes before they had even seen the place",
    "wait a second while i find somewhere to put my glass",
)


@cache
def say(text, voice="en-us", pitch=1.0, speed=150):
    """eSpeak's voice, without the silence around it."""
    command = ["espeak-ng", "-v", voice, "-s", str(speed), "--stdout", text]
    wave = subprocess.run(command, capture_output=True, check=True).stdout
    sound, rate = soundfile.read(io.BytesIO(wave), dtype="float32")
    return spoken(sound, rate * pitch)


def clearly(text):
    """The same in Piper's voice, which is nearer to a person's."""
    return spoken(player_says(text), SPEAKING_RATE)


def spoken(sound, rate):
    sound = soxr.resample(sound, rate, HEARING_RATE)
    loud = np.flatnonzero(np.abs(sound) > 0.02 * np.abs(sound).max())
    return at_level(sound[loud[0] : loud[-1]])


def at_level(sound, decibels=0):
    return (sound * SPEECH_LEVEL * 10 ** (decibels / 20) / np.std(sound)).astype(np.float32)


def silence(seconds):
    return np.zeros(round(seconds * HEARING_RATE), np.float32)


def script(*parts):
    """Joins words, sounds and seconds of silence."""
    makers = {str: say, float: silence, int: silence, np.ndarray: np.asarray}
    return np.concatenate([makers[type(part)](part) for part in parts])


def babble(count, chance, talk):
    """Five people at once, each going through the sounds in `talk`."""
    crowd = np.zeros(count)
    for _ in range(5):
        turns = []
        while sum(map(len, turns)) < count + 2 * HEARING_RATE:
            turns.append(talk[chance.integers(len(talk))])
        crowd += np.concatenate(turns)[chance.integers(2 * HEARING_RATE) :][:count]
    return crowd


def at_a_party(sound, seed=0, above=10, talk=None):
    """The sound, that many decibels above a crowd, in a room that echoes for 0.4 s."""
    chance = np.random.default_rng(seed)
    talk = talk or [say(line, f"en-us+{'mf'[n % 2]}{n % 4 + 1}") for n, line in enumerate(CHATTER)]
    mix = sound + at_level(babble(len(sound), chance, talk), -above)
    time = np.arange(round(0.4 * HEARING_RATE)) / HEARING_RATE
    room = chance.normal(size=len(time)) * 10 ** (-3 * time / 0.4)
    room *= 0.6 / np.linalg.norm(room)
    room[0] = 0.8
    size = 1 << (len(mix) + len(room)).bit_length()
    echoed = np.fft.irfft(np.fft.rfft(mix, size) * np.fft.rfft(room, size))
    return echoed[: len(sound)].astype(np.float32)


def blocks_of(sound, size=800):
    return [sound[start : start + size] for start in range(0, len(sound), size)]


def texts(listener, sound):
    return [heard.text for block in blocks_of(sound) for heard in listener.hear(block)]
