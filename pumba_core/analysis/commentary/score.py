"""What a round means for the match: said at its deal, and at its end."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from pumba_core.analysis.commentary.comment import Comment, Kind
from pumba_core.scoring import highest_safe_total
from pumba_core.view import TableView

# As shares of the target.
_EDGE, _NARROW_ESCAPE, _FAR_BEHIND = 0.8, 0.9, 0.2


def at_deal(view: TableView) -> Iterator[Comment]:
    """Yield what is at stake in a new round, and any hand that stands out."""
    assert view.turn is not None
    totals = [place.total for place in view.places]
    first, second, *_ = ranked = sorted(view.seats_in, key=totals.__getitem__)
    last = ranked[-1]
    if not view.sheet:
        kind = Kind.OPENING_OF_ROUNDS if view.rules.rounds else Kind.OPENING
        yield Comment(kind, view.turn, number=len(ranked))
    elif view.round == view.rules.rounds:
        if level := tuple(seat for seat in ranked[1:] if totals[seat] == totals[first]):
            yield Comment(Kind.LAST_ROUND_LEVEL, first, level, total=totals[first])
        else:
            yield Comment(Kind.LAST_ROUND, first, (second,), points=totals[second] - totals[first])
    elif len(ranked) == 2:
        yield Comment(Kind.LAST_TWO, first, (last,), points=totals[last], total=totals[first])
    elif _EDGE * view.rules.target <= totals[last] <= highest_safe_total(view.rules):
        yield Comment(Kind.ON_THE_EDGE, last, total=totals[last])
    elif totals[first] < totals[second]:
        yield Comment(Kind.LEADER, first, (second,), points=totals[second] - totals[first])

    # An upturn that acts may have added to a hand already.
    dealt = view.rules.cards_dealt(len(ranked)) if view.top else None
    wilds = {
        seat: sum(view.rules.card(card).wild for card in (view.places[seat].cards or ())[:dealt])
        for seat in ranked
    }
    richest = max(wilds, key=wilds.__getitem__)
    if wilds[richest] > 1:
        yield Comment(Kind.DEALT_WILDS, richest, number=wilds[richest])


def at_round_end(before: TableView, view: TableView) -> Iterator[Comment]:
    """Yield who took the round, and what that has done to the match."""
    yield _result(before, view)
    totals = view.sheet[-1].totals
    limit = highest_safe_total(view.rules)
    if view.is_over:
        winner = view.seats_in[0]
        comeback = _comeback(Kind.WINS_FROM_BEHIND, view, winner)
        yield comeback or Comment(Kind.WINS_MATCH, winner, total=totals[winner])
        return
    if out := [seat for seat in before.seats_in if seat not in view.seats_in]:
        yield Comment(Kind.ELIMINATED, out[0], tuple(out[1:]), total=totals[out[0]])
    leader = _leader(totals, view.seats_in)
    earlier = _leader([place.total for place in before.places], before.seats_in)
    last = max(view.seats_in, key=totals.__getitem__)
    if leader is not None and earlier is not None and leader != earlier:
        comeback = _comeback(Kind.COMEBACK, view, leader)
        yield comeback or Comment(Kind.NEW_LEADER, leader, (earlier,))
    elif before.places[last].total < _NARROW_ESCAPE * view.rules.target <= totals[last] <= limit:
        yield Comment(Kind.SURVIVES, last, total=totals[last])


def _result(before: TableView, view: TableView) -> Comment:
    result = view.sheet[-1]
    loser = max(before.seats_in, key=lambda seat: (seat != result.winner, result.points[seat]))
    if result.winner is None:
        return Comment(Kind.BLOCKED, loser, points=result.points[loser])
    streak = len(list(takewhile(lambda each: each.winner == result.winner, reversed(view.sheet))))
    if streak > 2:
        return Comment(Kind.STREAK, result.winner, number=streak)
    return Comment(Kind.TAKES_ROUND, result.winner, (loser,), points=result.points[loser])


def _leader(totals: Sequence[int], seats: Sequence[int]) -> int | None:
    """Return the seat with the lowest total, or None if that is shared."""
    first, second, *_ = sorted(seats, key=totals.__getitem__)
    return first if totals[first] < totals[second] else None


def _comeback(kind: Kind, view: TableView, seat: int) -> Comment | None:
    """Return how far a seat once was from the lead, and after which round, if that was far."""
    gaps = [result.totals[seat] - min(result.totals) for result in view.sheet[:-1]]
    widest = max(gaps, default=0)
    if widest < _FAR_BEHIND * view.rules.target:
        return None
    return Comment(kind, seat, number=gaps.index(widest) + 1, points=widest)
