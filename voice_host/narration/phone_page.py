"""What the phones' pages say. None of it holds a secret."""

from collections.abc import Sequence

from voice_host.language.templates import cue
from voice_host.narration import cards, ending, seating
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
    "describe": "Describe it instead",
    "draw": "Draw it instead",
    "skip": "Skip practice",
    "got it": "Got it",
    "pause": "Pause",
    "resume": "Resume",
    "go on": "Go on",
    "tie": "A tie",
    "nobody": "Nobody",
    "play again": "Play again",
}

# Joining.

SHARED_SEAT = "Shared phone"
WHOSE = "Whose phone is this?"
PLAYER_LEFT = "This phone's player is no longer in the game."
PLAYER_TAKEN = "Another phone has taken this phone's name."


def how_to_get_a_code(call: str) -> str:
    return f"For a new code, say {quoted(call, cue('phone_address'))}."


WRONG_CODE = "That is not the code. Try again."
NO_CODE = "No code is in use. A code lasts two minutes, or five wrong tries."
OLD_LINK = "That link is not in use."
TOO_MANY = "That was too many tries. Wait ten seconds."
WRONG_SITE = "Open the address that the host gave, as it was given."


def not_listed(call: str) -> str:
    return f"Choose your name. If it is missing, say {quoted(call, cue('add_player'))}."


def name(player: Player) -> str:
    return player.name or label(player)


def names(players: Sequence[Player]) -> str:
    return listed([name(player) for player in players])


def seat(player: Player, team: str | None) -> str:
    return f"{name(player)} ({team or 'both teams'})"


def taken(player: Player) -> str:
    return f"{name(player)} has a phone already. Use this one instead? The table will be told."


# When the page has nothing to offer.

NO_SPEAKER = "The host has lost its speaker", "Plug it back in. Until then, taps do not count."


def not_in_use(call: str) -> tuple[str, str]:
    way_back = quoted(call, cue("secrets", "phone"))
    return "Phones are not in use", f"Keep this page open. To use them again, say {way_back}."


STOPPED = "The host has stopped", "If it resumes this game with phones, this page carries on."

# The game.

SETTING_UP = "Setting up"
PRACTICE = "Practice card"
PAUSED = "The clock is paused."
GUESSED = "I heard the word."
HAND_IT_OVER = "Only the artist may look."
TAP_READY = f'When you have the word, tap "{LABELS["ready"]}".'
GET_READY = "You guess this card."
NOT_PLAYING = "Your team sits this card out."
GUESS = "Call out your guesses."
NO_TIMER = "There is no timer."
CHOOSE = "Choose a second picture."
WHICH_TEAM = "Which team got it?"
WAS_IT_YOURS = f'{WHICH_TEAM} Tap "{LABELS["got it"]}" if it was yours.'


def headline(game: Game, turn: Turn | None) -> str:
    if game.position.winner:
        return f"{game.position.winner} win!" if game.teams[1:] else ending.game_over(game)
    if turn and game.position.tied:
        return f"Tie-break: {listed(turn.teams)}"
    return f"{game.position.turn} to play" if game.teams[1:] else "All together"


def your_card(*, describing: bool) -> str:
    return f"You {'describe' if describing else 'draw'}. Keep the screen to yourself."


def go(*, describing: bool) -> str:
    return "Describe it, without saying the word." if describing else "Draw it."


def answer_aloud(question: str) -> str:
    return f"Answer the host out loud: {question}"


def taken_back(call: str) -> str:
    return f"The last change was taken back. To put it back, say {quoted(call, cue('redo'))}."


def how_to_give_up(call: str) -> str:
    return f"{NO_TIMER} If you are stuck, say {quoted(call, cue('give_up'))}."


def how_to_stop(call: str) -> str:
    return f"Play again, or to stop, say {quoted(call, 'quit')}."


def challenge(rolled: Challenge, *, describing: bool) -> str:
    name, meaning = cards.challenge(rolled, describing=describing)
    return f"{cards.sentence(name)} {meaning}" if name else ""


def hint(number: int, text: str) -> str:
    return f"Hint {number}: {text}"


def hint_label(game: Game, *, costs: bool) -> str:
    return f"Hint, for a {'square' if RULES[game.way].on_board else 'point'}" if costs else "Hint"


def themes(chosen: Sequence[str], *, mixed_in: bool) -> str:
    if not chosen:
        return ""
    return f"Words: {listed([*chosen, 'the usual ones'] if mixed_in else chosen)}."


def shown_on(phones: Sequence[str]) -> str:
    return f"Shown on {listed(phones)}." if phones else ""


def way(game: Game, number: int, minutes_left: int | None) -> str:
    sentences = (
        f"Game {number}." if number > 1 else "",
        seating.way(game.way),
        f"About {counted(minutes_left, 'minute')} left." if minutes_left else "",
        "Last round." if game.position.last_round and not game.position.winner else "",
    )
    return " ".join(filter(None, sentences))


def place(game: Game, team: str) -> str:
    square = game.square(team)
    if not RULES[game.way].on_board:
        return counted(square, "point")
    return "on Finish" if square == game.finish else f"square {square} of {game.finish}"


# The hat.

REMOVED = "It is out of the hat."
MAY_NOT_HEAR = f'The host may not hear it well. Tap "{LABELS["got it"]}" when it is guessed.'


def added(*, hearable: bool) -> str:
    return "It is in the hat." if hearable else f"It is in the hat. {MAY_NOT_HEAR}"
