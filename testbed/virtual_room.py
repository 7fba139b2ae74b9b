"""A room made of a private PulseAudio server, where real streams play, record and fail.

with VirtualRoom(echo=True) as room:
    host = subprocess.Popen([...], env=room.env)
    recording = room.record("speaker")
    room.say(samples)
    room.unplug("mic")

The devices are "mic", "speaker" (the defaults) and "earpiece".
"""

import contextlib
import os
import signal
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy as np
import psutil

from voice_host.audio_format import HEARING_RATE, SPEAKING_RATE

DESCRIPTIONS = {"speaker": "Room Speaker", "mic": "Table Microphone", "earpiece": "Small Earpiece"}
ROOM_NOISE = 0.0005  # RMS, -66 dBFS
PATIENCE = 120  # seconds; only a failing test waits so long


def wait_until(condition, seconds=PATIENCE):
    """Returns how long it took."""
    start = time.monotonic()
    while not condition():
        assert time.monotonic() - start < seconds, f"Still not so after {seconds} s."
        time.sleep(0.01)
    return time.monotonic() - start


def in_real_time(process):
    """Puts it ahead of the other tests, where that is allowed. A starved host takes turns."""
    with contextlib.suppress(PermissionError, ProcessLookupError):
        os.setpriority(os.PRIO_PROCESS, process.pid, -10)
    return process


def children(module, parent=None):
    """The live child processes that run a module, of this process or another."""
    found = []
    for process in psutil.Process(parent).children():
        with contextlib.suppress(psutil.NoSuchProcess):
            if process.cmdline()[-1:] == [f"voice_host.{module}"]:
                found.append(process)
    return found


def wait_for_another_try(connection):
    """Waits until a lost device has been looked for, from start to finish, and not taken."""
    for _ in range(2):
        worker = connection._worker
        wait_until(lambda: connection._worker is not worker or not connection.lost)  # noqa: B023


def read_a_sound(microphone):
    """Everything that it has not yet delivered, up to the quiet after the next sound."""
    heard = np.zeros(0, np.float32)

    def over():
        nonlocal heard
        heard = np.concatenate([heard, microphone.read(0.1)])
        loud = np.flatnonzero(np.abs(heard) > 0.01)
        return len(loud) and len(heard) - loud[-1] > 0.3 * HEARING_RATE

    wait_until(over)
    return heard


def note(seconds, hertz=1000):
    """A sound that `seconds_of` can find again in a recording."""
    time = np.arange(round(seconds * SPEAKING_RATE)) / SPEAKING_RATE
    return (0.3 * np.sin(2 * np.pi * hertz * time)).astype(np.float32)


def seconds_of(samples, rate=SPEAKING_RATE):
    """How much of `note` there is, by its energy."""
    return float(np.sum(np.square(samples, dtype=float))) / (0.3**2 / 2) / rate


