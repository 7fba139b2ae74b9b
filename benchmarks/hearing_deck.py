"""Every word of the deck must be in the model's dictionary, and be heard from some voice.

python -m benchmarks.hearing_deck MODEL PIPER.onnx... [--every N]
"""

import argparse
import sys
from pathlib import Path

from benchmarks.hearing_synthetic import piper_voice
from testbed.party import blocks_of, say, script
from voice_host.deck.builtin import builtin_deck
from voice_host.dialogue.events import Expected
from voice_host.hearing.game_listener import GameListener
from voice_host.hearing.vosk import VoskRecognizer
from voice_host.judge.precision import STRICT
from voice_host.judge.spelling import spoken_words
from voice_host.runtime.recorded_rounds import won_at


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("piper", type=Path, nargs="+")
    parser.add_argument("--every", type=int, default=1, help="speak only every Nth word")
    args = parser.parse_args()

    recognizer = VoskRecognizer(args.model)
    listener = GameListener(recognizer)
    left = builtin_deck().words
    unknown = [
        word.text for word in left if not all(map(recognizer.knows, spoken_words(word.text)))
    ]
    print(f"{len(left)} words. Not in the dictionary: {unknown}", flush=True)
    left = left[:: args.every]
    print(f"Speaking {len(left)} of them.")
    for name, voice in {"eSpeak": say, **{p.stem: piper_voice(p) for p in args.piper}}.items():
        missed = []
        for word in left:
            sound = blocks_of(script(0.3, voice(word.text)))
            if won_at(listener, Expected(secrets=(word,), precision=STRICT), sound) is None:
                missed.append(word)
        left = missed
        print(f"Still unheard after {name}: {len(left)} {[word.text for word in left]}", flush=True)
    sys.exit(bool(unknown or left))


if __name__ == "__main__":
    main()
