"""A line for each player, with a legend."""

from collections.abc import Sequence

from textual.color import Color
from textual_plotext import PlotextPlot

from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.themes import Look
from pumba_tui.kit.painted import Painted
from pumba_tui.wording.text import shorten

Points = Sequence[tuple[float, float]]


def _sign(look: Look, seat: int) -> str:
    """Without colour or braille, each line is drawn in its seat's number."""
    return str(seat + 1) if look.is_plain else "■"


class Legend(Painted):
    DEFAULT_CSS = "Legend { height: 1; }"

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self._names = names

    def paint(self, canvas: Canvas) -> None:
        width = min(18, canvas.width // len(self._names))
        left = (canvas.width - width * len(self._names)) // 2
        for seat, name in enumerate(self._names):
            entry = shorten(f"{_sign(self.look, seat)} {name}", width - 1)
            ink = Ink(self.palette.players[seat], self.paper, "bold")
            canvas.centre(0, entry, ink, left + seat * width, width)


class Graph(PlotextPlot):
    def on_mount(self) -> None:
        self.theme = "textual-clear"  # so that the dialog's own colours show through

    def draw(
        self,
        look: Look,
        lines: Sequence[Points],
        x_ticks: dict[float, str],
        y_ticks: dict[float, str],
    ) -> None:
        plot = self.plt
        plot.clear_data()
        plot.frame(False)  # two more rows for the lines
        for seat, points in reversed(list(enumerate(lines))):
            if points:
                marker = _sign(look, seat).replace("■", "braille")
                colour = Color.parse(look.palette.players[seat]).rgb
                xs, ys = [x for x, _ in points], [y for _, y in points]
                plot.plot(xs, ys, color=colour, marker=marker)
        plot.xticks(list(x_ticks), list(x_ticks.values()))
        plot.yticks(list(y_ticks), list(y_ticks.values()))
        plot.xlim(
            min(x_ticks), max([*x_ticks, *(x for line in lines for x, _ in line), min(x_ticks) + 1])
        )
        heights = [*y_ticks, *(y for points in lines for _, y in points)]
        plot.ylim(min(heights), max(heights))
        self.refresh()
