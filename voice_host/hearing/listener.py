"""What the game asks of a listener, and how to get one."""

from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from voice_host.audio_format import Samples
from voice_host.deck.word import Hearable, Word
from voice_host.dialogue.events import Expected, Heard

if TYPE_CHECKING:
    from voice_host.hearing.game_listener import GameListener


class Listener(Protocol):
    """Turns the room's sound into guesses and sentences. Use it from one thread at a time."""

    def expect(self, expected: Expected) -> None:
        """Listen for something else from now on. What is being said is not lost."""

    def hear(self, samples: Samples) -> list[Heard]:
        """Take the next block, of any size, and report each utterance once."""

    def skip(self, count: int) -> None:
        """Let `count` samples pass unheard. Nothing joins across the gap, which also prompts."""

    def prompted(self) -> None:
        """The host is speaking, or just has, so what is said next is most likely its answer."""

    @property
    def called(self) -> bool:
        """True from when the wake word is spotted until its sentence is reported or dropped."""

    @property
    def likely_answer(self) -> Heard | None:
        """What it expects to report once the pause has proved long enough."""

    @property
    def heard_up_to(self) -> float:
        """Whatever ended before this second has been reported."""

    @property
    def behind(self) -> float:
        """The seconds of sound that it has been given and has yet to read."""

    def hearable(self, word: Word) -> Hearable:
        """How far a right guess of this secret can be counted on to be caught."""

    def knows(self, phrase: str) -> bool:
        """Whether a phrase, such as the wake word, can be spelled from the dictionary."""


def open_listener(model: Path | None, large: Path | None = None) -> "GameListener":
    """With Vosk's model, or else PocketSphinx, and the large model if its folder is given."""
    from voice_host.hearing.game_listener import GameListener  # slow, so behind the greeting
    from voice_host.hearing.parakeet import Parakeet
    from voice_host.hearing.sphinx import SphinxRecognizer
    from voice_host.hearing.vosk import VoskRecognizer

    recognizer = VoskRecognizer(model) if model else SphinxRecognizer()
    return GameListener(recognizer, Parakeet(large) if large else None)
