"""Random evenings, with every change to the table and every way to play."""

from collections import Counter

from tests.random_play import RandomTable
from voice_host.dialogue.events import Say
from voice_host.rules.game import Way

INQUIRIES = (
    "what words have we had", "say more", "what was the last word", "who has guessed the most",
    "what words have we added", "give us a hint", "what are the teams", "undo", "redo",
)  # fmt: skip


def own(player):
    return player.name, player.extra_seconds, player.age, player.cannot_see, player.only_guesses


class Watcher:
    def __init__(self):
        self.ways, self.names, self.said = Counter(), {}, ""

    def __call__(self, before, after, effects):
        self.ways[after.table.way] += 1
        self.keeps_what_is_theirs(before, after)
        if before.card and before.card.begun and before.game is not after.game:
            self.draws_in_turn(before)

    def keeps_what_is_theirs(self, before, after):
        known = {player.id: player for player in (*before.table.absent, *before.table.players)}
        for player in after.table.players:
            was = known.get(player.id, player.on_usual_terms)
            assert own(player) == own(was) or (was.name or player.name).split()[0] in self.said
            if player.name:
                assert self.names.setdefault(player.id, player.name[:3]) == player.name[:3]

    def draws_in_turn(self, host):
        """Whoever is passed over by request has had their turn."""
        drawn, away = host.game.position.drawn, host.game.position.away
        for team, artist in zip(host.card.turn.teams, host.card.turn.artists, strict=True):
            if artist.id in drawn and artist.id not in away:
                since = {*drawn[drawn.index(artist.id) :], *away}
                assert {mate.id for mate in host.roster.artists(team)} <= since


def test_each_player_keeps_what_is_theirs_draws_in_turn_and_every_game_can_end():
    watcher = Watcher()
    for seed in range(30):
        watcher.names = {}
        table = RandomTable(seed, watcher, names=True)
        say = table.say
        table.say = lambda text, say=say: (setattr(watcher, "said", text), say(text))
        for _ in range(40):
            table.change_something()
        table.play_to_the_end()
    assert set(watcher.ways) == set(Way)


def test_no_answer_holds_a_live_secret():
    asked = 0
    for seed in range(12):

        def watch(before, after, effects):
            aloud = " ".join(effect.text for effect in effects if isinstance(effect, Say)).lower()
            if after.card and not after.between_cards:
                assert not any(word.text in aloud for word in after.card.secrets)

        table = RandomTable(seed, watch, names=True, words=[3, 12, 300][seed % 3])
        for _ in range(150):
            table.play_sensibly() if table.host.unfinished else table.say("game master play again")
            if table.chance.random() < 0.4:
                table.say(f"game master {table.chance.choice(INQUIRIES)}")
                asked += not table.host.between_cards
    assert asked > 200
