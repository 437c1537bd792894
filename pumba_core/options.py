"""What a player may do, as `legal` works it out and views carry it."""

from collections.abc import Sequence

from msgspec import Struct

from pumba_core import refusals
from pumba_core.cards import Card, Cards
from pumba_core.phase import TURN, Phase
from pumba_core.rules import Rules


class Options(Struct, frozen=True, gc=False):
    """The cards that a seat may play now, twins once, and whether it may draw or pass."""

    playable: Cards = ()
    can_draw: bool = False
    can_pass: bool = False


NO_OPTIONS = Options()


def is_call_due(hand: Cards) -> bool:
    """Return whether the next play from this hand is the one to say "pumba" with."""
    return len(hand) == 2


def why_unplayable(card: Card, hand: Cards, rules: Rules, phase: Phase) -> type[refusals.Refusal]:
    """Return the refusal for a card that is not among the options of the seat to move."""
    if card not in hand:
        return refusals.CardNotHeld
    if len(hand) == 1 and not rules.can_finish(card):
        return refusals.CannotFinish
    if rules.card(card).wild and phase is TURN:
        return refusals.WildIsLastResort
    return refusals.DoesNotMatch


def catchers(catchable: int | None, seats_in: Sequence[int]) -> list[int]:
    """Return who may catch a missed call: everyone else still in, from the next seat on."""
    if catchable is None:
        return []
    others = (seat for seat in seats_in if seat != catchable)
    return sorted(others, key=lambda seat: (seat < catchable, seat))
