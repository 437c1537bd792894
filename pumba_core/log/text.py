"""Turning a file's bytes into text, however a mailer or an editor has saved it."""

import codecs
import json
import re

_WINDOWS_1252 = "pumba-windows-1252"
_CONTROL = re.compile(r"[\0-\x08\x0e-\x1a]")


def decode(data: bytes) -> str:
    """Return the text of a file in UTF-8, UTF-16 or UTF-32, with plain newlines."""
    text = data.decode(json.detect_encoding(data), _WINDOWS_1252)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def is_binary(text: str) -> bool:
    """Return whether a decoded file starts with characters that no text has."""
    return bool(_CONTROL.search(text[:64]))


def _read_as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Decode the rest of a line that is not UTF-8: releases have appended to such logs."""
    assert isinstance(error, UnicodeDecodeError)
    if error.encoding != "utf-8":
        return "", error.end  # half a character, as a crash leaves it
    end = error.object.find(b"\n", error.start) + 1 or len(error.object)
    return error.object[error.start : end].decode("cp1252", "replace"), end


codecs.register_error(_WINDOWS_1252, _read_as_windows_1252)
