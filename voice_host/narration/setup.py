"""Greetings, the set-up questions and farewells."""

from collections.abc import Sequence

from voice_host.narration.board import standings
from voice_host.narration.wording import counted, listed, quoted
from voice_host.rules.game import Board, Game, Way
from voice_host.rules.roster import Roster
from voice_host.rules.ways import EqualTurns

WELCOME = "Welcome to Pictionary."
WELCOME_BACK = "Welcome back."
WHO_IS_PLAYING = "How many people are playing? Say the number, or all your names."
TOO_FEW_PLAYERS = "Pictionary needs two people: one to draw, and one to guess."
NOTED = "Noted."
HOW_LONG = "How long do we have?"
EQUAL_TURNS = "In a race, so many teams would wait long. Shall they take equal turns, for points?"
CONFIRM_NEW_GAME = "End this game and start another?"
CONFIRM_QUIT = "Stop playing for now?"
GOODBYE = "Goodbye."
GOODBYE_FOR_NOW = "We can go on from here next time. Goodbye."
GOODBYE_UNSAVED = "Then it stays unsaved. Goodbye."
FETCHING_WHILE_WE_PLAY = "I will fetch it while we play."
NOT_FETCHING = "Then I won't ask again."

MINUTES_A_SQUARE = 1.0  # for two teams: about 45 cards of 75 seconds on 55 squares
MINUTES_FOR_ANOTHER_TEAM = 0.25
FEW_ENOUGH_TO_NAME = 3


def players_counted(players: int) -> str:
    return f"{players} players."


def how_to_call(call: str) -> str:
    return f"If you need me, say {quoted(call, 'help')}."


def go_on(game: Game) -> str:
    return f"We have an unfinished game. {standings(game)} Shall we go on with it?"


def as_last_time(roster: Roster) -> str:
    players = roster.players
    if len(players) <= FEW_ENOUGH_TO_NAME and all(player.name for player in players):
        return f"{listed([player.name for player in players])}, as last time?"
    return f"Same {len(players)} players as last time?"


def how_long_in_full(short: Board, full: Board, teams: int) -> str:
    pace = MINUTES_A_SQUARE + MINUTES_FOR_ANOTHER_TEAM * (teams - 2)
    brief, long = (5 * round(len(board) * pace / 5) for board in (short, full))
    return f'{HOW_LONG} Say the minutes, or "short" for about {brief}, or "full" for about {long}.'


def goal(game: Game, minutes: int | None) -> str:
    rounds = "" if minutes else f" for {EqualTurns().rounds(game)} rounds"
    return {
        Way.RACE: "The first team to get through Finish wins.",
        Way.TOGETHER: "Reach Finish together, in as few cards as you can.",
        Way.CLOCK: f"Guess as many cards as you can in {counted(minutes or 0, 'minute')}.",
        Way.EQUAL_TURNS: f"The teams take equal turns{rounds}, and each card is a point.",
    }[game.way]


def flags_do_not_apply(flags: Sequence[str]) -> str:
    named = listed([f"--{flag.replace('_', '-')}" for flag in flags])
    return f"A resumed game keeps its own players, words and board, so {named} cannot apply to it."


def deck_code(code: str) -> str:
    return f"Your printed cards must show deck code {' '.join(code)}."


def large_model(megabytes: int) -> str:
    size = f"{megabytes / 1000:.1f} gigabytes"
    return f"A download of {size} would let me hear you much better. Shall I fetch it?"


def not_saved(cause: str) -> str:
    return f"The game is not saved: {cause}."


def try_saving_again(cause: str) -> str:
    return f"{not_saved(cause)} Once that is put right, shall I try again?"
