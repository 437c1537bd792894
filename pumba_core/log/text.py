"""From a file's bytes to its lines, however a mailer or an editor has saved them."""

import re
from math import inf
from typing import NamedTuple

from pumba_core.log.errors import LogError, Problem

# Each names its byte order, so that more lines can be added in it.
ENCODINGS = ["utf_8", "cp1252", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]
_CONTROL = re.compile(r"[\0-\x08\x0e-\x1a]")


class Text(NamedTuple):
    """A decoded file. `content` encodes back to the file's start, byte-order mark included."""

    content: str
    encoding: str

    @property
    def lines(self) -> list[str]:
        """Return the lines. The last is what follows the last newline: usually nothing."""
        # Not splitlines(), which also breaks at characters that a name may hold.
        return self.content.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")


def decode(data: bytes, whole: int | None = None) -> Text:
    """Detect the encoding and decode, or raise `LogError`. Past `whole` bytes it may be torn."""
    from charset_normalizer import from_bytes

    # No name is too odd for a player, so no reading is refused for looking like noise.
    readings = from_bytes(
        data[:whole], cp_isolation=ENCODINGS, threshold=inf, preemptive_behaviour=False
    )
    # We write UTF-8, so it outranks a reading whose words look likelier. NULs mean a wider one.
    found = min(readings, key=lambda r: r.encoding != "utf_8" or "\0" in str(r), default=None)
    if found is None or _CONTROL.search(str(found)[:200].partition("\n")[0]):
        raise LogError(Problem.BINARY)
    return Text(data.decode(found.encoding, "ignore"), found.encoding)
