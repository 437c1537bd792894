"""What a feed may have besides its moves. Each part is a narrow handle on a `Match`."""

from typing import TYPE_CHECKING, Protocol

from pumba_core.view import SeatView
from pumba_tui.match.match import Match

if TYPE_CHECKING:
    from pumba_core.analysis.advice import Advice
    from pumba_tui.coach.service import Coach


class Playback(Protocol):
    def set_paused(self, is_paused: bool) -> None: ...

    def rush(self) -> None: ...


class Hints:
    """Gets help for a seat, and has the match record it."""

    def __init__(self, match: Match) -> None:
        self._match = match

    async def hint(self, seat: int, coach: "Coach") -> "tuple[SeatView, Advice] | None":
        """Return a seat's view and the advice on it, or None if the table has since moved on."""
        advice = await coach.hint(view := self._match.seat_view(seat))
        if not self._match.could_help(seat) or self._match.seat_view(seat) != view:
            return None
        self._match.record_hint(seat)
        return view, advice

    def would_unrate(self, seat: int) -> bool:
        """Say whether help for this seat would be the first that the match has had."""
        return self._match.could_help(seat) and not self._match.timeline.is_assisted

    def view_to_count(self, seat: int) -> SeatView:
        self._match.record_hint(seat)
        return self._match.seat_view(seat)
