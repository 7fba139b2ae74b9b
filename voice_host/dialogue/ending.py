"""The end of a game, and the records that it sets."""

from dataclasses import replace

from voice_host.dialogue.state import Host
from voice_host.narration import ending
from voice_host.rules import records
from voice_host.rules import roster as rosters
from voice_host.rules.player import Player


def end_the_game(host: Host) -> None:
    game = host.playing
    host.evening.start_timing()
    host.say_and_print(ending.game_over(game))
    host.say(ending.summary(game))
    if score := records.final_score(game):
        host.say(ending.against_the_best(score, host.table.best(score)))
        host.set_table(host.table.with_score(score))
    host.say(ending.awards(game))
    _keep_personal_bests(host)
    host.say(ending.tally(host.games_won))
    host.say(ending.what_next(host.settings.call))


def take_back_records(host: Host) -> None:
    """When the ruling that ended the game is overturned."""
    unfinished = (
        c for c in reversed(host.past.done) if c.get("game") and not c["game"].position.winner
    )
    ruling = next(unfinished, {})
    if before := ruling.get("table"):
        fastest = {player.id: player.fastest for player in before.players}
        roster = rosters.with_each(host.roster, lambda p: replace(p, fastest=fastest.get(p.id)))
        host.set_table(replace(host.table, roster=roster, best_scores=before.best_scores))


def _keep_personal_bests(host: Host) -> None:
    wins = records.wins(host.playing)

    def with_best(player: Player) -> Player:
        times = [win.seconds for win in wins if win.artist == player.id]
        return replace(player, fastest=min(filter(None, [player.fastest, *times]), default=None))

    players = host.roster.players
    beaten = [p for p in players if p.name and p.fastest and with_best(p).fastest != p.fastest]
    host.say(ending.personal_bests(beaten) if beaten else "")
    host.seat(rosters.with_each(host.roster, with_best))
