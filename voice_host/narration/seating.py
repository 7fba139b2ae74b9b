"""Who is on which team and on what terms, and what has changed about that."""

from collections.abc import Callable, Iterator, Sequence

from voice_host.narration.setup import TOO_FEW_PLAYERS
from voice_host.narration.wording import capitalized, counted, listed, quoted, who
from voice_host.rules import roster as rosters
from voice_host.rules.dice import Challenge
from voice_host.rules.game import Game, Way
from voice_host.rules.player import Player
from voice_host.rules.roster import Roster
from voice_host.rules.ways import RULES

AS_YOU_ARE = "That is how the teams are already."
CANNOT_SPARE_A_PLAYER = f"{TOO_FEW_PLAYERS} So nobody can leave."
EVERYONE_DRAWS = "Everyone takes turns at drawing again."
NAME_TWO = "Please say that again with both names."
NO_TEAMS_YET = "There are no teams yet."
ONCE_EACH = "Each player can be on one team, and there are eight teams at most."
ONE_TEAM = "You are all on one team."
ONLY_ARTIST = "Nobody else can draw for that team."
STARTS_A_NEW_GAME = "That starts a new game. Shall we?"
TWO_PLAY_TOGETHER = "Two of you can only play together, on the board or against the clock."

MOST_MOVES = 3  # beyond that, the teams are easier to follow than the moves

_WAYS = {
    Way.RACE: "The teams race to Finish.",
    Way.TOGETHER: "You play together, on the board.",
    Way.CLOCK: "You play together, against the clock.",
    Way.EQUAL_TURNS: "The teams take equal turns.",
}


def way(chosen: Way) -> str:
    return _WAYS[chosen]


# The teams.


def teams(roster: Roster, only: Sequence[str] = ()) -> str:
    if roster.shared_picturist:
        artist = roster.shared_picturist.name or "one of you"
        guessers = [
            f"{player.name or 'one'} guesses for the {team}"
            for team, (player,) in roster.teams.items()
        ]
        return f"{capitalized(artist)} draws for both teams. {capitalized(listed(guessers))}."
    chosen = {team: players for team, players in roster.teams.items() if team in (only or [team])}
    if len(roster.teams) == 1 and not only:
        return f"{capitalized(_some(roster.players, '', 'players'))} play together."
    if any(player.name for player in roster.players):
        return " ".join(f"{team}: {_members(players)}." for team, players in chosen.items())
    sizes = {len(players) for players in chosen.values()}
    if len(chosen) > 2 and len(sizes) == 1:
        return f"We have {len(chosen)} teams of {min(sizes)}: {listed(list(chosen))}."
    return f"We have {listed([f'{len(players)} {team}' for team, players in chosen.items()])}."


def on_team(roster: Roster, players: Sequence[Player]) -> str:
    """They share one."""
    team, names = roster.team_of(players[0].id), listed([who(roster, p) for p in players])
    if team is None:
        return f"{capitalized(names)} draws for both teams."
    if players[1:]:
        return f"{capitalized(names)} are both on the {team}."
    mates = [player for player in roster.teams[team] if player not in players]
    return f"{capitalized(names)} is on the {team}{f', with {_members(mates)}' if mates else ''}."


def namesakes(roster: Roster) -> str:
    numbered = [p.name for p in roster.players if p.spelt and p.name.split()[-1].isdecimal()]
    shared = [name for name in numbered if sum(_stem(n) == _stem(name) for n in numbered) > 1]
    return f"{listed(shared)} are numbered in the order that you named them." if shared else ""


def too_small(team: str, players: int) -> str:
    left = "only one player" if players else "nobody"
    return f"That would leave the {team} with {left}, and a team needs two. Swap players instead."


def most_teams(most: int) -> str:
    return f"You can have {counted(most, 'team')} at most."


def too_many_players(most: int) -> str:
    return f"I can host {most} at most."


def no_such_team(roster: Roster) -> str:
    return f"Please say that again with one of the teams: the {listed(list(roster.teams), 'or')}."


def changes(before: Roster, after: Roster) -> str:
    """All that differs between two rosters, whatever command or undo lies between them."""
    renamed = {
        old: new
        for old, new in zip(before.teams, after.teams, strict=False)
        if old not in after.teams and new not in before.teams
    }
    said = [f"The {old} are now the {new}." for old, new in renamed.items()]
    before = rosters.renamed(before, renamed)
    said += _comings_and_goings(before, after)
    for player in after.players:
        if (was := before.player(player.id)) and (change := _player_changed(was, player)):
            said.append(change)
    for team in after.teams:
        if (seconds := after.extra_seconds.get(team, 0)) != before.extra_seconds.get(team, 0):
            said.append(team_terms(team, seconds))
    return " ".join(said)


