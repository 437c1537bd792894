"""The file that records how each puzzle has gone."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from io import FileIO
from itertools import count, filterfalse
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from pumba_core.log.errors import LogError
from pumba_core.log.text import decode
from pumba_core.log.writer import lock
from pumba_core.puzzles.schedule import Tries, after_answer
from pumba_tui.system.files import write_atomically
from pumba_tui.wording.language import _

VERSION = 1
_LOCK_TIMEOUT = 2  # seconds, for another game's turn at the file
_DAMAGE_ERRORS = ValueError, RecursionError


class _Versioned(Struct):
    version: int


class _Stored(Struct, forbid_unknown_fields=True):
    version: Literal[1]
    puzzles: dict[str, Tries]


class _NewerVersion(Exception):
    pass


class Progress:
    """The results of puzzles, merged into their file under a lock so that two games lose none."""

    def __init__(self, path: Path, complain: Callable[[str], None]) -> None:
        self.puzzles: dict[str, Tries] = {}
        self._path, self._complain = path, complain
        self._unsaved: list[tuple[str, bool, date]] = []
        self._last_complaint = ""
        with suppress(OSError, _NewerVersion, *_DAMAGE_ERRORS):
            self.puzzles = self._stored()  # even where no lock can be taken
            return
        if os.path.lexists(path):
            self._merge()

    def record(self, puzzle: str, is_right: bool, today: date) -> None:
        self._unsaved.append((puzzle, is_right, today))
        self.puzzles[puzzle] = after_answer(self.puzzles.get(puzzle), is_right, today)
        self._merge()

    def save(self) -> None:
        """Try again to write any answers that could not be saved when they were given."""
        if self._unsaved:
            self._merge()

    def _merge(self) -> None:
        try:
            with self._locked():
                puzzles = self._read()
                for puzzle, is_right, day in self._unsaved:
                    puzzles[puzzle] = after_answer(puzzles.get(puzzle), is_right, day)
                self.puzzles = puzzles
                if self._unsaved:
                    content = msgspec.json.encode(_Stored(1, puzzles))
                    write_atomically(self._path, msgspec.json.format(content) + b"\n")
                self._unsaved.clear()
        except _NewerVersion:
            path = self._path
            self._complain_once(
                _("{path} is from a newer Pumba, so puzzles are not being saved.", path=path)
            )
        except (OSError, LogError) as error:
            reason = getattr(error, "strerror", None) or _("another game is holding it")
            self._complain_once(
                _("Puzzles cannot be saved in {path}: {reason}.", path=self._path, reason=reason)
            )

    @contextmanager
    def _locked(self) -> Iterator[None]:
        # The file itself is replaced at every write, so a lock on it would hold nobody back.
        self._path.parent.mkdir(parents=True, exist_ok=True)
        deadline = time.monotonic() + _LOCK_TIMEOUT
        with FileIO(self._path.with_suffix(".lock"), "a") as file:
            while True:
                try:
                    lock(file)
                    break
                except LogError:
                    if time.monotonic() > deadline:
                        raise
                    time.sleep(0.01)
            yield

    def _stored(self) -> dict[str, Tries]:
        text = decode(self._path.read_bytes())
        if msgspec.json.decode(text, type=_Versioned).version > VERSION:
            raise _NewerVersion
        return msgspec.json.decode(text, type=_Stored).puzzles

    def _read(self) -> dict[str, Tries]:
        try:
            return self._stored()
        except FileNotFoundError:
            pass
        except _DAMAGE_ERRORS:
            names = (self._path.with_name(f"{self._path.name}.damaged-{n}") for n in count(1))
            kept = self._path.rename(next(filterfalse(os.path.lexists, names)))
            self._complain_once(
                _("The record of puzzles is damaged. It is kept as {path}", path=kept)
            )
        return dict(self.puzzles)  # all that this game has seen of it

    def _complain_once(self, complaint: str) -> None:
        if complaint != self._last_complaint:
            self._last_complaint = complaint
            self._complain(complaint)
