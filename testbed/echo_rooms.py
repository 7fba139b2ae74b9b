"""Rooms in which the host hears itself. Each is both its microphone and its speaker."""

import time
from dataclasses import dataclass

import numpy as np
import soundfile
import soxr

from voice_host.audio_format import HEARING_RATE, SPEAKING_RATE
from voice_host.devices.playback import Playback
from voice_host.devices.portaudio import BLOCKS_IN_A_BUFFER, INPUT_BLOCK, OUTPUT_BLOCK
from voice_host.echo.alignment import Alignment
from voice_host.echo.tape import Tape

BLOCK = round(INPUT_BLOCK * HEARING_RATE)
BUFFER = BLOCKS_IN_A_BUFFER * OUTPUT_BLOCK  # seconds
ECHO_LEVEL = 0.03  # RMS at the microphone, of the host's speech at its usual volume
SPEECH_LEVEL = 0.063  # the same at the speaker
RESPONSE = 8000  # samples


@dataclass(frozen=True)
class Acoustics:
    delay: float = 0.1  # seconds, besides the devices' buffers
    drift: float = 0.0  # parts in a million
    reverberation: float = 0.4  # seconds to fall by 60 dB
    direct: float = 5.0  # decibels of the speaker's direct sound over its reverberation
    distortion: float = 0.03  # RMS of what the speaker adds to speech, as a share of it
    noise: float = 35.0  # decibels under the echo
    seed: int = 0

    @classmethod
    def drawn(cls, seed):
        """Every sixth room has each end of the ranges of delay and drift."""
        rng = np.random.default_rng(seed)
        return cls(
            delay=0.1 * (seed % 6),
            drift=(200, -120, 40, -200, 120, 200)[seed % 6] * rng.choice([-1, 1]),
            reverberation=rng.uniform(0.3, 0.6),
            direct=rng.uniform(0, 12),
            distortion=rng.uniform(0.02, 0.08),
            noise=rng.uniform(28, 40),
            seed=seed,
        )


def response(rng, reverberation, direct):
    """A direct sound, a few early reflections and a tail whose treble dies first. Its gain is 1."""
    seconds = np.arange(RESPONSE) / HEARING_RATE
    hertz = np.fft.rfftfreq(RESPONSE, 1 / HEARING_RATE)
    noise = rng.normal(size=RESPONSE) * (seconds > 0.005)
    noise[rng.integers(40, 500, 8)] += rng.normal(0, 8, 8)
    bass = np.fft.irfft(np.fft.rfft(noise) / (1 + (hertz / 2500) ** 4))
    decay = 10 ** (-3 * seconds / reverberation)
    whole = bass * decay + (noise - bass) * decay**1.5
    whole *= 10 ** (-direct / 20) / np.linalg.norm(whole)
    whole[8] += 1
    return whole / np.linalg.norm(whole)


def convolved(sound, response):
    size = 1 << (len(sound) + len(response)).bit_length()
    whole = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size))
    return whole[: len(sound) + len(response)]


