"""What the host says when a device, a file or the machine lets it down."""

from collections.abc import Sequence

from voice_host.narration.wording import listed

CLOCK_STOPPED = "The clock is stopped."
WOKE_UP = "This machine was asleep."
FALLING_BEHIND = "This machine is falling behind, so I may answer late. Close other programs."
AUDIO_DROPPED = "Some sound was lost, so I may have missed a word. Close other programs."
WEAK_HEARING = "I have only my spare hearing model, so I will miss more guesses than usual."
FETCHING_MODEL = "One moment. I am fetching my hearing model."
LARGE_MODEL_TOO_SLOW = "This machine is too slow for my large hearing model, so I go without it."
LARGE_MODEL_KEEPS_FAILING = "My large hearing model keeps stopping, so I go without it."
HEARING_STARTED_AGAIN = (
    "The listener stopped and was started again, so a word may have been missed."
)
HEARING_KEEPS_FAILING = 'My hearing keeps stopping. Run "voice-host doctor" to find out why.'
NOISE_GATE = "This microphone seems to shut when the room is quiet. I will stop warning of that."
TOO_MUCH_ECHO = (
    "I hear too much of my own voice, so please speak only when I have finished. "
    "Turning the speaker down may help."
)
NOTHING_TO_RESUME = "There is no unfinished game to go on with."
DECK_MISSING = "The saved game's word list is missing, so it goes on with the built-in words."


def lost(device: str) -> str:
    return f"I have lost the {device}. Check that it is plugged in and switched on."


def found(device: str) -> str:
    return f"The {device} is back."


def no_earpiece(command: str) -> str:
    return f"I have no earpiece, and I will not tell the room. Connect one, or say {command}."


def not_there(kind: str, name: str) -> str:
    return f"I cannot use the {kind} {name} from last time, so I use the usual one."


def large_model_not_fetched(cause: str) -> str:
    return f"I could not fetch my large hearing model, so we play on without it. {cause}"


def cannot_save(cause: str) -> str:
    return f"I cannot save the game: {cause}. We can play on, but it will be lost if I stop."


def set_aside(file: str, kept_as: str, *, newer: bool) -> str:
    cause = "is from a newer version of the host" if newer else "is damaged"
    return f"The file {file} {cause}. I have set it aside as {kept_as}."


def call_is_unhearable(call: str, usual: str) -> str:
    return f'I cannot hear "{call}", so call me "{usual}".'


def call_collides(call: str, answers: Sequence[str]) -> str:
    lost = listed([f'"{answer}"' for answer in answers[:4]], "or")
    return (
        f'The call "{call}" collides with an answer: when a player says {lost}, I will take it '
        "for the call and not for the answer, and the game may not go on. Choose another call."
    )
