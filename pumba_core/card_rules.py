"""What a number does, and how a table writes down its changes to that."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct, structs

from pumba_core.cards import CABALLO, DECK, NUMBERS, REY, SEVEN, SOTA, TWO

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
]


class CardRule(Struct, frozen=True, gc=False):
    """What the four cards of one number do at a table."""

    effect: Effect
    wild: bool
    points: int

    @property
    def draws(self) -> int:
        """Return how many cards it makes the next player draw."""
        return DRAWS.get(self.effect, 0)

    @property
    def is_attack(self) -> bool:
        """Return whether it is aimed at the next player's turn."""
        return self.effect == "skip" or self.effect in DRAWS

    @property
    def is_plain(self) -> bool:
        """Return whether it is not wild and has no effect."""
        return self.effect == "none" and not self.wild


DRAWS = {f"draw-{cards}": cards for cards in range(1, 6)}
_CLASSIC_EFFECTS: dict[int, Effect] = {TWO: "draw-2", SOTA: "name-suit"}
CLASSIC_CARDS = {
    card.number: CardRule(_CLASSIC_EFFECTS.get(card.number, "none"), card.is_wild, card.points)
    for card in DECK
}
# Settings that stand for one number's effect, and are the only way in which that is stored.
SHORTHANDS: dict[str, tuple[int, Effect]] = {
    "sevens_reverse": (SEVEN, "reverse"),
    "knights_skip": (CABALLO, "skip"),
    "kings_again": (REY, "again"),
}


class CardChange(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Where one number differs from the classic rules."""

    effect: Effect | None = None
    wild: bool | None = None
    points: Annotated[int, Meta(ge=0, le=MAX_CARD_POINTS)] | None = None

    def applied_to(self, rule: CardRule) -> CardRule:
        """Return the rule with these changes made."""
        changed = {key: value for key, value in structs.asdict(self).items() if value is not None}
        return structs.replace(rule, **changed)

    @classmethod
    def between(cls, old: CardRule, new: CardRule) -> Self:
        """Return the change that makes one rule into another."""
        pairs = zip(structs.astuple(old), structs.astuple(new), strict=True)
        return cls(*(None if before == after else after for before, after in pairs))


_NAMES = ("ace", "two", "three", "four", "five", "six", "seven", "sota", "caballo", "rey")


class CardChanges(
    Struct,
    frozen=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    rename=dict(zip(_NAMES, map(str, NUMBERS), strict=True)),
):
    """The changes to each number. It is written as a mapping, but can be hashed."""

    ace: CardChange | None = None
    two: CardChange | None = None
    three: CardChange | None = None
    four: CardChange | None = None
    five: CardChange | None = None
    six: CardChange | None = None
    seven: CardChange | None = None
    sota: CardChange | None = None
    caballo: CardChange | None = None
    rey: CardChange | None = None

    def applied_to(self, rules: Mapping[int, CardRule]) -> dict[int, CardRule]:
        """Return each number's rule with these changes made."""
        changes = zip(NUMBERS, structs.astuple(self), strict=True)
        return {n: change.applied_to(rules[n]) if change else rules[n] for n, change in changes}

    @classmethod
    def between(cls, old: Mapping[int, CardRule], new: Mapping[int, CardRule]) -> Self:
        """Return the changes that make one set of rules into another."""
        return cls(
            *(None if old[n] == new[n] else CardChange.between(old[n], new[n]) for n in NUMBERS)
        )


NO_CHANGES = CardChanges()


@cache
def cards_with(*shorthands: bool) -> dict[int, CardRule]:
    """Return the classic rules by number, with the `SHORTHANDS` that are on."""
    effects = dict(
        pair for pair, is_on in zip(SHORTHANDS.values(), shorthands, strict=True) if is_on
    )
    return {
        number: structs.replace(rule, effect=effects.get(number, rule.effect))
        for number, rule in CLASSIC_CARDS.items()
    }
