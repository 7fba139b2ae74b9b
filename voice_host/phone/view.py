"""What one phone is told. A view never tells what the secret is; only `revealed` does."""

import math
from functools import cached_property
from typing import Any

from voice_host.dialogue import announcing, buttons, guessing, inquiries, phones, time_limit, words
from voice_host.dialogue.events import Device, Show
from voice_host.dialogue.parts.asking import Topic
from voice_host.dialogue.parts.game import Stage
from voice_host.dialogue.parts.phones import SHARED, Phone
from voice_host.dialogue.state import Host
from voice_host.narration import cards
from voice_host.narration import phone_page as wording

Json = dict[str, Any]


class Views:
    """Of one state of the host. What all phones share is worked out once."""

    def __init__(self, host: Host, *, closing: bool = False) -> None:
        self.host, self._closing = host, closing

    def of(self, id: str) -> Json:
        host = self.host
        if halt := self._halt:
            return {"headline": halt[0], "advice": [halt[1]], "closing": self._closing}
        phone = phones.identify(host, id)
        seats = [seat for number, seat in self._seats.items() if number != phone.seat]
        if phone.seat is None and seats:
            return {"headline": wording.WHOSE, "advice": _why_unseated(host, id), "seats": seats}
        offered = buttons.offered(host, phone)
        return {
            **self._shared,
            "you": self._seats[phone.seat]["label"] if phone.seat in self._seats else "",
            "seats": seats,
            "advice": [*filter(None, (_advice(host, phone, [*offered]), _aside(host)))],
            "buttons": [{"name": name, "label": b.label} for name, b in offered.items() if b.label],
            "hat": _hat(host, phone) if seats and buttons.has_a_hat(host, phone) else None,
        }

    @property
    def _halt(self) -> tuple[str, str] | None:
        host = self.host
        if not phones.in_use(host):
            return wording.not_in_use(host.settings.call)
        if self._closing or host.evening.over:
            return wording.STOPPED
        return wording.NO_SPEAKER if Device.SPEAKER in host.speech.lost else None

    @cached_property
    def _seats(self) -> dict[int, Json]:
        return {
            seat: _seat(self.host, name, seat) for name, seat in buttons.seats(self.host).items()
        }

    @cached_property
    def _shared(self) -> Json:
        host, card = self.host, self.host.card
        # Between cards, a question may come of a change that the card has yet to follow.
        shown = card is not None and not (host.question and host.between_cards)
        return {
            "moment": host.phones.moment,
            "headline": _headline(host),
            "facts": _facts(host) if shown else [],
            "hints": _hints(host),
            "clock": _clock(host) if shown else None,
            "drawing": host.drawing,
            "choosing": _choosing(host),
            "shown": wording.shown_on([*host.phones.seen.values()]),
            "board": _board(host) if self._seats else None,
            # Never while a secret is out, since a small deck may deal a word again.
            "words": inquiries.words_had(host) if host.between_cards else [],
        }


def glance(host: Host) -> object:
    """It changes whenever any phone's view does, and costs little enough for every event."""
    evening = host.evening
    return (
        (host.game, host.card, host.table, host.settings, host.phones, host.question),
        (evening.settled, evening.earlier_games, evening.over, host.speech.lost),
        (_clock(host), time_limit.minutes_left(host), bool(host.past.undone)),
    )


def revealed(show: Show) -> Json:
    return {
        "moment": show.moment,
        "words": [{"text": word.text, "meaning": word.meaning or word.hint} for word in show.words],
        "choices": [word.text for word in show.choices],
    }


def _seat(host: Host, button: str, seat: int) -> Json:
    if not (player := host.roster.player(seat)):
        return {"name": button, "label": wording.SHARED_SEAT}
    return {
        "name": button,
        "label": wording.seat(player, host.roster.team_of(seat)),
        "ask": wording.taken(player) if host.phones.is_taken(seat) else "",
    }


def _why_unseated(host: Host, id: str) -> list[str]:
    seats, how = host.phones.seats, wording.not_listed(host.settings.call)
    if id not in seats:
        return [how]
    return [wording.PLAYER_TAKEN if seats[id] is None else wording.PLAYER_LEFT, how]