def level(sound):
    """RMS while it sounds."""
    powers = np.mean(np.square(sound[: len(sound) // 320 * 320]).reshape(-1, 320), axis=1)
    return float(np.sqrt(powers[powers > 0.01 * powers.max()].mean()))


def distorted(sound, share):
    """A cone that runs out of travel, more on one side. From a share of 0.2 it is clipping."""
    limit = SPEECH_LEVEL * np.interp(share, SHARES, LIMITS)
    return limit * np.tanh(sound / limit + 0.1) - limit * np.tanh(0.1)


LIMITS = np.geomspace(100, 0.02, 40)
_SPEECH = np.random.default_rng(0).laplace(0, 0.5**0.5, 20_000)
SHARES = [np.sqrt(1 - np.corrcoef(_SPEECH, np.tanh(_SPEECH / x + 0.1))[0, 1] ** 2) for x in LIMITS]


class EchoPath:
    """From what is handed to the speaker to what the microphone gives, a block at a time."""

    def __init__(self, acoustics):
        self._rng = np.random.default_rng([acoustics.seed, 1])
        self._ringing = np.zeros(RESPONSE)
        self._on_its_way = np.zeros(round((acoustics.delay + BUFFER) * HEARING_RATE))
        self._rate = HEARING_RATE * (1 + acoustics.drift / 1e6)
        self._clock = soxr.ResampleStream(HEARING_RATE, self._rate, 1, dtype="float64")
        self._count = 0
        self.acoustics = acoustics
        self.move()

    def move(self):
        """The laptop is put down somewhere else."""
        room = response(self._rng, self.acoustics.reverberation, self.acoustics.direct)
        hertz = np.fft.rfftfreq(RESPONSE, 1 / HEARING_RATE)
        small_speaker = (1j * hertz / (1j * hertz + 150)) ** 2
        room = np.roll(room, self._rng.integers(40))
        self._response = np.fft.irfft(np.fft.rfft(room) * small_speaker)
        bent = distorted(_SPEECH * SPEECH_LEVEL, self.acoustics.distortion)
        self._response *= ECHO_LEVEL / bent.std()

    def turn_up(self, decibels):
        self._response *= 10 ** (decibels / 20)

    def stall(self, seconds):
        """The speaker's buffer runs dry, so that all later sound is late."""
        self._on_its_way = np.pad(self._on_its_way, (0, round(seconds * HEARING_RATE)))

    def heard(self, played):
        echo = convolved(distorted(played, self.acoustics.distortion), self._response)
        echo[:RESPONSE] += self._ringing
        self._ringing = echo[len(played) :]
        sound = np.append(self._on_its_way, self._clock.resample_chunk(echo[: len(played)]))
        before, self._count = self._count, self._count + len(played) * self._rate / HEARING_RATE
        sound, self._on_its_way = np.split(sound, [int(self._count) - int(before)])
        noise = self._rng.normal(0, ECHO_LEVEL * 10 ** (-self.acoustics.noise / 20), len(sound))
        return (sound + noise).astype(np.float32)


class Room:
    """Its time passes as it is read, by one of the microphone's blocks."""

    lost = silent = False
    dropped = 0

    def __init__(self, path):
        self.path = path
        self.now, self._upset = 0.0, None
        self._read_at = time.process_time()
        self.dropped_voice_at = []  # when it was told to duck or hush
        self._playback, self._queued = Playback(HEARING_RATE), 0
        self._played = self._players = np.zeros(0, np.float32)
        self.background = np.zeros(1, np.float32)  # at the microphone, round and round

    @property
    def busy(self):
        return self._playback.played < self._queued

    @property
    def _thought_until(self):
        """With the processor's time since the last block."""
        return self.now + time.process_time() - self._read_at

    def play(self, samples):
        self._queued += 1
        sound = soxr.resample(samples, SPEAKING_RATE, HEARING_RATE)
        self._playback.add(self._queued, sound.tobytes())

    def hush(self):
        self.dropped_voice_at.append(self._thought_until)
        self._playback.hush()

    def duck(self, ducked):
        self.dropped_voice_at += [self._thought_until] * ducked
        self._playback.ducked = ducked

    def played(self):
        played, self._played = self._played, self._played[:0]
        return played

    def say(self, sound):
        """As it reaches the microphone, from now on."""
        self._players = sound.astype(np.float32)

    def later(self, seconds, upset):
        """It is called with the echo's path."""
        self._upset = self.now + seconds, upset

    def read(self, timeout):
        if not timeout:
            return self._played[:0]
        if self._upset and self._upset[0] <= self.now:
            self._upset = self._upset[1](self.path)
        blocks = b"".join(self._playback.fill(BLOCK // 2, BUFFER) for _ in range(2))
        played, heard = self._exchange(np.frombuffer(blocks, np.float32))
        self._played = np.append(self._played, played)
        players, self._players = np.split(self._players, [len(heard)])
        heard[: len(players)] += players
        start = round(self.now * HEARING_RATE)
        heard += self.background[np.arange(start, start + len(heard)) % len(self.background)]
        self.now += len(heard) / HEARING_RATE
        self._read_at = time.process_time()
        return heard.clip(-1, 1)

    def _exchange(self, played):
        return played, self.path.heard(played)


class RecordedRoom(Room):
    """A real device's playback and echo, round and round, whatever the host is saying."""

    def __init__(self, folder):
        super().__init__(None)
        played, heard = (
            soundfile.read(folder / f"{name}.flac", dtype="float32")[0]
            for name in ("played", "heard")
        )
        heard *= ECHO_LEVEL / level(heard)  # or a loud player would clip the microphone
        # It is cut in its last pause. One of the two is cut shorter, by as much as they drift.
        quiet = np.convolve(heard[-2 * HEARING_RATE :] ** 2, np.ones(4 * BLOCK), "valid").argmin()
        end = len(heard) - 2 * HEARING_RATE + quiet + 2 * BLOCK
        played = played[: end + round(end * _drift(played, heard))]
        self._sounds = np.roll(played, -round(BUFFER * HEARING_RATE)), heard[:end]

    def _exchange(self, _):
        played, heard = self._sounds
        start = round(self.now * HEARING_RATE)
        first, last = (at * len(played) // len(heard) for at in (start, start + BLOCK))
        return (
            played.take(range(first, last), mode="wrap"),
            heard.take(range(start, start + BLOCK), mode="wrap"),
        )


def _drift(played, heard):
    tapes = Tape(60), Tape(60)
    alignment = Alignment(*tapes)
    for tape, sound in zip(tapes, (heard, played), strict=True):
        tape.add(sound)
    for end in range(HEARING_RATE, len(heard), 4 * BLOCK):
        alignment.measure(end)
    return alignment.drift
