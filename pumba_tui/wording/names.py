"""The names of things. Suits and court cards keep their Spanish names in every language."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from pumba_core.card_rules import CardRule, Effect
from pumba_core.cards import CABALLO, JOKER, REY, SOTA, SUITS, Card, Suit
from pumba_core.presets import PRESETS, preset_of
from pumba_core.rules import Rules
from pumba_core.view import TableView
from pumba_tui.wording.language import _, ngettext, per_language, template
from pumba_tui.wording.text import short_name

SUIT_WORDS = re.compile(rf"\b({'|'.join(SUITS)})\b")
# What is written on a card for each effect but a draw: a word, and a sign where there is less room.
_TAGS: dict[Effect, tuple[str, str]] = {
    "name-suit": (template("suit"), "?"),
    "reverse": (template("reverse"), "<>"),
    "skip": (template("skip"), ">>"),
    "again": (template("again"), "x2"),
    "extra-turn": (template("+turn"), "+T"),
}


def who(view: TableView, seat: int) -> str:
    """Return a player's name, short enough to sit in a sentence."""
    return short_name(view.name(seat), 14)


@per_language
def card_name(card: Card) -> str:
    """Return a card's name as players say it, with its article."""
    names = {
        1: _("the 1 of {suit}", suit=card.suit),
        SOTA: _("the sota of {suit}", suit=card.suit),
        CABALLO: _("the caballo of {suit}", suit=card.suit),
        REY: _("the rey of {suit}", suit=card.suit),
        JOKER: _("the joker"),
    }
    return names.get(card.number) or _("the {number} of {suit}", number=card.number, suit=card.suit)


def play_name(card: Card, named: Suit | None) -> str:
    return (
        _("{card}, naming {suit}", card=card_name(card), suit=named) if named else card_name(card)
    )


@per_language
def a_number(number: int) -> str:
    """Return any card of a number, with its article."""
    names = {
        1: _("a 1"),
        8: _("an 8"),
        SOTA: _("a sota"),
        CABALLO: _("a caballo"),
        REY: _("a rey"),
        JOKER: _("a joker"),
    }
    return names.get(number) or _("a {number}", number=number)


def number_name(number: int) -> str:
    """Return a number as a heading: a figure, or the name of a court card or of the joker."""
    names = {SOTA: "Sota", CABALLO: "Caballo", REY: "Rey", JOKER: _("Joker")}
    return names.get(number, str(number))


def count_word(count: int) -> str:
    """Return a count of one to five cards in a word, to start a sentence."""
    return (_("One"), _("Two"), _("Three"), _("Four"), _("Five"))[count - 1]


@per_language
def card_tags(rules: Rules, seats_in: int, is_short: bool) -> dict[Card, str]:
    """Return what is written on each card to say what it does: nothing, on a plain one."""
    cards = rules.all_cards
    in_force = {c.number: replace(rules.card(c), effect=rules.effect(c, seats_in)) for c in cards}
    tags = number_tags(in_force, is_short=is_short)
    return {card: tags[card.number] for card in cards}


def number_tags(numbers: Mapping[int, CardRule], *, is_short: bool = False) -> dict[int, str]:
    """Return the tag of each of a table's numbers."""
    # A joker names a suit, so one with no effect is no bare wild.
    has_bare_wild = any(r.wild and r.effect == "none" for n, r in numbers.items() if n != JOKER)
    return {number: _tag(rule, has_bare_wild, is_short) for number, rule in numbers.items()}


def _tag(rule: CardRule, has_bare_wild: bool, is_short: bool) -> str:
    word, sign = _TAGS.get(rule.effect, ("", f"+{rule.draws}" if rule.draws else ""))
    if not rule.wild:
        return _(word) if word and not is_short else sign
    # A wild is expected to name a suit, unless the table has one that does nothing.
    if not sign or (rule.effect == "name-suit" and not has_bare_wild):
        return "*" if is_short else _("wild")
    return f"*{sign}" if is_short else _("wild {sign}", sign=sign)


def card_count(count: int) -> str:
    return ngettext("{n} card", "{n} cards", count)


def points_label(points: int) -> str:
    return ngettext("{n} pt", "{n} pts", points)


def preset_name(preset: str) -> str:
    names = {"classic": _("Classic"), "chupate-dos": "Chúpate dos"}
    return names.get(preset) or (
        preset.capitalize().replace("-", " ") if preset in PRESETS else preset
    )


def rules_name(rules: Rules) -> str:
    if not (preset := preset_of(rules)):
        return _("House rules")
    name = preset_name(preset)
    return name if rules.decks == 1 else _("{name}, 2 decks", name=name)


def round_name(number: int, rules: Rules) -> str:
    """Return a round as a heading, with how many there are if the rules say."""
    if rules.rounds:
        return _("Round {n} of {last}", n=number, last=rules.rounds)
    return _("Round {n}", n=number)


def match_limits(rules: Rules) -> str:
    """Return what a match is played to: its target, and any limit on its rounds."""
    target = _("to {n} points", n=rules.target)
    if not rules.rounds:
        return target
    rounds = ngettext("{n} round", "{n} rounds", rules.rounds)
    return _("{one} or {other}", one=target, other=rounds)
