"""A position as one viewer knows it: everyone's chances, the cards accounted for, and a comment."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from pumba_core import events as ev
from pumba_core import observe
from pumba_core.analysis.advice import rng_for
from pumba_core.cards import Cards, Suit
from pumba_core.log.timeline import Timeline
from pumba_core.options import NO_OPTIONS
from pumba_core.phase import IN_ROUND, Phase
from pumba_core.search.knowledge import Knowledge
from pumba_core.search.masks import mask_of, matching
from pumba_core.seen import SeenEvent
from pumba_core.view import SeatView, Viewer

NO_SEAT = -1
_SWING = 0.05  # of a chance, for a draw to be worth a word


class SeenPosition(NamedTuple):
    """A position, as far as a viewer sees it."""

    view: SeatView  # from `NO_SEAT`, for somebody who holds no hand
    hands: tuple[Cards, ...] | None = None  # for somebody who sees them all


class SeenMove(NamedTuple):
    """A move, as far as a viewer saw it."""

    before: SeenPosition
    events: tuple[SeenEvent, ...]
    after: SeenPosition
    movers_view: SeatView  # after it; a spectator's, if the mover's hand is hidden


class Comment(NamedTuple):
    kind: Literal["going-out", "last-card", "trap", "lucky", "unlucky"]
    seat: int
    victim: int = 0
    suit: Suit | None = None


class Insight(NamedTuple):
    chances: list[float]  # by seat
    comment: Comment | None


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


def seen_move(timeline: Timeline, position: int, viewer: Viewer) -> SeenMove:
    """Return what a viewer saw of the move that led to a position."""
    earlier = max(0, position - 1)
    mover = timeline.states[earlier].turn
    is_seen = mover in viewer.open_seats(len(timeline.players))
    return SeenMove(
        sight_of(timeline, earlier, viewer),
        tuple(event for _, event in timeline.story(viewer, earlier, position)),
        sight_of(timeline, position, viewer),
        sight_of(timeline, position, Viewer(mover if is_seen else None)).view,
    )


def count_cards(view: SeatView) -> CardCount:
    knowledge = Knowledge(view)
    rivals = view.rivals if view.phase in IN_ROUND else []
    return CardCount(view.discards, {seat: knowledge.lacks(seat) for seat in sorted(rivals)})


def chances_in(sight: SeenPosition) -> list[float]:
    # Only a process that thinks should wait for numpy.
    from pumba_core.search.outlook import outlook

    return outlook(sight.view, sight.hands, rng_for(sight.view))


def insight_into(seen: SeenMove) -> Insight:
    chances = chances_in(seen.after)
    if seen.after.view.phase not in IN_ROUND:
        return Insight(chances, None)
    return Insight(chances, _last_card(seen) or _trap(seen) or _draw(seen, chances))


def _last_card(seen: SeenMove) -> Comment | None:
    view, hands = seen.after
    if view.counts[view.turn] != 1 or view.phase is not Phase.TURN or not (view.top and view.suit):
        return None
    if not hands and view.seat != view.turn:
        return Comment("last-card", view.turn)
    held = hands[view.turn] if hands else view.hand
    fits = view.is_wild(held[0]) or mask_of(held) & matching(view.top, view.suit)
    return Comment("going-out", view.turn) if fits and view.rules.can_finish(held[0]) else None


def _trap(seen: SeenMove) -> Comment | None:
    """Return a comment if a play turns to a suit that the next player is known to lack."""
    view = seen.movers_view
    play = next((event for event in seen.events if isinstance(event, ev.CardPlayed)), None)
    if not play or view.turn == play.seat or view.phase is not Phase.TURN:
        return None
    is_new = play.suit is not seen.before.view.suit
    is_trap = is_new and play.suit in Knowledge(view).lacks(view.turn)
    return Comment("trap", play.seat, view.turn, play.suit) if is_trap else None


def _draw(seen: SeenMove, chances: list[float]) -> Comment | None:
    drawn = next((event for event in seen.events if isinstance(event, ev.CardDrawn)), None)
    if not drawn or drawn.reason != "turn":
        return None
    swing = chances[drawn.seat] - chances_in(seen.before)[drawn.seat]
    if abs(swing) < _SWING:
        return None
    return Comment("lucky" if swing > 0 else "unlucky", drawn.seat)
