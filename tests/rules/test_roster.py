from dataclasses import replace
from random import Random

from tests.conversation import seated
from voice_host.rules import roster as rosters
from voice_host.rules.player import Player


def test_teams_are_as_even_as_can_be():
    for players in range(4, rosters.PLAYERS.stop):
        for teams in range(2, rosters.most_teams(players) + 1):
            sizes = [len(team) for team in seated(players, teams).teams.values()]
            assert (len(sizes), sum(sizes)) == (teams, players)
            assert max(sizes) - min(sizes) <= 1


def test_however_people_come_and_go_nobody_is_lost_and_every_team_can_play():
    chance = Random(1)
    for _ in range(300):
        roster = seated(9, chance.randint(2, 4))
        for newcomer in range(20):
            before = set(roster.players)
            if len(before) == 3 or chance.random() < 0.3:
                roster = rosters.with_newcomer(roster, Player(100 + newcomer, 0))
                assert len(set(roster.players) - before) == 1 <= len(roster.players) - len(before)
            else:
                leaver = chance.choice(roster.players)
                roster = rosters.without(roster, leaver)
                assert set(roster.players) == before - {leaver}
            fewest = min(map(len, roster.teams.values()))
            assert fewest == 1 if roster.shared_picturist else fewest >= 2


def test_one_who_only_guesses_is_not_made_to_draw_for_both_teams():
    roster = seated(4, 2)
    leaver, _, _, guesser = roster.players
    roster = rosters.with_player(roster, replace(guesser, only_guesses=True))
    assert not rosters.without(roster, leaver).shared_picturist.only_guesses
