"""The process in which the listener reads. `ListenerProcess` is the host's end."""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from voice_host.audio_format import HEARING_RATE, Samples
from voice_host.dialogue.events import Expected, Heard
from voice_host.errors import HostError
from voice_host.hearing.listener import open_listener
from voice_host.hearing.parakeet import Parakeet
from voice_host.narration import trouble
from voice_host.worker_process import Parent

if TYPE_CHECKING:
    from voice_host.hearing.game_listener import GameListener

# Of processor time, for two seconds of sound. A party needs more than one such reading a second.
SLOWEST_READING = 0.45


class Block(NamedTuple):
    length: int
    samples: Samples | None = None  # None if it passes unheard
    prompted: bool = False


class Work(NamedTuple):
    blocks: Sequence[Block]
    expected: Expected | None  # if that has changed
    large: Path | None  # a model to take into use first
    hurried: bool  # so the large model is left out


class Report(NamedTuple):
    done: int = 0  # blocks; it stops at anything heard, which may change what is expected
    heard: Sequence[Heard] = ()
    heard_up_to: float = 0.0
    called: bool = False
    likely_answer: Heard | None = None
    notice: str = ""


class Answer(NamedTuple):
    value: object


def _work(listener: "GameListener", work: Work) -> Report:
    notice = take_into_use(listener, work.large) if work.large else ""
    if work.expected:
        listener.expect(work.expected)
    done, heard = 0, []
    for length, samples, prompted in work.blocks:
        if prompted:
            listener.prompted()
        if samples is None:
            listener.skip(length)
        else:
            heard = listener.hear(samples, hurried=work.hurried)
        done += 1
        if heard:
            break
    state = listener.heard_up_to, listener.called, listener.likely_answer
    return Report(done, heard, *state, notice)


def take_into_use(listener: "GameListener", folder: Path) -> str:
    try:
        large = Parakeet(folder)
    except HostError as error:
        return str(error)
    for _ in range(3):  # the first reading also fetches the weights from the disk
        began = time.process_time()
        large.read(np.zeros(2 * HEARING_RATE, np.float32), 0)
        if time.process_time() - began <= SLOWEST_READING:
            listener.large = large
            return ""
    return trouble.LARGE_MODEL_TOO_SLOW


def main() -> None:
    parent, sending = Parent(), Lock()

    def send(message: object) -> None:
        with sending:
            parent.send(message)

    def read(work: Work) -> None:
        try:
            send(_work(listener, work))
        except Exception:
            parent.exit()  # the host starts another

    try:
        listener = open_listener(parent.inbox.get())
    except HostError as error:
        send(error)
        parent.exit()
    # On a thread of its own, so that a question never waits for a reading.
    with ThreadPoolExecutor(1) as reader:
        while True:
            match parent.inbox.get():
                case Work() as work:
                    reader.submit(read, work)
                case (question, about, options):
                    send(Answer(getattr(listener, question)(about, **options)))


if __name__ == "__main__":
    from voice_host.runtime import hearing_worker  # so that its classes pickle under that name

    hearing_worker.main()
