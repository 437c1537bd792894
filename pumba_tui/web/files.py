"""What is served over plain HTTP: a fixed list of files, to whoever has the code."""

import secrets
from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import msgspec

from pumba_tui.net.address import code_in
from pumba_tui.web import art
from pumba_tui.wording.language import LANGUAGES, Reader, _
from pumba_tui.wording.page import page_words

STATIC = Path(__file__).with_name("static")

_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "svg": "image/svg+xml",
    "txt": "text/plain; charset=utf-8",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
    "Connection": "close",
}


class Reply(NamedTuple):
    status: HTTPStatus
    headers: dict[str, str]
    body: bytes


@cache
def files() -> dict[str, bytes]:
    """By name. A request only ever picks from these: it never becomes a path."""
    made = {"art.svg": art.sprites(), "icon.svg": art.icon(), "colours.css": art.colours()}
    served = {name: text.encode() for name, text in made.items()}
    for language in LANGUAGES:
        with Reader(language).reading():
            served[f"words-{language}.json"] = msgspec.json.encode(page_words())
    own = (path for path in STATIC.iterdir() if path.suffix in (".html", ".css", ".js"))
    return served | {path.name: path.read_bytes() for path in own}


def answer(target: str, code: str, *, is_socket: bool) -> Reply | None:
    """None lets a WebSocket open. Whatever comes before the code is a proxy's own business."""

    def ends_in_code(path: str) -> bool:
        given = code_in("".join(path.split())).encode(errors="replace")
        return secrets.compare_digest(given, code_in(code).encode())

    path = unquote(target.partition("?")[0])
    folder, _slash, name = path.rpartition("/")
    if is_socket:
        return None if ends_in_code(path) else _wrong_code()
    if name and ends_in_code(path):
        # The page names its files from its own folder.
        return _reply(HTTPStatus.FOUND, b"", "txt", Location=f"{code}/")
    if not ends_in_code(folder):
        return _wrong_code()
    if (name := name or "index.html") not in files():
        return _reply(HTTPStatus.NOT_FOUND, b"", "txt")
    return _reply(HTTPStatus.OK, files()[name], name.rpartition(".")[2])


def _wrong_code() -> Reply:
    lines = []
    for language in LANGUAGES:
        with Reader(language).reading():
            lines.append(_("The code at the end of the address is wrong."))
    return _reply(HTTPStatus.FORBIDDEN, "\n".join(lines).encode(), "txt")


def _reply(status: HTTPStatus, body: bytes, kind: str, **more: str) -> Reply:
    own = {"Content-Type": _TYPES[kind], "Content-Length": str(len(body))}
    return Reply(status, _HEADERS | own | more, body)
