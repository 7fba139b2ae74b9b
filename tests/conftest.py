import os
from pathlib import Path

import pytest

pytest.register_assert_rewrite("tests.conversation", "tests.random_play")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the developer's own settings or saved game."""
    monkeypatch.setenv("VOICE_HOST_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def vosk_folder():
    assert "VOICE_HOST_MODEL" in os.environ, "Run scripts/test, which finds a Vosk model."
    return Path(os.environ["VOICE_HOST_MODEL"])
