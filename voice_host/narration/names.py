"""Learning what the players and the teams are called."""

from collections.abc import Sequence

from voice_host.narration.wording import listed, quoted, who
from voice_host.rules.player import Player
from voice_host.rules.roster import LONGEST_NAME, Roster

IN_TURN = 'Answer with just your name. To correct one, say "again", and to leave one out, "skip".'
NEWCOMER = "New player, what is your name?"
YOUR_NAME = "What is your name?"
JUST_A_NAME = 'Say just your name, or "skip".'
TOO_LONG = f"Sorry, a name can have {LONGEST_NAME} letters at most."
KEEP = "Shall I keep the recording on this machine, for next time?"
KEEP_ALL = "Shall I keep these recordings on this machine, for next time?"
KEPT = "Kept."
NOT_KEPT = "Just for tonight, then."
FORGOTTEN = "I have forgotten your names, and deleted any recordings."
TEAMS_AS_USUAL = "The teams have their usual names."
WHO_IS_THAT = "Who is that? Say the name."
WHAT_DID_I_CALL_YOU = "What have I been calling you?"
WHOSE_ARTIST = "Which team's artist?"
UNKNOWN_PLAYER = "I know no player of that name."


def label(player: Player) -> str:
    """Stands for a recorded name in text. Speech plays the recording in its place."""
    return f"Player {player.number}"


def your_turn(roster: Roster, player: Player) -> str:
    team = roster.team_of(player.id)
    if player.name:
        return f"{player.name}, your name again?"
    if team is None:
        return "Who draws for both teams?"
    if roster.shared_picturist:
        return f"Who guesses for the {team}?"
    first = player == roster.teams[team][0]
    return f"Who draws first for the {team}?" if first else "Who is next?"


def hello(name: str) -> str:
    return f"Hello, {name}."


def on_offer(call: str, phrase: str) -> str:
    return f"You can also say {quoted(call, phrase)}."


def which_of(players: Sequence[Player]) -> str:
    return f"{listed([player.name for player in players], 'or')}?"


def on_which_team(name: str) -> str:
    return f"Which team is {name} on?"


def do_you_mean(roster: Roster, player: Player) -> str:
    return f"Do you mean {who(roster, player)}?"


def is_it_the_artist(name: str) -> str:
    return f"Is {name} drawing this card?"


def nobody_called(name: str) -> str:
    return f"I know no player called {name}."


def team_renamed(old: str, new: str) -> str:
    return f"The {old} are now the {new}."


def team_name_too_long(words: int) -> str:
    return f"A team's name must be one to {words} words. Choose a shorter one."


def team_name_unhearable(name: str) -> str:
    return f'I may not hear the name "{name}". If I miss it, press the number key of that team.'


def team_name_too_like(name: str, other: str) -> str:
    return f'The name "{name}" sounds too like "{other}". Choose another.'


def team_name_means_something(name: str) -> str:
    return f'I would take the name "{name}" for a command or an answer. Choose another.'
