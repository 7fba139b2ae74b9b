"""The real command, which also prints what only it can know: whether it has finished speaking.

Silence at the speaker does not say so, since on a busy machine it can last between two sentences.
A line such as `~ quiet 1.25` gives the seconds of the room that it has heard since it finished.
`~ listening` comes once it listens while it speaks, and `~ cut off` when it drops sentences.
"""

from voice_host.cli.main import main
from voice_host.dialogue.events import Hush, TimePassed
from voice_host.runtime import loop
from voice_host.runtime.barge_in import BargeIn

step, deaf_at = loop.step, BargeIn.deaf_at
quiet_since, listening = 0.0, False


def reporting_step(before, event):
    global quiet_since
    host, effects = step(before, event)
    if Hush() in effects and before.speech.ahead.sentences[1:]:
        print("~ cut off", flush=True)
    if before.speaking or host.speaking:
        quiet_since = host.now
    elif isinstance(event, TimePassed) and not effects:
        print(f"~ quiet {event.now - quiet_since:.2f}", flush=True)
    return host, effects


def reporting_deaf_at(barge_in, now):
    global quiet_since, listening
    deaf = deaf_at(barge_in, now)
    if barge_in.speaking_at(now):
        quiet_since = now  # a host that is behind still has its own last words to listen to
        if not deaf and not listening:
            listening = True
            print("~ listening", flush=True)
    return deaf


if __name__ == "__main__":
    loop.step, BargeIn.deaf_at = reporting_step, reporting_deaf_at
    main()
