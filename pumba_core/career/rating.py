"""A rating on Elo's scale: 100 points more wins 64% of two-player matches to 100."""

from collections.abc import Container, Iterable, Iterator
from math import log, sqrt
from typing import Literal

from msgspec import Struct

from pumba_core.career.records import Record
from pumba_core.rules import CLASSIC

# From each bot's wins against `regular`, which is 1500. Fixed, as people's rest on them.
BOTS = {
    "random": 1312,
    "novice": 1385,
    "greedy": 1412,
    "regular": 1500,
    "student": 1627,
    "expert": 1715,
    "pepin": 1365,
    "manolo": 1368,
    "remedios": 1395,
    "lola": 1485,
    "curro": 1470,
    "fermin": 1537,
    "amparo": 1668,
    "severo": 1697,
}

Unrated = Literal["no-bots", "shared", "assisted", "same-deals", "tied"]

_SCALE = 400 / log(10)
_DRIFT = 5  # with each match, since people improve
_POINTS_A_ROUND = 10  # of a target: a classic match to 100 takes about ten rounds


class Rating(Struct, frozen=True):
    value: float = 1450
    deviation: float = 150
    matches: int = 0

    @property
    def margin(self) -> float:
        """Return how far out the rating may be, either way, nineteen times in twenty."""
        return 1.96 * self.deviation


def history(records: Iterable[Record]) -> Iterator[Rating]:
    """Yield the rating after each match that counts."""
    rating, seen = Rating(), set[int | None]()
    for record in records:
        if not why_unrated(record, seen):
            rating = _updated(rating, record, _rated_bots(record))
            yield rating
        seen.add(record.seed)


def why_unrated(record: Record, seeds_seen: Container[int | None]) -> Unrated | None:
    """Return what keeps a match out of the rating, or None if it counts."""
    if not any(rival.bot in BOTS for rival in record.rivals):
        return "no-bots"
    if record.is_assisted:
        return "shared" if record.is_shared else "assisted"
    if record.seed is not None and record.seed in seeds_seen:
        return "same-deals"
    return None if _rated_bots(record) else "tied"


def _rated_bots(record: Record) -> list[tuple[int, int]]:
    """Return the placing and the rating of each bot that finished ahead or behind."""
    rivals = (rival for rival in record.rivals if rival.placing != record.placing)
    return sorted((rival.placing, BOTS[rival.bot]) for rival in rivals if rival.bot in BOTS)


def _updated(rating: Rating, record: Record, bots: list[tuple[int, int]]) -> Rating:
    from openskill.models import PlackettLuce

    length = min(record.target, _POINTS_A_ROUND * record.round_limit or record.target)
    # Skill tells by the root of a match's length. The library adds up every seat's spread.
    spread = _SCALE * sqrt(CLASSIC.target / length) / sqrt(len(bots) + 1)
    # Its own gamma keeps the doubt wide, for opponents who are as unknown as the player.
    model = PlackettLuce(beta=spread, tau=_DRIFT, gamma=lambda *_args: 1.0)
    in_order = [[model.rating(value, 0)] for _, value in bots]
    place = sum(placing < record.placing for placing, _ in bots)
    in_order.insert(place, [model.rating(rating.value, rating.deviation)])
    (after,) = model.rate(in_order)[place]
    return Rating(after.mu, after.sigma, rating.matches + 1)
