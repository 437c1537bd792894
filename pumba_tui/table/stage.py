"""Shows captions, pictures and remarks for a few seconds. Play never waits for them."""

from collections.abc import Callable

from pumba_core import events as ev
from pumba_core.seen import CardsDealt, UnseenCardDrawn
from pumba_core.view import Frame
from pumba_tui.system.clock import Clock, Timer
from pumba_tui.table.board import Board
from pumba_tui.wording.chatter import Remark
from pumba_tui.wording.moments import Moment, moment_in
from pumba_tui.wording.names import who

MOMENT_SECONDS, REMARK_SECONDS = 1.8, 3.5


class Stage:
    def __init__(self, board: Board, clock: Clock) -> None:
        self.remark: Remark | None = None
        self._board, self._clock = board, clock
        self._caption: Remark | None = None
        self._timers: dict[object, tuple[Timer, Callable[[], None]]] = {}
        self._position = self._drawn = self._remarked_at = 0

    def play(self, frame: Frame, flight: float, *, has_remarks: bool) -> None:
        """Show the caption, picture and remark that a frame brings about.

        With no `flight` time, a moment is only a still caption.
        """
        drawn = self._drawn if frame.position == self._position else 0
        self._position = frame.position
        self._drawn = drawn + isinstance(frame.event, ev.CardDrawn | UnseenCardDrawn)
        if isinstance(frame.event, ev.RoundEnded) and flight:
            self._board.scores.counting.start(5 * flight)
        if isinstance(frame.event, CardsDealt):  # what was said of the last round is stale
            self.clear()
        if moment := moment_in(frame, self._drawn):
            self._show(moment, flight)
        remark = self._board.chatter.by_position.get(frame.position)
        if remark and has_remarks and frame.position != self._remarked_at:
            self.remark, self._remarked_at = remark, frame.position
            self._speak()

    def say(self, seat: int, text: str) -> None:
        """Show a person's words at once, in place of any caption."""
        self.remark, self._caption = Remark(seat, text), None
        self._speak()

    def caption(self, seat: int, text: str) -> None:
        self._caption = Remark(seat, text)
        self._until("caption", MOMENT_SECONDS, self._end_caption)
        self._speak()

    def end_moments(self) -> None:
        self._board.scores.counting.finish()
        for slot in [slot for slot in self._timers if slot != "remark"]:
            self._end(slot)

    def clear(self) -> None:
        self.remark = None
        self.end_moments()
        self._end("remark")

    def _show(self, moment: Moment, flight: float) -> None:
        seat, shout = self._board.seat(moment.seat), self._board.shout
        seat.mark(moment, has_picture=bool(flight))
        self._until(seat, MOMENT_SECONDS, lambda: seat.mark(None))
        if moment.shout and flight:
            shout.begin(moment, flight)
            self._until(shout, MOMENT_SECONDS, shout.end)
        self.caption(moment.seat, moment.caption)

    def _end_caption(self) -> None:
        self._caption = None
        self._speak()

    def _end_remark(self) -> None:
        self.remark = None
        self._speak()

    def _speak(self) -> None:
        """Show the caption, or else the remark."""
        board = self._board
        if self._caption:
            board.say(self._caption.seat, self._caption.text, is_loud=True)
        elif remark := self.remark:
            board.say(remark.seat, f"{who(board.view, remark.seat)}: {remark.text}", is_loud=False)
            self._until("remark", REMARK_SECONDS, self._end_remark)
        else:
            board.speech.display = False

    def _until(self, slot: object, seconds: float, end: Callable[[], None]) -> None:
        if slot in self._timers:
            self._timers[slot][0].cancel()
        self._timers[slot] = self._clock.call_later(seconds, lambda: self._end(slot)), end

    def _end(self, slot: object) -> None:
        if slot in self._timers:
            timer, end = self._timers.pop(slot)
            timer.cancel()
            end()
