"""Who plays on which team, and the ways in which that can change."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random

from voice_host.rules.player import Player

TEAM_NAMES = (
    "Penguins", "Dragons", "Koalas", "Flamingos", "Badgers", "Meerkats", "Leopards", "Toucans",
)  # fmt: skip
PLAYERS = range(2, 41)
SMALLEST_TEAM = 2  # one to draw and one to guess
LONGEST_NAME = 40

Teams = dict[str, tuple[Player, ...]]


@dataclass(frozen=True)
class Roster:
    teams: Teams  # in the order of play
    shared_picturist: Player | None = None  # with three players, one draws for both teams
    extra_seconds: dict[str, int] = field(default_factory=dict)  # by team

    def __post_init__(self) -> None:
        if not 1 <= len(self.teams) <= len(TEAM_NAMES):
            raise ValueError("a game has one to eight teams")

    @property
    def players(self) -> tuple[Player, ...]:
        shared = [self.shared_picturist] if self.shared_picturist else []
        everyone = [*shared, *(player for team in self.teams.values() for player in team)]
        return tuple(sorted(everyone, key=lambda player: player.number))

    @property
    def too_small(self) -> str | None:
        """A team that could not play."""
        fewest = SMALLEST_TEAM - (self.shared_picturist is not None)
        return next((team for team in self.teams if len(self.teams[team]) < fewest), None)

    def player(self, id: int | None) -> Player | None:
        return next((player for player in self.players if player.id == id), None)

    def team_of(self, id: int | None) -> str | None:
        """None also for the Picturist who draws for both teams."""
        return next((t for t in self.teams if any(p.id == id for p in self.teams[t])), None)

    def artists(self, team: str) -> tuple[Player, ...]:
        """Those who take turns at drawing for a team."""
        if self.shared_picturist:
            return (self.shared_picturist,)
        return tuple(p for p in self.teams[team] if not p.only_guesses) or self.teams[team]


def most_teams(players: int) -> int:
    return 2 if players == 3 else min(len(TEAM_NAMES), players // SMALLEST_TEAM)


def team_names(number: int, kept: Sequence[str] = ()) -> tuple[str, ...]:
    """A team that has no name to keep gets the usual one for its place, if that is free."""
    usual = TEAM_NAMES[len(kept) :] + TEAM_NAMES
    return tuple(dict.fromkeys((*kept, *usual)))[:number]


def dealt(players: Sequence[Player], names: Sequence[str]) -> Roster:
    """As evenly as can be, dealing the players round the teams."""
    if len(players) == 3 and len(names) == 2:
        picturist, first, second = sorted(players, key=lambda player: player.only_guesses)
        return Roster({names[0]: (first,), names[1]: (second,)}, picturist)
    return Roster({name: tuple(players[n :: len(names)]) for n, name in enumerate(names)})


def redealt(roster: Roster, teams: int) -> Roster:
    return _like(roster, dealt(roster.players, team_names(teams, tuple(roster.teams))))


def shuffled(roster: Roster, chance: Random) -> Roster:
    """Never the same groups again, unless there is only one team."""
    players = list(roster.players)
    while True:
        chance.shuffle(players)
        mixed = _like(roster, dealt(players, tuple(roster.teams)))
        if groups(mixed) != groups(roster) or len(roster.teams) == 1:
            return mixed
        if roster.shared_picturist and sum(not p.only_guesses for p in players) == 1:
            return mixed


def groups(roster: Roster) -> set[frozenset[int]]:
    return {frozenset(player.id for player in team) for team in roster.teams.values()}


def grouped(roster: Roster, chosen: Sequence[Sequence[Player]]) -> Roster:
    """Those who are in no group fill up the teams, or oppose a single group."""
    rest = [player for player in roster.players if all(player not in group for group in chosen)]
    names = team_names(len(chosen) + (len(chosen) == 1 and bool(rest)), tuple(roster.teams))
    teams = dict.fromkeys(names, tuple[Player, ...]())
    teams |= zip(names, map(tuple, chosen), strict=False)
    if len(roster.players) == 3 and len(chosen) == 2 and rest:
        return _like(roster, Roster(teams, rest[0]))
    for player in rest:
        teams = _joined(teams, player, names[1] if len(chosen) == 1 else None)
    return _like(roster, Roster(teams))


def moved(roster: Roster, players: Collection[Player], team: str) -> Roster:
    """The result may have a team that is too small."""
    teams = {
        name: tuple(p for p in members if name == team or p not in players)
        for name, members in roster.teams.items()
    }
    teams[team] += tuple(player for player in players if player not in teams[team])
    shared = None if roster.shared_picturist in players else roster.shared_picturist
    return replace(roster, teams=teams, shared_picturist=shared)


def swapped(roster: Roster, one: Player, other: Player) -> Roster:
    return with_each(roster, lambda player: {one: other, other: one}.get(player, player))


def teamed_up(roster: Roster, players: Sequence[Player]) -> Roster:
    """The others join the last, by swaps as far as those go. A team may be left too small."""
    team = next(filter(None, (roster.team_of(player.id) for player in reversed(players))))
    for player in players:
        spare = [other for other in roster.teams[team] if other not in players]
        if player not in roster.teams[team]:
            roster = swapped(roster, player, spare[-1]) if spare else moved(roster, [player], team)
    return roster


def kept_apart(roster: Roster, players: Sequence[Player]) -> Roster:
    """As far as there are teams for."""
    for place, player in enumerate(players):
        taken = {roster.team_of(other.id) for other in players[:place]}
        free = [team for team in roster.teams if team not in taken]
        spare = [other for team in free for other in roster.teams[team] if other not in players]
        if roster.team_of(player.id) in taken and spare:
            roster = swapped(roster, player, spare[-1])
    return roster


def with_each(roster: Roster, change: Callable[[Player], Player]) -> Roster:
    teams = {name: tuple(map(change, team)) for name, team in roster.teams.items()}
    shared = roster.shared_picturist and change(roster.shared_picturist)
    return replace(roster, teams=teams, shared_picturist=shared)


def with_player(roster: Roster, player: Player) -> Roster:
    """The roster with this player's present name and terms."""
    return with_each(roster, lambda other: player if other.id == player.id else other)


