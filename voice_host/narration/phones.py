"""What the room hears about phones. None of it holds a secret."""

from collections.abc import Sequence

from voice_host.language.templates import cue
from voice_host.narration.phone_page import LABELS, name, names
from voice_host.narration.wording import capitalized, quoted
from voice_host.rules.player import Player

TAP_TO_SEE = f'Tap "{LABELS["show"]}" on the phone.'
SAY_READY = 'When you have the word, tap or say "ready".'
LINK_IS = "Open this link on a phone that is on the same network:"


def take_a_phone(artists: str) -> str:
    return f"{artists}, look at the phone."


def wake_a_phone(artists: str) -> str:
    return f"No phone is connected. {artists}, wake one."


def no_phone(call: str) -> str:
    address = quoted(call, cue("phone_address"))
    return f"No phone is connected. For the address, say {address}. {_or_whisper(call)}"


def no_network(call: str) -> str:
    return f"I am on no network, so phones cannot reach me. Connect me. {_or_whisper(call)}"


def not_in_use(call: str) -> str:
    return f"We are not using phones. To use them, say {quoted(call, cue('secrets', 'phone'))}."


def address(host: str, port: int, code: str) -> str:
    """Digit by digit, as they are typed."""
    numbers = ", dot, ".join(map(" ".join, host.split(".")))
    return (
        f"In the phone's browser, type {numbers}, colon, {' '.join(str(port))}. "
        f"The code, for two minutes, is {', '.join(code)}."
    )


def no_other_address(call: str) -> str:
    return (
        "I have no other address. Put the phone on my Wi-Fi, and not on one for guests. "
        f"{_or_whisper(call)}"
    )


def code_at(site: str, code: str) -> str:
    return f"Or open {site} and type the code {code}."


def phone(player: Player | None, *, another: bool = False) -> str:
    if player is None:
        return "another shared phone" if another else "the shared phone"
    return f"another phone in {name(player)}'s name" if another else f"{name(player)}'s phone"


def changed_hands(was: str, player: Player | None, *, taken: bool) -> str:
    """`was` is empty for a phone that was nobody's."""
    now = f"{name(player)}'s" if player else "shared"
    instead = f", in place of the one that {name(player)} had" if player and taken else ""
    return f"{capitalized(was or 'another phone')} is now {now}{instead}."


def shown(phone: str, *, again: bool, swapped: bool) -> str:
    if again:
        return f"Shown again on {phone}."
    return f"New word shown on {phone}." if swapped else f"Shown on {phone}."


def not_seen_yet(artists: Sequence[Player]) -> str:
    has = "have" if artists[1:] else "has"
    return f'{names(artists)} {has} not seen the word. Say or tap "ready" again to start.'


def _or_whisper(call: str) -> str:
    return f"Or say {quoted(call, cue('secrets', 'whisper'))}."
