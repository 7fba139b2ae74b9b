"""Secrets on phones: who may see one, and making sure that the room knows who has."""

from voice_host.deck.word import Word
from voice_host.dialogue.events import CodeIssued, IssueCode, Show
from voice_host.dialogue.parts.phones import SHARED, Phone
from voice_host.dialogue.settings import Secrets
from voice_host.dialogue.state import Host
from voice_host.narration import phones as wording
from voice_host.rules.player import Player

_INVITATIONS = ("first phone invitation", "second phone invitation")  # are worded in full


def in_use(host: Host) -> bool:
    return host.settings.secrets is Secrets.PHONE


def identify(host: Host, id: str) -> Phone:
    """A phone is nobody's while its player is away, and theirs again if they come back."""
    seat = host.phones.seats.get(id)
    here = seat == SHARED or any(player.id == seat for player in host.table.players)
    return Phone(id, seat if here else None)


def artists(host: Host) -> tuple[Player, ...]:
    card = host.in_play
    return () if card.practice else tuple(dict.fromkeys(map(card.turn.artist, card.teams_in)))


def may_draw(host: Host, phone: Phone) -> bool:
    if phone.seat == SHARED:
        return True
    drawing = host.roster.players if host.in_play.practice else artists(host)
    return phone.seat in {player.id for player in drawing}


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
    if host.phones.seats and not host.phones.ever_connected:  # they need a second to come back
        host.say(wording.take_a_phone(artists))
    elif missing(host) and host.phones.ever_connected and not host.first_time("sleeping phones"):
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
    seen = host.phones.seen
    another = any(other.seat == phone.seat for other in seen)
    called = seen.get(phone) or wording.phone(host.roster.player(phone.seat), another=another)
    host.do(Show(host.phones.moment, card.secrets, choices))
    host.say_aside(wording.shown(called, again=phone in seen, swapped=card.swapped))
    host.phones.shown_on(phone, called)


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


def ask_for_address(host: Host, *, another: bool = False) -> None:
    if not in_use(host):
        host.say_aside(wording.not_in_use(host.settings.call))
    elif host.phones.online:
        host.do(IssueCode(another))
    else:
        host.say_aside(wording.no_network(host.settings.call))


def ask_for_another_address(host: Host) -> None:
    ask_for_address(host, another=True)


def read_out(host: Host, issued: CodeIssued) -> None:
    if issued.no_other:
        host.say_aside(wording.no_other_address(host.settings.call))
    host.phones.note_address(wording.address(issued.address, issued.port, issued.code))
    host.say(host.phones.read_out)


def gave_a_code_last(host: Host) -> bool:
    """It may have lapsed since, so it cannot simply be repeated."""
    return in_use(host) and "" != host.phones.read_out == host.speech.last_said


def note_network(host: Host, *, online: bool) -> None:
    was_online = host.phones.online
    host.phones.note_network(online=online)
    in_the_minute = host.card and host.card.begun  # then the next invitation is soon enough
    if in_use(host) and was_online and not online and not in_the_minute:
        asked = host.question.text if host.question else ""
        host.say_aside(wording.no_network(host.settings.call), asked)


def _no_phone(host: Host) -> str:
    return (wording.no_phone if host.phones.online else wording.no_network)(host.settings.call)
