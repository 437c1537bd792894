"""Graphs on our own canvas: a line for each player, or a band for each."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from rich.cells import cell_len
from textual import events
from textual.geometry import Size

from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.themes import Look
from pumba_tui.kit.painted import Painted
from pumba_tui.wording.text import shorten, shown

Points = Sequence[tuple[int, int]]

_EIGHTHS = " ▁▂▃▄▅▆▇"
_TEXTURES = "#.=:%-o/"


def sign_of(look: Look, seat: int) -> str:
    """Return the character that stands for a player: a texture, where there is no colour."""
    return _TEXTURES[seat] if look.is_plain else "■"


class Legend(Painted):
    """Lists each player's sign, name and figure, in two rows if one would cut the names short."""

    DEFAULT_CSS = "Legend { height: auto; }"

    def __init__(self, names: Sequence[str], caption: str = "") -> None:
        super().__init__()
        self.figures = [""] * len(names)
        self._names, self._caption = names, caption

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 2 if len(self._names) > 6 and width < 14 * len(self._names) else 1

    def paint(self, canvas: Canvas) -> None:
        start = canvas.text(0, 0, self._caption, Ink(self.palette.muted, self.paper))
        across = -(-len(self._names) // canvas.height)
        width = min(22, (canvas.width - start) // across)
        left = (start + canvas.width - width * across) // 2
        for seat, (name, figure) in enumerate(zip(self._names, self.figures, strict=True)):
            room = max(1, width - len(figure) - 2 - bool(figure))
            entry = f"{sign_of(self.look, seat)}{shorten(name, room)} {figure}".strip()
            ink = Ink(self.palette.players[seat], self.paper, "bold")
            row, column = divmod(seat, across)
            canvas.centre(row, entry, ink, left + column * width, width)


class LineGraph(Painted):
    """Draws lines of (step, value) pairs, with `limit` as a level across them."""

    def __init__(self, lines: Sequence[Points], limit: int) -> None:
        super().__init__()
        self._lines, self._limit = lines, limit

    def paint(self, canvas: Canvas) -> None:
        values = [0, self._limit, *(value for line in self._lines for _, value in line)]
        steps = max(1, *(step for line in self._lines for step, _ in line))
        low, high, left = min(values), max(values), 5
        width, height = max(2, canvas.width - left - 1), 2 * max(1, canvas.height - 1)
        muted = Ink(self.palette.muted, self.paper)

        def spot(step: float, value: float) -> tuple[int, int]:
            return round(step / steps * (width - 1)), round(
                (high - value) / (high - low) * (height - 1)
            )

        for value in (0, self._limit // 2, self._limit):
            y = spot(0, value)[1] // 2
            canvas.text(
                0, y, f"{value:>4} " + ("┄" if value == self._limit else "·") * width, muted
            )
        for step in range(0, steps + 1, 1 + 4 * steps // width):
            canvas.text(
                left + spot(step, 0)[0] - step // 10 % 2, canvas.height - 1, str(step), muted
            )
        pixels = [["."] * width for _ in range(height)]
        for seat, line in reversed(list(enumerate(self._lines))):
            for (step, value), (next_step, next_value) in pairwise(line):
                for n in range((dots := width // steps + height) + 1):
                    part = n / dots
                    x, y = spot(
                        step + part * (next_step - step), value + part * (next_value - value)
                    )
                    pixels[y][x] = str(seat)
                    if self.look.is_plain:
                        ink = Ink(self.palette.players[seat], self.paper, "bold")
                        canvas.put(left + x, y // 2, sign_of(self.look, seat), ink)
        if not self.look.is_plain:
            paints = {str(seat): colour for seat, colour in enumerate(self.palette.players)}
            canvas.pixels(left, 0, list(map("".join, pixels)), paints, self.paper)


class BandGraph(Painted):
    """Draws shares of a whole as bands, stacked from the top. Clicking picks a position.

    Marks go in the row above, and `ticks` are numbered in the row below.
    """

    def __init__(self, names: Sequence[str], ticks: Sequence[int], end: int) -> None:
        super().__init__()
        self.shares: Mapping[int, Sequence[float]] = {}  # by position
        self.marks: Mapping[int, str] = {}
        self.cursor: int | None = None
        self._names, self._ticks, self._end = names, ticks, max(1, end)

    def column_of(self, position: int) -> int:
        return round(position / self._end * (self.size.width - 1))

    def position_at(self, column: int) -> int:
        return round(column / max(1, self.size.width - 1) * self._end)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.post_message(self.Picked(self.position_at(event.x)))

    def paint(self, canvas: Canvas) -> None:
        palette, rows, last = self.palette, canvas.height - 2, canvas.height - 1
        known = sorted(self.shares)
        owners: list[list[int | None]] = []  # by column and row: whose band fills the cell
        for x in range(canvas.width if known else 0):
            position = self.position_at(x)
            if position > known[-1] + self._end / canvas.width:
                break
            shares = self.shares[known[max(0, bisect_right(known, position) - 1)]]
            owners.append(self._paint_column(canvas, x, rows, shares))
        self._name_bands(canvas, owners)

        written = 0
        for number, position in enumerate(self._ticks, 1):
            if written <= (x := self.column_of(position)) < canvas.width - len(str(number)):
                written = canvas.text(x, last, f"|{number}", Ink(palette.muted, self.paper))
        for position, sign in sorted(self.marks.items(), key=lambda mark: mark[1] == "▼"):
            canvas.put(self.column_of(position), 0, sign, Ink(palette.danger, self.paper, "bold"))
        if self.cursor is not None:
            x = self.column_of(self.cursor)
            for y in range(1, last):
                canvas.put(x, y, "┃", Ink(palette.text, self.paper, "bold"))
            canvas.put(x, last, "▲", Ink(palette.accent, self.paper, "bold"))

    def _paint_column(
        self, canvas: Canvas, x: int, rows: int, shares: Sequence[float]
    ) -> list[int | None]:
        """Draw one column of the bands. A cell holds two colours, split to an eighth."""
        edges, colours = [8 * rows * edge for edge in accumulate(shares)], self.palette.players
        owners: list[int | None] = []
        for row in range(rows):
            seats = [min(len(shares) - 1, bisect_right(edges, 8 * row + n + 0.5)) for n in range(8)]
            upper, *rest = sorted(sorted(set(seats), key=seats.count)[-2:])
            if self.look.is_plain:
                seat = max(seats, key=seats.count)
                canvas.put(x, row + 1, _TEXTURES[seat], Ink(colours[seat], self.paper))
            else:
                lower = rest[0] if rest else upper
                filled = sum(seat > upper for seat in seats) if rest else 0
                canvas.put(x, row + 1, _EIGHTHS[filled], Ink(colours[lower], colours[upper]))
            owners.append(None if rest else upper)
        return owners

    def _name_bands(self, canvas: Canvas, owners: list[list[int | None]]) -> None:
        """Write each name at the first place where its band has a whole row for it."""
        for seat, name in enumerate(self._names):
            label = shown(shorten(name, 10))
            width = cell_len(label)
            places = (
                (x, row)
                for x in range(1, len(owners) - width)
                for row in range(canvas.height - 2)
                if all(column[row] == seat for column in owners[x : x + width])
            )
            if place := next(places, None):
                ink = Ink(self.palette.players[seat], self.paper, "bold reverse")
                canvas.text(place[0], place[1] + 1, label, ink)
