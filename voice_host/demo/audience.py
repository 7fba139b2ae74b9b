"""Where the demo's sound goes: to a file, to the speaker, or nowhere."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

import soundfile

from voice_host.audio_format import SPEAKING_RATE, Samples
from voice_host.devices.listing import missing_devices
from voice_host.devices.speaker import Speaker
from voice_host.errors import HostError
from voice_host.terminal import warn

Audience = Callable[[Samples], None]

SECONDS_AHEAD = 1.0  # of the speaker, so that it does not run dry while the recognizer works
SIGNATURE = "voice-host"  # in the file's tags, so that the next demo may replace it


def audience(file: Path | None) -> AbstractContextManager[Audience]:
    if file:
        return _recording(file)
    if "speaker" not in missing_devices():
        return _playing()
    warn("There is no speaker, so here is the transcript; add --out game.wav to keep the sound.")
    return nullcontext(lambda block: None)


def is_our_sound(file: Path) -> bool:
    try:
        with soundfile.SoundFile(file) as sound:
            return bool(sound.software.startswith(SIGNATURE))
    except soundfile.SoundFileError:
        return False


@contextmanager
def _recording(file: Path) -> Iterator[Audience]:
    if file.suffix.lower() not in (".wav", ".flac"):
        raise HostError(f"The demo cannot be saved as {file}; end the name in .wav or .flac.")
    try:
        with soundfile.SoundFile(file, "w", SPEAKING_RATE, 1) as sound:
            sound.software = SIGNATURE
            yield lambda block: sound.write(block.clip(-1, 1))
    except soundfile.SoundFileError:
        raise HostError(
            f"{file} cannot be written; choose a folder that you can write to."
        ) from None


@contextmanager
def _playing() -> Iterator[Audience]:
    played_until = 0.0

    def play(block: Samples) -> None:
        nonlocal played_until
        played_until = max(played_until, time.monotonic()) + len(block) / SPEAKING_RATE
        speaker.play(block)
        time.sleep(max(0, played_until - SECONDS_AHEAD - time.monotonic()))

    with Speaker() as speaker:
        yield play
        time.sleep(SECONDS_AHEAD)
