"""The page's files: those in `static/`, and those that are made from the game's art and words."""

import re
from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec
from aiohttp import web

from pumba_tui.web import art
from pumba_tui.wording.language import LANGUAGES, Reader
from pumba_tui.wording.page import page_words

STATIC = Path(__file__).with_name("static")
# Spelt out, because Windows's registry may say that a script is plain text.
TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "svg": "image/svg+xml",
}
POLICY = "Content-Security-Policy"
NOTHING_ELSE = "default-src 'none'; {}; base-uri 'none'; frame-ancestors 'none'"
# All that a policy can name: it has no way to write an IPv6 address.
_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?", re.IGNORECASE | re.ASCII)


@cache
def static_files() -> dict[str, Path]:
    """Return the files by name. A request only ever picks from these: it never becomes a path."""
    return {path.name: path for path in sorted(STATIC.iterdir()) if path.suffix[1:] in TYPES}


@cache
def build() -> str:
    """Return a digest of the page's code. A page that was loaded from other code has to reload."""
    return sha256(b"".join(map(Path.read_bytes, static_files().values()))).hexdigest()[:16]


@cache
def made_files() -> dict[str, bytes]:
    made = {"art.svg": art.sprites(), "icon.svg": art.icon(), "colours.css": art.colours()}
    files = {name: text.encode() for name, text in made.items()}
    for language in LANGUAGES:
        with Reader(language).reading():
            files[f"words-{language}.json"] = msgspec.json.encode(page_words() | {"build": build()})
    return files


def file_response(request: web.Request, name: str, host: str) -> web.StreamResponse:
    """Return one of the page's files, under a policy that lets it reach only this `host`."""
    if name not in static_files() and name not in made_files():
        raise web.HTTPNotFound
    # A browser may keep it, but has to ask each time: the host may have been upgraded.
    headers = {POLICY: policy(host), "Cache-Control": "private, no-cache"}
    headers["Content-Type"] = TYPES[name.rpartition(".")[2]]
    response: web.StreamResponse
    if path := static_files().get(name):
        response = web.FileResponse(path, headers=headers)
    else:
        response = web.Response(body=(body := made_files()[name]), headers=headers)
        response.etag = sha256(body).hexdigest()[:16]
        if response.etag in (request.if_none_match or ()):
            raise web.HTTPNotModified(headers=response.headers)
    # aiohttp would put compressed bytes after a reply that has to have no body.
    if request.method == "GET" and not (request.if_none_match or request.if_modified_since):
        response.enable_compression()
    return response


def policy(host: str = "") -> str:
    # In Safari 15, 'self' does not cover WebSockets.
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    return NOTHING_ELSE.format(
        "script-src 'self'; style-src 'self'; img-src 'self'; "
        f"connect-src 'self'{sockets}; form-action 'none'"
    )
