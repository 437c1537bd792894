"""Codes and seat tokens, in files that only their owner can read."""

import os
import secrets
from contextlib import suppress
from hashlib import sha256
from io import FileIO
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct

from pumba_core.log.errors import LogError
from pumba_core.log.format import Header, header_line
from pumba_core.log.writer import lock
from pumba_tui.net.address import Endpoint, code_in


class Hosting(Struct, frozen=True):
    """What a host needs to open the same table again."""

    endpoint: Endpoint
    code: str
    tokens: list[str]
    seats: list[int] = []  # by token. Where none are stored, guests sit from seat 1
    staying: list[str] = []  # the tokens whose seat is kept for a rematch
    wins: dict[str, int] = {}  # earlier in the evening, by name
    turn_time: int | None = None
    also: Endpoint | None = None  # where a table on loopback was opened to a network

    def seat_by_token(self) -> dict[str, int]:
        return dict(zip(self.tokens, self.seats or count(1), strict=False))


def _path(folder: Path, kind: str, identity: str) -> Path:
    return folder / f"{kind}-{sha256(identity.encode()).hexdigest()[:24]}"


def _open(path: Path) -> FileIO:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return FileIO(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+")


def keep_hosting(folder: Path, header: Header, hosting: Hosting) -> None:
    """Raises `OSError`."""
    with _open(_path(folder, "host", header_line(header))) as file:
        file.truncate(file.write(msgspec.json.encode(hosting)))


def hosting_of(folder: Path, header: Header) -> Hosting | None:
    with suppress(OSError, ValueError):
        return msgspec.json.decode(
            _path(folder, "host", header_line(header)).read_bytes(), type=Hosting
        )
    return None


def forget_hosting(folder: Path, header: Header) -> None:
    with suppress(OSError):
        _path(folder, "host", header_line(header)).unlink()


class Ticket:
    """A guest's token. The same command finds it again, unless it is still in use."""

    def __init__(self, folder: Path, address: str, name: str) -> None:
        self.token = secrets.token_hex(16)
        self._file: FileIO | None = None
        # With nowhere to keep it, the token lasts as long as this process.
        with suppress(OSError):
            for copy in count():
                self._path = _path(folder, "guest", f"{code_in(address)}/{name}/{copy}")
                if self._claim(_open(self._path)):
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
