import shutil
from pathlib import Path

import pytest

from testbed.typed_host import play
from tests.dialogue.test_names import recorded
from voice_host.storage.home import Home

SAMPLE = Path(__file__).parent / "stored" / "names-format-1"


def evening(home, script):
    table = recorded()
    with Home(home) as opened:
        opened.keep(table.host)
        assert not list(home.glob("names*"))
        for line in script:
            opened.keep(table.talk(line).host)


@pytest.mark.parametrize("script", [[], ["> no"], ["> yes", "> game master, forget our names"]])
def test_no_recording_stays_on_disk_unless_the_table_wants_it(home, script):
    evening(home, script)
    assert not list(home.glob("names*"))
    assert "Player" not in play("--players", 4).stdout


def test_kept_recordings_serve_the_next_evening_and_no_other_table(home):
    evening(home, ["> yes"])
    assert "Penguins: Player 1 and Player 3." in play("--players", 4).stdout
    assert "Player" not in play("--players", 5).stdout
    assert not list(home.glob("names*"))


def test_names_and_records_of_format_1_open_whole(home):
    shutil.copytree(SAMPLE, home)
    with Home(home) as opened:
        game = opened.unfinished().game
    assert opened.recordings["Player 1"].sound == b"aa"
    assert (game.teams, game.position.win.seconds) == (("Sharks", "Dragons"), 7)
    assert game.roster.players[0].easy_words
    assert "Player 3 draws" in play("--resume", lines=["game master status"]).stdout
