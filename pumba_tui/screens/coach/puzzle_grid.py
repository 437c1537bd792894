"""The grid of puzzles, with a row for each theme and a sign for each puzzle."""

from collections.abc import Callable, Sequence
from typing import get_args

from textual.binding import Binding
from textual.geometry import Region

from pumba_core.puzzles.puzzle import Puzzle, Theme
from pumba_core.puzzles.schedule import Standing
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.selector import Selector, page_of
from pumba_tui.wording import puzzles as words
from pumba_tui.wording.language import _

THEMES: tuple[Theme, ...] = get_args(Theme)
SIGNS: dict[Standing, str] = {"new": "□", "solved": "■", "waiting": "×", "due": "!"}


class PuzzleGrid(Selector):
    """Draws a sign for each puzzle, by theme. The cursor is an index of `puzzles`."""

    BINDINGS = [Binding("up", "change_row(-1)"), Binding("down", "change_row(1)")]

    def __init__(
        self,
        standing: Callable[[Puzzle], Standing],
        moved: Callable[[], None],
        chosen: Callable[[], None],
    ) -> None:
        super().__init__(range(0), 0, moved)
        self.puzzles: Sequence[Puzzle] = ()
        self.when_empty = ""
        self._standing, self._chosen = standing, chosen

    @property
    def selected(self) -> Puzzle:
        return self.puzzles[self.cursor]

    def show(self, puzzles: Sequence[Puzzle], selected: Puzzle) -> None:
        self.puzzles, self.places = puzzles, range(len(puzzles))
        self.cursor = puzzles.index(selected)
        self.repaint()

    def _row(self, theme: Theme) -> list[int]:
        return [place for place in self.places if self.puzzles[place].theme == theme]

    def action_change_row(self, steps: int) -> None:
        rows, own = list(filter(None, map(self._row, THEMES))), self._row(self.selected.theme)
        row = rows[(rows.index(own) + steps) % len(rows)]
        self.move_to(row[min(len(row) - 1, own.index(self.cursor))])

    def clicked(self, place: int) -> None:
        if place == self.cursor:
            self._chosen()
        else:
            self.move_to(place)

    def paint(self, canvas: Canvas) -> None:
        pitch = max(2, min(4, (canvas.height + 1) // len(THEMES)))
        fitting = max(1, (canvas.height + pitch - 2) // pitch)
        shown = page_of(THEMES.index(self.selected.theme), fitting, len(THEMES))
        for line, index in enumerate(shown):
            self._paint_row(canvas, line * pitch, THEMES[index])
        rows = [row for row in map(self._row, THEMES[shown.stop :] or THEMES[: shown.start]) if row]
        if rows:
            more = Ink(self.palette.accent, self.paper, "bold")
            canvas.put(
                canvas.width - 1, canvas.height - 1, "▼" if THEMES[shown.stop :] else "▲", more
            )
            canvas.mark(Region(canvas.width - 2, canvas.height - 1, 2, 1), rows[0][0])

    def _paint_row(self, canvas: Canvas, y: int, theme: Theme) -> None:
        palette, row = self.palette, self._row(theme)
        muted, is_here = Ink(palette.muted, self.paper), self.cursor in row
        title = Ink(palette.accent if is_here else palette.text, self.paper, "bold")
        canvas.text(1, y, words.theme_name(theme), title)
        if not row:
            canvas.text(1, y + 1, self.when_empty, muted)
            return
        standings = [self._standing(self.puzzles[place]) for place in row]
        count = _("{n} of {total}", n=standings.count("solved"), total=len(row))
        canvas.text(canvas.width - 1 - len(count), y, count, muted)
        colours = {"solved": palette.good, "waiting": palette.danger, "due": palette.accent}
        width = 2 if canvas.width >= 74 else 1
        at = row.index(self.cursor) if is_here else 0
        shown = page_of(at, (canvas.width - 2) // width, len(row))
        self.paint_page_arrows(canvas, y + 1, shown, row)
        for column, index in enumerate(shown):
            place, standing = row[index], standings[index]
            ink = Ink(colours.get(standing, palette.muted), self.paper, "bold")
            if place in (self.cursor, self.hovered):
                colour = palette.accent if place == self.cursor else palette.muted
                ink = Ink(colour, self.paper, "bold reverse")
            x = 1 + column * width + max(0, self.puzzles[place].level - 1)
            canvas.put(x, y + 1, SIGNS[standing], ink)
            canvas.mark(Region(x, y + 1, width, 1), place)
