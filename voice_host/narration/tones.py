"""The tones. Each means one thing, and its value is that meaning as help says it."""

from enum import Enum


class Tone(Enum):
    LISTENING = "I am listening"
    UNDERSTOOD = "I understood"
    GO = "Uncover your ears and draw"
    THIRTY_SECONDS = "Thirty seconds left"
    TEN_SECONDS = "Ten seconds left"
    TICK = "The clock is running"
    FIRST_OF_TWO = "One of two images was guessed"
    GOT_IT = "Somebody got it"
    TIME_UP = "Time is up"
    MICROPHONE_LOST = "I have lost the microphone"
    BEACON = "The speaker is here"


# For those who read along. The rest would only be clutter.
CAPTIONS = {
    Tone.LISTENING: "listening",
    Tone.GO: "three beeps: draw!",
    Tone.THIRTY_SECONDS: "30 seconds left",
    Tone.TEN_SECONDS: "10 seconds left",
    Tone.FIRST_OF_TWO: "ping: one of two",
    Tone.GOT_IT: "chime",
    Tone.TIME_UP: "buzzer",
}
