import json
import shutil
import subprocess

import numpy as np
import pocketsphinx
import soundfile

from testbed.live_host import player_says
from testbed.typed_host import VOICE_HOST
from tests.stand_ins import put_in_workers
from voice_host.audio_format import SPEAKING_RATE


def test_a_windows_user_named_jose_is_heard(tmp_path, monkeypatch, vosk_folder):
    user = tmp_path / "José"
    shutil.copytree(vosk_folder, user / "vosk")
    (user / "vosk/conf/notes.txt").write_text("An unknown model gets a trial before it is used.")
    (user / "sphinx").symlink_to(pocketsphinx.get_model_path())
    soundfile.write(user / "guess.wav", np.pad(player_says("umbrella"), 24_000), SPEAKING_RATE)
    put_in_workers("code_page", tmp_path, monkeypatch)
    monkeypatch.setenv("TMPDIR", str(user))
    monkeypatch.setenv("POCKETSPHINX_PATH", str(user / "sphinx"))
    listen = ["listen", user / "guess.wav", "--secret", "umbrella", "--model", user / "vosk"]
    done = subprocess.run([VOICE_HOST, *listen], capture_output=True, text=True)
    shutil.rmtree(user)  # 70 MB
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout)["won_at"]
