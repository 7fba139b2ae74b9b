"""The table picks its teams and its way to play."""

from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random

from voice_host.dialogue import finding, setup, team_names
from voice_host.dialogue.prompts import confirm
from voice_host.dialogue.state import Host
from voice_host.language.intent import Intent
from voice_host.narration import names, seating
from voice_host.rules import roster as rosters
from voice_host.rules.game import Way, with_square
from voice_host.rules.player import Player
from voice_host.rules.roster import TEAM_NAMES, Roster
from voice_host.rules.ways import RULES


def reseat(host: Host, roster: Roster, way: Way | None = None) -> None:
    """Says what has changed, or why it cannot."""
    before, old_way = host.roster, host.table.way
    if small := roster.too_small:
        host.say_aside(seating.too_small(small, len(roster.teams[small])))
        return
    host.seat(roster, way)
    if host.game or not setup.regrouped(before, roster):  # set-up reads the teams out itself
        host.say(seating.changes(before, host.roster) or ("" if way else seating.AS_YOU_ARE))
    if host.game and host.table.way is not old_way and not way:
        host.say(seating.way(host.table.way))


def count(host: Host, intent: Intent) -> None:
    teams, most = (
        intent.amount(len(host.roster.teams)),
        rosters.most_teams(len(host.roster.players)),
    )
    if not 1 <= teams <= most:
        host.say_aside(seating.most_teams(most))
    elif teams != len(host.roster.teams):
        reseat(host, rosters.redealt(host.roster, teams))
    elif host.game:
        host.say(seating.teams(host.roster))


def shuffle(host: Host) -> None:
    chance = Random(f"{host.match.seed} {len(host.past.done)} {len(host.past.undone)}")
    reseat(host, rosters.shuffled(host.roster, chance))


def group(host: Host, intent: Intent) -> None:
    def take(host: Host, players: tuple[Player, ...]) -> None:
        if len(players) < len(named) or len(intent.groups) > len(TEAM_NAMES):
            host.say_aside(seating.ONCE_EACH)
            return
        supply = iter(players)
        chosen = [list(islice(supply, len(group))) for group in intent.groups]
        reseat(host, rosters.grouped(host.roster, chosen))

    named = [name for group in intent.groups for name in group]
    if setup.has_players(host):
        finding.players(host, named, take)
    else:
        setup.take_roll_call(host, replace(intent, players=tuple(named)))


def move(host: Host, first: Intent) -> None:
    """Moves that come in one breath are made together, as each alone may leave a team short."""
    moves, teams = [first, *host.asking.take_alike(first.name)], tuple(host.roster.teams)

    def make(done: int, roster: Roster | None, host: Host, players: tuple[Player, ...]) -> None:
        others = (team for team in teams if team != host.roster.team_of(players[0].id))
        team = next(iter(moves[done].teams or others))
        roster = rosters.moved(_as_named(host, roster), players, team)
        if moves[done + 1 :]:
            finding.players(host, moves[done + 1].players, partial(make, done + 1, roster))
        else:
            reseat(host, rosters.without_empty_teams(roster))

    if all(said.teams[0] in teams if said.teams else len(teams) == 2 for said in moves):
        finding.players_or_speaker(host, first.players, partial(make, 0, None))
    else:
        host.say_aside(seating.no_such_team(host.roster))


def swap(host: Host, intent: Intent) -> None:
    def take(host: Host, players: tuple[Player, ...]) -> None:
        roster = host.roster
        if len(players) != 2:
            host.say_aside(seating.NAME_TWO)
        elif roster.team_of(players[0].id) == roster.team_of(players[1].id):
            host.say_aside(seating.on_team(roster, players))
        else:
            reseat(host, rosters.swapped(roster, *players))

    finding.players(host, intent.players, take)


