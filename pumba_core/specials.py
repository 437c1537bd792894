"""Which cards do something under a match's rules, for whoever has to say so."""

from typing import Literal

from pumba_core.cards import CABALLO, REY, SEVEN, SOTA, TWO, Card
from pumba_core.rules import Rules

Special = Literal["draws", "names", "reverses", "skips", "repeats"]


def special_of(card: Card, rules: Rules, seats_in: int) -> Special | None:
    specials: dict[int, tuple[Special, bool]] = {
        TWO: ("draws", True),
        SOTA: ("names", True),
        SEVEN: ("reverses", rules.sevens_reverse and seats_in > 2),
        CABALLO: ("skips", rules.knights_skip),
        REY: ("repeats", rules.kings_again),
    }
    special, is_on = specials.get(card.number, (None, False))
    return special if is_on else None
