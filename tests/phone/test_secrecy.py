"""Random games in which every phone taps anything, watched through all that the phones receive."""

import json
import threading
from queue import SimpleQueue

from testbed.phone_table import BarePhone
from tests.random_play import RandomTable
from voice_host.dialogue.buttons import offered
from voice_host.dialogue.events import (
    SHARED,
    Phone,
    PhonesChanged,
    Print,
    Say,
    Show,
    Tapped,
    Whisper,
)
from voice_host.dialogue.phones import in_use
from voice_host.narration.phones import LABELS
from voice_host.phone.access import RateLimit
from voice_host.phone.view import glance, view
from voice_host.runtime.phones import Phones
from voice_host.storage.home import Home

SEATS = (SHARED, 0, 1, 2, 3, 99, None)
BUTTONS = (*LABELS, "number 1", "number 4", "number 9", "team Dragons", "")


def choose_phones(table):
    table.say("game master, use our phones")


def holds_a_secret(text, host):
    return bool(host.card) and any(word.text in text.lower() for word in host.card.words.values())


def may_see(host, seat):
    artists = {host.game.artist(team).id for team in host.card.teams_in}
    everybody = {player.id for player in host.game.roster.players}
    return seat == SHARED or seat in (everybody if host.card.practice else artists)


def announced(effects):
    return any(isinstance(e, Say) and "shown" in e.text.lower() for e in effects)


def test_a_secret_goes_only_to_an_artist_who_taps_and_the_room_hears_of_it():
    phones, shown, tapper = [Phone(f"phone {seat}", seat) for seat in SEATS], [], None

    def watch(before, after, effects):
        if not in_use(after):
            return
        views = [view(after, phone) for phone in phones]
        assert not holds_a_secret(json.dumps(views), after)
        assert not any(isinstance(effect, Whisper) for effect in effects)
        if glance(before) == glance(after):  # so no page is woken
            assert views == [view(before, phone) for phone in phones]
        if any(isinstance(effect, Show) for effect in effects):
            assert may_see(after, tapper.seat)
            assert announced(effects)
            aloud = " ".join(e.text for e in effects if isinstance(e, Say | Print))
            assert not holds_a_secret(aloud, after)
            shown.append(tapper.seat)

    for seed in range(8):
        table = RandomTable(seed, watch)
        chance = table.chance
        for _ in range(200):
            if table.host.between_cards and not in_use(table.host):
                choose_phones(table)
            tapper = chance.choice(phones)
            button = chance.choice([*offered(table.host, tapper)] * 9 + [*BUTTONS])
            table.take(Tapped(tapper, table.host.phones.moment, button))
            tapper = None
            if chance.random() < 0.1:
                table.take(PhonesChanged(frozenset(chance.sample(phones, chance.randrange(3)))))
            if chance.random() < 0.3:
                table.do_anything()
    assert len(shown) > 100
    assert set(shown) == {SHARED, 0, 1, 2, 3}


def test_no_response_of_the_server_to_any_other_phone_holds_a_live_secret(home, monkeypatch):
    monkeypatch.setattr(RateLimit, "allows", lambda *_: True)  # this table is inhumanly fast
    done, told, secrets_sent = SimpleQueue(), [], 0
    with Home(home) as opened, Phones(opened) as phones:

        def watch(before, after, effects):
            phones.carry_out(effects, after)
            told.extend(effects)

        table = RandomTable(2, watch)
        choose_phones(table)
        arrivals = phones.among(iter(done.get, None))

        def tap(phone, button):
            def from_the_phone():
                try:
                    phone.tap(button)
                finally:
                    done.put("answered")

            threading.Thread(target=from_the_phone).start()
            for event in iter(arrivals.__next__, "answered"):
                earlier = len(told)
                table.take(event)
                phones.answer(event, told[earlier:])

        everybody = [BarePhone(opened.phone_link(), seat) for seat in SEATS]
        for _ in range(120):
            told.clear()
            tapper = table.chance.choice([p for p in everybody if p.view["buttons"]] or everybody)
            names = [button["name"] for button in tapper.view["buttons"]]
            tap(tapper, table.chance.choice([*names * 20, *BUTTONS]))
            for phone in everybody:
                phone.look()
                if holds_a_secret(phone.received, table.host):
                    assert phone is tapper
                    assert may_see(table.host, phone.seat)
                    assert announced(told)
                    secrets_sent += 1
                phone.received = ""
    assert secrets_sent > 20
    assert table.host.game.position.cards_played > 3
