"""A guest's token, in a file that only its user can read."""

import os
import secrets
from contextlib import suppress
from io import FileIO
from itertools import count
from pathlib import Path

from pumba_core.log.errors import LogError
from pumba_core.log.writer import lock
from pumba_tui.net.address import code_in
from pumba_tui.room.record import digest


class Ticket:
    """A guest's token. The same command finds it again, unless it is still in use."""

    def __init__(self, folder: Path, address: str, name: str) -> None:
        self.token = secrets.token_hex(16)
        self._file: FileIO | None = None
        # With nowhere to keep it, the token lasts as long as this process.
        with suppress(OSError):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            for copy in count():
                self._path = folder / f"guest-{digest(f'{code_in(address)}/{name}/{copy}')}"
                if self._claim(FileIO(os.open(self._path, os.O_RDWR | os.O_CREAT, 0o600), "r+")):
                    break

    def _claim(self, file: FileIO) -> bool:
        try:
            lock(file)
        except LogError:
            file.close()
            return False
        self._file = file
        stored = file.read().decode("ascii", "ignore")
        if len(stored) == len(self.token):
            self.token = stored
        else:
            file.seek(0)
            file.truncate(file.write(self.token.encode()))
        return True

    def release(self, *, is_spent: bool) -> None:
        if file := self._file:
            self._file = None
            file.close()
            if is_spent:
                with suppress(OSError):
                    self._path.unlink()
