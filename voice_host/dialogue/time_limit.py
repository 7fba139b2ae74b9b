"""Calling the last round so that the game ends when the table wants it to."""

from dataclasses import replace
from statistics import fmean

from voice_host.dialogue.state import Host
from voice_host.language.intent import Intent
from voice_host.narration import board, changes, rulings
from voice_host.rules import dice, turns

MINUTES = range(1, 601)
SHORTEST_REMATCH = 5 * 60  # seconds; with less, the table has chosen to overstay
TALK = 15  # seconds that a card is thought to take beyond the timer, until some have been played
LONGEST_TALK = 60  # anything longer was a break
LENGTH = "length"  # as a matter for set-up


def set_limit(host: Host, intent: Intent) -> None:
    had = minutes_left(host)
    minutes = intent.amount(had or 0) if intent.on else None
    if had is None and minutes is not None and minutes <= 0 and intent.number is None:
        host.say_aside(changes.NO_LIMIT_TO_CHANGE)
        return
    if minutes is not None and minutes not in MINUTES:
        host.say_aside(changes.time_limit_range(MINUTES))
        return
    host.evening.end_at(minutes and host.now + 60 * minutes)
    host.evening.settle(LENGTH)
    if game := host.game if host.unfinished else None:
        in_all = minutes and minutes + round(game.seconds_played / 60)
        host.match.update(replace(game, minutes=in_all))
    host.evening.is_news(("limit", host.evening.ends_at))
    host.say(changes.time_limit(minutes_left(host)))
    if game and game.last_round_called and not game.deciding and not _is_ending(host):
        host.match.update(turns.without_last_round(host.playing))
        host.say(rulings.LAST_ROUND_CAN_WAIT)


def call_last_round(host: Host) -> None:
    game = host.game
    if not game or not host.unfinished:
        host.say_aside(board.GAME_IS_OVER if game else board.NO_GAME_YET)
    elif game.position.last_round is not None:
        host.say_aside(rulings.LAST_ROUND_HAS_BEGUN)
    elif host.card and not host.card.practice:
        host.match.update(replace(game, last_round_called=True))
        host.say(rulings.LAST_ROUND_IS_NEXT)
    else:
        host.match.update(turns.with_last_round(game))
        host.say(rulings.last_round(host.playing))


def begin_game(host: Host) -> str:
    """Returns what the table has yet to hear about its time."""
    evening, game = host.evening, host.playing
    evening.start_timing()
    if evening.ends_at is None:
        return ""
    if evening.earlier_games and evening.ends_at - host.now < SHORTEST_REMATCH:
        evening.end_at(None)
        return changes.time_limit(minutes_left(host))
    if game.minutes is None:
        host.match.update(replace(game, minutes=_in_minutes(evening.ends_at - host.now)))
    is_news = evening.is_news(("limit", evening.ends_at)) or evening.earlier_games
    return changes.time_limit(minutes_left(host)) if is_news else ""


def after_ruling(host: Host) -> None:
    card, game = host.match.last_card, host.playing
    drawing = card.seconds or card.seconds_used if card else host.settings.seconds
    took = host.evening.time_card(drawing + LONGEST_TALK)
    host.match.update(replace(game, seconds_played=game.seconds_played + round(took)))
    if game.position.last_round is None and _is_ending(host):
        host.match.update(turns.with_last_round(host.playing))


def settle_if_late(host: Host) -> None:
    """After a deciding card that nobody guessed. They could otherwise go on all night."""
    if winner := settle_tie(host, host.playing.position.tied):
        host.match.update(turns.rolled_off(host.playing, winner))


def settle_tie(host: Host, teams: tuple[str, ...]) -> str | None:
    """By the die, if the rest of the last round leaves no time for another card."""
    game, left = host.playing, _seconds_left(host)
    to_come = game.position.last_round
    if left is None or to_come is None or left > len(to_come) * _seconds_a_card(host):
        return None
    rolls = dice.roll_off(game.seed + game.position.cards_played, teams)
    host.say(rulings.roll_off(rolls))
    return max(rolls, key=rolls.__getitem__)


def minutes_left(host: Host) -> int | None:
    seconds = _seconds_left(host)
    return None if seconds is None else _in_minutes(seconds)


def _in_minutes(seconds: float) -> int:
    return max(1, round(seconds / 60))


def _seconds_left(host: Host) -> float | None:
    ends_at = host.evening.ends_at
    by_the_table = None if ends_at is None else ends_at - host.now
    return host.rules.seconds_left(host.playing, by_the_table) if host.unfinished else by_the_table


def _is_ending(host: Host) -> bool:
    return host.rules.is_ending(host.playing, _seconds_left(host), _seconds_a_card(host))


def _seconds_a_card(host: Host) -> float:
    return fmean((host.settings.seconds + TALK, *host.evening.card_times))
