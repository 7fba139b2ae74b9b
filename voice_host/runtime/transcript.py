"""Effects as plain lines for the terminal."""

from collections.abc import Sequence

from voice_host.dialogue.events import Effect, Play, Print, Say, Whisper
from voice_host.narration.tones import CAPTIONS
from voice_host.terminal import show


def show_effects(effects: Sequence[Effect], *, captions: bool, secrets: bool = False) -> None:
    """Without captions only a few lines, as a screen reader would talk over the host."""
    for effect in effects:
        match effect:
            case Print(text):
                show(text)
            case Say(text, printed) if captions or printed:
                show(text)
            case Play(tone) if captions and tone in CAPTIONS:
                show(f"({CAPTIONS[tone]})")
            case Whisper(secret) if captions:
                show(f"(softly) {secret.text}" if secrets else "(the secret is told)")
