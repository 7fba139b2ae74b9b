"""What was notable in a game. It is all read from the history, so undo takes it back too."""

from collections.abc import Sequence
from itertools import takewhile

from voice_host.rules.game import Game, Position, Win
from voice_host.rules.ways import RULES, Score


def wins(game: Game) -> list[Win]:
    return [position.win for position in game.positions if position.win]


def is_complete(game: Game) -> bool:
    """False of a game that was saved before wins were recorded."""
    return len(wins(game)) == sum(piece.wins for piece in game.position.pieces.values())


def streak(positions: Sequence[Position], team: str) -> int:
    """How many of the last cards this team won in a row."""
    return sum(1 for _ in takewhile(lambda p: p.win and p.win.team == team, reversed(positions)))


def longest_streak(game: Game, team: str) -> int:
    positions = game.positions
    return max(streak(positions[: end + 1], team) for end in range(len(positions)))


def behind(position: Position, team: str) -> int:
    """By how many squares the team trails the best of the others. Below zero, it leads."""
    others = [piece.square for name, piece in position.pieces.items() if name != team]
    return max(others, default=0) - position.pieces[team].square


def came_back_from(game: Game, team: str) -> int:
    """The furthest that the team was behind since it last led."""
    gaps = (behind(position, team) for position in reversed(game.history))
    return max(takewhile(lambda gap: gap >= 0, gaps), default=0)


def reached_the_end(game: Game) -> bool:
    """False of a game on the board that the last round cut short."""
    win = game.position.win
    on_finish = win is not None and game.history[-1].pieces[win.team].square == game.finish
    return on_finish or not RULES[game.way].on_board


def final_score(game: Game) -> Score | None:
    """Of a game that was played together from its start to its end."""
    return RULES[game.way].score(game) if game.one_way and reached_the_end(game) else None
