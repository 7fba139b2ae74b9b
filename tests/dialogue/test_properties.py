from tests.random_play import RandomTable
from voice_host.dialogue.events import Print, Say, Whisper
from voice_host.dialogue.parts.game import Stage


def keeps_secrets_and_wins_fairly(before, after, effects):
    finished = after.game and not after.unfinished
    assert after.question or after.card or finished or after.evening.over
    if after.card and after.stage is not Stage.ANNOUNCED and len(after.deck.words) > 100:
        aloud = " ".join(e.text for e in effects if isinstance(e, Say | Print)).lower()
        assert not any(
            word.text in aloud for word in after.card.words.values() if word in after.card.secrets
        )
    if after.game and (winner := after.game.position.winner) and after.game is not before.game:
        was = after.game.history[-1]
        furthest = was.last_round is not None and winner in after.game.leaders
        assert furthest or was.pieces[winner].square == after.game.finish


def test_random_games_end_with_a_winner_on_finish_and_no_secret_told_to_the_room():
    for seed in range(200):
        table = RandomTable(seed, keeps_secrets_and_wins_fairly)
        table.play_to_the_end()
        assert table.host.game.square(table.host.game.position.winner) == table.host.game.finish


def test_whatever_happens_nothing_breaks_and_the_game_can_be_finished():
    for seed in range(80):
        table = RandomTable(seed, keeps_secrets_and_wins_fairly, set_up=False)
        for _ in range(500):
            table.do_anything()
        table.play_to_the_end()
        assert table.host.game.position.winner


def test_a_game_replays_from_its_seed():
    def transcript(seed):
        told = []
        RandomTable(seed, lambda before, after, effects: told.extend(effects)).play_to_the_end()
        return told

    assert transcript(5) == transcript(5) != transcript(6)


def test_undo_restores_the_board_and_buys_neither_a_roll_nor_a_shown_word():
    for seed in range(60):
        told, landings = [], {}

        def watch(before, after, effects, told=told, landings=landings):
            if before.stage is Stage.ANNOUNCED and any(isinstance(e, Whisper) for e in effects):
                told.append(after.card.secrets[0])
            for team, piece in after.game.position.pieces.items():
                assert landings.setdefault((team, piece.wins), piece.square) == piece.square

        table = RandomTable(seed, watch)
        positions = [table.host.game.position]
        while len(told) < 20 and table.host.unfinished:
            table.play_sensibly()
            if table.host.game.position != positions[-1]:
                positions.append(table.host.game.position)
                while len(positions) > 1 and table.chance.random() < 0.4:
                    undone = positions.pop()
                    while table.host.game.position == undone:  # a whisper's volume may come first
                        table.say("game master undo")
                    assert table.host.game.position == positions[-1]
        assert len(set(told)) == len(told)
