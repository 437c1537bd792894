"""A finished match as one HTML file, which plays it with the guest's page and loads nothing."""

from base64 import b64encode
from collections.abc import Mapping
from copy import copy
from hashlib import sha256
from html import escape
from pathlib import Path
from urllib.parse import quote

from pumba_core.analysis.luck import BySeat
from pumba_core.bots import BUILT_IN
from pumba_core.log.timeline import Timeline
from pumba_core.players import Player
from pumba_tui.art.faces import listed_face_of
from pumba_tui.web import art
from pumba_tui.web.inlining import one_script, packed_json
from pumba_tui.web.shared_match import shared_match
from pumba_tui.wording import sharing as words
from pumba_tui.wording.bots import level_name
from pumba_tui.wording.language import Reader
from pumba_tui.wording.text import printable

_STATIC = Path(__file__).with_name("static")
_STYLES = ("base.css", "table.css", "sheets.css", "people.css", "shared/shared.css")
_FAN = ("12e", "2b", "1o", "10c", "11o")


def shared_page(timeline: Timeline, chances: Mapping[int, BySeat], language: str) -> str:
    """Return the page of a finished match, given each position's chances."""
    timeline = _without_commands(timeline)
    style = art.colours() + "".join((_STATIC / name).read_text("utf-8") for name in _STYLES)
    script = one_script(_STATIC / "shared" / "shared.js")
    policy = (
        f"default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'; "
        f"style-src '{_digest(style)}'; script-src '{_digest(script)}'"
    )
    with Reader(language).reading():
        title = escape("Pumba · " + ", ".join(printable(each.name) for each in timeline.players))
        data = packed_json({"match": shared_match(timeline, chances), "words": words.page_words()})
        return f"""<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="dark">
<title>{title}</title>
<link rel="icon" href="data:image/svg+xml,{quote(art.icon())}">
<style>{style}</style>
</head>
<body>
<p id="notice"></p><div id="requests"></div><div id="news" class="unseen" role="log"></div>
<main id="screen">{_cover(timeline)}</main>
<dialog id="sheet" aria-labelledby="sheet-title">
<div id="pinned"></div><div id="sheet-parts" class="sheet"></div>
</dialog>
<div class="unseen" aria-hidden="true">{art.sprites()}</div>
<script id="match" type="application/json">{data}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def write_new(path: Path, page: str) -> None:
    """Write a page to a file that does not exist yet, or leave none. Raises `OSError`."""
    file = path.open("xb")
    try:
        with file:
            file.write(page.encode())
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def _without_commands(timeline: Timeline) -> Timeline:
    """Return a match whose custom bots do not say where on this machine they came from."""
    public = copy(timeline)
    public.players = tuple(
        player if player.is_person or player.bot in BUILT_IN else Player(player.name, "custom")
        for player in timeline.players
    )
    return public


def _cover(timeline: Timeline) -> str:
    """Return the first screen, which is all that a preview with no scripts shows."""
    players = "".join(
        f'<li><span class="portrait">{_picture(listed_face_of(player, seat))}</span>'
        f'<bdi translate="no">{escape(printable(player.name))}</bdi>'
        f"<small>{escape(level_name(player.bot)) if player.bot in BUILT_IN else ''}</small></li>"
        for seat, player in enumerate(timeline.players)
    )
    started = timeline.header.started
    day = f"<time>{started:%Y-%m-%d}</time>" if started else ""
    return f"""<div class="entrance cover">
<header><div class="fan">{"".join(map(_picture, _FAN))}</div><h1>¡Pumba!</h1></header>
<section>
<h2>{escape(words.question())}</h2>
<p class="quiet">{escape(printable(words.terms(timeline.header)))}{day}</p>
<ul class="members {"packed" if len(timeline.players) > 5 else ""}">{players}</ul>
<div id="ways-in"><p class="advice">{escape(words.open_in_browser())}</p></div>
</section>
</div>"""


def _picture(name: str) -> str:
    return f'<svg aria-hidden="true"><use href="#art-{name}"/></svg>'


def _digest(source: str) -> str:
    return "sha256-" + b64encode(sha256(source.encode()).digest()).decode()