def team_up(host: Host, intent: Intent) -> None:
    def take(host: Host, players: tuple[Player, ...]) -> None:
        roster = host.roster
        if not players[1:]:
            host.say_aside(seating.NAME_TWO)
        elif intent.on:
            reseat(host, rosters.without_empty_teams(rosters.teamed_up(roster, players)))
        elif len(roster.teams) == 1:
            host.say_aside(seating.ONE_TEAM)
        else:
            reseat(host, rosters.kept_apart(roster, players))

    finding.players(host, intent.players, take)


def who_is_on(host: Host, intent: Intent) -> None:
    def tell(host: Host, players: tuple[Player, ...]) -> None:
        host.say(*(seating.on_team(host.roster, [player]) for player in players))

    if not host.table.roster:
        host.say_aside(seating.NO_TEAMS_YET)
    elif not intent.players:
        host.say(seating.teams(host.roster, intent.teams or tuple(host.roster.teams)))
    elif all(map(host.table.called, intent.players)):
        finding.among_the_named(host, intent.players, tell)
    else:
        host.say_aside(names.UNKNOWN_PLAYER)


def name_team(host: Host, intent: Intent) -> None:
    def rename(host: Host, players: tuple[Player, ...]) -> None:
        teams, name = tuple(host.roster.teams), team_names.tidied(intent.value)
        # One microphone cannot tell who "us" is. Teams tend to speak up in turn, and once each.
        up = host.playing.position.turn if host.unfinished else teams[0]
        theirs = (host.roster.team_of(player.id) for player in players)
        unnamed = (team for team in (up, *teams) if team in TEAM_NAMES)
        team = next(filter(None, (*intent.teams, *theirs, *unnamed)), up)
        others = (other for other in teams if other != team)
        if reason := team_names.objection(name, others, host.settings.call):
            host.say_aside(reason)
        else:
            host.rename_teams({team: name})
            host.say(names.team_renamed(team, name))
            host.say("" if team_names.is_everyday(name) else names.team_name_unhearable(name))

    if all(map(host.table.called, intent.players)):
        finding.among_the_named(host, intent.players, rename)
    else:
        host.say_aside(names.UNKNOWN_PLAYER)


def choose_way(host: Host, intent: Intent) -> None:
    way, roster = Way(intent.value), host.roster
    rules = RULES[way]
    if rules.together:
        roster = rosters.redealt(roster, 1)
    elif rosters.most_teams(len(roster.players)) < 2:
        host.say_aside(seating.TWO_PLAY_TOGETHER)
        return
    elif len(roster.teams) == 1:
        roster = rosters.redealt(roster, setup.usual_teams(len(roster.players)))

    def change(host: Host) -> None:
        host.evening.settle(setup.WAY)
        anew = host.unfinished and host.rules.on_board != rules.on_board
        if anew:
            setup.put_game_away(host)
        reseat(host, roster, way)
        if anew:
            setup.deal_in(host)
        elif host.game:
            host.say(seating.way(way))

    if host.unfinished and host.playing.history and host.rules.on_board != rules.on_board:
        confirm(host, seating.STARTS_A_NEW_GAME, change)
    else:
        change(host)


def give_head_start(host: Host, intent: Intent) -> None:
    def give(host: Host, players: tuple[Player, ...]) -> None:
        named = {*intent.teams, *(host.roster.team_of(player.id) for player in players)}
        teams = [team for team in host.playing.teams if team in named]
        if not teams:
            host.say_aside(seating.whose_head_start(host.settings.call, host.playing.teams[-1]))
        for team in teams:
            game, squares = host.playing, intent.number or host.rules.head_start
            furthest = max(game.square(team), host.rules.furthest(game) - 1)
            host.match.update(
                with_square(game, team, int(min(game.square(team) + squares, furthest)))
            )
            host.match.close_disputes()  # overturning the last card would undo this too
            host.say(seating.head_start(game, host.playing, team))

    if host.rules.together:
        host.say_aside(seating.ONE_TEAM)
    else:
        finding.players(host, intent.players, give)


def _as_named(host: Host, roster: Roster | None) -> Roster:
    """A roster in the making, with the names that players have been given meanwhile."""
    return rosters.with_each(roster or host.roster, lambda p: host.roster.player(p.id) or p)
