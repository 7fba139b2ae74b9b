"""PocketSphinx, which comes with its model, for a first run. It needs a quiet room."""

import numpy as np
import pocketsphinx

from voice_host.hearing.recognizer import Reader, Reading, Spotter, TimedWord, as_pcm
from voice_host.hearing.vocabulary import Vocabulary
from voice_host.sound import Samples

DECOYS = 300  # more keep out more wrong guesses, and cost time
TARGET_CHANCE, DECOY_CHANCE = 0.1, 1e-4
PAUSE_BELOW = 0.1  # of the loudest step since the last pause
FRAMES_A_SECOND = 100


class SphinxRecognizer:
    def __init__(self) -> None:
        self._decoder = pocketsphinx.Decoder(lm=None, loglevel="FATAL", bestpath=False)

    def knows(self, word: str) -> bool:
        return self._decoder.lookup_word(word) is not None

    def spotter(self, vocabulary: Vocabulary) -> Spotter:
        """Any pause after a sound is an alarm."""
        loudest = 0.0

        def spot(step: Samples) -> bool:
            nonlocal loudest
            level = float(np.std(step))
            paused = level < loudest * PAUSE_BELOW
            loudest = 0.0 if paused else max(loudest, level)
            return paused

        return spot

    def reader(self, vocabulary: Vocabulary) -> Reader:
        """The one reading that it gives has no rival, so sensitivity changes little."""
        decoys = sorted({*vocabulary.common_words(DECOYS), *vocabulary.neighbours()[:DECOYS]})
        arcs: list[tuple[int, int, float, str]] = [(0, 0, DECOY_CHANCE, word) for word in decoys]
        states: dict[tuple[str, ...], int] = {(): 0}
        for beginning in sorted(vocabulary.beginnings):
            states[beginning] = len(states)
        for phrase, end in [*states.items(), *((p, 0) for p in vocabulary.targets)][1:]:
            chance = 1.0 if phrase[:-1] else TARGET_CHANCE
            arcs.append((states[phrase[:-1]], end, chance, phrase[-1]))
        self._decoder.add_fsg("expected", self._decoder.create_fsg("expected", 0, 0, arcs))
        self._decoder.activate_search("expected")
        return self._read

    def _read(self, window: Samples) -> list[Reading]:
        self._decoder.start_utt()
        self._decoder.process_raw(as_pcm(window), full_utt=True)
        self._decoder.end_utt()
        words = tuple(
            TimedWord(
                segment.word.partition("(")[0],
                segment.start_frame / FRAMES_A_SECOND,
                segment.end_frame / FRAMES_A_SECOND,
            )
            for segment in self._decoder.seg() or ()
            if segment.word[0].isalpha()  # the rest are silences and noises
        )
        return [Reading(words, 0.0)]
