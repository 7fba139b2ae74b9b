"""Piper's voices, recordings of a party, and rounds of guessing that were mixed from those."""

import csv
import hashlib
import json
import os
from functools import cache, cached_property

import numpy as np
import soundfile
import soxr
from scipy.signal import fftconvolve

from voice_host.audio_format import HEARING_RATE

SPEECH_LEVEL = 0.06
TALKERS = 4


class Speaker:
    """A Piper voice. It never says a sentence the same way twice, so each is kept in a folder."""

    def __init__(self, model, folder):
        self.name, self._model, self._folder = model.stem, model, folder

    @cached_property
    def _voice(self):
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # which is read on import
        import onnxruntime
        from piper import PiperVoice

        voice = PiperVoice.load(self._model)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # more only spin on a busy machine
        voice.session = onnxruntime.InferenceSession(str(self._model), options)
        return voice

    def say(self, text, pitch=1.0):
        """A higher pitch is as much faster."""
        path = self._folder / f"{self.name}-{hashlib.sha1(text.encode()).hexdigest()[:12]}.flac"
        if not path.exists():
            chunks = list(self._voice.synthesize(text))
            sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
            self._folder.mkdir(parents=True, exist_ok=True)
            soundfile.write(path, sound, chunks[0].sample_rate)
        sound, rate = soundfile.read(path)
        return trimmed(soxr.resample(sound, rate * pitch, HEARING_RATE))


class Party:
    """`clips.tsv` in the folder gives each recording's file, kind, text and source."""

    def __init__(self, folder):
        self._folder = folder
        with (folder / "clips.tsv").open(encoding="utf-8") as table:
            self._clips = list(csv.DictReader(table, delimiter="\t"))

    def clips(self, kind):
        return [(c["text"], self._folder / c["file"]) for c in self._clips if c["kind"] == kind]

    def mixed(self, sound, above, chance):
        """Speech that many decibels above four talkers, a crowd and music or dishes, in a room."""
        talkers = sum(self.run_of("chatter", len(sound), chance) for _ in range(TALKERS))
        crowd, noise = (self.run_of(kind, len(sound), chance) for kind in ("babble", "noise"))
        behind = at_level(talkers) + at_level(crowd, -3) + at_level(noise, -6)
        room = recording(chance.choice(self.clips("room"))[1])
        room = room[max(0, int(np.argmax(abs(room))) - 40) :]
        speech, behind = (fftconvolve(part, room)[: len(sound)] for part in (sound, behind))
        speech *= np.linalg.norm(sound) / (np.linalg.norm(speech) + 1e-9)
        return np.clip(speech + at_level(behind, -above), -1, 1).astype(np.float32)

    def run_of(self, kind, count, chance):
        """Recordings of that kind, one after another."""
        clips = self.clips(kind)
        first = recording(chance.choice(clips)[1])
        parts = [first[chance.randrange(len(first) // 2) :]]
        while sum(map(len, parts)) < count:
            parts.append(recording(chance.choice(clips)[1]))
        return np.concatenate(parts)[:count]


def read_rounds(path):
    """A round is a JSON line with "audio", "secret", "set", "source", "said" and "script".

    "said" is when the secret begins and ends, or null if it is never said. The script lists what
    was said, each thing with its start.
    """
    rounds = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [round_ | {"audio": path.parent / round_["audio"]} for round_ in rounds]


@cache
def recording(path):
    return at_level(soundfile.read(path, dtype="float32")[0])


def trimmed(sound):
    """Without the silence around it, at the level of speech."""
    power = np.convolve(sound**2, np.ones(320), "same")
    loud = np.flatnonzero(power > power.max() * 10**-2.5)
    return at_level(sound[loud[0] : loud[-1]])


def at_level(sound, decibels=0):
    return sound * (SPEECH_LEVEL * 10 ** (decibels / 20) / np.std(sound))


def silence(seconds):
    return np.zeros(round(seconds * HEARING_RATE))
