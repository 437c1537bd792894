"""Turning a file's bytes into text, however a mailer or an editor has saved it."""

import json
import re
from collections.abc import Iterator
from io import BytesIO, TextIOWrapper

_CONTROL = re.compile(r"[\0-\x08\x0e-\x1a]")
_NOT_UTF_8 = re.compile(r"[\udc80-\udcff]")  # how "surrogateescape" keeps such bytes


def decode(data: bytes) -> str:
    """Return the text of a file in UTF-8, UTF-16 or UTF-32, with plain newlines."""
    return "".join(lines_in(data))


def lines_in(data: bytes) -> Iterator[str]:
    """Yield a file's lines with their newlines, decoding no further than is asked for."""
    encoding = json.detect_encoding(data)
    # In the wider encodings, an error is half a character, as a crash leaves it.
    errors = "surrogateescape" if encoding.startswith("utf-8") else "ignore"
    for line in TextIOWrapper(BytesIO(data), encoding, errors):
        if line.isascii():
            yield line
        elif _NOT_UTF_8.search(line):  # releases have appended UTF-8 to logs in Windows-1252
            yield line.encode("utf-8", errors).decode("cp1252", "replace")
        else:
            yield line.lstrip("\ufeff")


def is_binary(data: bytes) -> bool:
    """Return whether a file starts with characters that no text has."""
    return bool(_CONTROL.search(decode(data[:256])[:64]))
