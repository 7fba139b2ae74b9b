"""Keys. Each stands for something that could be said, and cuts the host's speech short."""

from voice_host.dialogue import acting, interruptions
from voice_host.dialogue.context import context
from voice_host.dialogue.parts.asking import Request
from voice_host.dialogue.parts.game import Stage
from voice_host.dialogue.state import Host
from voice_host.language.intent import Intent

GO_ON_KEYS = ("enter", "right", "page down")  # a presenter's clicker sends one of the last two
PAUSE_KEYS = ("space", "p", "b", ".")  # and "b" or "." to blank the screen
COMMAND_KEYS = {
    "g": "we_got_it",
    "w": "wrong",
    "left": "wrong",
    "page up": "wrong",
    "u": "undo",
    "backspace": "undo",
    "f": "foul",
    "s": "status",
    "r": "repeat",
    "h": "help",
    "q": "quit",
}
ANSWER_KEYS = {
    "y": ("yes",),
    "n": ("no", "nobody", "new_word"),
    "t": ("tie",),
    "a": ("again",),
    "0": ("nobody",),
    **dict.fromkeys(GO_ON_KEYS, ("ready", "go_on", "the_usual", "yes", "tell_me", "skip")),
}


def press(host: Host, key: str) -> None:
    if name := _command_of(host, key):
        request = Request(Intent(name), is_command=True)
    elif intent := _answer_of(host, key):
        request = Request(intent, is_command=False)
    else:
        return
    with interruptions.cutting_short(host, command=request.is_command):
        acting.act(host, [request])


def _command_of(host: Host, key: str) -> str | None:
    paused = host.stage is Stage.PAUSED and not host.question
    if key in PAUSE_KEYS or (key in GO_ON_KEYS and paused):
        return "resume" if paused else "pause"
    if key in GO_ON_KEYS[1:] and host.clock_runs:
        return "we_got_it"
    return COMMAND_KEYS.get(key)


def _answer_of(host: Host, key: str) -> Intent | None:
    now = context(host)
    if key in GO_ON_KEYS and host.stage is Stage.TOLD and host.speaking:
        return None  # pressed twice: the secret has not been told yet
    if key in ANSWER_KEYS or not key.isdecimal():
        return next((Intent(n) for n in ANSWER_KEYS.get(key, ()) if n in now.answers), None)
    if int(key) in now.numbers:
        return Intent("number", int(key))
    teams = tuple(host.roster.teams)[int(key) - 1 : int(key)] if "team" in now.answers else ()
    return Intent("team", teams=teams) if set(teams) & set(now.teams) else None
