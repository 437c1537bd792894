"""One person's settings, folders and saved games. A process can hold several profiles."""

import getpass
from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from pumba_core.players import MAX_NAME_LENGTH
from pumba_tui.match.speed import Speed, SpeedSetting
from pumba_tui.profile.aliases import current_name
from pumba_tui.profile.folders import Folders
from pumba_tui.profile.saved_games import SavedGames
from pumba_tui.profile.settings import Settings
from pumba_tui.profile.settings_file import SettingsFile
from pumba_tui.wording.ascii import terminal_needs_ascii
from pumba_tui.wording.faults import fault_in_names
from pumba_tui.wording.language import Reader, _
from pumba_tui.wording.text import printable


class Profile:
    def __init__(self, folders: Folders, actions: Collection[str]) -> None:
        """Open the profile in these folders. `actions` are those whose keys may be changed."""
        self.folders = folders
        self.file = SettingsFile(folders.settings, actions)
        self.games = SavedGames(folders.games)
        self.reader = Reader(self.settings.language)
        self.reader.is_ascii = self._needs_ascii()
        self.speed = SpeedSetting(self.settings.speed)
        self.last_joined: tuple[str, str] | None = None  # an address and a name
        self.prepares_reviews = False  # in a further process, while a match is played

    @property
    def settings(self) -> Settings:
        return self.file.settings

    @property
    def is_new(self) -> bool:
        return not (self.file.exists or self.folders.games.exists())

    @property
    def name(self) -> str:
        """Return the name of whoever is playing, which is the login name until one is chosen."""
        last = self.settings.last_match
        names = [self.settings.player, last and last.players[0].name]
        chosen = next((name for name in names if name and not fault_in_names([name])), None)
        return current_name(chosen or _login_name(), self.settings.aliases)

    @property
    def has_login_name(self) -> bool:
        """Return whether `name` is only the login name, which nobody has said is theirs."""
        return not self.settings.player and self.name == _login_name()

    def override(self, *, speed: Speed | None, is_ascii: bool) -> None:
        """Apply the command line's choices, for this run only."""
        self.speed.current = speed or self.speed.current
        if is_ascii:
            self.file.settings = replace(self.settings, ascii=True)
            self.reader.is_ascii = True

    def read_plainly(self) -> None:
        """Word everything for line-by-line play, for this run only."""
        self.reader.is_plain = True
        self.reader.is_ascii = self._needs_ascii()

    def change(self, **changes: Any) -> str | None:
        """Change settings and save them. Return the reason if they could not be saved."""
        failure = self.file.update(**changes)
        if "language" in changes:
            self.reader.speak(self.settings.language)
        self.reader.is_ascii = self._needs_ascii()
        self.speed.current = changes.get("speed", self.speed.current)
        return failure

    def _needs_ascii(self) -> bool:
        return self.settings.ascii or terminal_needs_ascii(draws_cards=not self.reader.is_plain)


def _login_name() -> str:
    try:
        return printable(getpass.getuser()).capitalize()[:MAX_NAME_LENGTH]
    except (KeyError, OSError):
        return _("Player")
