"""What a number does, and how a table writes down its changes to that."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Generic, Literal, NamedTuple, Self, TypeVar

from msgspec import Meta, Struct, structs

from pumba_core.cards import (
    ALL_NUMBERS,
    CABALLO,
    JOKER,
    REY,
    SEVEN,
    SOTA,
    TWO,
    Card,
    number_code,
    numbers_in,
)

MAX_CARD_POINTS = 50

Effect = Literal[
    "none",
    "draw-1",
    "draw-2",
    "draw-3",
    "draw-4",
    "draw-5",
    "skip",
    "reverse",
    "again",
    "name-suit",
    "extra-turn",
]


_T = TypeVar("_T")


class Action(NamedTuple, Generic[_T]):
    """What an effect does to the order of play. The search has an array in each field."""

    draws: _T  # cards, for the next player
    skips: _T
    reverses: _T
    adds_card: _T  # of the suit in play, in the same turn
    repeats_turn: _T


_NOTHING = Action(0, 0, 0, 0, 0)
# Both `effects.py` and the search's `rounds.py` act on these, and the evaluator is told each field.
ACTIONS: dict[Effect, Action[int]] = {
    "none": _NOTHING,
    "draw-1": _NOTHING._replace(draws=1),
    "draw-2": _NOTHING._replace(draws=2),
    "draw-3": _NOTHING._replace(draws=3),
    "draw-4": _NOTHING._replace(draws=4),
    "draw-5": _NOTHING._replace(draws=5),
    "skip": _NOTHING._replace(skips=True),
    "reverse": _NOTHING._replace(reverses=True),
    "again": _NOTHING._replace(adds_card=True),
    "name-suit": _NOTHING,  # the suit is named with the play
    "extra-turn": _NOTHING._replace(repeats_turn=True),
}
# The effects that are aimed at the next player's turn, and those after which a player goes on.
ATTACKS = frozenset(effect for effect, does in ACTIONS.items() if does.draws or does.skips)
REPEATS = frozenset(e for e, does in ACTIONS.items() if does.adds_card or does.repeats_turn)


class CardRule(Struct, frozen=True, gc=False):
    """What the cards of one number do at a table."""

    effect: Effect
    wild: bool
    points: int

    @property
    def draws(self) -> int:
        """Return how many cards it makes the next player draw."""
        return ACTIONS[self.effect].draws

    @property
    def is_plain(self) -> bool:
        """Return whether it is not wild and has no effect."""
        return self.effect == "none" and not self.wild


_CLASSIC_EFFECTS: dict[int, Effect] = {TWO: "draw-2", SOTA: "name-suit"}
# What each number does until a table changes it, in any deck that has it.
DEFAULT_CARDS = {
    card.number: CardRule(_CLASSIC_EFFECTS.get(card.number, "none"), card.is_wild, card.points)
    for card in sorted(Card, key=lambda card: card.number)
}
# Settings that stand for one number's effect, and are the only way in which that is stored.
SHORTHANDS: dict[str, tuple[int, Effect]] = {
    "sevens_reverse": (SEVEN, "reverse"),
    "knights_skip": (CABALLO, "skip"),
    "kings_again": (REY, "again"),
}


_Points = Annotated[int, Meta(ge=0, le=MAX_CARD_POINTS)]


class _Change(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Some of a `CardRule`'s fields, each None where it is left alone."""

    def applied_to(self, rule: CardRule) -> CardRule:
        """Return the rule with these changes made."""
        changed = {key: value for key, value in structs.asdict(self).items() if value is not None}
        return structs.replace(rule, **changed)

    @classmethod
    def between(cls, old: CardRule, new: CardRule) -> Self:
        """Return the change that makes one rule into another."""
        changed = (f for f in cls.__struct_fields__ if getattr(old, f) != getattr(new, f))
        return cls(**{field: getattr(new, field) for field in changed})


class CardChange(_Change, frozen=True):
    """Where one number differs from the classic rules."""

    effect: Effect | None = None
    wild: bool | None = None
    points: _Points | None = None


class JokerChange(_Change, frozen=True):
    """Where the joker differs from its defaults. It is always wild."""

    effect: Effect | None = None
    points: _Points | None = None


def change_type(number: int) -> type[CardChange | JokerChange]:
    """Return the struct whose fields are a number's settings."""
    return JokerChange if number == JOKER else CardChange


_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine"),
    *("sota", "caballo", "rey", "joker"),
)


class CardChanges(
    Struct,
    frozen=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    rename=dict(zip(_NAMES, map(number_code, ALL_NUMBERS), strict=True)),
):
    """The changes to each number. It is written as a mapping, but can be hashed."""

    ace: CardChange | None = None
    two: CardChange | None = None
    three: CardChange | None = None
    four: CardChange | None = None
    five: CardChange | None = None
    six: CardChange | None = None
    seven: CardChange | None = None
    eight: CardChange | None = None
    nine: CardChange | None = None
    sota: CardChange | None = None
    caballo: CardChange | None = None
    rey: CardChange | None = None
    joker: JokerChange | None = None

    def by_number(self) -> dict[int, CardChange | JokerChange]:
        """Return the change of each number that has one."""
        changes = zip(ALL_NUMBERS, structs.astuple(self), strict=True)
        return {number: change for number, change in changes if change}

    def applied_to(self, rules: Mapping[int, CardRule]) -> dict[int, CardRule]:
        """Return each number's rule with these changes made."""
        changed = {n: change.applied_to(rules[n]) for n, change in self.by_number().items()}
        return {**rules, **changed}

    @classmethod
    def between(cls, old: Mapping[int, CardRule], new: Mapping[int, CardRule]) -> Self:
        """Return the changes that make one set of rules into another."""
        changes: dict[str, Any] = {
            _NAMES[n - 1]: change_type(n).between(old[n], new[n]) for n in new if old[n] != new[n]
        }
        return cls(**changes)


NO_CHANGES = CardChanges()


@cache
def cards_with(deck: int, *shorthands: bool) -> dict[int, CardRule]:
    """Return the default rule of each number in a deck, with the `SHORTHANDS` that are on."""
    effects = dict(
        pair for pair, is_on in zip(SHORTHANDS.values(), shorthands, strict=True) if is_on
    )
    return {
        number: structs.replace(rule, effect=effects.get(number, rule.effect))
        for number, rule in DEFAULT_CARDS.items()
        if number in numbers_in(deck)
    }
