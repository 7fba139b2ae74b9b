"""Sets up whatever is missing, then runs every check. Arguments go to pytest."""

import os
import re
import subprocess
import sys

import set_up
from set_up import PROGRAMS, PYTHON, ROOT, VOICE, VOICE_HOST

TEST_PACKAGES = {
    **set_up.AUDIO_PACKAGES,
    "chromium": "chromium",
    "dbus-daemon": "dbus-daemon",
    "pulseaudio": "pulseaudio",
    "pulseaudio-utils": "pactl",
    "systemd": "systemd-analyze",
}
# The others need PulseAudio, eSpeak, a terminal or signals.
TESTS_FOR_ANY_SYSTEM = ("tests/dialogue", "tests/judge", "tests/rules")


def check(*command: object) -> None:
    status = subprocess.call([str(part) for part in command])
    if status:
        sys.exit(status)


def check_imports() -> None:
    """Without the linter's banner and boxes, which a screen reader would spell out."""
    done = subprocess.run([str(PROGRAMS / "lint-imports")], stdout=subprocess.PIPE)
    lines = done.stdout.decode(errors="replace").splitlines()
    findings = [line for line in lines if re.search("KEPT|BROKEN|Contracts:| -> ", line)]
    print("\n".join(findings or lines), flush=True)
    if done.returncode:
        sys.exit(done.returncode)


def fetch_models() -> None:
    if not set_up.succeeds(VOICE_HOST, "models", "fetch", VOICE):
        sys.exit("The tests need that voice.")
    found = subprocess.run([str(PYTHON), "-m", "tests.find_model"], stdout=subprocess.PIPE)
    if found.returncode:
        sys.exit("The tests need a Vosk model; set VOICE_HOST_MODEL to one.")
    os.environ["VOICE_HOST_MODEL"] = os.fsdecode(found.stdout.strip())


def main() -> None:
    environment = set_up.Environment()
    set_up.system_packages(TEST_PACKAGES)
    environment.require("benchmarks", "dev", "piper")
    os.chdir(ROOT)
    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}"
    os.environ.update(NO_COLOR="1", PYTHONUTF8="1", ORT_DISABLE_TELEMETRY="1")
    tests = sys.argv[1:]
    if sys.platform == "linux":
        fetch_models()
    else:
        set_up.say(f"The whole suite needs Linux. Here it is {', '.join(TESTS_FOR_ANY_SYSTEM)}.")
        tests += ["-o", f"testpaths={' '.join(TESTS_FOR_ANY_SYSTEM)}"]

    check(PROGRAMS / "ruff", "check")
    check(PROGRAMS / "ruff", "format", "--check")
    check(PROGRAMS / "mypy")
    check_imports()
    # More workers than cores, since the live tests mostly wait for sound to play.
    workers = ("--numprocesses", 5, "--dist", "loadfile", "--no-loadscope-reorder")
    check(PROGRAMS / "pytest", *workers, "--quiet", *tests)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
