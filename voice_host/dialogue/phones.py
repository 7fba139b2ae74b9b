"""Secrets on phones: who may see one, and making sure that the room knows who has."""

from voice_host.deck.word import Word
from voice_host.dialogue.events import SHARED, CodeIssued, IssueCode, Phone, Show
from voice_host.dialogue.settings import Secrets
from voice_host.dialogue.state import Host
from voice_host.narration import phones as wording
from voice_host.rules.player import Player

_INVITATIONS = ("first phone invitation", "second phone invitation")  # are worded in full


def in_use(host: Host) -> bool:
    return host.settings.secrets is Secrets.PHONE


def artists(host: Host) -> tuple[Player, ...]:
    card = host.in_play
    return () if card.practice else tuple(dict.fromkeys(map(card.turn.artist, card.teams_in)))


def may_draw(host: Host, phone: Phone) -> bool:
    if phone.seat == SHARED:
        return True
    drawing = host.roster.players if host.in_play.practice else artists(host)
    return phone.seat in {player.id for player in drawing}


def holder(host: Host, phone: Phone) -> str:
    """The phone, as the room hears of it. One that claims a seat that is taken stands out."""
    alike = [seen for seen in (*host.phones.seen, phone) if seen.seat == phone.seat]
    return wording.phone(host.roster.player(phone.seat), another=alike[0] != phone)


def follow_the_table(host: Host) -> None:
    """A new card, word or ruling begins a new moment, and taps meant for the last one lapse."""
    if not in_use(host):
        return
    card = host.card
    table = (
        host.game and (host.game.seed, len(host.game.history)),
        card and (card.turn, card.words, card.second_picture, card.practice, card.swapped),
    )
    host.phones.follow(table)


# Getting the secret to the artist.


def invitation(host: Host, artists: str) -> str:
    if missing(host):
        return f"{wording.take_a_phone(artists)} {_no_phone(host)}"
    return wording.take_a_phone(artists)


def invite(host: Host, artists: str) -> None:
    """Phones fall asleep between cards, so the way to join is not repeated for each."""
    if missing(host) and host.phones.ever_connected and not host.first_time("sleeping phones"):
        host.say(wording.wake_a_phone(artists))
    elif missing(host) or any(map(host.first_time, _INVITATIONS)):
        host.say(invitation(host, artists))
    else:
        host.say(f"{artists}.")


def missing(host: Host) -> bool:
    return in_use(host) and not host.phones.connected and not host.phones.tapping


def refuse(host: Host) -> None:
    host.say_aside(_no_phone(host))


def show(host: Host, choices: tuple[Word, ...] = ()) -> None:
    """Only a tap sends a secret. A phone might be lying face up when somebody says "tell me"."""
    follow_the_table(host)
    card, phone = host.in_play, host.phones.tapping
    if phone is None:
        host.say_aside(wording.TAP_TO_SEE)
        return
    again = phone in host.phones.seen
    host.do(Show(host.phones.moment, card.secrets, choices))
    host.say_aside(wording.shown(holder(host, phone), again=again, swapped=card.swapped))
    host.phones.shown_on(phone)


def wait_for_the_others(host: Host) -> bool:
    """Once a card, if one artist is ready before another with a phone of their own has looked."""
    phones = host.phones
    looked = {phone.seat for phone in phones.seen}
    if not in_use(host) or phones.waited or SHARED in looked or not looked or host.in_play.practice:
        return False
    slow = [artist for artist in artists(host) if artist.id not in looked]
    if slow:
        phones.wait()
        host.say_aside(wording.not_seen_yet(slow))
    return bool(slow)


# Joining.


def ask_for_address(host: Host) -> None:
    if not in_use(host):
        host.say_aside(wording.not_in_use(host.settings.call))
    elif host.phones.online:
        host.do(IssueCode())
    else:
        host.say_aside(wording.no_network(host.settings.call))


def read_out(host: Host, issued: CodeIssued) -> None:
    host.say(wording.address(issued.address, issued.port, issued.code))


def note_network(host: Host, *, online: bool) -> None:
    was_online = host.phones.online
    host.phones.note_network(online=online)
    in_the_minute = host.card and host.card.begun  # then the next invitation is soon enough
    if in_use(host) and was_online and not online and not in_the_minute:
        asked = host.question.text if host.question else ""
        host.say_aside(wording.no_network(host.settings.call), asked)


def _no_phone(host: Host) -> str:
    return (wording.no_phone if host.phones.online else wording.no_network)(host.settings.call)
