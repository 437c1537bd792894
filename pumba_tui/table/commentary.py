"""The strip that shows a broadcast's commentary."""

from collections.abc import Sequence

from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.graph import sign_of
from pumba_tui.kit.painted import Painted
from pumba_tui.system.clock import Timer
from pumba_tui.table.panels import paint_panel, write_with_suits
from pumba_tui.wording.commentary import Line
from pumba_tui.wording.language import _
from pumba_tui.wording.text import shorten, wrap

_LETTERS_A_SECOND = 18


def reading_time(line: Line) -> float:
    return 1 + len(line.text) / _LETTERS_A_SECOND


class CommentaryStrip(Painted):
    """Shows the latest lines, the newest last. Play never waits for them to be read.

    So while play runs, a line that would push out an unread one waits, and is left unsaid if the
    lines of a later move come first.
    """

    def __init__(self) -> None:
        super().__init__()
        self._shown: list[tuple[Line, float]] = []  # each with the time by which it has been read
        self._waiting: list[Line] = []
        self._timer: Timer | None = None

    @property
    def lines(self) -> list[Line]:
        return [line for line, _read_by in self._shown]

    def cut_to(self, lines: Sequence[Line]) -> None:
        """Show the last of these lines at once, in place of all that was there."""
        self._waiting = []
        if list(lines) != self.lines:
            now = self.app.clock.now()
            self._shown = [(line, now + reading_time(line)) for line in lines]
            self.repaint()

    def add(self, lines: Sequence[Line]) -> None:
        """Show new lines as soon as there is room for them."""
        if lines:
            self._waiting = list(lines)
            self._admit()

    def on_unmount(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _admit(self) -> None:
        clock = self.app.clock
        if self._timer:
            self._timer.cancel()
        while self._waiting:
            line, now = self._waiting[0], clock.now()
            kept = self._fitting([*self.lines, line]) - 1
            leaving = self._shown[: len(self._shown) - kept][-self._fitting(self.lines) :]
            unread = max((read_by - now for _line, read_by in leaving), default=0)
            if unread > 0:
                self._timer = clock.call_later(unread, self._admit)
                return
            del self._waiting[0]
            if not (self._shown and self._shown[-1][0].pattern == line.pattern):
                self._shown = [
                    *self._shown[len(self._shown) - kept :],
                    (line, now + reading_time(line)),
                ]
                self.repaint()

    @property
    def _edge(self) -> int:
        return int(self.outer_size.height > 4)  # the lowest strips have no room for a frame

    def _rows(self, line: Line) -> list[str]:
        return wrap(line.text, self.outer_size.width - 2 - 4 * self._edge)

    def _fitting(self, lines: Sequence[Line]) -> int:
        """Return how many of the last of these lines fit whole, counting the newest anyway."""
        room = self.outer_size.height - 2 * self._edge
        for count, line in enumerate(reversed(lines)):
            room -= len(self._rows(line))
            if room < 0:
                return max(1, count)
        return len(lines)

    def paint(self, canvas: Canvas) -> None:
        palette, edge, lines = self.palette, self._edge, self.lines
        if edge:
            paint_panel(canvas, _("Commentary"), palette)
        x, y, bottom = 2 * edge, edge, canvas.height - edge
        for line in lines[len(lines) - self._fitting(lines) :]:
            ink = Ink(palette.muted, self.paper)
            if line.position == lines[-1].position:
                ink = Ink(palette.accent if line.is_loud else palette.text, self.paper, "bold")
            sign = Ink(palette.players[line.seat], self.paper)
            canvas.put(x, y, sign_of(self.look, line.seat), sign)
            rows = self._rows(line)
            rows[bottom - y - 1 :] = filter(None, [" ".join(rows[bottom - y - 1 :])])
            for text in rows:
                text = shorten(text, canvas.width - 2 - 2 * x)
                write_with_suits(canvas, x + 2, y, text, ink, palette)
                y += 1
