"""The feed for a match that nobody joins from elsewhere."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pumba_core import events as ev
from pumba_core.seen import CardsDealt, SeenEvent
from pumba_core.view import SeatView, Viewer
from pumba_tui.feeds.seat import SeatFeed
from pumba_tui.match.connection import MemoryConnection
from pumba_tui.match.match import Match
from pumba_tui.match.viewers import ViewerSeats

if TYPE_CHECKING:
    from pumba_core.analysis.advice import Advice
    from pumba_tui.coach.service import Coach

_TURN_ENDINGS = (ev.CardPlayed, ev.TurnPassed, ev.StackTaken, ev.ExtraCardDeclined)


def since_last_turn(story: list[tuple[int, SeenEvent]], seat: int) -> list[tuple[int, SeenEvent]]:
    """Return what has happened in this round since a seat's last turn."""
    for index in reversed(range(len(story))):
        event = story[index][1]
        if isinstance(event, CardsDealt):
            return story[index:]
        if isinstance(event, _TURN_ENDINGS) and event.seat == seat:
            return story[index + 1 :]
    return story


def hiding_hands(people_in: Sequence[int]) -> Viewer:
    """Return a viewer who sees no hand, unless only one person is left in."""
    return Viewer(people_in[0] if len(people_in) == 1 else None)


class LocalFeed(SeatFeed):
    """Starts a match, speaks for all its people, and ends it on being closed."""

    def __init__(self, match: Match) -> None:
        self._match, self._connection = match, MemoryConnection(match.receive)
        self.timeline, people = match.timeline, tuple(match.timeline.people)
        if len(people) > 1:
            viewer = hiding_hands(match.timeline.people_in)
        else:
            viewer = Viewer(people[0]) if people else Viewer(sees_all=True)
        match.connect(self._connection, ViewerSeats(viewer, people, True))
        super().__init__(self._connection, match.speed, match.close)
        self.undo, self.step, self.rush = match.undo, match.step, match.rush
        self.look_as = partial(match.viewers.look, self._connection)
        self.pace_for, self.has_forced_move = match.pace_for, match.has_forced_move
        match.start()

    def saved_at(self) -> Path | None:
        return self._match.saved_at()

    def shown(self) -> None:
        self._match.viewers.has_shown(self._connection)

    def set_paused(self, is_paused: bool) -> None:
        self._match.set_paused(is_paused)

    async def hint(self, seat: int, coach: "Coach") -> "tuple[SeatView, Advice] | None":
        """Return a seat's view and the advice on it, or None if the table has since moved on."""
        advice = await coach.hint(view := self._match.seat_view(seat))
        if not self._match.could_help(seat) or self._match.seat_view(seat) != view:
            return None
        self._match.record_hint(seat)
        return view, advice

    def would_unrate(self, seat: int) -> bool:
        """Return whether help for this seat would be the first that the match has had."""
        return self._match.could_help(seat) and not self.timeline.is_assisted

    def view_to_count(self, seat: int) -> SeatView:
        """Return all that a seat has seen, which is logged as a hint."""
        self._match.record_hint(seat)
        return self._match.seat_view(seat)
