"""How a card is played, the three ways in which it can end, and the last round."""

from dataclasses import dataclass, replace

from voice_host.rules.category import Category
from voice_host.rules.dice import Challenge, roll_challenge_die
from voice_host.rules.game import Game, Position, Win, with_next_artists
from voice_host.rules.player import CHILD_SECONDS, Player
from voice_host.rules.ways import RULES


@dataclass(frozen=True)
class Turn:
    owner: str
    category: Category
    teams: tuple[str, ...]  # those that sketch and guess
    challenge: Challenge = Challenge.NONE
    artists: tuple[Player, ...] = ()  # one for each of those teams
    guessers: tuple[Player, ...] = ()
    extra_seconds: int = 0

    @property
    def all_play(self) -> bool:
        return len(self.teams) > 1

    @property
    def age(self) -> int | None:
        """Of the youngest child who draws or guesses."""
        return min((p.age for p in (*self.artists, *self.guessers) if p.age), default=None)

    def artist(self, team: str) -> Player:
        return self.artists[self.teams.index(team)]


def next_category(game: Game) -> Category:
    return Category.ALL_PLAY if game.deciding else RULES[game.way].category(game)


def next_turn(game: Game, *, all_play_word: bool, challenges: frozenset[Challenge]) -> Turn:
    """`challenges` are those that the house plays; any other roll counts as no challenge.

    One card binds everyone who plays it, so each gets the kindest terms that any of them has.
    """
    owner, tied, category = game.position.turn, game.position.tied, next_category(game)
    all_play = RULES[game.way].on_board and (all_play_word or category is Category.ALL_PLAY)
    teams = tied or (game.teams if all_play else (owner,))
    artists = tuple(map(game.artist, teams))
    guessers = tuple(p for team in teams for p in game.roster.teams[team] if p not in artists)
    turn = Turn(owner, category, teams, Challenge.NONE, artists, guessers)
    extra = max(
        CHILD_SECONDS if turn.age else 0,
        *(artist.extra_seconds for artist in artists),
        *(game.roster.extra_seconds.get(team, 0) for team in teams),
    )
    playable = challenges.difference(*(artist.left_out for artist in artists))
    if any(artist.cannot_see for artist in artists):
        playable -= {Challenge.EYES_CLOSED}
    rolled = roll_challenge_die(game.seed, game.position.cards_played)
    opening = not game.history and not any(map(game.square, game.teams))  # it has enough to say
    challenged = rolled in playable and not (tied or opening or turn.age)
    return replace(turn, challenge=rolled if challenged else Challenge.NONE, extra_seconds=extra)


def guessed(
    game: Game, turn: Turn, words: tuple[str, ...], win: Win, *, own_turn_only: bool
) -> Game:
    """The team moves on, or wins if it already stood on FINISH."""
    rules, team = RULES[game.way], win.team
    after = _played(game, turn, words)
    piece, furthest = after.position.pieces[team], rules.furthest(game)
    won = game.deciding or (piece.square == furthest and (team == turn.owner or not own_turn_only))
    square = piece.square if won else int(min(piece.square + rules.gain(game, team), furthest))
    position = replace(
        after.position,
        pieces=after.position.pieces | {team: replace(piece, square=square, wins=piece.wins + 1)},
        turn=team if won else rules.next_team(after, turn.owner, team),
        winner=team if won else None,
        win=win,
    )
    return _ruled(game, position)


def missed(game: Game, turn: Turn, words: tuple[str, ...]) -> Game:
    after = _played(game, turn, words)
    if game.deciding:
        return _ruled(game, replace(after.position, tied=turn.teams))
    following = RULES[game.way].next_team(after, turn.owner, None)
    return _ruled(game, replace(after.position, turn=following))


def tied(game: Game, turn: Turn, words: tuple[str, ...], teams: tuple[str, ...]) -> Game:
    return _ruled(game, replace(_played(game, turn, words).position, tied=teams))


def with_last_round(game: Game) -> Game:
    """It begins with the next card."""
    position = replace(game.position, last_round=RULES[game.way].last_round(game))
    return replace(game, position=position, last_round_called=True)


def without_last_round(game: Game) -> Game:
    return replace(game, position=replace(game.position, last_round=None), last_round_called=False)


def rolled_off(game: Game, winner: str) -> Game:
    """It is part of the last ruling, so one undo takes both back."""
    return replace(game, position=replace(game.position, tied=(), turn=winner, winner=winner))


def _played(game: Game, turn: Turn, words: tuple[str, ...]) -> Game:
    was = with_next_artists(game, turn.teams).position
    owner = was.pieces[turn.owner]
    pieces = was.pieces | {turn.owner: replace(owner, turns=owner.turns + 1)}
    played = was.cards_played + 1
    position = replace(was, pieces=pieces, tied=(), win=None, words=words, cards_played=played)
    return replace(game, position=position)


def _ruled(game: Game, position: Position) -> Game:
    game = replace(game, position=position, history=(*game.history, game.position))
    if position.winner or position.tied:  # a tie-break still belongs to the same turn
        return game
    if position.last_round is None:
        return with_last_round(game) if game.last_round_called else game
    if to_play := position.last_round[1:]:
        return replace(game, position=replace(position, last_round=to_play, turn=to_play[0]))
    level = () if game.leader else game.leaders
    ended = replace(position, last_round=(), turn=game.leaders[0], winner=game.leader, tied=level)
    return replace(game, position=ended)
