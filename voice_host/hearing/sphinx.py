"""PocketSphinx, which comes with its model, for a first run.

It needs a quiet room: each burst of sound between two pauses is taken for one phrase.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pocketsphinx

from voice_host.audio_format import HEARING_RATE, Samples
from voice_host.hearing.recognizer import Grammar, Phrase, Reader, Reading, TimedWord, as_pcm
from voice_host.models.loading import load_language_model, load_sphinx

DECOY_CHANCE = 1e-25  # likelier ones stop more wrong guesses, and more right ones
LEAD_INS, LEAD_IN_CHANCE = 30, 1e-24  # the commonest words may come first: "is it a"
BEAMS = {"beam": 1e-64, "pbeam": 1e-64, "wbeam": 1e-44}  # the usual ones lose long words
PAUSE_BELOW = 0.1  # of the loudest moment
FRAME = HEARING_RATE // 100
PAUSE_FRAMES, MARGIN_FRAMES = 25, 15
HISS = 0.005  # of the peak; with less, this model takes a clean pause for speech


class SphinxRecognizer:
    most_decoys = 300
    gives_rivals = False

    def __init__(self) -> None:
        self._decoder = load_sphinx(loglevel="FATAL", bestpath=False, **BEAMS)
        self._search: pocketsphinx.FsgModel | None = None

    def knows(self, word: str) -> bool:
        return self._decoder.lookup_word(word) is not None

    def spotter(self, grammar: Grammar) -> None:
        return None

    def reader(self, grammar: Grammar) -> Reader:
        """Its one reading has no rival, so sensitivity changes nothing. Weights are ignored."""
        start, end = 0, 1
        decoys = [phrase[0] for phrase in grammar.decoys if len(phrase) == 1]
        arcs: list[tuple[object, ...]] = [(start, end, DECOY_CHANCE)]  # a noise is no word at all
        arcs += [(start, end, DECOY_CHANCE, word) for word in sorted(decoys)]
        arcs += [(start, start, LEAD_IN_CHANCE, word) for word in decoys[:LEAD_INS]]
        beginnings = {phrase[:n] for phrase in grammar.wanted for n in range(1, len(phrase))}
        after: dict[Phrase, int] = {p: n for n, p in enumerate(sorted(beginnings), 2)}
        for phrase, state in [*after.items(), *((phrase, end) for phrase in grammar.wanted)]:
            arcs.append((after.get(phrase[:-1], start), state, 1.0, phrase[-1]))
        search = self._decoder.create_fsg("expected", start, end, arcs)

        def read(window: Samples) -> list[Reading]:
            if self._search is not search:  # readers share the decoder
                self._search = search
                self._decoder.add_fsg("expected", search)
                self._decoder.activate_search("expected")
            return _read(self._decoder, window)

        return read

    def dictation(self) -> Reader:
        decoder = load_sphinx(loglevel="FATAL")
        decoder.add_lm("english", load_language_model())
        decoder.activate_search("english")
        return partial(_read, decoder)


def _read(decoder: pocketsphinx.Decoder, window: Samples) -> list[Reading]:
    words = [word for first, last in _bursts(window) for word in _say(decoder, window, first, last)]
    return [Reading(tuple(words), 0.0)]


def _say(
    decoder: pocketsphinx.Decoder, window: Samples, first: int, last: int
) -> Iterator[TimedWord]:
    burst = window[first * FRAME : last * FRAME]
    decoder.reinit_feat()  # or it would remember the noise of earlier bursts
    decoder.start_utt()
    decoder.process_raw(as_pcm(burst, HISS * float(np.abs(burst).max())), full_utt=True)
    decoder.end_utt()
    for segment in decoder.seg() or ():
        if segment.word[0].isalpha():  # the rest are silences and noises
            start, end = first + segment.start_frame, first + segment.end_frame
            yield TimedWord(segment.word.partition("(")[0], start / 100, end / 100)


def _bursts(window: Samples) -> Iterator[tuple[int, int]]:
    """The first and last frames of each stretch of sound that is over."""
    levels = window[: len(window) // FRAME * FRAME].reshape(-1, FRAME).std(axis=1)
    loud = np.flatnonzero(
        levels > max(levels.max() * PAUSE_BELOW / 3, 3 * np.percentile(levels, 10))
    )
    for frames in np.split(loud, np.flatnonzero(np.diff(loud) > PAUSE_FRAMES) + 1):
        if len(frames) and frames[-1] + MARGIN_FRAMES <= len(levels):
            yield max(0, int(frames[0]) - MARGIN_FRAMES), int(frames[-1]) + MARGIN_FRAMES
