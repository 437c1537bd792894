"""Where a profile keeps things."""

from pathlib import Path
from typing import NamedTuple, Self

import platformdirs


class Folders(NamedTuple):
    data: Path
    config: Path
    cache: Path

    @classmethod
    def of_user(cls) -> Self:
        folders = platformdirs.PlatformDirs("pumba", appauthor=False)
        return cls(folders.user_data_path, folders.user_config_path, folders.user_cache_path)

    @property
    def games(self) -> Path:
        return self.data / "games"

    @property
    def channel(self) -> Path:
        return self.data / "channel"

    @property
    def private(self) -> Path:
        return self.data / "private"

    @property
    def progress(self) -> Path:
        return self.data / "progress.json"

    @property
    def settings(self) -> Path:
        return self.config / "settings.toml"

    @property
    def crashes(self) -> Path:
        return self.cache / "crashes"

    @property
    def reviews(self) -> Path:
        return self.cache / "reviews"

    @property
    def studies(self) -> Path:
        return self.cache / "studies"

    @property
    def statistics(self) -> Path:
        return self.cache / "statistics-3.json"