class VirtualRoom:
    def __init__(self, echo=False, noise=ROOM_NOISE):
        self._echo = echo
        self._noise = noise
        self._modules = {}
        self._processes = []
        self._noise_player = None

    def __enter__(self):
        # Not pytest's tmp_path, which can be too long for the name of a socket.
        self._folder = tempfile.TemporaryDirectory(prefix="room-")
        folder = self._folder.name
        self.variables = {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_COOKIE": f"{folder}/cookie",
        }
        try:
            self.start_server()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill_server()
        self._folder.cleanup()

    @property
    def env(self):
        """The whole environment for a child process. `variables` is just the room's part."""
        return {**os.environ, **self.variables}

    def start_server(self):
        folder = self._folder.name
        Path(folder, "socket").unlink(missing_ok=True)
        self._server = self._start(
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            *("--disable-shm=yes", "-L"),
            f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1",
            env={"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder},
        )
        wait_until(lambda: self._start("pactl", "info").wait() == 0)
        for device in DESCRIPTIONS:
            self.plug(device)

    def kill_server(self):
        for process in self._processes:
            process.kill()
            process.wait()
        self._processes.clear()
        self._modules.clear()
        self._noise_player = None

    @contextlib.contextmanager
    def frozen(self):
        """Every stream stalls, with no error."""
        self._server.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._server.send_signal(signal.SIGCONT)

    def pactl(self, *arguments):
        command = ["pactl", *arguments]
        return subprocess.check_output(command, env=self.env, text=True, timeout=PATIENCE).strip()

    def plug(self, device, rate=48_000, channels=1, hardware=False):
        """Any other name adds a speaker. With `hardware` it claims to be a sound card."""
        properties = f"device.description='{DESCRIPTIONS.get(device, device)}'"
        properties += " device.class=sound" if hardware else ""
        # So the server never makes "mic" its default sink, whose streams follow the next default.
        properties += " device.form_factor=headphone" if device == "earpiece" else ""
        self._modules[device] = self.pactl(
            *("load-module", "module-null-sink", f"sink_name={device}", "norewinds=1"),
            *(f"rate={rate}", f"channels={channels}", f'sink_properties="{properties}"'),
        )
        if device == "speaker":
            self.pactl("set-default-sink", "speaker")
        if device == "mic":
            self.pactl("set-default-source", "mic.monitor")
            self.set_noise(self._noise)
        if self._echo and device in ("mic", "speaker") and {"mic", "speaker"} <= set(self._modules):
            self.pactl(
                *("load-module", "module-loopback", "source=speaker.monitor", "sink=mic"),
                "adjust_time=0",  # or the echo's speed would vary far more than a clock's
                *("latency_msec=60", "source_dont_move=true", "sink_dont_move=true"),
            )

    def unplug(self, device):
        """As on a desktop, the server moves the device's streams to another, `record`'s too."""
        self.pactl("unload-module", self._modules.pop(device))
        if device == "mic":
            self._stop_noise()

    def set_noise(self, level):
        """At 0 the microphone gives exact zeros, as a muted one does."""
        self._noise = level
        self._stop_noise()
        if level:
            second = np.random.default_rng(0).normal(0, level, 48_000).astype(np.float32)
            self._noise_player = self._player(48_000, second.tobytes(), forever=True)
            self._wait_for_stream(self._noise_player, there=True)

    def say(self, samples, rate=SPEAKING_RATE, wait=True):
        """Plays into the microphone. Returns the player's process."""
        padded = np.pad(np.asarray(samples, np.float32), (0, rate // 10))
        player = self._player(rate, padded.tobytes())
        if wait:
            assert player.wait(len(padded) / rate + PATIENCE) == 0
        return player

    def record(self, device, rate=SPEAKING_RATE):
        """What the device plays from now on."""
        recorder = self._pacat("--record", f"{device}.monitor", rate, 20, stdout=subprocess.PIPE)
        return Recording(recorder, rate)

    def _stop_noise(self):
        if self._noise_player:
            self._noise_player.kill()
            self._noise_player.wait()
            self._wait_for_stream(self._noise_player, there=False)
            self._noise_player = None

    def _wait_for_stream(self, player, there):
        mark = f'process.id = "{player.pid}"'
        wait_until(lambda: (mark in self.pactl("list", "sink-inputs")) == there)

    def _player(self, rate, sound, forever=False):
        # The server holds a long buffer, so that a busy machine leaves no gap in the sound.
        player = self._pacat("--playback", "mic", rate, 4000, stdin=subprocess.PIPE)

        def feed():
            with contextlib.suppress(OSError), player.stdin:
                player.stdin.write(sound)
                while forever:
                    player.stdin.write(sound)

        threading.Thread(target=feed, daemon=True).start()
        return player

    def _pacat(self, mode, device, rate, latency, **pipes):
        return self._start(
            *("pacat", mode, f"--device={device}", "--raw", "--format=float32le"),
            *(f"--rate={rate}", "--channels=1", f"--latency-msec={latency}"),
            **pipes,
        )

    def _start(self, *command, **options):
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        self._processes.append(subprocess.Popen(command, **{"env": self.env, **quiet, **options}))
        return in_real_time(self._processes[-1])


class Recording:
    def __init__(self, recorder, rate):
        self._recorder, self._rate = recorder, rate
        self._bytes = bytearray()
        self._thread = threading.Thread(target=self._collect, daemon=True)
        self._thread.start()
        wait_until(lambda: self._bytes)

    def samples(self):
        """Everything so far."""
        sound = self._bytes[:]
        return np.frombuffer(sound, np.float32, len(sound) // 4)

    def wait_for_quiet(self, seconds=0.2, below=0.01):
        """Waits until so many seconds that are still to come hold no sound."""
        start, size = len(self.samples()), round(seconds * self._rate)

        def quiet():
            fresh = self.samples()[start:]
            return len(fresh) >= size and np.abs(fresh[-size:]).max() < below

        wait_until(quiet)
        return self

    def stop(self):
        self._recorder.kill()
        self._thread.join()
        return self.samples()

    def _collect(self):
        with self._recorder.stdout as pipe:
            while block := pipe.read1():
                self._bytes += block
