"""Recorded rounds of guessing, put through the listener as the game would."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import msgspec
import numpy as np

from voice_host.audio_format import HEARING_RATE, Samples
from voice_host.deck.builtin import builtin_words
from voice_host.deck.word import Word
from voice_host.dialogue.events import Expected, Sensitivity
from voice_host.errors import HostError
from voice_host.hearing.listener import Listener
from voice_host.hearing.sound import STALE_SECONDS
from voice_host.judge.forms import spoken_forms
from voice_host.judge.precision import Precision
from voice_host.language.intent import Context
from voice_host.language.templates import COMMANDS

SILENCE_AFTER = [np.zeros(HEARING_RATE // 10, np.float32)] * 10  # a file may end with the word


class Round(msgspec.Struct, frozen=True):
    audio: str
    secret: str


def read_rounds(path: Path) -> list[Round]:
    try:
        lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    except OSError as error:
        raise HostError(f"{path} cannot be read: {error.strerror}. Check its name.") from error
    rounds = []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                rounds.append(msgspec.json.decode(line, type=Round))
        except msgspec.DecodeError as error:
            raise HostError(
                f'Line {number} of {path} is not a round. Write each as {{"audio": "one.wav", '
                '"secret": "horse"}.'
            ) from error
    if not rounds:
        raise HostError(f"{path} is empty. Write a round on each line.")
    return rounds


def expected_in_the_minute(secret: str, precision: Precision, sensitivity: Sensitivity) -> Expected:
    """The deck's entry, where it has one, brings the secret's other names."""
    plain = Word(secret)
    word = builtin_words().get(plain.key, plain)
    return Expected((word,), precision, sensitivity, Context(commands=COMMANDS))


def won_at(listener: Listener, expected: Expected, blocks: Iterable[Samples]) -> float | None:
    """The seconds of a recording consumed when every secret has been guessed."""
    wanted = [spoken_forms(secret, expected.precision) for secret in expected.secrets]
    listener.skip(STALE_SECONDS * HEARING_RATE)  # nothing is left over from the round before
    listener.expect(expected)
    consumed = 0
    for block, recorded in chain(((b, len(b)) for b in blocks), ((b, 0) for b in SILENCE_AFTER)):
        consumed += recorded
        for heard in listener.hear(block):
            wanted = [forms for forms in wanted if heard.text not in forms]
        if not wanted:
            return round(consumed / HEARING_RATE, 2)
    return None
