"""The board or the score, by ear."""

from itertools import groupby

from voice_host.narration.wording import CATEGORY_NAMES, counted, listed
from voice_host.rules.game import Game
from voice_host.rules.ways import RULES

NO_GAME_YET = "The game has not begun yet."
GAME_IS_OVER = "This game is over."

SQUARES_AHEAD = 6  # as far as one roll can go
MOST_ONE_BY_ONE = 4  # more teams are ranked, and those that are level named together


def standings(game: Game) -> str:
    if RULES[game.way].on_board and len(game.teams) <= MOST_ONE_BY_ONE:
        return " ".join(
            f"{team}: square {game.square(team)}, {game.finish - game.square(team)} to go."
            for team in game.teams
        )
    ranked = groupby(sorted(game.teams, key=game.square, reverse=True), game.square)
    return " ".join(f"{listed(list(teams))}: {_score(game, score)}." for score, teams in ranked)


def whose_turn(game: Game) -> str:
    if game.position.winner:
        return f"The {game.position.winner} have won." if game.teams[1:] else GAME_IS_OVER
    team = game.position.turn
    artist = game.artist(team).name
    if not game.teams[1:]:
        return f"{artist or 'The next artist'} draws."
    drawing = f", and {artist} draws" if artist else ""
    last = game.position.last_round is not None and not game.position.last_round[1:]
    then = "It is the last one." if last else f"The {game.team_after(team)} are next."
    return f"The {team} have the turn{drawing}. {then}"


def who_is_winning(game: Game) -> str:
    if not game.teams[1:]:
        return f"You play together. {standings(game)}"
    if game.position.winner:
        return whose_turn(game)
    first, second, *_ = sorted(map(game.square, game.teams), reverse=True)
    if game.leader:
        unit = "square" if RULES[game.way].on_board else "point"
        return f"The {game.leader} lead by {counted(first - second, unit)}."
    return f"The {listed(game.leaders)} are level, on {_score(game, first)}."


def status(game: Game) -> str:
    return f"{standings(game)} {whose_turn(game)}"


def ahead(game: Game) -> str:
    team = game.position.turn
    here = game.square(team)
    if not RULES[game.way].on_board:
        return "This game has no board. Each card is a point."
    if here == game.finish:
        return f"The {team} are on Finish."
    squares = [
        f"{roll}: {'Finish' if here + roll == game.finish else CATEGORY_NAMES[category]}."
        for roll, category in enumerate(game.board[here + 1 : here + 1 + SQUARES_AHEAD], 1)
    ]
    return f"The next {counted(len(squares), 'square')} for the {team}. {' '.join(squares)}"


def _score(game: Game, score: int) -> str:
    return f"square {score}" if RULES[game.way].on_board else counted(score, "point")
