"""The table itself, under everything else."""

from pumba_tui.art.canvas import Canvas
from pumba_tui.kit.painted import Painted


class Felt(Painted):
    """A round-cornered table with a wooden rail. It runs on under the near player's hand."""

    @property
    def paper(self) -> str:
        return self.palette.felt if self.look.is_plain else self.palette.floor

    def paint(self, canvas: Canvas) -> None:
        if self.look.is_plain:
            return
        rows = [self._row(y, canvas.width) for y in range(2 * canvas.height)]
        canvas.pixels(0, 0, rows, {"r": self.palette.rail, "f": self.palette.felt}, self.paper)

    @staticmethod
    def _row(y: int, width: int) -> str:
        def inset(margin: int) -> int:
            radius, depth = 26 - margin, y - 2 - margin
            if depth < 0:
                return width // 2
            rise = max(0.0, radius - depth - 0.5)
            return min(width // 2, margin + round(radius - (radius**2 - rise**2) ** 0.5))

        outer, inner = inset(1), inset(3)
        side = "." * outer + "r" * (inner - outer)
        middle = "f" if inner < width // 2 else side[-1]
        return side + middle * (width - 2 * inner) + side[::-1]
