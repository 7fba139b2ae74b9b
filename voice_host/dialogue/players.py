"""Players coming and going, and each one's own terms."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voice_host.dialogue import finding, names
from voice_host.dialogue.settings import Secrets
from voice_host.dialogue.state import Host
from voice_host.dialogue.teams import reseat
from voice_host.language.intent import Intent
from voice_host.narration import changes, seating
from voice_host.narration.names import NEWCOMER, TOO_LONG
from voice_host.rules import roster as rosters
from voice_host.rules.dice import Challenge
from voice_host.rules.game import with_next_artists, with_player_away
from voice_host.rules.player import OLDEST_CHILD, Player
from voice_host.rules.roster import LONGEST_NAME, PLAYERS

EXTRA_SECONDS = 30
MOST_EXTRA_SECONDS = 180
USUAL_AGE = 7  # of a child whose age was not said

TERMS: dict[str, Callable[[Player, Intent], Player]] = {
    "extra_time": lambda p, said: replace(p, extra_seconds=_extra(p.extra_seconds, said)),
    "easy_for_artist": lambda p, said: replace(p, easy_words=said.on),
    "only_guessing": lambda p, said: replace(p, only_guesses=said.on),
    "leave_out": lambda p, said: replace(p, left_out=p.left_out | {Challenge(said.value)}),
    "age": lambda p, said: replace(p, age=_age(said)),
    "cannot_see": lambda p, said: replace(p, cannot_see=said.on),
    "usual_terms": lambda p, _: p.on_usual_terms,
}


def add(host: Host, intent: Intent) -> None:
    before, given = host.roster, [finding.tidied(name) for name in intent.players]
    given += [""] * ((intent.number or 1) - len(given))
    if len(before.players) + len(given) > PLAYERS[-1]:
        host.say_aside(seating.too_many_players(PLAYERS[-1]))
        return
    if any(len(name) > LONGEST_NAME for name in given):
        host.say_aside(TOO_LONG)
        return
    for name in given:
        (newcomer,) = host.table.arrivals(["" if host.table.called(name) else name])
        roster = rosters.with_newcomer(host.roster, newcomer, next(iter(intent.teams), None))
        host.seat(roster)
        if name and not newcomer.name and (seated := host.roster.player(newcomer.id)):
            host.set_table(host.table.with_name(seated, name))
    host.say(seating.changes(before, host.roster))
    unnamed = [p for p in host.roster.players if not before.player(p.id) and not p.name]
    if unnamed and any(player.name for player in before.players):
        names.ask_in_turn(host, unnamed, NEWCOMER)


def remove(host: Host, intent: Intent) -> None:
    def leave(host: Host, players: tuple[Player, ...]) -> None:
        roster = host.roster
        if len(roster.players) - len(players) < PLAYERS[0]:
            host.say_aside(seating.CANNOT_SPARE_A_PLAYER)
            return
        for player in players:
            roster = rosters.without(roster, player)
        reseat(host, roster)

    finding.players_or_artist(host, intent.players, leave)


def skip(host: Host, intent: Intent) -> None:
    finding.players_or_artist(host, intent.players, _pass_over)


def everyone_draws(host: Host) -> None:
    """One who only guesses is never the present artist, so this is the way back."""
    host.seat(rosters.with_each(host.roster, lambda player: replace(player, only_guesses=False)))
    host.say(seating.EVERYONE_DRAWS)


def change_terms(host: Host, intent: Intent) -> None:
    if intent.name == "extra_time" and intent.teams:
        roster = host.roster
        extra = {team: _extra(roster.extra_seconds.get(team, 0), intent) for team in intent.teams}
        host.seat(replace(roster, extra_seconds=roster.extra_seconds | extra))
        host.say(*(seating.team_terms(team, seconds) for team, seconds in extra.items()))
    elif intent.name in ("age", "cannot_see"):  # these are not about whoever happens to draw
        finding.players_or_speaker(host, intent.players, partial(_set_terms, intent))
    else:
        finding.players_or_artist(host, intent.players, partial(_set_terms, intent))


def _set_terms(intent: Intent, host: Host, players: tuple[Player, ...]) -> None:
    printed = host.settings.secrets is Secrets.CARDS
    if intent.name == "easy_for_artist" and printed:
        host.say_aside(changes.NO_EASY_CARDS)
        return
    for player in players:
        if intent.name == "only_guessing" and intent.on and _is_the_only_artist(host, player):
            host.say_aside(seating.ONLY_ARTIST)
            continue
        changed = TERMS[intent.name](player, intent)
        host.seat(rosters.with_player(host.roster, changed))
        host.evening.is_news(seating.all_terms(changed))
        host.say(seating.terms(changed, was=player))
    if intent.name == "age" and _age(intent) and printed:
        host.say(changes.NO_EASY_CARDS)


def _pass_over(host: Host, players: tuple[Player, ...]) -> None:
    for player in players:
        game = host.playing
        team = game.roster.team_of(player.id)
        if team is None or _is_the_only_artist(host, player):
            host.say_aside(seating.ONLY_ARTIST)
        elif player == game.artist(team) and host.card and team in host.card.turn.teams:
            host.match.update(with_next_artists(game, (team,)))
            host.say(seating.skipped(player))
        else:
            host.match.update(with_player_away(game, player))
            host.say(seating.will_be_skipped(player))
    host.match.close_disputes()  # overturning the last card would undo this too


def _is_the_only_artist(host: Host, player: Player) -> bool:
    return any(host.roster.artists(team) == (player,) for team in host.roster.teams)


def _extra(now: int, said: Intent) -> int:
    unsaid = said.number is None and not said.change and said.factor == 1
    seconds = now + EXTRA_SECONDS if unsaid else said.amount(now)
    return max(0, min(seconds, MOST_EXTRA_SECONDS)) if said.on else 0


def _age(said: Intent) -> int | None:
    age = max(1, USUAL_AGE if said.number is None else said.number)
    return age if said.on and age <= OLDEST_CHILD else None
