"""One microphone cannot tell who shouted, so after an ALL PLAY the host asks."""

from collections.abc import Callable
from functools import partial
from itertools import combinations

from voice_host.dialogue.card import CardInPlay
from voice_host.dialogue.host import Action, Host, Options
from voice_host.dialogue.parsing import team_name, team_names
from voice_host.dialogue.phrasings import Answer
from voice_host.narration import rulings

Settle = Callable[[Host, tuple[str, ...]], None]  # is given one team, or those that tied


def ask_which_team(host: Host, card: CardInPlay, settle: Settle, if_nobody: Action) -> None:
    teams = card.teams_in

    def won_by(*winners: str) -> Action:
        return lambda host: settle(host, tuple(team for team in teams if team in winners))

    groups = (group for size in range(2, len(teams) + 1) for group in combinations(teams, size))
    always: Options = {
        **{team_names(group): won_by(*group) for group in groups},
        **{team_name(team): partial(_refuse, team=team) for team in card.out},
        Answer.NOBODY: if_nobody,
    }

    def ask_who_else(host: Host, first: str) -> None:
        pairs = {team_name(other): won_by(first, other) for other in teams if other != first}
        host.ask(rulings.AND_WHO_ELSE, {**always, **pairs})

    def ask_who_tied(host: Host) -> None:
        firsts = {team_name(team): partial(ask_who_else, first=team) for team in teams}
        host.ask(rulings.WHICH_TEAMS_TIED, {**firsts, Answer.EVERYONE: won_by(*teams), **always})

    options = {team_name(team): won_by(team) for team in teams}
    if len(teams) > 1:
        options[Answer.TIE] = won_by(*teams) if len(teams) == 2 else ask_who_tied
    in_full = rulings.which_team_in_full(teams)
    asked = host.explain("which team", in_full) or rulings.WHICH_TEAM
    host.ask(asked, {**options, **always}, in_full)


def _refuse(host: Host, team: str) -> None:
    host.say(rulings.team_is_out(team), rulings.WHICH_TEAM)
