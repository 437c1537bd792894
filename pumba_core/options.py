"""What a player may do, as `legal` works it out and views carry it."""

from collections.abc import Sequence

from msgspec import Struct

from pumba_core.cards import Cards


class Options(Struct, frozen=True, gc=False):
    """The cards that a seat may play now, and whether it may draw or pass."""

    playable: Cards = ()
    can_draw: bool = False
    can_pass: bool = False


NO_OPTIONS = Options()


def is_call_due(hand: Cards) -> bool:
    """Return whether the next play from this hand is the one to say "pumba" with."""
    return len(hand) == 2


def catchers(catchable: int | None, seats_in: Sequence[int]) -> list[int]:
    """Return who may catch a missed call: everyone else still in, from the next seat on."""
    if catchable is None:
        return []
    others = (seat for seat in seats_in if seat != catchable)
    return sorted(others, key=lambda seat: (seat < catchable, seat))
