"""The cloth that lies under everything else on the board."""

from pumba_core.view import TableView
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.painted import ViewWidget


class Felt(ViewWidget):
    """Draws the cloth, with a wooden rail that shows which way play goes."""

    has_near_rail = False

    @property
    def paper(self) -> str:
        return self.palette.felt if self.look.is_plain else self.palette.floor

    def part(self, view: TableView) -> object:
        return view.direction, len(view.seats_in) > 2

    def paint(self, canvas: Canvas) -> None:
        palette = self.palette
        if not self.look.is_plain:
            rows = [self._row(y, canvas.width) for y in range(2 * canvas.height)]
            if self.has_near_rail:
                rows[canvas.height :] = rows[canvas.height - 1 :: -1]
            canvas.pixels(0, 0, rows, {"r": palette.rail, "f": palette.felt}, self.paper)
        if len(self.view.seats_in) > 2:
            # Play goes to the right, which on the far side is to our left.
            arrows = ("‹ " if self.view.direction > 0 else "› ") * 3
            plain = Ink(palette.muted, self.paper, "bold")
            ink = plain if self.look.is_plain else Ink(palette.face, palette.rail, "bold")
            for quarter in (1, 2, 3):
                canvas.text(canvas.width * quarter // 4 - 3, 0, arrows.strip(), ink)

    @staticmethod
    def _row(y: int, width: int) -> str:
        def inset(margin: int) -> int:
            radius, depth = 14 - margin, y - margin
            if depth < 0:
                return width // 2
            rise = max(0.0, radius - depth - 0.5)
            return min(width // 2, margin + round(radius - (radius**2 - rise**2) ** 0.5))

        outer, inner = inset(0), inset(2)
        side = "." * outer + "r" * (inner - outer)
        middle = "f" if inner < width // 2 else side[-1]
        return side + middle * (width - 2 * inner) + side[::-1]
