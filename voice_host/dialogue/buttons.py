"""The buttons that each phone has just now. Each stands for something that could be said."""

from collections.abc import Iterator
from dataclasses import dataclass

from voice_host.dialogue import acting, phones
from voice_host.dialogue.context import context
from voice_host.dialogue.events import SHARED, Device, Phone, Tapped
from voice_host.dialogue.parts.asking import Question, Request, Topic
from voice_host.dialogue.parts.game import Stage
from voice_host.dialogue.state import Host
from voice_host.language.intent import Intent
from voice_host.narration.phones import LABELS


@dataclass(frozen=True)
class Button:
    label: str  # empty for a second picture, whose label is a secret
    request: Request


Named = tuple[str, Button]


def offered(host: Host, phone: Phone) -> dict[str, Button]:
    """By name, the most wanted first."""
    if not phones.in_use(host) or not host.game:
        return {}
    if phone.seat != SHARED and not host.roster.player(phone.seat):
        return {}
    if host.question:
        return dict(_answers(host, host.question, phone))
    if host.card is None:
        return {}
    return dict((_in_the_minute if host.card.begun else _before_the_minute)(host, phone))


def tap(host: Host, tapped: Tapped) -> None:
    """Unlike a key, it never cuts the host short: that could hush the news of a peek."""
    button = offered(host, tapped.phone).get(tapped.button)
    if button and tapped.moment == host.phones.moment and Device.SPEAKER not in host.speech.lost:
        host.phones.tap(tapped.phone)
        acting.act(host, [button.request])
        host.phones.tap(None)


def _before_the_minute(host: Host, phone: Phone) -> Iterator[Named]:
    card, has_seen = host.in_play, phone in host.phones.seen
    if not phones.may_draw(host, phone):
        return
    if has_seen and card.stage is Stage.TOLD:
        yield _button("ready", Intent("ready"))
    yield _button("show", Intent("tell_me"))
    if has_seen and card.stage is not Stage.ANNOUNCED:
        for number in context(host).numbers:
            yield f"number {number}", Button("", Request(Intent("number", number), False))
        if host.settings.free_skips or not card.swapped:
            yield _button("new word", Intent("new_word"))
    if card.practice:
        yield _button("skip", Intent("skip"))


def _in_the_minute(host: Host, phone: Phone) -> Iterator[Named]:
    card, team = host.in_play, host.roster.team_of(phone.seat)
    drawing = phones.may_draw(host, phone)
    if card.stage is Stage.PAUSED:
        yield _button("resume", Intent("resume"), is_command=True)
    if drawing or team in card.teams_in:
        claim = Intent("we_got_it", teams=(team,) if team in card.teams_in else ())
        yield _button("got it", claim, is_command=True)
    if card.stage is Stage.DRAWING:
        yield _button("pause", Intent("pause"), is_command=True)
    if drawing and card.stage is not Stage.CHEERING:
        yield _button("show", Intent("word_again"), is_command=True)


def _answers(host: Host, question: Question, phone: Phone) -> Iterator[Named]:
    if question.topic is Topic.PIECE:
        yield _button("go on", Intent("go_on"))
    if question.topic not in (Topic.WHICH_TEAM, Topic.WHO_TIED):
        return
    own, out = host.roster.team_of(phone.seat), host.card.calls.out if host.card else ()
    teams = [team for team in question.teams if team not in out]
    if own and question.topic is Topic.WHICH_TEAM:
        if own in teams:
            yield _button("got it", Intent("team", teams=(own,)))
    else:
        for team in teams:
            yield f"team {team}", Button(team, Request(Intent("team", teams=(team,)), False))
    for name in ("tie", "nobody"):
        if name in question.answers:
            yield _button(name, Intent(name))


def _button(name: str, intent: Intent, *, is_command: bool = False) -> Named:
    return name, Button(LABELS[name], Request(intent, is_command))
