"""What things are called. Suits and court cards keep their Spanish names in every language."""

import re

from pumba_core.cards import CABALLO, REY, SOTA, SUITS, Card
from pumba_core.rules import Rules, preset_of
from pumba_core.view import TableView
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.text import shorten

COURTS = {SOTA: "sota", CABALLO: "caballo", REY: "rey"}
CARD_WORDS = re.compile(rf"((?:\d+ (?:de )?)?\b(?:{'|'.join(SUITS)})\b)")


def who(view: TableView, seat: int) -> str:
    """A name, short enough to sit in a sentence."""
    return shorten(view.name(seat), 14)


def card_name(card: Card) -> str:
    return _("{number} of {suit}", number=COURTS.get(card.number, card.number), suit=card.suit)


def card_count(count: int) -> str:
    return ngettext("{n} card", "{n} cards", count)


def preset_name(preset: str) -> str:
    return {"classic": _("Classic"), "fournier": "Fournier", "casa": "Casa"}.get(preset, preset)


def rules_name(rules: Rules) -> str:
    preset = preset_of(rules)
    return preset_name(preset) if preset else _("House rules")
