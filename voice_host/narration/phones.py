"""What the room hears about phones, and what their pages say. None of it holds a secret."""

from collections.abc import Sequence

from voice_host.language.templates import cue
from voice_host.narration import cards
from voice_host.narration.names import label
from voice_host.narration.wording import counted, listed, quoted
from voice_host.rules.dice import Challenge
from voice_host.rules.game import Game
from voice_host.rules.player import Player
from voice_host.rules.turns import Turn
from voice_host.rules.ways import RULES

LABELS = {
    "show": "Show the word",
    "ready": "Ready",
    "new word": "New word",
    "skip": "Skip practice",
    "got it": "Got it",
    "pause": "Pause",
    "resume": "Resume",
    "go on": "Go on",
    "tie": "A tie",
    "nobody": "Nobody",
}

# For the room.

TAP_TO_SEE = f'Tap "{LABELS["show"]}" on the phone.'
SAY_READY = 'When you have the word, tap or say "ready".'
LINK_IS = "Open this link on a phone that is on the same network:"


def take_a_phone(artists: str) -> str:
    return f"{artists}, look at the phone."


def wake_a_phone(artists: str) -> str:
    return f"No phone is connected. {artists}, wake one."


def no_phone(call: str) -> str:
    address = quoted(call, cue("phone_address"))
    return f"No phone is connected. For the address, say {address}. {_or_whisper(call)}"


def no_network(call: str) -> str:
    return f"I am on no network, so phones cannot reach me. Connect me. {_or_whisper(call)}"


def not_in_use(call: str) -> str:
    return f"We are not using phones. To use them, say {quoted(call, cue('secrets', 'phone'))}."


def address(host: str, port: int, code: str) -> str:
    """Digit by digit, as they are typed."""
    numbers = ", dot, ".join(map(" ".join, host.split(".")))
    return (
        f"In the phone's browser, type {numbers}, colon, {' '.join(str(port))}. "
        f"The code, for two minutes, is {', '.join(code)}."
    )


def code_at(site: str, code: str) -> str:
    return f"Or open {site} and type the code {code}."


def phone(player: Player | None, *, another: bool) -> str:
    if player is None:
        return "another shared phone" if another else "the shared phone"
    return f"another phone in {name(player)}'s name" if another else f"{name(player)}'s phone"


def shown(phone: str, *, again: bool, swapped: bool) -> str:
    if again:
        return f"Shown again on {phone}."
    return f"New word shown on {phone}." if swapped else f"Shown on {phone}."


def not_seen_yet(artists: Sequence[Player]) -> str:
    has = "have" if artists[1:] else "has"
    return f'{names(artists)} {has} not seen the word. Say or tap "ready" again to start.'


def _or_whisper(call: str) -> str:
    return f"Or say {quoted(call, cue('secrets', 'whisper'))}."


# For the page.

SHARED_SEAT = "Shared phone"
SETTING_UP = "Setting up"
PRACTICE = "Practice card"
PAUSED = "The clock is paused."
GUESSED = "I heard the word."
YOU_DRAW = "You draw. Keep the screen to yourself."
HAND_IT_OVER = "Only the artist may look."
NOT_DRAWING = "You do not draw this card."
CHOOSE = "Choose a second picture."
WHICH_TEAM = "Which team got it?"
WAS_IT_YOURS = f'{WHICH_TEAM} Tap "{LABELS["got it"]}" if it was yours.'
WRONG_CODE = "That is not the code. Try again."


def no_code(call: str) -> str:
    return f"There is no code just now. For a new one, say {quoted(call, cue('phone_address'))}."


def answer_aloud(question: str) -> str:
    return f"Answer the host out loud: {question}"


def name(player: Player) -> str:
    return player.name or label(player)


def names(players: Sequence[Player]) -> str:
    return listed([name(player) for player in players])


def seat(player: Player, team: str | None) -> str:
    return f"{name(player)} ({team or 'both teams'})"


def headline(game: Game, turn: Turn | None) -> str:
    if game.position.winner:
        return f"{game.position.winner} win!"
    if turn and game.position.tied:
        return f"Tie-break: {listed(turn.teams)}"
    return f"{game.position.turn} to play"


def challenge(rolled: Challenge, *, describing: bool) -> str:
    name, meaning = cards.challenge(rolled, describing=describing)
    return f"{cards.sentence(name)} {meaning}" if name else ""


def shown_on(phones: Sequence[str]) -> str:
    return f"Shown on {listed(phones)}." if phones else ""


def place(game: Game, team: str) -> str:
    square = game.square(team)
    if not RULES[game.way].on_board:
        return counted(square, "point")
    return "on Finish" if square == game.finish else f"square {square} of {game.finish}"


def play_again(call: str) -> str:
    return f"For another game, say {quoted(call, cue('play_again'))}."
