"""The pages before a table: for a wrong code, and for opening one. They load nothing."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from html import escape

from pumba_tui.web import art
from pumba_tui.wording.language import LANGUAGES, Reader, _, template

FIELD = "code"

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
form {
  display: grid; gap: 10px; width: 100%; max-width: 27rem; padding: 14px; border-radius: 16px;
  background: var(--panel); box-shadow: 0 8px 24px #0006;
}
p + p, small { color: var(--muted); }
label { color: var(--accent); font-weight: 700; }
span { display: inline-block; }
input, button { width: 100%; min-height: 44px; border: 0; border-radius: 10px; font: inherit; }
input { background: var(--face); color: black; text-align: center; }
#code { text-transform: uppercase; }
button { background: var(--accent); color: var(--on-accent); font-weight: 700; }
button + button { background: var(--button); color: var(--text); }
:focus { outline: 3px solid white; outline-offset: 2px; }
"""
)
STYLE_SOURCE = f"'sha256-{b64encode(sha256(_STYLE.encode()).digest()).decode()}'"


@cache
def wrong_code(*, was_typed: bool) -> bytes:
    """Return the page that asks for a code, which is the same at every table."""
    trouble = (
        template("That is not the code either.")
        if was_typed
        else template("This code is wrong or old.")
    )
    hint = template("The right one is on the host's screen.")
    return _page(f"""<form>
{"".join(_in_each_language("p", trouble))}
<label for="code">{" · ".join(_in_each_language("span", template("Table code")))}</label>
<input id="code" name="{FIELD}" required placeholder="XXXX-XXXX-XXXX" autocomplete="off"
  autocapitalize="characters" autocorrect="off" spellcheck="false" enterkeyhint="go">
<button>{" · ".join(_in_each_language("span", template("Go in")))}</button>
<small>{" ".join(_in_each_language("span", hint))}</small>
</form>""")


def desk(refusal: str = "") -> bytes:
    """Return the page at which a server's tables are opened. A `refusal` is a template."""
    name, play = template("Your name"), template("Open a table")
    board = template("Be the board")
    return _page(f"""<form method="post">
{"".join(_in_each_language("p", refusal)) if refusal else ""}
<label for="name">{" · ".join(_in_each_language("span", name))}</label>
<input id="name" name="name" required maxlength="20" autocomplete="given-name">
<button>{" · ".join(_in_each_language("span", play))}</button>
<button name="board" value="true">{" · ".join(_in_each_language("span", board))}</button>
</form>""")


def _page(form: str) -> bytes:
    return f"""<!doctype html>
<html lang="es">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Pumba</title>
<style>{_STYLE}</style>
<h1>¡Pumba!</h1>
{form}
""".encode()


def _in_each_language(tag: str, message: str) -> list[str]:
    elements = []
    for language in LANGUAGES:
        with Reader(language).reading():
            elements.append(f'<{tag} lang="{language}">{escape(_(message))}</{tag}>')
    return elements
