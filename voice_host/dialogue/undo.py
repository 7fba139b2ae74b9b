"""Taking back the last thing that happened, whatever it was, and bringing it back."""

from collections.abc import Callable, Iterator

from voice_host.dialogue import announcing, dealing, time_limit
from voice_host.dialogue.parts.past import Facts
from voice_host.dialogue.state import Host
from voice_host.narration import changes, ending, seating, undoing, words
from voice_host.rules.game import undone


def note_change(host: Host) -> None:
    was, now = host.past.facts.get("calls"), host.facts["calls"]
    if not (was and now and was[0] is now[0]):  # they were another card's
        host.past.forget("calls", now)
    host.past.note(host.facts)


def undo(host: Host) -> None:
    note_change(host)
    if host.past.done:
        _restore(host, host.past.done[-1], host.past.undid, undoing.TAKEN_BACK)
    elif host.game and host.game.history:  # of earlier evenings, the game holds the rulings
        _restore(host, {"game": undone(host.game)}, host.past.undid, undoing.TAKEN_BACK)
    else:
        host.say_aside(undoing.NOTHING_TO_UNDO)


def redo(host: Host) -> None:
    note_change(host)
    if host.past.undone:
        _restore(host, host.past.undone[-1], host.past.redid, undoing.PUT_BACK)
    else:
        host.say_aside(undoing.NOTHING_TO_REDO)


def _restore(host: Host, change: Facts, note: Callable[[Facts], None], lead: str) -> None:
    before = host.copy()
    host.restore(change)
    note(host.facts)
    host.say(lead, *_differences(before, host))
    if host.game and not host.unfinished and before.unfinished:
        host.say_and_print(ending.game_over(host.game))
    if not host.card or host.between_cards:
        host.asking.drop_questions()
    elif "calls" not in change and dealing.circumstances(before) != dealing.circumstances(host):
        announcing.announce(host)  # its secret is out, and was dealt for what is no longer so


def _differences(old: Host, new: Host) -> Iterator[str]:
    was, now = vars(old.settings), vars(new.settings)
    yield changes.settings([name for name in now if now[name] != was[name]], now)
    if old.card and new.card and old.card.turn is new.card.turn:
        yield undoing.calls(
            old.card.teams_in, new.card.teams_in, old.card.calls.hints - new.card.calls.hints
        )
    if old.table.roster and new.table.roster and new.game:
        yield seating.changes(old.table.roster, new.table.roster)
        yield seating.way(new.table.way) if new.table.way is not old.table.way else ""
    had, has = [[a.word for a in host.table.hat if a.author is None] for host in (old, new)]
    yield words.hat_changes(had, has, len(new.table.hat) - len(old.table.hat))
    if old.evening.ends_at != new.evening.ends_at:
        yield changes.time_limit(time_limit.minutes_left(new))
    if old.game is not new.game:
        yield undoing.game(old.game, new.game)
