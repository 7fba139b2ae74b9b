"""Asking the players their names. A spoken one is not recognised: its recording is played back."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from voice_host.dialogue import finding
from voice_host.dialogue.events import Heard
from voice_host.dialogue.parts.asking import Question, Topic
from voice_host.dialogue.parts.table import nameless
from voice_host.dialogue.prompts import carry_on
from voice_host.dialogue.settings import Recording
from voice_host.dialogue.state import Host
from voice_host.importing.text import harmless
from voice_host.language.intent import Intent
from voice_host.narration import names, seating
from voice_host.rules.player import Player
from voice_host.rules.roster import LONGEST_NAME, with_player

_INTRODUCTION = re.compile(r"((hi|hello),? )?(i['\u2019]?m|i am|my name is|it's|call me) ", re.I)


def learn(host: Host) -> None:
    roster = host.roster
    shared = [roster.shared_picturist] if roster.shared_picturist else []
    host.say(names.IN_TURN)
    ask_in_turn(host, [*shared, *(player for team in roster.teams.values() for player in team)])


def rename(host: Host, intent: Intent) -> None:
    def take(host: Host, players: tuple[Player, ...]) -> None:
        before, name = host.roster, finding.tidied(intent.value)
        if not name:
            ask_in_turn(host, players, names.YOUR_NAME)
        elif len(name) > LONGEST_NAME:
            host.say_aside(names.TOO_LONG)
        else:
            host.set_table(host.table.with_name(players[0], name))
            host.say(seating.changes(before, host.roster) or names.hello(name))

    if intent.value and not intent.players:  # "my name is Priya" may come from anybody
        if all(player.spelt for player in host.roster.players):
            finding.players_or_speaker(host, (), take, names.WHAT_DID_I_CALL_YOU)
        else:
            finding.players(host, [intent.value], take)
    else:
        finding.players_or_artist(host, intent.players, take)


def ask_in_turn(host: Host, players: Sequence[Player], first_question: str = "") -> None:
    _ask(host, tuple(player.id for player in players), 0, first_question)


def is_awaited(host: Host) -> bool:
    return host.question is not None and host.question.topic is Topic.NAME


def take(host: Host, heard: Heard) -> None:
    """Whatever is said when a name is awaited."""
    question, typed = host.question, harmless(heard.text)
    assert question
    if introduction := _INTRODUCTION.match(typed):
        typed = typed[introduction.end() :]
    name = typed.strip(" .!")
    if not heard.sound and not 0 < len(name) <= LONGEST_NAME:
        host.say_aside(names.TOO_LONG if name else "", names.JUST_A_NAME)
        return
    player = host.roster.player(question.player)
    assert player
    if heard.sound:
        label = names.label(player)
        host.keep_recordings({label: Recording(heard.sound)})
        host.seat(with_player(host.roster, replace(player, name=label, recorded=True)))
    else:
        host.set_table(host.table.with_name(player, name))
    host.say(names.hello(next(p.name for p in host.roster.players if p.id == player.id)))
    host.asking.close()
    question.take(host, Intent("go_on"))


def forget(host: Host) -> None:
    host.set_table(host.table.without_names())
    if host.game:
        host.match.update(replace(host.game, roster=nameless(host.game.roster)))
    games = host.evening.earlier_games
    host.evening.keep_games(replace(game, roster=nameless(game.roster)) for game in games)
    if saved := host.config.unfinished:
        game = replace(saved.game, roster=nameless(saved.game.roster))
        host.configure(unfinished=replace(saved, game=game, changes=()))
    host.past.begin(host.facts)  # or undo would still hold them
    host.say(names.FORGOTTEN)


def _ask(host: Host, ids: tuple[int, ...], place: int, text: str = "") -> None:
    """For the name of the player at this place, or after the last for leave to keep them."""
    undecided = [recording for recording in host.recordings.values() if recording.kept is None]
    take = partial(_take_answer, ids, place)
    if player := host.roster.player(ids[place]) if place < len(ids) else None:
        asked = text or names.your_turn(host.roster, player)
        answers, in_full = ("skip", "go_on", "again"), f"{asked} {names.JUST_A_NAME}"
        host.ask(Question(Topic.NAME, asked, take, answers, in_full, player=player.id))
    elif undecided:
        asked = names.KEEP_ALL if undecided[1:] else names.KEEP
        host.ask(Question(Topic.KEEP_NAMES, asked, take, ("no", "yes", "again")))
    else:
        carry_on(host)


def _take_answer(ids: tuple[int, ...], place: int, host: Host, answer: Intent) -> None:
    if answer.name in ("yes", "no"):
        keep = answer.name == "yes"
        undecided = {name: r for name, r in host.recordings.items() if r.kept is None}
        host.keep_recordings({name: replace(r, kept=keep) for name, r in undecided.items()})
        host.say(names.KEPT if keep else names.NOT_KEPT)
        carry_on(host)
        return
    _ask(host, ids, max(0, place - 1) if answer.name == "again" else place + 1)