def _headline(host: Host) -> str:
    if not host.game:
        return wording.SETTING_UP
    if host.card and host.card.practice:
        return wording.PRACTICE
    return wording.headline(host.game, host.card.turn if host.card else None)


def _facts(host: Host) -> list[tuple[str, str]]:
    card = host.in_play
    facts = {
        "Category": announcing.kind(card),
        "Challenge": wording.challenge(card.turn.challenge, describing=card.describing),
        "Describing" if card.describing else "Drawing": (
            "" if card.practice else wording.names(phones.artists(host))
        ),
    }
    return [(name, fact) for name, fact in facts.items() if fact]


def _hints(host: Host) -> list[str]:
    """They are worked out with the card, since the first are slow and "Ready" must not wait."""
    given = guessing.hints_for(host.card)[: host.card.calls.hints] if host.card else ()
    return [wording.hint(number, hint) for number, hint in enumerate(given, 1)]


def _clock(host: Host) -> Json | None:
    if host.card is None or host.card.seconds is None:
        return None
    return {"left": math.ceil(round(host.seconds_left, 3)), "of": host.card.seconds}


def _advice(host: Host, phone: Phone, offered: list[str]) -> str:
    if question := host.question:
        if question.topic is Topic.WHICH_TEAM:
            return wording.WAS_IT_YOURS if "got it" in offered else wording.WHICH_TEAM
        return question.text if offered else wording.answer_aloud(question.text)
    if host.card is None:
        return wording.how_to_stop(host.settings.call)
    if host.stage in (Stage.PAUSED, Stage.CHEERING):
        return wording.PAUSED if host.stage is Stage.PAUSED else wording.GUESSED
    return _part(host, phone, offered)


def _part(host: Host, phone: Phone, offered: list[str]) -> str:
    """What this phone's holder does for the card."""
    card = host.in_play
    if not phones.may_draw(host, phone):
        if host.roster.team_of(phone.seat) not in card.teams_in:
            return wording.NOT_PLAYING
        return wording.GUESS if card.begun else wording.GET_READY
    if card.begun:
        return wording.go(describing=card.describing)
    if "ready" in offered:
        return wording.TAP_READY
    if phone.seat == SHARED or card.practice:
        return wording.HAND_IT_OVER
    return wording.your_card(describing=card.describing)


def _aside(host: Host) -> str:
    if host.question:
        return ""
    if host.past.undone and host.between_cards:
        return wording.taken_back(host.settings.call)
    if host.card and host.card.seconds is None:
        return wording.how_to_give_up(host.settings.call) if host.card.begun else wording.NO_TIMER
    return ""


def _choosing(host: Host) -> str:
    if host.card and len(phones.artists(host)) > 1:
        return cards.owner_chooses(host.card.turn.owner)
    return wording.CHOOSE


def _board(host: Host) -> Json:
    game, settings = host.game, host.settings
    # A finished game keeps its teams, whatever has been arranged for the next.
    roster = game.roster if game else host.roster
    themes = wording.themes(settings.themes, mixed_in=settings.themes_mixed_in)
    both = [roster.shared_picturist] if roster.shared_picturist else []
    teams: list[Json] = [
        {"name": team, "players": wording.names([*players, *both])}
        for team, players in roster.teams.items()
    ]
    if game is None:
        return {"way": themes, "teams": teams}
    for team in teams:
        share = game.square(team["name"]) / game.finish if host.rules.on_board else None
        team |= {"place": wording.place(game, team["name"]), "share": share}
    minutes = time_limit.minutes_left(host) if host.unfinished else None
    number = 1 + sum(bool(earlier.position.winner) for earlier in host.evening.earlier_games)
    return {"way": f"{wording.way(game, number, minutes)} {themes}".strip(), "teams": teams}


def _hat(host: Host, phone: Phone) -> list[Json]:
    own = [added.word for added in host.table.hat if added.author == phone.seat]
    return [{"text": word.text, "hearable": words.is_hearable(word)} for word in own]
