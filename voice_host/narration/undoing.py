"""Saying what an undo or a redo has done to the game."""

from collections.abc import Iterator, Sequence

from voice_host.narration.board import standings
from voice_host.narration.rulings import LAST_ROUND_CAN_WAIT, LAST_ROUND_IS_NEXT, team_is_out
from voice_host.narration.wording import capitalized, counted, listed, who
from voice_host.rules.game import Game
from voice_host.rules.ways import RULES

TAKEN_BACK = "Taken back."
PUT_BACK = "Put back."
NOTHING_TO_UNDO = "There is nothing to undo."
NOTHING_TO_REDO = "There is nothing to redo."


def game(old: Game | None, new: Game | None) -> str:
    if new is None:
        return "We are before the start of a game."
    if old is None or old.seed != new.seed:
        return f"We are back in that game. {standings(new)}"
    ruled = len(old.history) != len(new.history)
    return " ".join((_ruling if ruled else _between_rulings)(old, new))


def calls(was_in: Sequence[str], now_in: Sequence[str], hints_fewer: int) -> str:
    said = [f"The {team} are back in this card." for team in now_in if team not in was_in]
    said += [team_is_out(team) for team in was_in if team not in now_in]
    if hints_fewer:
        said.append("The hint does not count." if hints_fewer > 0 else "The hint counts.")
    return " ".join(said)


def _ruling(old: Game, new: Game) -> Iterator[str]:
    undone = len(new.history) < len(old.history)
    if words := (old if undone else new).position.words:
        yield f"That was the card with {listed(words)}."
    yield from _pieces(old, new)
    if old.position.winner and not new.position.winner:
        yield f"{old.position.winner} have not won yet."
    if undone and new.teams[1:]:
        yield f"The turn is back with the {new.position.turn}."


def _between_rulings(old: Game, new: Game) -> Iterator[str]:
    was, now = old.position, new.position
    yield from _pieces(old, new)
    if old.last_round_called != new.last_round_called:
        yield LAST_ROUND_IS_NEXT if new.last_round_called else LAST_ROUND_CAN_WAIT
    if was.win and now.win and was.win.guesser != now.win.guesser:
        guesser = new.roster.player(now.win.guesser)
        yield f"{guesser.name if guesser else 'Nobody'} has the credit for {now.win.words}."
    for player in new.roster.players:
        skipped = [player.id in p.away for p in (was, now)]
        passed = [p.drawn[-1:] == (player.id,) for p in (was, now)]
        if skipped[0] != skipped[1]:
            does = "will be passed over" if skipped[1] else "draws as usual"
            yield f"{capitalized(who(new.roster, player))} {does}."
        elif was.drawn != now.drawn and passed[0] and player in map(new.artist, new.teams):
            yield f"{capitalized(who(new.roster, player))} has the pencil again."


def _pieces(old: Game, new: Game) -> Iterator[str]:
    for team in new.teams:
        if team not in old.teams or (square := new.square(team)) == old.square(team):
            continue
        if RULES[new.way].on_board:
            yield f"{team} go {'back ' if square < old.square(team) else ''}to square {square}."
        else:
            yield f"{team} have {counted(square, 'point')}."