def _comings_and_goings(before: Roster, after: Roster) -> Iterator[str]:
    if gone := [player for player in before.players if not after.player(player.id)]:
        verb = "leave" if gone[1:] else "leaves"
        yield f"{capitalized(_some(gone, 'a player', 'players'))} {verb} the game."
    several = len(after.teams) > 1
    for team, players in after.teams.items():
        if new := [player for player in players if not before.player(player.id)]:
            joined = f"{'join' if new[1:] else 'joins'} the {team if several else 'game'}"
            yield f"{capitalized(_some(new, 'the new player', 'new players'))} {joined}."
    stayed = [player for player in after.players if before.player(player.id)]
    moved = [p for p in stayed if before.team_of(p.id) != after.team_of(p.id)]
    new_artist = after.shared_picturist and not before.player(after.shared_picturist.id)
    regrouped = after.teams.keys() - before.teams or not several
    if len(moved) > MOST_MOVES or new_artist or (moved and regrouped):
        yield teams(after)
        return
    for player in moved:
        old, now = before.team_of(player.id), after.team_of(player.id)
        name = player.name or (f"One of the {old}" if old else "The artist")
        yield f"{name} moves to the {now}." if now else f"{name} now draws for both teams."


def _player_changed(was: Player, player: Player) -> str:
    if _terms(was) != _terms(player):
        return terms(player, was=was)
    if was.name in ("", player.name):
        return f"I know the name {player.name}." if was.name != player.name else ""
    return f"{was.name} is now {player.name}." if player.name else f"I forget the name {was.name}."


def _members(players: Sequence[Player]) -> str:
    named = [player.name for player in players if player.name]
    others = len(players) - len(named)
    return listed([*named, *([counted(others, "other" if named else "player")] if others else [])])


def _some(players: Sequence[Player], one: str, several: str) -> str:
    if any(player.name for player in players):
        return _members(players)
    return f"{len(players)} {several}" if players[1:] else one


def _stem(name: str) -> str:
    return name.rpartition(" ")[0].casefold()


# Terms.


def terms(player: Player, *, was: Player) -> str:
    """Only what is new, if nothing was taken away."""
    name, old, now = player.name or was.name or "This player", _terms(was), _terms(player)
    if player.cannot_see and not was.cannot_see:
        return f"When {name} guesses, the artist describes the word. {name} can draw or describe."
    new = [term for term in now if term not in old]
    return f"{name} {listed(new or now or ['plays on the usual terms'])}."


def all_terms(player: Player) -> object:
    """They are said once an evening."""
    return player.id, tuple(_terms(player))


def kept_terms(roster: Roster, is_news: Callable[[object], bool]) -> str:
    special = [player for player in roster.players if _terms(player) and is_news(all_terms(player))]
    return " ".join(f"{capitalized(who(roster, p))} {listed(_terms(p))}." for p in special)


def team_terms(team: str, seconds: int) -> str:
    return f"The {team} get {f'{seconds} extra seconds' if seconds else 'the usual time'}."


def _terms(player: Player) -> list[str]:
    left_out = [challenge.value for challenge in Challenge if challenge in player.left_out]
    said = {
        "has the words described": player.cannot_see,
        f"gets words for age {player.age}, with more time and no challenges": player.age,
        "only guesses": player.only_guesses,
        f"gets {player.extra_seconds} extra seconds": player.extra_seconds,
        "draws easy words": player.easy_words,
        f"plays without {listed(left_out or [''])}": left_out,
    }
    return [term for term, holds in said.items() if holds]


# Turns and head starts.


def skipped(player: Player) -> str:
    return f"{player.name or 'This player'} passes the pencil on."


def will_be_skipped(player: Player) -> str:
    return f"I will pass over {player.name or 'that player'} once, when their turn to draw comes."


def head_start(before: Game, after: Game, team: str) -> str:
    if not RULES[after.way].on_board:
        return f"The {team} get {counted(after.square(team) - before.square(team), 'point')}."
    return f"The {team} go ahead to square {after.square(team)}."


def whose_head_start(call: str, team: str) -> str:
    return f"Name the team, as in {quoted(call, f'give the {team} a head start')}."
