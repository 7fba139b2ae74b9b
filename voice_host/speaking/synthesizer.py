"""Keeps the voice's child process going: one that hangs or dies is replaced and asked again."""

import shutil
import sys
import tempfile
from pathlib import Path

from voice_host.child import Child, ChildLost
from voice_host.errors import HostError

# The host is silent for as long as it waits, so the first try is short. The later ones allow for
# a machine that is only slow.
PATIENCE = (1, 3, 6)
SECONDS_TO_START = 10.0
SYSTEM_SECONDS = (1.5, 0.005)  # for a sentence, and for each character
PIPER_SECONDS = (5.0, 0.1)


class Synthesizer:
    """The system's voices, or one Piper model. For one thread at a time, except `close`."""

    def __init__(self, piper_model: Path | None) -> None:
        self.piper_model = piper_model
        self._child: Child | None = None
        self._closed = False
        self._folder = ""  # on Linux speech is written to memory
        self._voices: tuple[str, ...] = ()

    def voices(self) -> tuple[str, ...]:
        """Empty when the engine cannot be started."""
        try:
            self._running()
        except ChildLost:
            self._stop()
        return self._voices

    def synthesize(self, text: str, voice: str, speed: float) -> bytes:
        base, each = PIPER_SECONDS if self.piper_model else SYSTEM_SECONDS
        for patience in PATIENCE:
            try:
                child = self._running()
                child.send((text, voice, speed))
                sound: bytes = child.receive(patience * (base + each * len(text)))
            except BaseException as error:
                # Also after Ctrl-C: the late answer would be taken for the next sentence.
                self._stop()
                if not isinstance(error, ChildLost):
                    raise
            else:
                return sound
        raise HostError(f"The voice {voice} keeps failing; choose another with --voice.")

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _running(self) -> Child:
        child = self._child
        if child is None and not self._closed:
            if sys.platform != "linux":
                self._folder = tempfile.mkdtemp(prefix="voice-host-")
            # eSpeak greets the sound server though it plays nothing, and would hang with it.
            env = {"PULSE_SERVER": "", "SPEECH_FOLDER": self._folder}
            child = self._child = Child("voice_host.speaking.engines", env)
            if self._closed:
                raise ChildLost
            child.send(self.piper_model and str(self.piper_model))
            self._voices = child.receive(SECONDS_TO_START * (3 if self.piper_model else 1))
        if child is None:
            raise ChildLost
        return child

    def _stop(self) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)
