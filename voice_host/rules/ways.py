"""The ways to play: who is next, what a won card does, and when the game ends."""

import math
from dataclasses import replace
from typing import NamedTuple, Protocol

from voice_host.rules.category import Category
from voice_host.rules.dice import roll_die
from voice_host.rules.game import Game, Way
from voice_host.rules.roster import TEAM_NAMES, Roster

CARDS_FOR_A_TIE = 1.0  # that the last round of a race may need, if the leaders go into it level
CARDS_A_SQUARE = 0.75  # in a race, so that equal turns last about as long
CLOCK_MINUTES = 10  # unless the table gives others


class Score(NamedTuple):
    """What a table that plays together tries to beat."""

    contest: str  # only scores of the same one compare
    cards: int
    more_is_better: bool
    minutes: int | None = None  # that another try at it must have

    def beats(self, best: int) -> bool:
        return self.cards > best if self.more_is_better else self.cards < best


class Rules(Protocol):
    on_board: bool  # or else a card is worth a point, and there is no ALL PLAY
    together: bool  # everyone is on one team
    head_start: int

    def category(self, game: Game) -> Category: ...

    def furthest(self, game: Game) -> float:
        """The highest square or score."""

    def gain(self, game: Game, team: str) -> int:
        """What a card is worth to the team that guesses it."""

    def next_team(self, game: Game, owner: str, guessed_by: str | None) -> str: ...

    def last_round(self, game: Game) -> tuple[str, ...]:
        """The teams that would still get a card, if it began now."""

    def seconds_left(self, game: Game, by_the_table: float | None) -> float | None: ...

    def is_ending(self, game: Game, seconds_left: float | None, seconds_a_card: float) -> bool:
        """Whether it is time for the last round."""

    def score(self, game: Game) -> Score | None: ...


class Race:
    """The rulebook's game."""

    on_board, together, head_start = True, False, 5

    def category(self, game: Game) -> Category:
        return game.board[game.square(game.position.turn)]

    def furthest(self, game: Game) -> float:
        return game.finish

    def gain(self, game: Game, team: str) -> int:
        # A team that takes a name of its own keeps its luck.
        seat = team if team in TEAM_NAMES else TEAM_NAMES[game.teams.index(team)]
        return roll_die(game.seed, seat, game.position.pieces[team].wins)

    def next_team(self, game: Game, owner: str, guessed_by: str | None) -> str:
        return guessed_by or game.team_after(owner)

    def last_round(self, game: Game) -> tuple[str, ...]:
        return game.teams_from(game.position.turn)

    def seconds_left(self, game: Game, by_the_table: float | None) -> float | None:
        return by_the_table

    def is_ending(self, game: Game, seconds_left: float | None, seconds_a_card: float) -> bool:
        """Begun a card later, it would miss the time by more."""
        cards = len(game.teams) + 0.5 + (0 if game.leader else CARDS_FOR_A_TIE)
        return seconds_left is not None and seconds_left <= cards * seconds_a_card

    def score(self, game: Game) -> Score | None:
        return None


class Together(Race):
    """One team, which tries to reach FINISH in few cards."""

    together = True

    def score(self, game: Game) -> Score | None:
        return Score(f"{game.finish} squares", game.position.cards_played, more_is_better=False)


class EqualTurns(Race):
    """The teams take a card each, round after round, and a round has one category."""

    on_board, head_start = False, 2

    def category(self, game: Game) -> Category:
        kinds = tuple(kind for kind in game.board if kind != Category.ALL_PLAY)
        categories = kinds or game.board
        return categories[game.position.pieces[game.position.turn].turns % len(categories)]

    def furthest(self, game: Game) -> float:
        return math.inf

    def gain(self, game: Game, team: str) -> int:
        return 1

    def next_team(self, game: Game, owner: str, guessed_by: str | None) -> str:
        following = replace(game.position, turn=game.team_after(owner))
        return self.last_round(replace(game, position=following))[0]

    def last_round(self, game: Game) -> tuple[str, ...]:
        pieces = game.position.pieces
        fewest = min(piece.turns for piece in pieces.values())
        return tuple(t for t in game.teams_from(game.position.turn) if pieces[t].turns == fewest)

    def is_ending(self, game: Game, seconds_left: float | None, seconds_a_card: float) -> bool:
        if seconds_left is None:
            done = min(piece.turns for piece in game.position.pieces.values())
            return done + 1 >= self.rounds(game)
        return seconds_left <= (len(self.last_round(game)) + len(game.teams) / 2) * seconds_a_card

    def rounds(self, game: Game) -> int:
        """With no time limit. Everybody gets to draw."""
        largest = max(len(game.roster.artists(team)) for team in game.teams)
        return max(largest, math.ceil(game.finish * CARDS_A_SQUARE / len(game.teams)))


class Clock(EqualTurns):
    """One team, which guesses as many cards as it can. The game keeps its own time, so that a
    break or a restart gains nothing."""

    together = True

    def seconds_left(self, game: Game, by_the_table: float | None) -> float | None:
        return 60 * (game.minutes or CLOCK_MINUTES) - game.seconds_played

    def is_ending(self, game: Game, seconds_left: float | None, seconds_a_card: float) -> bool:
        return seconds_left is not None and seconds_left <= seconds_a_card

    def score(self, game: Game) -> Score | None:
        minutes, cards = game.minutes or CLOCK_MINUTES, game.square(game.teams[0])
        return Score(f"{minutes} minutes", cards, more_is_better=True, minutes=minutes)


RULES: dict[Way, Rules] = {
    Way.RACE: Race(),
    Way.TOGETHER: Together(),
    Way.CLOCK: Clock(),
    Way.EQUAL_TURNS: EqualTurns(),
}


def suited(way: Way, roster: Roster) -> Way:
    """That way, or the nearest one that these teams can play."""
    wanted = RULES[way].on_board, len(roster.teams) == 1
    return next(way for way, rules in RULES.items() if (rules.on_board, rules.together) == wanted)


def is_possible(game: Game) -> bool:
    """False of a game that has been tampered with, or damaged in storage."""
    teams, furthest = set(game.teams), RULES[game.way].furthest(game)
    playable = game.finish > 0 and not game.roster.too_small
    return playable and all(
        set(position.pieces) == teams
        and {position.turn, position.winner or position.turn, *position.tied} <= teams
        and set(position.last_round or ()) <= teams
        and (position.win is None or position.win.team in teams)
        and all(0 <= piece.square <= furthest for piece in position.pieces.values())
        for position in game.positions
    )