def renamed(roster: Roster, names: Mapping[str, str]) -> Roster:
    teams = {names.get(team, team): players for team, players in roster.teams.items()}
    extra = {names.get(team, team): seconds for team, seconds in roster.extra_seconds.items()}
    return replace(roster, teams=teams, extra_seconds=extra)


def with_newcomer(roster: Roster, newcomer: Player, team: str | None = None) -> Roster:
    """On the smallest team, unless one is chosen."""
    taken = {player.number for player in roster.players}
    newcomer = replace(newcomer, number=next(n for n in count(1) if n not in taken))
    teams = _joined(roster.teams, newcomer, team) if team in roster.teams else roster.teams
    if roster.shared_picturist:
        teams = _joined(teams, roster.shared_picturist)
    return _like(roster, Roster(teams if team in teams else _joined(teams, newcomer)))


def without(roster: Roster, player: Player) -> Roster:
    """The roster of three or more, less one player, with no team left too small."""
    teams = {name: tuple(p for p in team if p != player) for name, team in roster.teams.items()}
    smallest = min(teams, key=lambda name: len(teams[name]))
    largest = max(teams, key=lambda name: len(teams[name]))
    if roster.shared_picturist:
        return _like(roster, Roster({largest: tuple(p for p in roster.players if p != player)}))
    if len(teams[smallest]) >= SMALLEST_TEAM:
        return replace(roster, teams=teams)
    if len(teams) > 2 and len(teams[largest]) == SMALLEST_TEAM:
        (stranded,) = teams.pop(smallest)
        return _like(roster, Roster(_joined(teams, stranded)))
    *_, moving = sorted(teams[largest], key=lambda player: not player.only_guesses)
    teams[largest] = tuple(player for player in teams[largest] if player != moving)
    if len(teams[largest]) < SMALLEST_TEAM:
        return replace(roster, teams=teams, shared_picturist=moving)
    return replace(roster, teams=_joined(teams, moving))


def without_empty_teams(roster: Roster) -> Roster:
    teams = {name: players for name, players in roster.teams.items() if players}
    return roster if roster.shared_picturist else _like(roster, Roster(teams))


def _joined(teams: Teams, player: Player, team: str | None = None) -> Teams:
    team = team or min(teams, key=lambda name: len(teams[name]))
    return {**teams, team: (*teams[team], player)}


def _like(old: Roster, new: Roster) -> Roster:
    """The teams that stay keep their own terms."""
    extra = {team: seconds for team, seconds in old.extra_seconds.items() if team in new.teams}
    return replace(new, extra_seconds=extra)
