"""One queue between a feed and the board: animate an event, then show the view after it."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from pumba_core import events as ev
from pumba_core.seen import CardsDealt, UnseenCardDrawn
from pumba_core.view import Frame, TableView
from pumba_tui.system.tasks import spawn
from pumba_tui.table.board import Board


class Director:
    def __init__(
        self,
        board: Board,
        flight_time: Callable[[], float],
        on_frame: Callable[[Frame], None],
        on_settled: Callable[[], None],
    ) -> None:
        self._board = board
        self._flight_time = flight_time
        self._on_frame = on_frame
        self._on_settled = on_settled
        self._queue: deque[Frame] = deque()
        self._playing: asyncio.Task[None] | None = None
        self._is_settled = asyncio.Event()
        self._is_settled.set()

    @property
    def is_busy(self) -> bool:
        return bool(self._queue)

    def show(self, frames: Iterable[Frame]) -> None:
        self._queue.extend(frames)
        self._is_settled.clear()
        if not self._flight_time():
            self.finish()
        elif self._playing is None:
            self._playing = spawn(self._play())

    def finish(self) -> None:
        """Show at once whatever is still to be animated."""
        if self._queue:
            self._stop_playing()
            while self._queue:
                self._present()
            self._settle()

    def drop(self) -> None:
        """Forget whatever is still to be animated."""
        self._stop_playing()
        self._queue.clear()
        self._is_settled.set()

    async def settled(self) -> None:
        await self._is_settled.wait()

    def _stop_playing(self) -> None:
        if self._playing:
            self._playing.cancel()
            self._playing = None
            self._board.land()

    def _settle(self) -> None:
        self._is_settled.set()
        self._on_settled()

    def _present(self) -> None:
        frame = self._queue.popleft()
        self._board.show(frame.view)
        self._on_frame(frame)

    async def _play(self) -> None:
        while self._queue:
            if seconds := self._flight_time():
                await self._animate(self._queue[0], seconds)
            self._present()
        self._playing = None
        self._settle()

    async def _animate(self, frame: Frame, seconds: float) -> None:
        board, event = self._board, frame.event
        if isinstance(event, ev.CardPlayed):
            start = board.seat_at(event.seat, event.card)
            board.show(replace(frame.view, top=board.view.top, suit=board.view.suit))
            await board.fly(event.card, start, board.discards_at, seconds)
        elif isinstance(event, ev.CardDrawn | UnseenCardDrawn):
            card = event.card if isinstance(event, ev.CardDrawn) else None
            await board.fly(card, board.stock_at, board.seat_at(event.seat), seconds)
        elif isinstance(event, CardsDealt):
            seats = len(event.counts)
            order = [(event.dealer + 1 + n) % seats for n in range(seats)]
            for dealt, seat in enumerate(order):
                if event.counts[seat]:
                    board.show(_partly_dealt(frame.view, order[:dealt]))
                    await board.fly(None, board.stock_at, board.seat_at(seat), seconds * 0.7)
        elif isinstance(event, ev.RoundEnded):
            # Let the last card be seen before the scores cover it.
            await asyncio.sleep(seconds * 3)


def _partly_dealt(view: TableView, dealt: list[int]) -> TableView:
    places = tuple(
        place if seat in dealt else replace(place, count=0, cards=None)
        for seat, place in enumerate(view.places)
    )
    return replace(view, places=places, turn=None)
