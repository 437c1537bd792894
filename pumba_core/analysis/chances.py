"""A position as one viewer knows it: everyone's chances, and the cards accounted for."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from pumba_core import observe
from pumba_core.analysis.advice import rng_for
from pumba_core.cards import Cards, Suit
from pumba_core.log.timeline import Timeline
from pumba_core.options import NO_OPTIONS
from pumba_core.phase import IN_ROUND
from pumba_core.search.knowledge import Knowledge
from pumba_core.view import SeatView, Viewer

NO_SEAT = -1


class SeenPosition(NamedTuple):
    """A position, as far as a viewer sees it."""

    view: SeatView  # from `NO_SEAT`, for somebody who holds no hand
    hands: tuple[Cards, ...] | None = None  # for somebody who sees them all


class CardCount(NamedTuple):
    gone: Cards
    lacks: dict[int, list[Suit]]  # by rival


def sight_of(timeline: Timeline, position: int, viewer: Viewer) -> SeenPosition:
    state = timeline.states[position]
    if viewer.seat is not None:
        view = timeline.seat_view(position, viewer.seat)
    else:
        story = timeline.story(Viewer(), timeline.round_start(position), position)
        view = observe.seat_view(state, 0, tuple(event for _, event in story))
        view = replace(view, seat=NO_SEAT, hand=(), options=NO_OPTIONS)
    return SeenPosition(view, state.hands if viewer.sees_all else None)


def count_cards(view: SeatView) -> CardCount:
    knowledge = Knowledge(view)
    rivals = view.rivals if view.phase in IN_ROUND else []
    return CardCount(view.discards, {seat: knowledge.lacks(seat) for seat in sorted(rivals)})


def match_chances(sight: SeenPosition) -> list[float]:
    """Return each seat's chance of winning the match."""
    # Only a process that thinks should wait for numpy.
    from pumba_core.search.outlook import outlook

    return outlook(sight.view, sight.hands, rng_for(sight.view))


def match_chances_in(sights: Sequence[SeenPosition]) -> list[list[float]]:
    return list(map(match_chances, sights))


def round_chances(sight: SeenPosition) -> list[float]:
    """Return each seat's chance of going out in this round, or nothing between rounds."""
    from pumba_core.search.round_outlook import round_outlook

    if sight.view.phase not in IN_ROUND:
        return []
    return round_outlook(sight.view, sight.hands, rng_for(sight.view))


def both_chances(sight: SeenPosition) -> tuple[list[float], list[float]]:
    return round_chances(sight), match_chances(sight)
