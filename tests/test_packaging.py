import os
import subprocess
import sys
from pathlib import Path

from testbed.typed_host import VOICE_HOST, WIN_A_CARD

ROOT = Path(__file__).parent.parent


def test_installed_outside_the_checkout_it_has_its_data_and_uses_the_users_folder(tmp_path):
    install = ["install", "--quiet", "--no-deps", "--target", tmp_path / "site", ROOT]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    env = {**os.environ, "PYTHONPATH": str(tmp_path / "site"), "XDG_DATA_HOME": str(tmp_path)}

    def run(*arguments, typed=""):
        command = [tmp_path / "site/bin/voice-host", *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=env, input=typed, text=True)

    assert f"{tmp_path}/voice-host/models" in run("models")
    assert "Counts" in run("judge", "mouse", "mice")
    game = "\n".join(WIN_A_CARD * 30)
    assert "Game over" in run("--text", "--players", "4", "--board", "short", typed=game)


def test_systemd_accepts_the_appliances_unit(tmp_path):
    (tmp_path / ".local/bin").mkdir(parents=True)
    (tmp_path / ".local/bin/voice-host").symlink_to(VOICE_HOST)
    env = {**os.environ, "HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)}
    command = ["systemd-analyze", "--user", "verify", ROOT / "appliance/voice-host.service"]
    result = subprocess.run(command, env=env, capture_output=True, text=True)
    assert result.returncode == 0
    assert "voice-host.service" not in result.stderr  # a misspelt key is only warned of


def test_the_appliances_log_is_read_in_the_way_that_works_without_a_journal_for_each_user():
    assert "`journalctl --user-unit voice-host`" in (ROOT / "docs/appliance.md").read_text()
