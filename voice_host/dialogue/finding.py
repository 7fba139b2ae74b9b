"""Which player a sentence means. Where that is not sure, the host asks, and then goes on."""

from collections.abc import Callable, Sequence
from functools import partial

from voice_host.dialogue.parts.asking import Action, Question, Topic
from voice_host.dialogue.prompts import carry_on
from voice_host.dialogue.state import Host
from voice_host.importing.text import harmless
from voice_host.language.intent import Intent
from voice_host.narration import names as wording
from voice_host.narration.wording import capitalized
from voice_host.rules.player import Player
from voice_host.rules.roster import LONGEST_NAME

Then = Callable[[Host, tuple[Player, ...]], None]
_Found = Callable[[Host, Player], None]


def tidied(name: str) -> str:
    words = harmless(name).strip(" .!,").split()
    return " ".join(map(capitalized, words) if name.islower() else words)


def players(host: Host, names: Sequence[str], then: Then) -> None:
    """A name that the host has not heard before is given to a player who has none."""
    _each(host, names, then, _anybody)


def among_the_named(host: Host, names: Sequence[str], then: Then) -> None:
    """Other names are passed over."""
    _each(host, [name for name in names if host.table.called(name)], then, _namesake)


def players_or_artist(host: Host, names: Sequence[str], then: Then) -> None:
    if names or not host.unfinished:
        players_or_speaker(host, names, then)
    else:
        _artist(host, lambda host, artist: then(host, (artist,)))


def players_or_speaker(
    host: Host, names: Sequence[str], then: Then, asked: str = wording.WHO_IS_THAT
) -> None:
    """The host cannot tell who is speaking."""

    def take(host: Host, answer: Intent) -> None:
        players(host, answer.players, then) if answer.players else carry_on(host)

    if names:
        players(host, names, then)
    else:
        _ask(host, asked, take, ("player", "roll_call", "nobody", "no"))


def _each(
    host: Host,
    names: Sequence[str],
    then: Then,
    find: Callable[[Host, str, _Found], None],
    ids: tuple[int, ...] = (),
) -> None:
    if names:
        find(host, names[0], lambda host, one: _each(host, names[1:], then, find, (*ids, one.id)))
    else:
        then(host, tuple(filter(None, map(host.roster.player, dict.fromkeys(ids)))))


def _namesake(host: Host, name: str, found: _Found) -> None:
    namesakes = host.table.called(name)

    def take(host: Host, answer: Intent) -> None:
        chosen = [p for p in namesakes if p.name in answer.players]
        if answer.name == "no":
            carry_on(host)
        elif answer.number or chosen:
            meant = namesakes[answer.number - 1] if answer.number else chosen[0]
            host.asking.tell_apart(name, meant.name)
            found(host, meant)
        else:
            _namesake(host, name, found)

    if namesakes[1:]:
        asked, numbers = wording.which_of(namesakes), range(1, len(namesakes) + 1)
        host.ask(Question(Topic.WHO_IS_MEANT, asked, take, ("player", "number", "no"), "", numbers))
    else:
        found(host, namesakes[0])


def _anybody(host: Host, name: str, found: _Found) -> None:
    name = tidied(name)
    if host.table.called(name):
        _namesake(host, name, found)
        return
    unknown = [player for player in host.roster.players if not player.spelt]
    if not unknown or not 0 < len(name) <= LONGEST_NAME:
        host.say_aside(wording.nobody_called(name[:LONGEST_NAME]))
        return
    drawing = [player for player in unknown if host.card and player in host.card.turn.artists]
    others = [player for player in unknown if player not in drawing]
    narrow = partial(_narrow, name=name, found=found)

    def take(host: Host, answer: Intent) -> None:
        narrow(host, drawing if answer.name == "yes" else others)

    if drawing:
        _ask(host, wording.is_it_the_artist(name), take)
    else:
        narrow(host, others)


def _narrow(host: Host, candidates: Sequence[Player], name: str, found: _Found) -> None:
    """Among those who have no name, only the team tells them apart."""
    roster, narrow = host.roster, partial(_narrow, name=name, found=found)
    teams = tuple(t for t in roster.teams if any(p in roster.teams[t] for p in candidates))
    recorded = any(player.recorded for player in candidates)

    def take_team(host: Host, answer: Intent) -> None:
        if answer.name == "team":
            narrow(host, [p for p in candidates if roster.team_of(p.id) in answer.teams[:1]])
        else:
            carry_on(host)

    def take_recording(host: Host, answer: Intent) -> None:
        narrow(host, candidates[:1] if answer.name == "yes" else candidates[1:])

    if not candidates:
        host.say_aside(wording.nobody_called(name))
    elif teams[1:] and (host.game or recorded):  # before the game, the teams are only numbers
        _ask(host, wording.on_which_team(name), take_team, ("team", "nobody"), teams)
    elif recorded and candidates[1:]:
        _ask(host, wording.do_you_mean(roster, candidates[0]), take_recording)
    else:
        if not recorded:
            host.set_table(host.table.with_name(candidates[0], name))
        found(host, candidates[0])


def _artist(host: Host, found: _Found) -> None:
    game = host.playing
    teams = host.card.turn.teams if host.card else (game.position.turn,)

    def take(host: Host, answer: Intent) -> None:
        if answer.players:
            players(host, answer.players[:1], lambda host, named: found(host, named[0]))
        elif len(answer.teams) == 1:
            found(host, host.playing.artist(answer.teams[0]))
        else:
            _artist(host, found) if answer.teams else carry_on(host)

    if len(teams) == 1 or game.roster.shared_picturist:
        found(host, game.artist(teams[0]))
    else:
        _ask(host, wording.WHOSE_ARTIST, take, ("team", "nobody"), teams)


def _ask(
    host: Host,
    text: str,
    take: Action,
    answers: tuple[str, ...] = ("yes", "no"),
    teams: tuple[str, ...] = (),
) -> None:
    host.ask(Question(Topic.WHO_IS_MEANT, text, take, answers, teams=teams))
