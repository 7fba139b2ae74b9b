"""Says when a target may just have been said, so that the reader need not read everything."""

from collections import Counter, deque
from collections.abc import Callable

from voice_host.audio_format import Samples
from voice_host.hearing.recognizer import LONGEST_WINDOW, Recognizer, TimedWord
from voice_host.hearing.sound import RecentSound
from voice_host.hearing.vocabulary import Vocabulary

# A spotter often loses one word of a phrase, so any raises an alarm, once the rest can be over.
STEPS_AFTER_A_PIECE = 3
SECONDS_A_LETTER, SECONDS_MORE = 0.06, 0.65  # how long a phrase lasts, said slowly

# Takes the next step of sound. If a target may have just ended, says how many seconds it can
# have lasted; otherwise 0.
Alarm = Callable[[Samples], float]


def alarm(recognizer: Recognizer, vocabulary: Vocabulary, sound: RecentSound) -> Alarm:
    if not (spotter := recognizer.spotter(vocabulary.for_spotting())):
        return lambda _: LONGEST_WINDOW * sound.paused
    pieces = vocabulary.pieces()
    seen: Counter[str] = Counter()
    seen_pieces: Counter[str] = Counter()
    waiting: deque[Counter[str]] = deque(Counter() for _ in range(STEPS_AFTER_A_PIECE))

    def spot(step: Samples) -> float:
        nonlocal seen, seen_pieces
        words, ended = spotter(step)
        matches = vocabulary.find([TimedWord(word) for word in words])
        found = Counter(match.target.text for match in matches)
        found_pieces = Counter(pieces[word] for word in words if word in pieces)
        waiting.append(found_pieces - seen_pieces)
        new = found - seen + waiting.popleft()
        seen, seen_pieces = (Counter(), Counter()) if ended else (found, found_pieces)
        return max((SECONDS_MORE + SECONDS_A_LETTER * len(text) for text in new), default=0.0)

    return spot
