"""Random evenings in which the table changes and every phone taps anything."""

import json
import threading
from dataclasses import replace
from queue import SimpleQueue

import pytest

from testbed.phone_table import BarePhone
from tests.random_play import RandomTable
from voice_host.dialogue.events import PhonesChanged, Print, Say, Show, Started, Tapped, Whisper
from voice_host.dialogue.parts.game import GameInPlay
from voice_host.dialogue.parts.phones import SHARED
from voice_host.dialogue.phones import in_use
from voice_host.dialogue.settings import Secrets
from voice_host.dialogue.state import Host
from voice_host.narration.phone_page import LABELS, name
from voice_host.phone.access import RateLimit
from voice_host.phone.view import Views, glance
from voice_host.runtime.phones import Phones
from voice_host.storage.home import Home

PHONES = [f"phone {number}" for number in range(7)]
BUTTONS = (*LABELS, "number 1", "number 9", "team Dragons", "hint 0", "sit 99", "take x", "")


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


class Evening:
    """It keeps its own record of who picked up each phone, and of who wrote each word."""

    def __init__(self, seed, folder):
        self.folder, self.holders, self.authors = folder, {}, {}
        self.tapper, self.effects, self.views, self.looks = None, (), {}, 0
        self.ids_given = 0
        self.table = RandomTable(seed, self.watch, names=seed % 3 > 0)
        self.chance = self.table.chance

    def watch(self, before, after, effects):
        if after.evening.over:  # the table starts again, with a new link
            self.holders = {}
        self.ids_given = max([self.ids_given, *(player.id + 1 for player in after.table.players)])
        assert after.table.arrivals([""])[0].id >= self.ids_given
        self.effects, earlier, views = effects, self.views, Views(after)
        self.views = {phone: views.of(phone) for phone in PHONES}
        if earlier and glance(before) == glance(after):
            assert self.views == earlier  # since no page is woken
        for phone, view in self.views.items():
            assert view["headline"]
            assert all(view["advice"])
            assert view["advice"]
            if phone != self.tapper:
                self.check(after, phone)
        if in_use(after):
            assert not any(isinstance(effect, Whisper) for effect in effects)
        if any(isinstance(effect, Show) for effect in effects):
            assert may_see(after, self.holders[self.tapper])
            assert announced(effects)
            aloud = " ".join(e.text for e in effects if isinstance(e, Say | Print))
            assert not holds_a_secret(aloud, after)
            self.looks += 1

    def check(self, host, phone):
        view, seat = self.views[phone], self.holders.get(phone)
        assert not holds_a_secret(json.dumps({**view, "hat": None, "words": None}), host)
        assert host.between_cards or not view.get("words")
        assert {self.authors[word["text"]] for word in view.get("hat") or ()} <= {seat}
        if not view.get("seats"):
            assert not view.get("buttons")
        elif player := host.roster.player(seat):
            team = host.roster.team_of(seat) or "both teams"
            assert view["you"] == f"{name(player)} ({team})"
            self.check_the_game(host, view)
        else:
            assert view.get("you") == ("Shared phone" if seat == SHARED else None)

    def check_the_game(self, host, view):
        if host.unfinished:
            teams = {team["name"]: team for team in view["board"]["teams"]}
            assert tuple(teams) == host.game.teams
            for team, players in host.roster.teams.items():
                assert all(name(player) in teams[team]["players"] for player in players)
                assert str(host.game.square(team)) in teams[team]["place"] or teams[team]["share"]
        if host.card and not host.question:
            assert len(view["hints"]) == host.card.calls.hints
            assert (view["clock"] is None) == (host.card.seconds is None)
            if not host.card.practice:
                artists = dict(view["facts"])["Describing" if host.card.describing else "Drawing"]
                assert all(name(host.game.artist(t)) in artists for t in host.card.teams_in)

    def tap(self, phone, button, text=""):
        self.tapper = phone
        self.table.take(Tapped(phone, self.table.host.phones.moment, button, text))
        self.tapper = None

    def use_a_phone(self):
        chance = self.chance
        phone = chance.choice([p for p in PHONES if self.views[p].get("buttons")] * 2 + PHONES)
        view = self.views[phone]
        if view.get("seats") and chance.random() < (0.03 if view.get("you") else 0.6):
            self.sit(phone, chance.choice(view["seats"])["name"])
        elif view.get("hat") is not None and chance.random() < 0.04:
            word = "fy" + "".join(chance.choices("bcdfghklm", k=8))
            self.authors[word] = self.holders[phone]
            self.tap(phone, "add", word)
            self.tap(chance.choice(PHONES), "remove", chance.choice([*self.authors]))
        elif view.get("buttons") and chance.random() < 0.9:
            self.tap(phone, chance.choice(view["buttons"][:1] + view["buttons"])["name"])
            assert self.effects
            assert (
                self.views[phone] != view
                or announced(self.effects)
                or self.table.host.phones.waited
            )
        else:
            self.tap(phone, chance.choice(BUTTONS))

    def sit(self, phone, button):
        seat = int(button.split()[1])
        rivals = [p for p in self.holders if self.holders[p] == seat != SHARED]
        assert button.startswith("take") == bool(rivals)
        self.holders = {p: s for p, s in self.holders.items() if p not in rivals} | {phone: seat}
        self.tap(phone, button)
        assert not rivals or any(isinstance(effect, Say) for effect in self.effects)

    def kill_and_resume(self):
        was = self.table.host
        with Home(self.folder) as home:
            home.keep(was)
        with Home(self.folder) as home:
            config = replace(was.config, unfinished=home.unfinished(), resume=True)
            settings = replace(home.household.settings, secrets=Secrets.PHONE)
            kept = settings, home.memory, home.household.table
        here = {SHARED, *(player.id for player in was.roster.players)}
        self.holders = {phone: seat for phone, seat in self.holders.items() if seat in here}
        self.table.host = Host(config, GameInPlay(was.match.seed), *kept)
        self.table.take(Started())

    def go_on(self):
        table, luck = self.table, self.chance.random()
        if table.host.between_cards and not in_use(table.host):
            choose_phones(table)
        self.use_a_phone()
        if luck < 0.02 and table.host.unfinished:
            self.kill_and_resume()
        elif luck < 0.06:
            table.take(PhonesChanged(luck < 0.05))
        elif luck < 0.3:
            table.do_anything()
        elif luck < 0.37:
            table.say(f"game master {self.chance.choice(['undo', 'undo', 'redo'])}")
        elif table.host.question and luck < 0.7:
            table.play_sensibly()
        elif table.host.between_cards and luck > 0.6:
            table.say_a_change()


@pytest.mark.parametrize("seed", range(6))
def test_each_phone_is_its_own_players_and_only_an_artist_who_taps_gets_the_secret(seed, home):
    evening = Evening(seed, home)
    for _ in range(300):
        evening.go_on()
    assert evening.looks > 10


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

        everybody = {BarePhone(opened.phone_link(), None): seat for seat in (SHARED, 0, 1, 2, 99)}
        for phone, seat in everybody.items():
            tap(phone, f"sit {seat}")
        for _ in range(120):
            told.clear()
            able = [phone for phone in everybody if phone.view.get("buttons")]
            tapper = table.chance.choice(able or [*everybody])
            names = [button["name"] for button in tapper.view.get("buttons", ())]
            tap(tapper, table.chance.choice([*names * 20, *BUTTONS]))
            for phone, seat in everybody.items():
                phone.look()
                if holds_a_secret(phone.received, table.host):
                    assert phone is tapper
                    assert may_see(table.host, seat)
                    assert announced(told)
                    secrets_sent += 1
                phone.received = ""
    assert secrets_sent > 20
    assert table.host.game.position.cards_played > 3
