"""A game as it stands between two cards."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from random import Random

from voice_host.rules.category import Category
from voice_host.rules.player import Player
from voice_host.rules.roster import Roster, renamed

Board = tuple[Category, ...]  # START is square 0, and FINISH the last


class Way(Enum):
    """A way to play. Its rules are in ways.py."""

    RACE = "race"
    TOGETHER = "together"
    CLOCK = "clock"
    EQUAL_TURNS = "equal_turns"


@dataclass(frozen=True)
class Piece:
    square: int = 0  # or the points, where the way to play has no board
    wins: int = 0
    turns: int = 0


@dataclass(frozen=True)
class Win:
    """How a card was won. Players are given by id, and may have left since."""

    team: str
    artist: int | None
    words: str
    seconds: int | None  # None if the host cannot be sure when it was guessed
    seconds_allowed: int | None  # None with no timer
    guesser: int | None = None  # if the table named one


@dataclass(frozen=True)
class Position:
    pieces: dict[str, Piece]
    turn: str  # the team that owns the next card
    tied: tuple[str, ...] = ()  # the teams that the next card decides between
    cards_played: int = 0
    winner: str | None = None
    last_round: tuple[str, ...] | None = None  # once it has begun, the teams that still get a card
    win: Win | None = None  # of the card that led here
    words: tuple[str, ...] = ()  # on that card
    drawn: tuple[int, ...] = ()  # the players who have had a turn to draw, the latest last
    away: frozenset[int] = frozenset()  # those who will miss their next one


@dataclass(frozen=True)
class Game:
    seed: int
    board: Board
    roster: Roster
    position: Position
    history: tuple[Position, ...] = ()  # before each ruling, oldest first
    last_round_called: bool = False  # it begins with the next ruling
    way: Way = Way.RACE
    one_way: bool = True  # it has had these teams and this way from the start
    minutes: int | None = None  # that the table gave it, counted from its start
    seconds_played: int = 0  # talk and all, but no breaks

    @property
    def teams(self) -> tuple[str, ...]:
        return tuple(self.roster.teams)

    @property
    def positions(self) -> tuple[Position, ...]:
        return (*self.history, self.position)

    @property
    def finish(self) -> int:
        return len(self.board) - 1

    @property
    def deciding(self) -> bool:
        """The last round has left the leaders level, so the next card decides between them."""
        return self.position.last_round == () and self.position.winner is None

    @property
    def leaders(self) -> tuple[str, ...]:
        furthest = max(map(self.square, self.teams))
        return tuple(team for team in self.teams if self.square(team) == furthest)

    @property
    def leader(self) -> str | None:
        return None if self.leaders[1:] else self.leaders[0]

    def square(self, team: str) -> int:
        return self.position.pieces[team].square

    def queue(self, team: str) -> list[Player]:
        """Whoever has waited longest comes first, which stays fair however the teams change."""
        places = {id: place for place, id in enumerate(self.position.drawn)}
        return sorted(self.roster.artists(team), key=lambda player: places.get(player.id, -1))

    def artist(self, team: str) -> Player:
        """Who draws this team's next sketch."""
        queue = self.queue(team)
        return next((player for player in queue if player.id not in self.position.away), queue[0])

    def passed_over(self, team: str) -> list[Player]:
        queue = self.queue(team)
        return queue[: queue.index(self.artist(team))]

    def teams_from(self, team: str) -> tuple[str, ...]:
        """All of them, in the order of play."""
        first = self.teams.index(team)
        return self.teams[first:] + self.teams[:first]

    def team_after(self, team: str) -> str:
        return self.teams_from(team)[1 % len(self.teams)]


def new_game(seed: int, board: Board, roster: Roster, way: Way) -> Game:
    opener = Random(f"{seed} opening").choice(list(roster.teams))
    position = Position({team: Piece() for team in roster.teams}, opener)
    return Game(seed, board, roster, position, way=way)


def undone(game: Game) -> Game:
    """The game before its last ruling. Players who came or went since stay as they are."""
    return replace(game, position=game.history[-1], history=game.history[:-1])


def with_next_artists(game: Game, teams: Iterable[str]) -> Game:
    """Those who were passed over have had their turn too."""
    turns = (player for team in teams for player in (*game.passed_over(team), game.artist(team)))
    done, was = tuple(dict.fromkeys(player.id for player in turns)), game.position
    drawn = (*(id for id in was.drawn if id not in done), *done)
    return replace(game, position=replace(was, drawn=drawn, away=was.away.difference(done)))


def with_player_away(game: Game, player: Player) -> Game:
    return replace(game, position=replace(game.position, away=game.position.away | {player.id}))


def with_square(game: Game, team: str, square: int) -> Game:
    pieces = game.position.pieces | {team: replace(game.position.pieces[team], square=square)}
    return replace(game, position=replace(game.position, pieces=pieces))


def with_roster(game: Game, roster: Roster) -> Game:
    """The squares stay, and a new team starts level with the hindmost."""

    def revise(was: Position) -> Position:
        pieces = was.pieces.values()
        new = Piece(min(piece.square for piece in pieces), 0, min(piece.turns for piece in pieces))
        turn = next(t for t in (*game.teams_from(was.turn), *roster.teams) if t in roster.teams)
        tied = tuple(team for team in was.tied if team in roster.teams)
        tied = tied if tied[1:] else ()
        last_round = was.last_round
        if last_round is not None and (last_round or not tied):
            last_round = tuple(team for team in last_round if team in roster.teams) or (turn,)
        return replace(
            was,
            pieces={team: was.pieces.get(team, new) for team in roster.teams},
            turn=turn,
            tied=tied,
            last_round=last_round,
            win=was.win if was.win and was.win.team in roster.teams else None,
        )

    changed = replace(game, roster=roster)
    return changed if changed.teams == game.teams else _revised(changed, revise)


def with_teams_renamed(game: Game, names: Mapping[str, str]) -> Game:
    def name(team: str) -> str:
        return names.get(team, team)

    def revise(was: Position) -> Position:
        return replace(
            was,
            pieces={name(team): piece for team, piece in was.pieces.items()},
            turn=name(was.turn),
            tied=tuple(map(name, was.tied)),
            winner=was.winner and name(was.winner),
            last_round=was.last_round and tuple(map(name, was.last_round)),
            win=was.win and replace(was.win, team=name(was.win.team)),
        )

    return _revised(replace(game, roster=renamed(game.roster, names)), revise)


def _revised(game: Game, revise: Callable[[Position], Position]) -> Game:
    return replace(game, position=revise(game.position), history=tuple(map(revise, game.history)))
