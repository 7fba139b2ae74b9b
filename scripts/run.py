"""Sets up whatever is missing, then runs voice-host with the given arguments."""

import os
import signal
import subprocess
import sys

import set_up
import set_up_piper
from set_up import VOICE_HOST


def main() -> None:
    environment = set_up.Environment()
    set_up.system_packages(set_up.AUDIO_PACKAGES)
    environment.require()
    if sys.platform == "linux":
        set_up_piper.bring(environment)
    command = [str(VOICE_HOST), *sys.argv[1:]]
    if sys.platform == "win32":  # where exec would give the prompt back while the host runs
        signal.signal(signal.SIGINT, lambda *_: None)  # the host gets Ctrl-C too, and saves
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("Set-up was interrupted. It will go on at the next start.")
