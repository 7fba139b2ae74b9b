"""Native audio code runs in worker processes, where it can hang, crash or print without harm.

`Worker` is the host's end of one and `Parent` the worker's end. They exchange pickled objects.
"""

import contextlib
import math
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import IO, Any

_END = object()
_TICK = 0.25  # seconds
_BACKLOG = 500  # messages; past it the worker waits


class WorkerLost(Exception):
    """The worker has died, or has not answered in time."""


class Worker:
    """Runs a module as a process. Only `receive` and `poll` ever wait for it."""

    def __init__(self, module: str, env: Mapping[str, str] | None = None) -> None:
        # The worker must find this very copy of the package, installed or not.
        path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), *sys.path]))
        # A group of its own keeps Ctrl-C away, and the kernel ends a stopped group once orphaned.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": path, **(env or {})},
            process_group=None if sys.platform == "win32" else 0,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._inbox: queue.Queue[Any] = queue.Queue(_BACKLOG)
        self._outbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._killed = False
        self._threads = [
            threading.Thread(target=self._read, args=[self._process.stdout], daemon=True),
            threading.Thread(target=self._write, args=[self._process.stdin], daemon=True),
        ]
        for thread in self._threads:
            thread.start()

    def send(self, message: object) -> None:
        self._outbox.put(message)

    def receive(self, timeout: float) -> Any:
        # Counting short waits, not reading a clock, forgives the time that the host was suspended.
        for _ in range(math.ceil(timeout / _TICK)):
            if self._killed:
                break
            with contextlib.suppress(queue.Empty):
                message = self._inbox.get(timeout=_TICK)
                if message is _END:
                    break
                return message
        raise WorkerLost

    def poll(self, timeout: float) -> Any:
        """None if nothing comes in that time."""
        try:
            message = self._inbox.get(timeout=timeout)
        except queue.Empty:
            return None
        if message is _END:
            raise WorkerLost
        return message

    def kill(self) -> None:
        """Safe from any thread, and more than once."""
        self._killed = True
        self._process.kill()
        self._outbox.put(_END)
        # A process inside a broken sound driver may not die at once.
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(0.2)
        for thread in self._threads:
            thread.join(_TICK)

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe, contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
            while not self._killed:
                self._deliver(pickle.load(pipe))
        self._deliver(_END)

    def _deliver(self, message: object) -> None:
        while True:
            with contextlib.suppress(queue.Full):
                return self._inbox.put(message, block=not self._killed, timeout=_TICK)
            if self._killed:
                return None

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            while (message := self._outbox.get()) is not _END:
                pickle.dump(message, pipe)
                pipe.flush()


class Parent:
    """The worker's line to the host. It exits as soon as the host is gone, however that went."""

    def __init__(self, tidy_up: Callable[[], object] = lambda: None) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        self._pipe = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)  # what libraries print must not reach the pipe
        # On Windows a library that looks at standard input as it loads, as NumPy does, would
        # wait for ever behind the thread that is reading it.
        orders = os.fdopen(os.dup(0), "rb")
        with Path(os.devnull).open("rb") as nothing:
            os.dup2(nothing.fileno(), 0)
        self._tidy_up = tidy_up
        self.inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
        threading.Thread(target=self._read, args=[orders], daemon=True).start()

    def send(self, message: object) -> None:
        try:
            pickle.dump(message, self._pipe)
            self._pipe.flush()
        except OSError:
            self.exit()

    def exit(self) -> None:
        """Leave without the libraries' exit handlers, which can hang on a lost device."""
        try:
            self._tidy_up()
        finally:
            os._exit(0)

    def _read(self, pipe: IO[bytes]) -> None:
        try:
            while True:
                self.inbox.put(pickle.load(pipe))
        finally:
            self.exit()
