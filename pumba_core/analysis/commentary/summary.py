"""The facts that sum up a finished match."""

from itertools import pairwise
from typing import NamedTuple

from pumba_core.view import TableView


class Summary(NamedTuple):
    winner: int
    rounds: int
    rounds_won: int  # by the winner
    lead_changes: int
    worst_seat: int  # who took the most points in one round
    worst_round: int
    worst_points: int


def summary_of(view: TableView) -> Summary:
    winner, seats = view.seats_in[0], range(len(view.places))
    lowest = ([seat for seat in seats if r.totals[seat] == min(r.totals)] for r in view.sheet)
    leaders = [tied[0] for tied in lowest if len(tied) == 1]
    points, number, seat = max(
        (result.points[seat], number, seat)
        for number, result in enumerate(view.sheet, 1)
        for seat in seats
    )
    return Summary(
        winner=winner,
        rounds=len(view.sheet),
        rounds_won=sum(result.winner == winner for result in view.sheet),
        lead_changes=sum(one != other for one, other in pairwise(leaders)),
        worst_seat=seat,
        worst_round=number,
        worst_points=points,
    )
