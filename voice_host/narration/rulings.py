"""What the room hears when a card ends, or when a ruling is questioned."""

from collections.abc import Mapping, Sequence

from voice_host.deck.word import Word
from voice_host.narration.wording import capitalized, listed, quoted, varied
from voice_host.rules.game import Game
from voice_host.rules.player import Player
from voice_host.rules.turns import Turn
from voice_host.rules.ways import RULES

WHICH_TEAM = "Which team?"
WHICH_TEAMS_TIED = "Which teams tied?"
AND_WHO_ELSE = "And which other team?"
CONFIRM_FOUL = "A foul loses this card. Are you sure?"
CONFIRM_GIVING_UP = "Give up this card?"
WHICH_TEAM_IS_OUT = 'Which team is out of this card? Say "nobody" to play on.'
PLAY_ON = "Play on."
BOTH_AGAIN = "Play on. One team must say both words again."
GUESS_STANDS = "The guess stands."
ITS_A_TIE = "We have a tie."
MOVE_YOUR_PIECE = 'Move your piece, and say "ready" when it is there.'
IF_I_MISSED_IT = 'If you did say it in time, tell me "we got it" now.'
NOTHING_HEARD_YET = "I have not counted a guess on this card."
SLIP = "The artist said it, so nobody wins this card."

LAST_ROUND_IS_NEXT = "After this card comes the last round."
LAST_ROUND_HAS_BEGUN = "This is the last round already."
LAST_ROUND_CAN_WAIT = "The last round can wait."
LAST_CARD = "Last card!"
DECIDER = "The lead is shared, so whoever gets the next card wins the game."

MOST_TEAMS_NAMED = 4


def which_team_in_full(teams: Sequence[str], *, by_name: bool) -> str:
    named = teams if len(teams) <= MOST_TEAMS_NAMED else ["the team"]
    answers = [*(["the player's name"] if by_name else []), *named, "tie", "nobody"]
    return f"{WHICH_TEAM} Say {listed(answers, 'or')}, and I will go on."


def credited(player: Player) -> str:
    return f"That one goes to {player.name}."


def went_to(team: str, call: str) -> str:
    return f"That card went to the {team}. To take it back, say {quoted(call, 'undo')}."


def last_round(game: Game) -> str:
    if not game.teams[1:]:
        return LAST_CARD
    if RULES[game.way].on_board:
        return "Last round! One card for each team. Then the team that is furthest wins."
    return "Last round! Then the team with the most points wins."


def news_of_the_last_round(game: Game) -> str:
    was, now = game.history[-1].last_round, game.position.last_round
    if now is None or now == was:
        return ""
    return last_round(game) if was is None else {0: DECIDER, 1: LAST_CARD}.get(len(now), "")


def back_to(team: str) -> str:
    return f"Back to the {team}."


def team_is_out(team: str) -> str:
    return f"The {team} are out of this card."


def named(words: Sequence[Word]) -> str:
    return listed([word.text for word in words])


def guessed(words: Sequence[Word]) -> str:
    return f"{capitalized(named(words))}!"


def not_guessed(words: Sequence[Word], cards_played: int, *, time_up: bool) -> str:
    lament = varied(cards_played, "Time's up.", "", "", "", "Bad luck.", "", "") if time_up else ""
    return f"{lament} It was {named(words)}.".strip()


def rolled(team: str, roll: int, *, all_play: bool) -> str:
    return f"{team if all_play else 'You'} roll {roll}."


def roll_off(rolls: Mapping[str, int]) -> str:
    each = [rolled(team, roll, all_play=True) for team, roll in rolls.items()]
    return " ".join(["We are out of time, so the highest roll wins.", *each])


def takes_the_turn(team: str) -> str:
    return f"{team} take the turn, and can win on their own card."


def move(before: Game, after: Game, turn: Turn, remark: str, *, to_square: bool) -> str:
    """The square is said only if the next announcement will not do that, or `to_square` asks."""
    assert after.position.win
    rules, team, goes_on = RULES[after.way], after.position.win.team, not after.position.winner
    square = after.square(team)
    if not rules.on_board:
        return f"That makes {square}. {remark}".strip()
    said = [rolled(team, rules.gain(before, team), all_play=turn.all_play), remark]
    if goes_on and square == after.finish:
        said.append(f"{team if after.teams[1:] else 'You'} reach Finish! One more sketch to win.")
    if to_square or after.position.turn != team or not goes_on:
        said.append(f"{team} go to square {square}.")
    return " ".join(filter(None, said))


def too_late_to_correct(call: str) -> str:
    return f"There is no card to correct. To take back the last ruling, say {quoted(call, 'undo')}."
