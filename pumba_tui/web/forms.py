"""The pages before a table: for a wrong code, and for opening one. They load nothing."""

import secrets
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from hashlib import sha256
from html import escape
from http import HTTPStatus
from typing import Literal

from aiohttp import web

from pumba_tui.web import art
from pumba_tui.web.files import NOTHING_ELSE, POLICY
from pumba_tui.wording.language import LANGUAGES, Reader, _, template

FIELD, FORM_ID = "code", "form"

Trouble = Literal["missing", "wrong", "retyped", "closed"]
_TROUBLES: dict[Trouble, str] = {
    "missing": template("This address needs a table's code."),
    "wrong": template("This code is wrong or old."),
    "retyped": template("That is not the code either."),
    "closed": template("The host has closed the table."),
}

_STYLE = (
    art.colours()
    + """
* { box-sizing: border-box; margin: 0; touch-action: manipulation; }
html { height: 100%; -webkit-text-size-adjust: 100%; text-size-adjust: 100%; }
body {
  display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 14px;
  min-height: 100%; padding: 14px 12px; color: var(--text); font: 1rem/1.3 system-ui, sans-serif;
  background: radial-gradient(circle at 50% 30%, var(--felt) 20%, var(--panel)) var(--panel);
  text-align: center;
}
h1 {
  padding: 2px 22px; border-radius: 8px; background: var(--shout); color: var(--on-shout);
  font-size: min(2rem, 11vmin); text-transform: uppercase; transform: rotate(-3deg);
}
form, nav {
  display: grid; gap: 10px; width: 100%; max-width: 27rem; padding: 14px; border-radius: 16px;
  background: var(--panel); box-shadow: 0 8px 24px #0006;
}
p + p, small { color: var(--muted); }
label, h2 { font-size: 1rem; color: var(--accent); font-weight: 700; }
span { display: inline-block; }
input, button { width: 100%; min-height: 44px; border: 0; border-radius: 10px; font: inherit; }
input { background: var(--face); color: black; text-align: center; }
#code { text-transform: uppercase; }
button { background: var(--accent); color: var(--on-accent); font-weight: 700; }
button + button { background: var(--button); color: var(--text); }
a {
  display: block; padding: 8px 12px; border-radius: 10px; background: var(--button);
  color: var(--text); font-weight: 700; text-decoration: none; overflow-wrap: anywhere;
}
a small { display: block; font-weight: 400; }
:focus { outline: 3px solid white; outline-offset: 2px; }
"""
)
_STYLE_SOURCE = f"'sha256-{b64encode(sha256(_STYLE.encode()).digest()).decode()}'"


def wrong_code_text() -> str:
    return "\n".join(_translations(partial(_, _TROUBLES["wrong"])).values())


def ask_for_code(status: HTTPStatus, trouble: Trouble) -> web.Response:
    """Return the page that asks for a code, which is the same at every table."""
    hint = template("The right one is on the host's screen.")
    form = f"""<form>
{_paragraphs(partial(_, _TROUBLES[trouble]))}
<label for="code">{_label(template("Table code"))}</label>
<input id="code" name="{FIELD}" required placeholder="XXXX-XXXX-XXXX" autocomplete="off"
  autocapitalize="characters" autocorrect="off" spellcheck="false" enterkeyhint="go">
<button>{_label(template("Go in"))}</button>
{"" if trouble == "closed" else f"<small>{_label(hint, ' ')}</small>"}
</form>"""
    return _page(status, form)


def desk(
    status: HTTPStatus,
    tables: Mapping[str, Sequence[str]],
    refusal: Callable[[], str | None] | None,
) -> web.Response:
    """Return the page at which a server's tables are opened. `tables` has the people, by code."""
    links = "".join(
        f'<a href="../{code}/">{code}<small>{escape(", ".join(people))}</small></a>'
        for code, people in tables.items()
    )
    form = f"""<form method="post" action="?{FORM_ID}={secrets.token_hex(16)}">
{_paragraphs(refusal) if refusal else ""}
<label for="name">{_label(template("Your name"))}</label>
<input id="name" name="name" required maxlength="20" autocomplete="given-name">
<button>{_label(template("Open a table"))}</button>
<button name="board" value="true" formnovalidate>{_label(template("Be the board"))}</button>
</form>"""
    listed = f"<nav><h2>{_label(template('Your tables'))}</h2>{links}</nav>" if links else ""
    return _page(status, form + listed)


def _page(status: HTTPStatus, body: str) -> web.Response:
    text = f"""<!doctype html>
<html lang="es">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Pumba</title>
<style>{_STYLE}</style>
<h1>¡Pumba!</h1>
{body}
"""
    headers = {POLICY: NOTHING_ELSE.format(f"style-src {_STYLE_SOURCE}; form-action 'self'")}
    return web.Response(status=status, text=text, content_type="text/html", headers=headers)


def _label(message: str, between: str = " · ") -> str:
    texts = _translations(partial(_, message)).items()
    return between.join(f'<span lang="{code}">{escape(text)}</span>' for code, text in texts)


def _paragraphs(say: Callable[[], str | None]) -> str:
    texts = _translations(say).items()
    return "".join(f'<p lang="{code}">{escape(text)}</p>' for code, text in texts)


def _translations(say: Callable[[], str | None]) -> dict[str, str]:
    """Return a sentence in each language."""
    texts = {}
    for language in LANGUAGES:
        with Reader(language).reading():
            texts[language] = say() or ""
    return texts
