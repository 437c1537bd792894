"""Points, elimination and placings."""

from collections.abc import Sequence
from functools import lru_cache

from pumba_core.cards import Cards
from pumba_core.rules import Rules


def round_points(hands: Sequence[Cards], winner: int | None, rules: Rules) -> tuple[int, ...]:
    return tuple(
        rules.winner_points if seat == winner else rules.points(hand)
        for seat, hand in enumerate(hands)
    )


def highest_safe_total(rules: Rules) -> int:
    return rules.target - 1 if rules.out_on_target else rules.target


def eliminated(totals: Sequence[int], seats_in: Sequence[int], rules: Rules) -> list[int]:
    """Return the seats that go out with these totals. The lowest total never does."""
    limit = max(highest_safe_total(rules), min(totals[seat] for seat in seats_in))
    return [seat for seat in seats_in if totals[seat] > limit]


@lru_cache(maxsize=4096)
def placings(totals: tuple[int, ...], out_in_round: tuple[int | None, ...]) -> tuple[int, ...]:
    """Return each seat's place, from 1: lasting longer comes first, then the lower total."""
    standings = [
        (out is not None, -(out or 0), total)
        for total, out in zip(totals, out_in_round, strict=True)
    ]
    return tuple(1 + sum(other < own for other in standings) for own in standings)
