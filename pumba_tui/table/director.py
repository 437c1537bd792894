"""Queues a feed's frames, and for each animates its event and then shows its view."""

from collections import deque
from collections.abc import Callable, Iterable

from msgspec.structs import replace
from textual.geometry import Offset

from pumba_core import events as ev
from pumba_core.cards import Card
from pumba_core.seen import CardsDealt, UnseenCardDrawn
from pumba_core.view import Frame, TableView
from pumba_tui.match.speed import Durations
from pumba_tui.system.clock import Clock
from pumba_tui.system.tasks import Tasks
from pumba_tui.table.board import Board


class Director:
    def __init__(
        self,
        board: Board,
        clock: Clock,
        durations: Callable[[], Durations],
        on_frame: Callable[[Frame], None],
        on_settled: Callable[[], None],
    ) -> None:
        self._board = board
        self._clock, self._durations = clock, durations
        self._on_frame = on_frame
        self._on_settled = on_settled
        self._queue: deque[Frame] = deque()
        self._tasks, self._is_playing = Tasks(), False

    @property
    def is_busy(self) -> bool:
        return bool(self._queue or self._is_playing)

    def show(self, frames: Iterable[Frame]) -> None:
        self._queue.extend(frames)
        if not self._durations().flight:
            self.finish()
        elif not self._is_playing:
            self._is_playing = True
            self._tasks.start(self._play())

    def finish(self) -> None:
        """Show at once whatever is still to be animated."""
        if self.is_busy:
            self._stop_playing()
            while self._queue:
                self._present()
            self._on_settled()

    def drop(self) -> None:
        """Forget whatever is still to be animated."""
        self._stop_playing()
        self._queue.clear()

    def _stop_playing(self) -> None:
        if self._is_playing:
            self._tasks.cancel()
            self._is_playing = False
            self._board.land()

    def _present(self) -> None:
        frame = self._queue.popleft()
        self._board.show(frame.view)
        self._on_frame(frame)

    async def _play(self) -> None:
        while self._queue:
            frame = self._queue[0]
            seconds = self._durations().to_show(frame.event)
            if isinstance(frame.event, ev.RoundEnded | ev.PlayerEliminated):
                self._present()
                await self._clock.sleep(seconds)
                continue
            if seconds:
                await self._animate(frame, seconds)
            self._present()
        self._is_playing = False
        self._on_settled()

    async def _animate(self, frame: Frame, seconds: float) -> None:
        board, event = self._board, frame.event
        if isinstance(event, ev.CardPlayed):
            start = board.seat_at(event.seat, event.card)
            before = board.view
            board.show(replace(frame.view, top=before.top, suit=before.suit, under=before.under))
            await self._fly(event.card, start, board.discards_at, seconds)
        elif isinstance(event, ev.CardDrawn | UnseenCardDrawn):
            card = event.card if isinstance(event, ev.CardDrawn) else None
            await self._fly(card, board.stock_at, board.seat_at(event.seat), seconds)
        elif isinstance(event, CardsDealt):
            seats = len(event.counts)
            around = ((event.dealer + 1 + n) % seats for n in range(seats))
            order = [seat for seat in around if event.counts[seat]]
            for dealt, seat in enumerate(order):
                board.show(_partly_dealt(frame.view, order[:dealt]))
                await self._fly(None, board.stock_at, board.seat_at(seat), seconds / len(order))

    async def _fly(self, card: Card | None, start: Offset, end: Offset, seconds: float) -> None:
        self._board.fly(card, start, end, seconds)
        await self._clock.sleep(seconds)
        self._board.land()


def _partly_dealt(view: TableView, dealt: list[int]) -> TableView:
    places = tuple(
        place if seat in dealt else replace(place, count=0, cards=None)
        for seat, place in enumerate(view.places)
    )
    return replace(view, places=places, turn=None)
