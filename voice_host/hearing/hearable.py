"""How far the listener can be trusted to catch a secret."""

import re

from voice_host.deck.word import Hearable, Word
from voice_host.hearing.respelling import Respeller
from voice_host.judge.names import said_parts
from voice_host.judge.sounds import pronunciations, syllables
from voice_host.judge.spelling import Words, spoken_words

# Syllables. The reader looks at about three seconds of speech at once.
LONGEST_SURE, LONGEST_HEARD = 10, 14


def hearable(secret: Word, respeller: Respeller, *, large: bool) -> Hearable:
    """The best of its own name and its accepted answers, which may spell its sound."""
    found = [_of_name(spoken_words(said_parts(secret.text)[0]), respeller, large)]
    for answer in secret.also_accept:
        words = spoken_words(said_parts(answer)[0])
        if large or all(map(respeller.knows, words)):  # only the secret itself is respelled
            found.append(_of_name(words, respeller, large))
    return min(found, key=list(Hearable).index)


def _of_name(words: Words, respeller: Respeller, large: bool) -> Hearable:
    spelled = respeller.spell(" ".join(words)) if len(words) <= LONGEST_HEARD else ()
    if large and all(re.fullmatch("[a-z']*[aeiouy][a-z']*", word) for word in words):
        spelled = spelled or words  # it needs no dictionary
    length = sum(map(_syllables, spelled))
    if not spelled or length > LONGEST_HEARD:
        return Hearable.UNHEARABLE
    # For a word that the CMU dictionary lacks, the recognizer's makers guessed the sound.
    is_known = all(map(pronunciations, spelled)) and all(map(respeller.faithfully, words))
    is_known |= large and all(map(pronunciations, words))
    return Hearable.SURE if is_known and length <= LONGEST_SURE else Hearable.DOUBTFUL


def _syllables(word: str) -> int:
    return min(map(syllables, pronunciations(word)), default=1 + len(word) // 4)
