"""From a file's bytes to its lines, however a mailer or an editor has saved them."""

import codecs
import re
from typing import NamedTuple

from pumba_core.log.errors import LogError, Problem

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (b"{\0", "utf-16-le"),
    (b"\0{", "utf-16-be"),
)
_CONTROL = re.compile(r"[\0-\x08\x0e-\x1a]")


class Text(NamedTuple):
    """`content` encodes back to the start of the file, byte-order mark included."""

    content: str
    encoding: str

    @property
    def lines(self) -> list[str]:
        """The last one is what follows the last newline: usually nothing."""
        # Not splitlines(), which also breaks at characters that a name may hold.
        return self.content.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")


def decode(data: bytes) -> Text:
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    for encoding in [marked] if marked else ["utf-8", "cp1252"]:
        try:
            # Not final, so a character cut in half at the very end is left out.
            content = codecs.getincrementaldecoder(encoding)().decode(data)
        except UnicodeDecodeError:
            continue
        if not _CONTROL.search(content[:200].partition("\n")[0]):
            return Text(content, encoding)
    raise LogError(Problem.BINARY)
