"""Where the game keeps things."""

import os
from datetime import datetime
from pathlib import Path

import platformdirs

# Ends the file name of a match that was watched from afar, which is nobody's record here.
WATCHED = "-watched"


def games_folder() -> Path:
    return platformdirs.user_data_path("pumba", appauthor=False) / "games"


def new_log_path(ending: str = "") -> Path:
    return games_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}{ending}.jsonl"


def settings_path() -> Path:
    return platformdirs.user_config_path("pumba", appauthor=False) / "settings.toml"


def statistics_cache_path() -> Path:
    return platformdirs.user_cache_path("pumba", appauthor=False) / "statistics-1.json"


def private_folder() -> Path:
    return games_folder().with_name("private")
