"""The widgets for what is said: a line beside a seat, and a shout across the felt."""

from collections.abc import Sequence

from textual.geometry import Region

from pumba_tui.art import lettering
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.painted import Painted
from pumba_tui.kit.ticker import Ticker
from pumba_tui.wording.moments import Moment


class Speech(Painted):
    lines: Sequence[str] = ()
    is_loud = False

    def paint(self, canvas: Canvas) -> None:
        palette = self.palette
        ink = Ink(palette.face, dict(palette.paints)["k"], "bold reverse")
        if self.is_loud:
            ink = Ink(palette.accent, palette.on_accent, "bold reverse")
        canvas.fill(Region(0, 0, canvas.width, canvas.height), ink)
        for y, line in enumerate(self.lines):
            canvas.centre(y, line, ink)


class Shout(Painted):
    """Draws a shout as a band behind the piles, whose two halves burst out from them."""

    gap = Region()  # where the piles are

    def __init__(self) -> None:
        super().__init__()
        self.display = False
        self._words = "/"
        self._burst = Ticker(self.app.clock, self.repaint)

    @property
    def paper(self) -> str:
        return self.palette.shout

    def begin(self, moment: Moment, seconds: float) -> None:
        self._words, self.display = moment.shout, True
        self._burst.start(seconds)

    def end(self) -> None:
        self._burst.finish()
        self.display = False

    def paint(self, canvas: Canvas) -> None:
        first, second = self._words.split("/")
        start, end, ink = self.gap.x, self.gap.right, Ink(self.palette.on_shout, self.paper, "bold")
        words = lettering.largest((first, start), (second, canvas.width - end), rows=canvas.height)
        if words is None or self.look.is_ascii:
            for y in (0, canvas.height - 1):
                canvas.text(0, y, "*" * canvas.width, ink)
            canvas.centre(canvas.height // 2, " ".join(first), ink, 0, start)
            canvas.centre(
                canvas.height // 2, " ".join(second), ink, end, min(start, canvas.width - end)
            )
            return
        left, right = words
        y, hidden = (canvas.height - (len(left) + 1) // 2 + 1) // 2, (1 - self._burst.progress) ** 2
        margin = min(4, (start - len(left[0])) // 2, canvas.width - end - len(right[0]))
        paints = {"#": ink.colour}
        canvas.pixels(
            start - round((len(left[0]) + margin) * (1 - hidden)), y, left, paints, self.paper
        )
        canvas.pixels(
            end + margin - round((len(right[0]) + margin) * hidden), y, right, paints, self.paper
        )
