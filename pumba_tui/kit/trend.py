"""A graph of one figure, match after match."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.painted import Painted
from pumba_tui.wording.text import shorten, wrap

_GUTTER = 5


class Point(NamedTuple):
    value: float
    margin: float = 0  # either way, drawn as a band


class Trend(Painted):
    """A graph of readings, whose axis begins and ends on multiples of `step`."""

    def __init__(self, step: int) -> None:
        super().__init__()
        self._step = step
        self._title, self._caption = "", ""
        self._readings: Sequence[Point] = ()

    def show(self, title: str, readings: Sequence[Point], caption: str) -> None:
        """Draw the readings or, with fewer than two, the caption in their place."""
        self._title, self._readings, self._caption = title, readings, caption
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        palette = self.palette
        muted = Ink(palette.muted, self.paper)
        canvas.centre(0, self._title, Ink(palette.text, self.paper, "bold"))
        if len(self._readings) < 2:
            lines = wrap(self._caption, canvas.width - 2)
            for y, line in enumerate(lines, max(1, (canvas.height - len(lines)) // 2)):
                canvas.centre(y, line, muted)
            return
        rows, width = max(2, canvas.height - 2), max(2, canvas.width - _GUTTER - 1)
        low = self._step * floor(min(r.value - r.margin for r in self._readings) / self._step)
        high = self._step * ceil(max(r.value + r.margin for r in self._readings) / self._step)
        if low == high:
            low -= self._step
        for y, label in ((1, high), (rows, low)):
            canvas.text(0, y, f"{label:>4} " + "·" * width, muted)
        canvas.centre(rows + 1, shorten(self._caption, canvas.width - 1), muted)
        if self.look.is_plain:
            for y, row in enumerate(self._picture(width, rows, low, high), 1):
                for x, sign in enumerate(row, _GUTTER):
                    if sign != ".":
                        ink = Ink(palette.accent, self.paper, "bold") if sign == "*" else muted
                        canvas.put(x, y, sign, ink)
        else:
            picture = self._picture(width, 2 * rows, low, high)
            canvas.pixels(
                _GUTTER, 1, picture, {"*": palette.accent, ":": palette.button}, self.paper
            )

    def _picture(self, width: int, height: int, low: int, high: int) -> list[str]:
        def row_of(value: float) -> int:
            return round((high - value) / (high - low) * (height - 1))

        pixels, before = [["."] * width for _ in range(height)], None
        for x in range(width):
            value, margin = self._between(x / (width - 1) * (len(self._readings) - 1))
            for y in range(row_of(value + margin), row_of(value - margin) + 1):
                pixels[y][x] = ":"
            here = row_of(value)
            top, bottom = sorted((here, here if before is None else before))
            for y in {here, *range(top + 1, bottom)}:
                pixels[y][x] = "*"
            before = here
        return list(map("".join, pixels))

    def _between(self, index: float) -> Point:
        one, other, part = self._readings[floor(index)], self._readings[ceil(index)], index % 1
        return Point(*(a + part * (b - a) for a, b in zip(one, other, strict=True)))
