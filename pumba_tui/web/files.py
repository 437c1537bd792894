"""What is served over plain HTTP: a fixed list of files, to whoever has the code."""

import re
import secrets
from functools import cache
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qs, unquote

import msgspec

from pumba_tui.net.address import code_in
from pumba_tui.web import art, forms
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
_POLICY = "Content-Security-Policy"
_NOTHING_ELSE = "default-src 'none'; {}; base-uri 'none'; frame-ancestors 'none'"
# All that a policy can name: it has no way to write an IPv6 address.
_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?", re.IGNORECASE | re.ASCII)
# A code, give or take a slip, as opposed to a proxy's prefix.
_CODE_LIKE = re.compile(r"(\w{3,5}[- ]){2}\w{0,5}|[2-9A-HJKMNP-Z]{11,13}", re.IGNORECASE)
_HEADERS = {
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
    "Server": "Pumba",
}


class Reply(NamedTuple):
    status: HTTPStatus
    headers: dict[str, str]
    body: bytes


@cache
def files() -> dict[str, bytes]:
    """Return the files by name. A request only ever picks from these: it never becomes a path."""
    made = {"art.svg": art.sprites(), "icon.svg": art.icon(), "colours.css": art.colours()}
    served = {name: text.encode() for name, text in made.items()}
    for language in LANGUAGES:
        with Reader(language).reading():
            served[f"words-{language}.json"] = msgspec.json.encode(page_words())
    own = (path for path in STATIC.iterdir() if path.suffix in (".html", ".css", ".js"))
    return served | {path.name: _contents(path) for path in own}


def _contents(path: Path) -> bytes:
    """Return a file without the lines that are comments, or indentation, to keep the page small."""
    return re.sub(rb"(?ms)^ */\*.*?\*/|^ *//.*?$|^ +", b"", path.read_bytes())


def codes_in(target: str) -> list[str]:
    """Return what might be a table's code in a request: its last two parts, and what was typed."""
    path, _mark, query = target.partition("?")
    typed = parse_qs(query).get(forms.FIELD, [])[:1]
    parts = [*unquote(path).split("/")[:-3:-1], *typed]
    return [code for part in parts if (code := code_in("".join(part.split()))).isascii()]


def answer(target: str, code: str, *, is_socket: bool, host: str = "") -> Reply | None:
    """Return the reply, or None to let a WebSocket open. What precedes the code is a proxy's."""

    def ends_in_code(path: str) -> bool:
        given = code_in("".join(path.split())).encode(errors="replace")
        return secrets.compare_digest(given, code_in(code).encode())

    path, _mark, query = target.partition("?")
    path = unquote(path)
    folder, _slash, name = path.rpartition("/")
    if is_socket:
        return None if ends_in_code(path) else _refusal()
    if name and ends_in_code(path):
        # The page names its files from its own folder.
        return _reply(HTTPStatus.FOUND, b"", "txt", {"Location": f"{code}/"})
    if ends_in_code(folder):
        return _file(name or "index.html", host)
    if name.endswith((".css", ".js", ".json", ".svg")):
        return _refusal()
    typed = parse_qs(query).get(forms.FIELD, [""])[0]
    if not ends_in_code(typed):
        return _ask_for_code(was_typed=bool(typed))
    # Relative, to stay behind a proxy. The right code takes the place of the wrong one.
    up = "../" if _CODE_LIKE.fullmatch(folder.rpartition("/")[2]) else ""
    return _reply(HTTPStatus.FOUND, b"", "txt", {"Location": f"{up}{code}/"})


def _file(name: str, host: str) -> Reply:
    if name not in files():
        return _reply(HTTPStatus.NOT_FOUND, b"", "txt")
    # A browser may keep it, but has to ask each time: the host may have been upgraded.
    more = {_POLICY: _policy(host), "Cache-Control": "private, no-cache", "ETag": _tag(name)}
    return _reply(HTTPStatus.OK, files()[name], name.rpartition(".")[2], more)


@cache
def _tag(name: str) -> str:
    return f'"{sha256(files()[name]).hexdigest()[:16]}"'


def _policy(host: str = "") -> str:
    # In Safari 15, 'self' does not cover WebSockets.
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    return _NOTHING_ELSE.format(
        "script-src 'self'; style-src 'self'; img-src 'self'; "
        f"connect-src 'self'{sockets}; form-action 'none'"
    )


def _ask_for_code(*, was_typed: bool) -> Reply:
    return form_reply(HTTPStatus.FORBIDDEN, forms.wrong_code(was_typed=was_typed))


def form_reply(status: HTTPStatus, page: bytes) -> Reply:
    policy = _NOTHING_ELSE.format(f"style-src {forms.STYLE_SOURCE}; form-action 'self'")
    return _reply(status, page, "html", {_POLICY: policy})


def _refusal() -> Reply:
    lines = []
    for language in LANGUAGES:
        with Reader(language).reading():
            lines.append(_("The code at the end of the address is wrong."))
    return _reply(HTTPStatus.FORBIDDEN, "\n".join(lines).encode(), "txt")


def _reply(status: HTTPStatus, body: bytes, kind: str, more: dict[str, str] | None = None) -> Reply:
    own = {_POLICY: _policy(), "Content-Type": _TYPES[kind]}
    return Reply(status, _HEADERS | own | (more or {}), body)
