"""Players coming and going, and each one's own terms. Names are never recognised by ear,
so a command about a player means the present artist."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voice_host.dialogue.announcing import announce_again
from voice_host.dialogue.host import Action, Host, Options
from voice_host.dialogue.parsing import team_name
from voice_host.dialogue.phrasings import Answer, Change, ForArtist
from voice_host.dialogue.waiting import way_back
from voice_host.narration import changes, setup
from voice_host.rules import roster as rosters
from voice_host.rules.dice import Challenge
from voice_host.rules.game import with_next_artists, with_roster
from voice_host.rules.roster import FEWEST_PLAYERS, MOST_PLAYERS, Player, Roster

EXTRA_SECONDS = 30
MOST_EXTRA_SECONDS = 180

ArtistAction = Callable[[Host, str], None]  # is given the artist's team


def _for_artist(action: ArtistAction) -> Action:
    def choose_team(host: Host) -> None:
        game = host.playing
        teams = host.card.turn.teams if host.card else (game.position.turn,)
        if len(teams) == 1 or game.roster.shared_picturist:
            action(host, teams[0])
            return
        interrupted = host.question

        def answered(host: Host, team: str) -> None:
            host.question = interrupted
            action(host, team)

        options = {team_name(team): partial(answered, team=team) for team in teams}
        host.ask(changes.WHOSE_ARTIST, {**options, Answer.NOBODY: way_back(host)})

    return choose_team


def _seat(host: Host, roster: Roster, read_back: str) -> None:
    host.game = with_roster(host.playing, roster)
    host.settings = replace(host.settings, roster=roster)
    if not host.game.history:
        host.last_card = None  # its team may be gone
    host.say(read_back)
    announce_again(host)


def _add(host: Host) -> None:
    before = host.playing.roster
    if len(before.players) == MOST_PLAYERS:
        host.say(setup.too_many_players(MOST_PLAYERS))
    else:
        after = rosters.with_newcomer(before)
        _seat(host, after, changes.joined(before, after))


def _remove(host: Host, team: str) -> None:
    before, player = host.playing.roster, host.playing.artist(team)
    if len(before.players) == FEWEST_PLAYERS:
        host.say(changes.CANNOT_SPARE_A_PLAYER)
    else:
        after = rosters.without(before, player)
        _seat(host, after, changes.left(player, team, before, after))


def _skip(host: Host, team: str) -> None:
    if len(host.playing.roster.artists(team)) == 1:
        host.say(changes.ONLY_ARTIST)
        return
    host.say(changes.skipped(host.playing.artist(team)))
    host.game = with_next_artists(host.playing, (team,))
    announce_again(host)


def _agree(host: Host, player: Player) -> None:
    _seat(host, rosters.with_terms(host.playing.roster, player), changes.terms(player))


def _extra_time(host: Host, team: str) -> None:
    player = host.playing.artist(team)
    extra = min(player.extra_seconds + EXTRA_SECONDS, MOST_EXTRA_SECONDS)
    _agree(host, replace(player, extra_seconds=extra))


def _only_guessing(host: Host, team: str) -> None:
    if len(host.playing.roster.artists(team)) == 1:
        host.say(changes.ONLY_ARTIST)
    else:
        _agree(host, replace(host.playing.artist(team), only_guesses=True))


def _leave_out(challenge: Challenge) -> Action:
    def leave_out(host: Host, team: str) -> None:
        player = host.playing.artist(team)
        _agree(host, replace(player, left_out=player.left_out | {challenge}))

    return _for_artist(leave_out)


def _usual_terms(host: Host, team: str) -> None:
    player = host.playing.artist(team)
    _agree(host, Player(player.number, player.name))


def _everyone_draws(host: Host) -> None:
    """One who only guesses is never the present artist, so there is no other way back."""
    roster = host.playing.roster
    for player in roster.players:
        roster = rosters.with_terms(roster, replace(player, only_guesses=False))
    _seat(host, roster, changes.EVERYONE_DRAWS)


PLAYER_CHANGES: Options = {
    Change.ADD_PLAYER: _add,
    Change.EVERYONE_DRAWS: _everyone_draws,
    ForArtist.REMOVE: _for_artist(_remove),
    ForArtist.SKIP: _for_artist(_skip),
    ForArtist.EXTRA_TIME: _for_artist(_extra_time),
    ForArtist.ONLY_GUESSING: _for_artist(_only_guessing),
    ForArtist.NO_OFF_HAND: _leave_out(Challenge.OFF_HAND),
    ForArtist.NO_EYES_CLOSED: _leave_out(Challenge.EYES_CLOSED),
    ForArtist.NO_ONE_LINE: _leave_out(Challenge.ONE_LINE),
    ForArtist.NO_TWO_IMAGES: _leave_out(Challenge.TWO_IMAGES),
    ForArtist.USUAL_TERMS: _for_artist(_usual_terms),
}
