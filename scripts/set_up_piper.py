"""Brings Piper and a voice for it. Run as a script, it is one try at that."""

import subprocess
import sys

import set_up
from set_up import VOICE, VOICE_HOST, say


def bring(environment: set_up.Environment) -> None:
    """Only the first try is waited for, so that a table with no network can start at once."""
    if environment.has("piper"):
        return
    if environment.has("piper-tried"):
        say("Piper's voice is still missing, so it is being fetched in the background.")
        null = subprocess.DEVNULL
        command = [sys.executable, __file__]
        subprocess.Popen(command, stdin=null, stdout=null, stderr=null, start_new_session=True)
        return
    environment.mark("piper-tried")
    say("Installing Piper, which is under the GPL, and a voice for it that is easy to understand.")
    if _try(environment):
        say("The host will speak with that voice, unless you have chosen another.")
    else:
        say("That failed, so the host will speak with eSpeak. The next start will try again.")


def _try(environment: set_up.Environment) -> bool:
    done = environment.install("piper") and set_up.succeeds(VOICE_HOST, "models", "fetch", VOICE)
    if done:
        environment.mark("piper")
    return done


if __name__ == "__main__":
    _try(set_up.Environment())
