"""Where settings, saved games and models are kept."""

import os
from pathlib import Path

import platformdirs


def home_folder() -> Path:
    """The folder of settings and saved games. It may not exist yet."""
    return Path(os.environ.get("VOICE_HOST_HOME") or _data_folder())


def models_folder() -> Path:
    """`models/` in a checkout, otherwise in the user's data folder. It may not exist yet."""
    checkout = Path(__file__).parent.parent
    in_checkout = (checkout / "models" / "README.md").is_file()
    return (checkout if in_checkout else _data_folder()) / "models"


def _data_folder() -> Path:
    return platformdirs.user_data_path("voice-host", appauthor=False)
