"""What the dialogue asks the loop to do."""

from dataclasses import dataclass

from voice_host.narration.secrets import Secret
from voice_host.narration.tones import Tone


@dataclass(frozen=True)
class Say:
    text: str
    printed: bool = False  # even without captions


@dataclass(frozen=True)
class Whisper:
    secret: Secret


@dataclass(frozen=True)
class Play:
    tone: Tone


@dataclass(frozen=True)
class Wait:
    seconds: float


@dataclass(frozen=True)
class Hush:
    """Stop speaking."""


@dataclass(frozen=True)
class Print:
    """A line for the terminal alone."""

    text: str


Effect = Say | Whisper | Play | Wait | Hush | Print
