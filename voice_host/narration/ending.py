"""The end of a game: the result, a few awards, the evening's tally and the offer of a rematch."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from voice_host.narration.board import MOST_ONE_BY_ONE, standings
from voice_host.narration.remarks import STREAK
from voice_host.narration.wording import counted, listed, quoted
from voice_host.rules import records
from voice_host.rules.game import Game, Win
from voice_host.rules.player import Player
from voice_host.rules.roster import Roster
from voice_host.rules.ways import RULES, Score

AWARDS = 3  # and more only so that every team has one
CLOSE = 3  # squares
NARROW = 10  # seconds
REMATCH = 'For a rematch, say "play again".'


@dataclass(frozen=True)
class Award:
    team: str
    player: int | None  # None for the whole team
    text: str


def game_over(game: Game) -> str:
    if game.teams[1:]:
        return f"Game over: {game.position.winner} win."
    arrived = RULES[game.way].on_board and records.reached_the_end(game)
    return "Game over: you win." if arrived else "Game over: time is up."


def summary(game: Game) -> str:
    winner = game.position.winner
    assert winner
    played, on_board = counted(game.position.cards_played, "card"), RULES[game.way].on_board
    if not game.teams[1:]:
        return f"You guessed {game.position.pieces[winner].wins} of {played}."
    close = records.behind(game.position, winner) >= -(CLOSE if on_board else 1)
    sentences = [*(["What a close finish!"] if close else []), f"You played {played}."]
    if not on_board or len(game.teams) > MOST_ONE_BY_ONE:
        return " ".join([*sentences, standings(game)])
    raced = game.square(winner) == game.finish
    for team in sorted(game.teams, key=game.square, reverse=True):
        won = f"{team} won {counted(game.position.pieces[team].wins, 'card')}"
        short = game.finish - game.square(team)
        if not game.position.pieces[team].wins and team != winner:
            sentences.append(f"Better luck next time, {team}.")
        elif not raced:
            sentences.append(f"{won}, and ended on square {game.square(team)}.")
        else:
            sentences.append(
                f"{won}, and ended {counted(short, 'square')} short." if short else f"{won}."
            )
    return " ".join(sentences)


def awards(game: Game) -> str:
    """Nobody gets two, and among few teams none that won a card goes without."""
    if not records.is_complete(game):
        return ""
    wins = [win for win in records.wins(game) if win.artist is not None]
    given: list[Award] = []
    earned = (_best(game, wins), _best_guesser(game), _narrowest(game, wins), _longest_streak(game))
    for award in chain(*earned):
        taken = any(_same_hands(award, other) for other in given)
        left_out = {win.team for win in wins} - {other.team for other in (*given, award)}
        if not taken and len(given) + len(left_out) < max(AWARDS, len(game.teams)):
            given.append(award)
    for team in game.teams if len(game.teams) <= MOST_ONE_BY_ONE else ():
        if all(award.team != team for award in given):
            theirs = [win for win in wins if win.team == team]
            given += list(_best(game, theirs, team))[-1:]
    return " ".join(award.text for award in given)


def against_the_best(score: Score, best: int | None) -> str:
    if best is None:
        return f"So {counted(score.cards, 'card')} is the score to beat next time."
    if score.beats(best):
        return f"A new best! It was {counted(best, 'card')}."
    return "That equals your best." if score.cards == best else to_beat(best)


def to_beat(best: int) -> str:
    return f"Your best is {counted(best, 'card')}."


def personal_bests(players: Sequence[Player]) -> str:
    return f"{listed([player.name for player in players])} drew faster than ever before."


def tally(games_won: Mapping[str, int], least: int = 2) -> str:
    """Nothing until so many games have been won."""
    if len(games_won) < 2 or sum(games_won.values()) < least:
        return ""
    ranked = sorted(games_won.items(), key=lambda item: -item[1])
    scores = [f"{team} {won}" for team, won in ranked if won or len(ranked) <= MOST_ONE_BY_ONE]
    return f"Games won tonight: {listed(scores)}."


def best_guessers(games: Sequence[Game], roster: Roster) -> str:
    """The host knows who guessed only where it was told, or nobody else could have."""
    wins = [win for game in games for win in records.wins(game)]
    if not wins:
        return "No card has been guessed yet."
    named = (roster.player(win.guesser) for win in wins)
    players = Counter(player.name for player in named if player and player.name)
    teams = Counter(f"the {win.team}" for win in wins)
    said = [f"Most cards guessed: {_most(teams)}."] if players.total() < len(wins) else []
    if players:
        lead = "Where I know who it was" if said else "Most cards guessed"
        said.append(f"{lead}: {_most(players)}.")
    return " ".join(said)


def _most(cards: Counter[str]) -> str:
    most = max(cards.values())
    best = [name for name in cards if cards[name] == most]
    return f"{listed(best)}, with {most}{' each' if best[1:] else ''}"


def what_next(call: str) -> str:
    return f"To stop, say {quoted(call, 'quit')}. {REMATCH}"


def _same_hands(one: Award, other: Award) -> bool:
    return (one.team, one.player) == (other.team, other.player)


def _best(game: Game, wins: list[Win], team: str = "") -> Iterator[Award]:
    """Of the whole table, or of one team."""
    scope = team and f" for the {team}"

    if timed := [win for win in wins if win.seconds]:
        win = min(timed, key=lambda win: win.seconds or 0)
        how = f"{_drawing(game, win, team)}, in {counted(win.seconds or 0, 'second')}"
        yield Award(win.team, win.artist, f"Fastest drawing{scope}: {how}.")
    drawn = Counter(win.artist for win in wins)
    most = max(drawn.values(), default=0)
    best = {win.artist: win for win in wins if drawn[win.artist] == most}
    stands_out = (most > 1 or not timed) and (scope or len(best) == 1)
    if best and stands_out and not game.roster.shared_picturist:
        names = listed([_artist(game, win, team) for win in best.values()])
        title, each = ("Best artists", " each") if len(best) > 1 else ("Best artist", "")
        win = next(iter(best.values()))
        text = f"{title}{scope}: {names}, with {counted(most, 'card')}{each}."
        yield Award(win.team, win.artist, text)


def _narrowest(game: Game, wins: list[Win]) -> Iterator[Award]:
    spare = {w: w.seconds_allowed - w.seconds for w in wins if w.seconds and w.seconds_allowed}
    if spare and (left := min(spare.values())) <= NARROW:
        win = min(spare, key=lambda win: spare[win])
        when = f"{counted(left, 'second')} from the buzzer" if left > 0 else "on the buzzer"
        text = f"Coolest head: {_drawing(game, win)}, {when}."
        yield Award(win.team, win.artist, text)


def _longest_streak(game: Game) -> Iterator[Award]:
    team = max(game.teams, key=lambda team: records.longest_streak(game, team))
    if (run := records.longest_streak(game, team)) >= STREAK:
        yield Award(team, None, f"Longest streak: the {team}, with {run} cards in a row.")


def _best_guesser(game: Game) -> Iterator[Award]:
    guessed = Counter(filter(None, (game.roster.player(w.guesser) for w in records.wins(game))))
    (player, most), (_, second) = [*guessed.most_common(2), (None, 0), (None, 0)][:2]
    if (
        player
        and player.name
        and most > max(1, second)
        and (team := game.roster.team_of(player.id))
    ):
        yield Award(team, player.id, f"Best guesser: {player.name}, with {most} cards.")


def _artist(game: Game, win: Win, team_named: str = "") -> str:
    """One who gave no name is known by what they drew."""
    player = game.roster.player(win.artist)
    whose = f" for the {win.team}" if game.teams[1:] and not team_named else ""
    return player.name if player and player.name else f"whoever drew {win.words}{whose}"


def _drawing(game: Game, win: Win, team_named: str = "") -> str:
    artist, player = _artist(game, win, team_named), game.roster.player(win.artist)
    return f"{artist}, with {win.words}" if player and player.name else artist
