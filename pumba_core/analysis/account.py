"""Where a player's result came from: shares that add up to 1 for the winner and 0 for the rest."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from pumba_core.analysis.choices import Choice, Verdict
from pumba_core.analysis.review import Review


class Account(NamedTuple):
    start: float
    luck: float  # as measured at deals and draws, with whatever the other three leave over
    own_errors: float
    others_errors: float  # a stand-in's among them

    @property
    def has_won(self) -> bool:
        return round(sum(self)) == 1

    def spans(self) -> list[tuple[float, float]]:
        """Return where each share begins and ends when they are laid end to end, scaled to 0–1."""
        ends = list(accumulate(self, initial=0.0))
        low, high = min(ends), max(1.0, *ends)
        return list(pairwise((end - low) / (high - low) for end in ends))


def account_of(review: Review, seat: int) -> Account | None:
    """Return a seat's account, or None while it is still in a match that is not over."""
    timeline = review.timeline
    if timeline.winner is None and seat in timeline.state.seats_in:
        return None
    own = -sum(verdict.loss for choice, verdict in review.verdicts if choice.seat == seat)
    others = sum(gifts_to(review, seat).values()) - lost_by_stand_in(review, seat)
    for choice, verdict in review.stand_in_verdicts:
        if choice.seat != seat:
            others += _gift(review, choice, verdict, seat)
    start, result = 1 / len(timeline.players), seat == timeline.winner
    return Account(start, result - start - own - others, own, others)


def lost_by_stand_in(review: Review, seat: int) -> float:
    """Return what a bot's errors cost while it stood in for a seat's person."""
    return sum(verdict.loss for choice, verdict in review.stand_in_verdicts if choice.seat == seat)


def gifts_to(review: Review, seat: int) -> dict[int, float]:
    """Return what each other player's errors added to a seat's chance."""
    gifts = {other: 0.0 for other in range(len(review.timeline.players)) if other != seat}
    for choice, verdict in sorted(review.verdicts, key=lambda judged: judged[0].position):
        if choice.seat != seat:
            gifts[choice.seat] += _gift(review, choice, verdict, seat)
    return gifts


def _gift(review: Review, choice: Choice, verdict: Verdict, seat: int) -> float:
    """Return what one error did for a seat. It often helps the next player, and may harm others."""
    share, shifts = _share(review, choice, seat), verdict.shifts
    if not shifts:
        return verdict.loss * share
    # The shifts are only a glance, so what they miss of the loss is shared out.
    missed = verdict.loss - sum(shifts[rival] for rival in choice.view.rivals)
    return shifts[seat] + missed * share


def _share(review: Review, choice: Choice, seat: int) -> float:
    """Return the part of an error that goes to a seat: by its chances, or all if it was let off."""
    if choice.kind == "catch":
        return seat == choice.view.catchable
    rivals, chances = choice.view.rivals, review.chances.get(choice.position)
    if chances and (total := sum(chances[rival] for rival in rivals)):
        return chances[seat] / total
    return (seat in rivals) / len(rivals)
