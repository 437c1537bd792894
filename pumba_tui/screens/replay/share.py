"""The dialog that writes a match's shared page, and says where it is."""

from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs
from textual.app import ComposeResult

from pumba_core.log.timeline import Timeline
from pumba_tui.coach.chances import match_chances
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.system.pool import Priority
from pumba_tui.web.shared_page import shared_page, write_new
from pumba_tui.wording import sharing as words
from pumba_tui.wording.language import _, template


class ShareMatch(Dialog[None]):
    HEADING = template("Share this match")

    def __init__(self, timeline: Timeline) -> None:
        super().__init__(classes="wide")
        self._timeline = timeline
        self._status = TextLabel(_("Making the page…"), "paragraph")
        self._where = TextLabel(classes="verdict")
        self._path: Path | None = None
        self._copy = PushButton(_("Copy the path"), self._copy_path)
        self._copy.display = False

    def body(self) -> ComposeResult:
        yield from (self._status, self._where)

    def buttons(self) -> list[PushButton]:
        return [*super().buttons(), self._copy]

    def on_mount(self) -> None:
        if self._timeline.winner is None:
            self._status.say(words.unfinished())
        else:
            self.think(self._write)

    async def _write(self) -> None:
        timeline, language = self._timeline, self.app.profile.reader.language
        chances = await match_chances(self.app.coach, timeline)
        page = await self.app.pool.call(
            Priority.FOREGROUND, shared_page, timeline, chances, language
        )
        downloads, started = platformdirs.user_downloads_path(), timeline.header.started
        stem = f"pumba-{started:%Y-%m-%d}" if started else "pumba"
        try:
            folder = downloads if downloads.is_dir() else Path.home()
            self._path = _write_under_free_name(folder, stem, page)
        except OSError as error:
            self._status.say(words.not_written(Path(error.filename or stem), error))
        else:
            self._status.say(words.how_to_send())
            self._where.say(str(self._path))
            self._copy.display = True

    def _copy_path(self) -> None:
        self.app.copy_to_clipboard(str(self._path))
        self.app.mention(_("Copied"))


def _write_under_free_name(folder: Path, stem: str, page: str) -> Path:
    """Write a page as STEM.html or, if that exists, STEM-2.html and so on. Raises `OSError`."""
    path, numbers = folder / f"{stem}.html", count(2)
    while True:
        with suppress(FileExistsError):
            write_new(path, page)
            return path
        path = folder / f"{stem}-{next(numbers)}.html"
