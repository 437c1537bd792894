"""A grid of cells to draw on, which also remembers what can be clicked where."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip

from pumba_tui.wording.text import shorten, shown

ROUND, DOUBLE, HEAVY = "╭╮╰╯─│", "╔╗╚╝═║", "┏┓┗┛━┃"


class Ink(NamedTuple):
    colour: str
    paper: str
    effect: Literal["", "bold", "dim", "bold reverse"] = ""


@cache
def style_of(ink: Ink) -> Style:
    return Style.parse(f"{ink.effect} {ink.colour} on {ink.paper}")


class Canvas:
    """A grid of cells that clips what falls outside. The cell after a wide character holds ""."""

    def __init__(self, width: int, height: int, paper: str) -> None:
        self.width, self.height = width, height
        self.rows = [[(" ", Ink(paper, paper))] * width for _ in range(height)]
        self._zones: list[tuple[Region, object]] = []

    def put(self, x: int, y: int, char: str, ink: Ink) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = (char, ink)

    def text(self, x: int, y: int, text: str, ink: Ink) -> int:
        """Write text, and return the column after it."""
        if not 0 <= y < self.height:
            return x
        row, last = self.rows[y], None
        for char in shown(text):
            cells = cell_len(char)
            if not cells:
                if last is not None:
                    row[last] = (row[last][0] + char, ink)
                continue
            if x >= 0 and x + cells <= self.width:
                row[x : x + cells], last = [(char, ink), ("", ink)][:cells], x
            x += cells
        return x

    def centre(self, y: int, text: str, ink: Ink, x: int = 0, width: int | None = None) -> None:
        width = self.width if width is None else width
        text = shorten(text, width)
        self.text(x + (width - cell_len(text)) // 2, y, text, ink)

    def fill(self, region: Region, ink: Ink, char: str = " ") -> None:
        x, y, width, height = region.intersection(Region(0, 0, self.width, self.height))
        for row in self.rows[y : y + height]:
            row[x : x + width] = [(char, ink)] * width

    def frame(self, ink: Ink, lines: str = ROUND) -> None:
        right, bottom = self.width - 1, self.height - 1
        for y, corners in ((0, lines[:2]), (bottom, lines[2:4])):
            self.text(0, y, corners[0] + lines[4] * (right - 1) + corners[1], ink)
        for x in (0, right):
            self.fill(Region(x, 1, 1, bottom - 1), ink, lines[5])

    def paste(self, x: int, y: int, other: "Canvas") -> None:
        start, stop = max(0, -x), min(other.width, self.width - x)
        for row_number, row in enumerate(other.rows, start=y):
            if 0 <= row_number < self.height and start < stop:
                self.rows[row_number][x + start : x + stop] = row[start:stop]

    def pixels(
        self, x: int, y: int, picture: Sequence[str], paints: Mapping[str, str], paper: str
    ) -> None:
        """Draw two square pixels a cell. Letters with no paint are left as paper."""
        for row, upper in enumerate(picture[::2]):
            lower = picture[2 * row + 1] if 2 * row + 1 < len(picture) else "." * len(upper)
            for column, letters in enumerate(zip(upper, lower, strict=True)):
                top, bottom = map(paints.get, letters)
                if top and top == bottom:
                    self.put(x + column, y + row, "█", Ink(top, top))
                elif top:
                    self.put(x + column, y + row, "▀", Ink(top, bottom or paper))
                elif bottom:
                    self.put(x + column, y + row, "▄", Ink(bottom, paper))

    def dim(self) -> None:
        self.rows = [[(char, ink._replace(effect="dim")) for char, ink in row] for row in self.rows]

    def mark(self, region: Region, target: object) -> None:
        """Make a region clickable. Later marks lie on top of earlier ones."""
        self._zones.append((region, target))

    def target_at(self, x: int, y: int) -> object | None:
        return next((target for zone, target in self._zones[::-1] if zone.contains(x, y)), None)

    def region_of(self, target: object) -> Region | None:
        return next((zone for zone, marked in self._zones if marked == target), None)

    def strip(self, y: int, style: Callable[[Ink], Style] = style_of) -> Strip:
        """Return a row in as few segments as it can, since each one costs time to draw."""
        segments, run, pen = [], "", self.rows[y][0][1] if self.width else None
        for char, ink in self.rows[y]:
            if pen and ink is not pen and not _looks_the_same(char, ink, pen):
                segments.append(Segment(run, style(pen)))
                run, pen = "", ink
            run += char
        return Strip([*segments, Segment(run, style(pen))] if pen else [], self.width)


def _looks_the_same(char: str, ink: Ink, other: Ink) -> bool:
    if char == " " and "reverse" not in ink.effect + other.effect:
        return ink.paper == other.paper
    return ink == other
