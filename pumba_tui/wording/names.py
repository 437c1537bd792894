"""What things are called. Suits and court cards keep their Spanish names in every language."""

import re

from pumba_core.cards import CABALLO, REY, SOTA, SUITS, Card, Suit
from pumba_core.rules import Rules, preset_of
from pumba_core.specials import Special
from pumba_core.view import TableView
from pumba_tui.wording.language import _, ngettext, template
from pumba_tui.wording.text import short_name

SUIT_WORDS = re.compile(rf"\b({'|'.join(SUITS)})\b")
_TAGS: dict[Special, tuple[str, str]] = {
    "draws": (template("wild +2"), "+2"),
    "names": (template("wild"), "*"),
    "reverses": (template("reverse"), "<>"),
    "skips": (template("skip"), ">>"),
    "repeats": (template("again"), "+1"),
}


def who(view: TableView, seat: int) -> str:
    """A name, short enough to sit in a sentence."""
    return short_name(view.name(seat), 14)


def card_name(card: Card) -> str:
    """As players say it, with its article."""
    names = {
        1: _("the 1 of {suit}", suit=card.suit),
        SOTA: _("the sota of {suit}", suit=card.suit),
        CABALLO: _("the caballo of {suit}", suit=card.suit),
        REY: _("the rey of {suit}", suit=card.suit),
    }
    return names.get(card.number) or _("the {number} of {suit}", number=card.number, suit=card.suit)


def play_name(card: Card, named: Suit | None) -> str:
    return (
        _("{card}, naming {suit}", card=card_name(card), suit=named) if named else card_name(card)
    )


def any_card_like(card: Card) -> str:
    names = {1: _("a 1"), SOTA: _("a sota"), CABALLO: _("a caballo"), REY: _("a rey")}
    return names.get(card.number) or _("a {number}", number=card.number)


def special_tag(special: Special | None, *, is_short: bool) -> str:
    """What is written on a card that does something."""
    if special is None:
        return ""
    word, sign = _TAGS[special]
    return sign if is_short else _(word)


def card_count(count: int) -> str:
    return ngettext("{n} card", "{n} cards", count)


def preset_name(preset: str) -> str:
    return {"classic": _("Classic"), "fournier": "Fournier", "casa": "Casa"}.get(preset, preset)


def rules_name(rules: Rules) -> str:
    preset = preset_of(rules)
    return preset_name(preset) if preset else _("House rules")
