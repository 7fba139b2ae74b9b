"""What the host notices about a card that was won. No remark is at anybody's expense."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from voice_host.narration.wording import counted, varied
from voice_host.rules import records
from voice_host.rules.game import Game, Win
from voice_host.rules.ways import RULES

FAST = 10  # seconds
LAST_SECONDS = 4
SHORTEST_TIMER = 20  # with less, every guess would be fast or a narrow escape
NO_TIMER = 10**6
STREAK = 3
COMEBACK = 7  # squares
WITHIN_ONE_ROLL = 6
RESTING = 3  # cards won before the same kind of remark comes again


@dataclass(frozen=True)
class Remark:
    kind: str = ""
    about_the_guess: str = ""  # said before the roll
    about_the_move: str = ""  # and after it


def remark(before: Game, after: Game, made: Sequence[str], *, long_card: bool) -> Remark:
    """The most notable thing, if there is any. `made` has a kind for each card won so far."""
    win = after.position.win
    assert win
    moves = () if after.position.winner else _about_the_move(before, after, win.team)
    noticed = {kind: Remark(kind, "", varied(made.count(kind), *ways)) for kind, ways in moves}
    for kind, ways in _about_the_guess(after, win):
        noticed[kind] = Remark(kind, varied(made.count(kind), *ways))
    order = ("close", "comeback", "save", "fast") + (
        () if long_card else ("streak", "near", "lead")
    )
    fresh = (kind for kind in order if kind in noticed and kind not in made[-RESTING:])
    return noticed.get(next(fresh, ""), Remark())


def _about_the_guess(game: Game, win: Win) -> Iterator[tuple[str, Sequence[str]]]:
    allowed = win.seconds_allowed or NO_TIMER
    if win.seconds and allowed >= SHORTEST_TIMER:
        took, left = counted(win.seconds, "second"), allowed - win.seconds
        if left <= 0:
            yield "save", ("Right on the buzzer!", "At the very last moment!")
        elif left <= LAST_SECONDS:
            spare = counted(left, "second")
            yield "save", (f"With {spare} to spare!", "Just in time!", "That was close!")
        elif win.seconds <= FAST:
            yield "fast", (f"In {took}!", f"Only {took}!", "That was quick!", f"{took} flat!")
    if (run := records.streak(game.positions, win.team)) >= STREAK:
        yield "streak", (f"That's {run} in a row!", f"{run} cards running!", f"{run} in a row!")


def _about_the_move(before: Game, after: Game, team: str) -> Iterator[tuple[str, Sequence[str]]]:
    near = [t for t in after.teams if after.finish - after.square(t) <= WITHIN_ONE_ROLL]
    had_to_go, to_go = (game.finish - game.square(team) for game in (before, after))
    if RULES[after.way].on_board and 0 < to_go <= WITHIN_ONE_ROLL < had_to_go:
        yield "near", (f"Only {counted(to_go, 'square')} to go!", "Finish is in reach!")
        if near[1:]:
            yield "close", ("It's a close finish!", f"{len(near)} teams are in reach of Finish!")
    if after.leader == team != before.leader and before.leader:
        yield "lead", (f"{team} take the lead!", "Into the lead!", f"{team} are in front!")
    if after.leader == team and (gap := records.came_back_from(after, team)) >= COMEBACK:
        yield "comeback", (f"What a comeback, from {gap} behind!", f"From {gap} behind to first!")
