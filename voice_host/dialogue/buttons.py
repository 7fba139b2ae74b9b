"""The buttons that each phone has just now, and what a tap on one does."""

from collections.abc import Iterator
from dataclasses import dataclass

from voice_host.dialogue import acting, announcing, guessing, phones, setup, words
from voice_host.dialogue.context import context
from voice_host.dialogue.events import Device, Reply, Say, Tapped
from voice_host.dialogue.parts.asking import Question, Request, Topic
from voice_host.dialogue.parts.game import Stage
from voice_host.dialogue.parts.phones import SHARED, Phone
from voice_host.dialogue.settings import Hints
from voice_host.dialogue.state import Host
from voice_host.importing.own_word import Unusable
from voice_host.language.intent import Intent
from voice_host.narration import phone_page
from voice_host.narration import phones as wording
from voice_host.narration.phone_page import LABELS
from voice_host.narration.tones import Tone


@dataclass(frozen=True)
class Button:
    """It stands for something that could be said."""

    label: str  # empty for a second picture, whose label is a secret
    request: Request


Named = tuple[str, Button]


def takes_taps(host: Host) -> bool:
    """Only while the room can be told of them."""
    return phones.in_use(host) and Device.SPEAKER not in host.speech.lost and not host.evening.over


def offered(host: Host, phone: Phone) -> dict[str, Button]:
    """By name, the most wanted first."""
    if not takes_taps(host) or not host.game or phone.seat is None:
        return {}
    if host.question:
        return dict(_answers(host, host.question, phone))
    if host.card is None:
        return dict([_button("play again", Intent("play_again"))])
    return dict((_in_the_minute if host.card.begun else _before_the_minute)(host, phone))


def seats(host: Host) -> dict[str, int]:
    """By their buttons' names. A taken one has another, so that none is taken unawares."""
    if not takes_taps(host) or not (host.game or setup.has_players(host)):
        return {}
    ids = (*(player.id for player in host.roster.players), SHARED)
    return {f"{'take' if host.phones.is_taken(id) else 'sit'} {id}": id for id in ids}


def has_a_hat(host: Host, phone: Phone) -> bool:
    return takes_taps(host) and phone.seat not in (None, SHARED)


def tap(host: Host, tapped: Tapped) -> None:
    """Unlike a key, it never cuts the host short: that could hush the news of a peek."""
    phone, name = phones.identify(host, tapped.phone), tapped.button
    if (seat := seats(host).get(name)) is not None:
        _sit(host, phone, seat)
    elif name in ("add", "remove") and has_a_hat(host, phone):
        assert phone.seat is not None
        _change_hat(host, tapped, phone.seat)
    elif (button := offered(host, phone).get(name)) and tapped.moment == host.phones.moment:
        host.phones.tap(phone)
        acting.act(host, [button.request])
        host.phones.tap(None)


def _sit(host: Host, phone: Phone, seat: int) -> None:
    """A change of hands could be a way to peek, so the room hears of it."""
    taken, player = host.phones.is_taken(seat), host.roster.player
    host.play(Tone.UNDERSTOOD)
    if seat != phone.seat and (taken or phone.seat is not None):
        was = "" if phone.seat is None else wording.phone(player(phone.seat))
        news = wording.changed_hands(was, player(seat), taken=taken)
        host.do(Say(news, aside=True, over_the_clock=True))
    host.phones.sit(phone.id, seat)


def _change_hat(host: Host, tapped: Tapped, author: int) -> None:
    """The room hears only a tone."""
    try:
        if tapped.button == "add":
            word = words.add_in_private(host, tapped.text, author)
            reply = phone_page.added(hearable=words.is_hearable(word))
        else:
            words.remove_in_private(host, tapped.text, author)
            reply = phone_page.REMOVED
    except Unusable as reason:
        host.do(Reply(str(reason), refused=True))
    else:
        host.play(Tone.UNDERSTOOD)
        host.do(Reply(reply))
        announcing.keep_up(host)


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
    may_choose = any(p.cannot_see and phone.seat in (p.id, SHARED) for p in card.turn.artists)
    if may_choose and not any(player.cannot_see for player in card.turn.guessers):
        other_way = Intent("will_describe", on=not card.describing)
        yield _button("describe" if other_way.on else "draw", other_way)
    if card.practice:
        yield _button("skip", Intent("skip"))


def _in_the_minute(host: Host, phone: Phone) -> Iterator[Named]:
    card, team = host.in_play, host.roster.team_of(phone.seat)
    drawing = phones.may_draw(host, phone)
    playing = drawing or team in card.teams_in
    if card.stage is Stage.PAUSED:
        yield _button("resume", Intent("resume"), is_command=True)
    if playing:
        claim = Intent("we_got_it", teams=(team,) if team in card.teams_in else ())
        yield _button("got it", claim, is_command=True)
    if card.stage is Stage.DRAWING:
        yield _button("pause", Intent("pause"), is_command=True)
        more = host.settings.hints is not Hints.OFF and guessing.hints_for(card)[card.calls.hints :]
        if playing and more:  # numbered, so that two who tap at once get one hint
            label = phone_page.hint_label(host.playing, costs=guessing.hint_costs(host))
            yield f"hint {card.calls.hints}", Button(label, Request(Intent("hint"), True))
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
