"""Where the game keeps things."""

from datetime import datetime
from pathlib import Path
from secrets import token_hex

import platformdirs


def games_folder() -> Path:
    return platformdirs.user_data_path("pumba", appauthor=False) / "games"


def new_log_path() -> Path:
    return games_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{token_hex(2)}.jsonl"


def settings_path() -> Path:
    return platformdirs.user_config_path("pumba", appauthor=False) / "settings.toml"
