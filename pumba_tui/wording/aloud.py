"""Rewrites a sentence that was made for the eye, so that a speech synthesiser says it well."""

import re

from pumba_tui.wording.language import _, current_reader, ngettext

# Spanish voices say "uno carta" for "1 carta".
_SPANISH_ONE = {
    "una": re.compile(r"\b1(?= (?:carta|ronda|jugada|partida)\b)"),
    "un": re.compile(r"\b1(?= (?:punto|segundo|día|invitado)\b)"),
}
_CALL_IN_A_SENTENCE = re.compile(r"¡(Pumba)!")


def aloud(text: str) -> str:
    """Return a text as whole sentences, with words in place of symbols and abbreviations."""
    text = _CALL_IN_A_SENTENCE.sub(r"\1", text)
    text = re.sub(r" \(\d+:\d+\)", "", text)  # a position, which has just been given in words
    text = re.sub(r"\b(\d+) s\b", lambda found: seconds(int(found[1])), text)
    # Spanish voices leave a hyphen out, and say a minus sign in English.
    text = re.sub(r"(?<![^\s(])[−-](\d+)\b", lambda found: _("minus {n}", n=found[1]), text)
    if current_reader().language == "es":
        for article, one in _SPANISH_ONE.items():
            text = one.sub(article.title() if one.match(text) else article, text, count=1)
            text = one.sub(article, text)
    first, *others = text.split(" · ")
    return " ".join(map(_ended, [first, *(part[:1].upper() + part[1:] for part in others)]))


def seconds(count: int) -> str:
    return ngettext("{n} second", "{n} seconds", count)


def _ended(text: str) -> str:
    """End a sentence with a stop, without which a voice runs on into the next line."""
    text = text.replace("… ", ". ").rstrip(" …")
    is_address = "/" in text.rpartition(" ")[2]  # which may be copied
    return text if is_address or text.endswith((".", "!", "?", ":")) else f"{text}."
