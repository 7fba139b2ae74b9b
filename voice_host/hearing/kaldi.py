"""Vosk, which is Kaldi inside, as an eager spotter and as a careful reader."""

import json
import shutil
import tempfile
from collections import Counter
from pathlib import Path

import vosk

from voice_host.errors import HostError
from voice_host.hearing.recognizer import Reader, Reading, Spotter, TimedWord, as_pcm
from voice_host.hearing.vocabulary import Kind, Vocabulary
from voice_host.sound import HEARING_RATE, Samples

SPOTTER_DECOYS = 60
SPOTTER_BOOST = 600
READER_DECOYS = 3000
READER_BOOST = 100
READINGS = 30

SETTINGS = {
    "conf/mfcc.conf": ["--dither=0"],
    "conf/model.conf": ["--beam=13", "--lattice-beam=6"],
}


class VoskRecognizer:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        # Vosk reads settings only from the model's folder, which is not ours to change.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            try:
                self._model = vosk.Model(str(_with_settings(folder, Path(scratch))))
            except Exception as error:  # Vosk raises nothing narrower
                raise HostError(
                    f"The speech model in {folder} could not be loaded: {error}. "
                    "Download it again, or name another with --model."
                ) from error

    def knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def spotter(self, vocabulary: Vocabulary) -> Spotter:
        decoder = self._decoder(vocabulary, vocabulary.common_words(SPOTTER_DECOYS), SPOTTER_BOOST)
        seen: Counter[str] = Counter()

        def spot(step: Samples) -> bool:
            nonlocal seen
            ended = decoder.AcceptWaveform(as_pcm(step))
            result = json.loads(decoder.Result() if ended else decoder.PartialResult())
            words = result.get("text" if ended else "partial", "").split()
            found = Counter(target.meaning for target, _, _ in vocabulary.find(words))
            alarm = bool(found - seen)
            seen = Counter() if ended else found
            return alarm

        return spot

    def reader(self, vocabulary: Vocabulary) -> Reader:
        decoys = sorted({*vocabulary.common_words(READER_DECOYS), *vocabulary.neighbours()})
        decoder = self._decoder(vocabulary, decoys, READER_BOOST)
        decoder.SetMaxAlternatives(READINGS)
        decoder.SetWords(True)
        elapsed = 0.0  # Vosk's clock runs on from one window to the next

        def read(window: Samples) -> list[Reading]:
            nonlocal elapsed
            decoder.AcceptWaveform(as_pcm(window))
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

    def _decoder(
        self, vocabulary: Vocabulary, decoys: list[str], boost: int
    ) -> vosk.KaldiRecognizer:
        bare = vocabulary.phrases(Kind.GUESS, Kind.ANSWER, Kind.CALL) * boost
        phrases = [" ".join(phrase) for phrase in bare + list(vocabulary.targets)]
        grammar = json.dumps([*phrases, *decoys, "[unk]"], ensure_ascii=False)
        return vosk.KaldiRecognizer(self._model, HEARING_RATE, grammar)


def _with_settings(folder: Path, scratch: Path) -> Path:
    def link_or_copy(source: str, copy: str) -> None:
        try:
            Path(copy).symlink_to(Path(source).resolve())
        except OSError:  # Windows allows links only to some users
            shutil.copyfile(source, copy)

    for part in ("am", "graph", "ivector"):
        shutil.copytree(folder / part, scratch / part, copy_function=link_or_copy)
    (scratch / "conf").mkdir()
    for name, lines in SETTINGS.items():
        own = (folder / name).read_text(encoding="utf-8")
        (scratch / name).write_text("\n".join([own, *lines, ""]), encoding="utf-8")
    return scratch
