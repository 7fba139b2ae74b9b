"""What one phone is told. A view never holds a live secret; only `revealed` does."""

import math
from typing import Any

from voice_host.deck.word import Word
from voice_host.dialogue import announcing, buttons, phones
from voice_host.dialogue.events import SHARED, Phone, Show
from voice_host.dialogue.parts.asking import Topic
from voice_host.dialogue.parts.game import Stage
from voice_host.dialogue.state import Host
from voice_host.narration import cards
from voice_host.narration import phones as wording

Json = dict[str, Any]


def view(host: Host, phone: Phone) -> Json:
    seats = _seats(host)
    return {
        "seats": [{"seat": seat, "name": name} for seat, name in seats.items()],
        "you": None if phone.seat is None else seats.get(phone.seat),
        "moment": host.phones.moment,
        "headline": _headline(host),
        "facts": _facts(host),
        "clock": _clock(host),
        "drawing": host.drawing,
        "advice": _advice(host, phone),
        "choosing": _choosing(host),
        "buttons": [
            {"name": name, "label": button.label}
            for name, button in buttons.offered(host, phone).items()
            if button.label
        ],
        "shown": wording.shown_on([phones.holder(host, seen) for seen in host.phones.seen]),
        "board": None if host.card and host.card.begun else _board(host),
    }


def glance(host: Host) -> object:
    """It changes whenever any phone's view does."""
    return view(host, Phone("", SHARED)), host.phones, host.card, host.settings


def revealed(show: Show) -> Json:
    return {
        "moment": show.moment,
        "words": [{"text": word.text, "meaning": _meaning(word)} for word in show.words],
        "choices": [word.text for word in show.choices],
    }


def _meaning(word: Word) -> str:
    return word.meaning or word.hint


def _seats(host: Host) -> dict[int, str]:
    if not host.game:
        return {}
    return {SHARED: wording.SHARED_SEAT} | {
        player.id: wording.seat(player, host.playing.roster.team_of(player.id))
        for player in host.game.roster.players
    }


def _headline(host: Host) -> str:
    if not host.game:
        return wording.SETTING_UP
    if host.card and host.card.practice:
        return wording.PRACTICE
    return wording.headline(host.game, host.card.turn if host.card else None)


def _facts(host: Host) -> list[tuple[str, str]]:
    card = host.card
    if card is None:
        return []
    facts = {
        "Category": announcing.kind(card),
        "Challenge": wording.challenge(card.turn.challenge, describing=card.describing),
        "Drawing": "" if card.practice else wording.names(phones.artists(host)),
    }
    return [(name, fact) for name, fact in facts.items() if fact]


def _clock(host: Host) -> Json | None:
    if host.card is None or host.card.seconds is None:
        return None
    return {"left": math.ceil(round(host.seconds_left, 3)), "of": host.card.seconds}


def _advice(host: Host, phone: Phone) -> str:
    if question := host.question:
        offered = buttons.offered(host, phone)
        if question.topic is Topic.WHICH_TEAM:
            return wording.WAS_IT_YOURS if "got it" in offered else wording.WHICH_TEAM
        return question.text if offered else wording.answer_aloud(question.text)
    if host.card is None:
        return wording.play_again(host.settings.call)
    if host.stage is Stage.PAUSED:
        return wording.PAUSED
    if host.stage is Stage.CHEERING:
        return wording.GUESSED
    if host.card.begun:
        return ""
    if not phones.may_draw(host, phone):
        return wording.NOT_DRAWING
    return wording.HAND_IT_OVER if phone.seat == SHARED else wording.YOU_DRAW


def _choosing(host: Host) -> str:
    if host.card and len(phones.artists(host)) > 1:
        return cards.owner_chooses(host.card.turn.owner)
    return wording.CHOOSE


def _board(host: Host) -> Json | None:
    game = host.game
    if game is None:
        return None
    return {
        "finish": game.finish,
        "teams": [
            {"name": team, "square": game.square(team), "place": wording.place(game, team)}
            for team in game.teams
        ],
    }
