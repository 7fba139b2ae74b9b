"""What run.py and test.py set up, on Linux, macOS and Windows. Messages go to standard error.

It uses only the standard library, and syntax that Python 3.6 can read, so that an old Python
gets as far as having uv fetch a newer one.
"""

import ctypes.util
import importlib.util
import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / ("python.exe" if sys.platform == "win32" else "python")
VOICE_HOST = PROGRAMS / ("voice-host.exe" if sys.platform == "win32" else "voice-host")
VOICE = "ljspeech"
LOCK = ROOT / "requirements.lock"
UV, OWN_UV = "uv>=0.10,<0.14", ROOT / ".uv"
VERSION = f"{sys.version_info[0]}.{sys.version_info[1]}"
SUPPORTED = ("3.11", "3.12", "3.13", "3.14")

# Debian's packages, each with the library or program by which other systems are searched for it.
AUDIO_PACKAGES = {"libportaudio2": "portaudio", "espeak-ng": "espeak-ng", "libasound2-plugins": ""}
COMPILER = {"gcc": "cc", "libc6-dev": ""}


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def succeeds(*command: object, quietly: bool = False) -> bool:
    """Standard input and output are kept for the host. `quietly` shows only a failure's words."""
    output = subprocess.PIPE if quietly else sys.stderr
    try:
        parts = [str(part) for part in command]
        done = subprocess.run(
            parts, stdin=subprocess.DEVNULL, stdout=output, stderr=subprocess.STDOUT
        )
    except OSError as error:
        say(f"{command[0]} could not be run: {error.strerror}.")
        return False
    if quietly and done.returncode:
        say(done.stdout.decode(errors="replace").strip())
    return done.returncode == 0


def system_packages(packages: "dict[str, str]") -> None:
    """Installs those that are missing on Debian and its kin. Other Linux systems get a list."""
    if sys.platform != "linux":
        return  # the wheels and the system's own voice do
    if not shutil.which("dpkg-query"):
        missing = [
            name
            for name in packages.values()
            if name and not (shutil.which(name) or ctypes.util.find_library(name))
        ]
        if missing:
            sys.exit(
                f"Install these with your package manager, then try again: {' '.join(missing)}"
            )
        return
    query = ["dpkg-query", "-W", "-f", "${Package} ${db:Status-Status}\n", *packages]
    states = subprocess.run(query, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL).stdout
    missing = [name for name in packages if f"{name} installed" not in states.decode().split("\n")]
    if missing:
        say(f"Installing system packages: {' '.join(missing)}.")
        apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive"]
        succeeds(*apt, "apt-get", "update", "-qq", quietly=True)  # old lists may do
        install = ["apt-get", "install", "-qq", "--no-install-recommends", *missing]
        if not succeeds(*apt, *install, quietly=True):
            sys.exit(f"That failed. As root, run: apt-get install {' '.join(missing)}")


def uv(*arguments: object) -> bool:
    """Runs the user's uv, or else one that pip puts into the checkout."""
    folder = OWN_UV / PROGRAMS.name
    if not (shutil.which("uv") or shutil.which("uv", path=str(folder))):
        if not importlib.util.find_spec("ensurepip"):  # Debian packages it apart
            system_packages({f"python{VERSION}-venv": ""})
        pip = (folder / PYTHON.name, "-m", "pip", "install", "-q", "--disable-pip-version-check")
        made = succeeds(sys.executable, "-m", "venv", "--clear", OWN_UV)
        if not (made and succeeds(*pip, UV, quietly=True)):
            sys.exit("uv could not be installed, for the reason given above.")
    program = shutil.which("uv") or folder / "uv"
    return succeeds(program, "--quiet", "--color=never", "--directory", ROOT, *arguments)


class Environment:
    """The checkout's .venv, which is made anew if its Python does not start."""

    def __init__(self) -> None:
        site_packages = _site_packages()
        self._is_new = site_packages is None
        if self._is_new:
            _make_venv()
            site_packages = _site_packages()
        if site_packages is None:
            sys.exit(f"The Python in {VENV} does not start. Install Python again.")
        self._site_packages = site_packages

    def has(self, step: str) -> bool:
        return self._stamp(step).is_file() and self._stamp(step).read_bytes() == _state()

    def mark(self, step: str) -> None:
        self._stamp(step).write_bytes(_state())

    def require(self, *extras: str) -> None:
        step = "-".join(["packages", *extras])
        if self.has(step):
            return
        say("Installing Python packages. This is done once.")
        if not self.install(*extras):
            if self._is_new:  # so that the next start chooses a Python again
                shutil.rmtree(VENV)
            sys.exit("They could not be installed, for the reason given above.")
        self.mark(step)

    def install(self, *extras: str) -> bool:
        """The host with those extras, at the versions in the lock."""
        host = f".[{','.join(extras)}]" if extras else "."
        if not uv("pip", "install", "--python", PYTHON, "--constraint", LOCK.name, "-e", host):
            return False
        # Windows reads this file in the user's code page, which garbles a path such as José's.
        for file in self._site_packages.glob("*voice_host.pth"):
            file.unlink()  # it may be a hard link into uv's cache
            file.write_text(os.path.relpath(ROOT, self._site_packages) + "\n", encoding="utf-8")
        return True

    def _stamp(self, step: str) -> Path:
        # Among the packages, so that it is lost with them when the system's Python is upgraded.
        return self._site_packages / f"voice-host-{step}.done"


def _state() -> bytes:
    """With the checkout's path, which the installed host knows itself by."""
    return os.fsencode(ROOT) + b"\n" + LOCK.read_bytes()


def _site_packages() -> "Path | None":
    describe = "import json, sysconfig; print(json.dumps(sysconfig.get_path('purelib')))"
    try:
        described = subprocess.check_output(
            [str(PYTHON), "-c", describe], stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
    except (OSError, subprocess.CalledProcessError):
        return None
    return Path(json.loads(described.splitlines()[-1])).resolve()


def _make_venv() -> None:
    """With a Python that PocketSphinx and Vosk have wheels for, if one can be had."""

    def make(python: str) -> bool:
        return uv("venv", "--clear", "--relocatable", "--python", python, VENV)

    if VENV.exists():
        say(f"The Python in {VENV} does not start, so that folder is made anew.")
        shutil.rmtree(VENV, ignore_errors=True)  # uv will not clear a half-made one
    platform = sysconfig.get_platform()
    wrong_windows = platform in ("win32", "win-arm64")
    supported = VERSION in SUPPORTED and not wrong_windows
    if not supported or VERSION == "3.14" or (VERSION, platform) == ("3.12", "linux-aarch64"):
        say("Some packages are not ready-made for this Python, so uv will find or fetch another.")
        if make("cpython-3.13-windows-x86_64-none" if wrong_windows else ">=3.11,<3.14,!=3.12.*"):
            return
        if not supported:
            sys.exit("That failed. Install Python 3.13 (on Windows, for x86-64), then try again.")
        say("That failed, so PocketSphinx will be compiled, which takes a few minutes.")
        headers = Path(sysconfig.get_path("include"), "Python.h").exists()
        system_packages({**COMPILER, **({} if headers else {f"python{VERSION}-dev": ""})})
    if not make(sys.executable):
        sys.exit(f"{VENV} could not be made, for the reason given above.")
