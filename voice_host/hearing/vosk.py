"""Vosk, which is Kaldi inside, as an eager spotter and as a careful reader.

A Vosk grammar is a bigram model of its entries, so repeating an entry makes it likelier.
"""

import json
from pathlib import Path

import numpy as np
import vosk

from voice_host.audio_format import HEARING_RATE, Samples
from voice_host.hearing.recognizer import (
    LONGEST_WINDOW,
    Grammar,
    Reader,
    Reading,
    Spotter,
    TimedWord,
    as_pcm,
)
from voice_host.models.loading import load_vosk

READINGS = 40
UNKNOWN = "[unk]"  # stands for any word
READER_LEVEL = 0.06  # of the loudest moment; the model hears worse when much softer or louder

SPOTTER_SETTINGS = ["--lattice-beam=1"]
READER_SETTINGS = [
    "--beam=12",
    "--lattice-beam=6",
    "--max-active=2000",
    # With a whole window in one chunk and no frame set aside as silence, Kaldi adapts to this
    # voice and this noise before it reads. A window longer than the chunk would abort it.
    f"--frames-per-chunk={round(LONGEST_WINDOW * 100) + 3}",
    "--endpoint.silence-phones=",
]


class VoskRecognizer:
    most_decoys = 3000
    gives_rivals = True

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._spotting = load_vosk(folder, SPOTTER_SETTINGS)
        self._reading = load_vosk(folder, READER_SETTINGS)

    def knows(self, word: str) -> bool:
        return bool(self._spotting.vosk_model_find_word(word) >= 0)

    def spotter(self, grammar: Grammar) -> Spotter:
        # With no UNKNOWN, which fits noisy speech so well that it swallows whole guesses.
        decoder = _decoder(self._spotting, _entries(grammar))

        def spot(step: Samples) -> tuple[list[str], bool]:
            ended = bool(decoder.AcceptWaveform(as_pcm(step)))
            result = json.loads(decoder.Result() if ended else decoder.PartialResult())
            return result.get("text" if ended else "partial", "").split(), ended

        return spot

    def reader(self, grammar: Grammar) -> Reader:
        return _reader(_decoder(self._reading, [*_entries(grammar), UNKNOWN]))

    def dictation(self) -> Reader:
        return _reader(vosk.KaldiRecognizer(self._reading, HEARING_RATE))


def _reader(decoder: vosk.KaldiRecognizer) -> Reader:
    decoder.SetMaxAlternatives(READINGS)
    decoder.SetWords(True)
    elapsed = 0.0  # Vosk's clock runs on from one window to the next

    def read(window: Samples) -> list[Reading]:
        nonlocal elapsed
        if len(window) > LONGEST_WINDOW * HEARING_RATE:
            raise ValueError("The window is longer than Kaldi's chunk, and would abort it.")
        loudest = max(map(np.std, np.array_split(window, max(1, 10 * len(window) // HEARING_RATE))))
        decoder.AcceptWaveform(as_pcm(window * np.float32(READER_LEVEL / (loudest + 1e-5))))
        readings = [
            Reading(
                tuple(
                    TimedWord(word["word"], word["start"] - elapsed, word["end"] - elapsed)
                    for word in reading.get("result", ())
                ),
                reading["confidence"],
            )
            for reading in json.loads(decoder.FinalResult()).get("alternatives", ())
        ]
        elapsed += len(window) / HEARING_RATE
        return readings

    return read


def _entries(grammar: Grammar) -> list[str]:
    weighted = [*grammar.wanted.items(), *grammar.decoys.items()]
    return [entry for phrase, weight in weighted for entry in [" ".join(phrase)] * weight]


def _decoder(model: vosk.Model, entries: list[str]) -> vosk.KaldiRecognizer:
    return vosk.KaldiRecognizer(model, HEARING_RATE, json.dumps(entries, ensure_ascii=False))
