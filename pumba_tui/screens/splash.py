"""The title and the fan of cards on the menu."""

from pumba_core.cards import Card
from pumba_tui.art import cards, lettering, pictures
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.compose import LARGE, MEDIUM, SMALL, TINY
from pumba_tui.kit.painted import Painted
from pumba_tui.wording.language import _

_FAN = tuple(map(Card, ("1o", "10c", "11e", "12b")))


class Splash(Painted):
    @property
    def paper(self) -> str:
        return self.palette.felt

    def paint(self, canvas: Canvas) -> None:
        is_roomy = canvas.width >= 4 * SMALL.width + 4 and canvas.height >= 22
        (self._paint_large if is_roomy else self._paint_small)(canvas)

    def _paint_small(self, canvas: Canvas) -> None:
        y, ink = (canvas.height - 14) // 2, Ink(self.palette.accent, self.paper, "bold")
        words = lettering.largest(("PUMBA", canvas.width), rows=3)
        if words and not self.look.is_ascii:
            x = (canvas.width - len(words[0][0])) // 2
            canvas.pixels(x, y, words[0], {"#": ink.colour}, self.paper)
        else:
            canvas.centre(y + 1, "P U M B A", ink)
        for index, card in enumerate(_FAN):
            row, column = divmod(index, 2)
            x = canvas.width // 2 - TINY.width - 1 + column * (TINY.width + 2)
            canvas.paste(x, y + 4 + row * (TINY.height + 1), cards.face(card, TINY, self.look))

    def _paint_large(self, canvas: Canvas) -> None:
        fitting = (size for size in (LARGE, MEDIUM) if canvas.width > 4 * size.width + 6)
        size = next(fitting, SMALL) if canvas.height > 34 else SMALL
        scale = 2 if size == LARGE and canvas.height > 40 else 1
        logo = ["".join(p * scale for p in row) for row in pictures.LOGO for _n in range(scale)]
        if self.look.is_ascii:
            logo = [row for row in pictures.LOGO for _n in range(2)]  # no half blocks
        y = (canvas.height - len(logo) // 2 - size.height - 5) // 2
        paints = {"y": self.palette.accent, "o": dict(self.palette.paints)["o"]}
        if self.look.is_plain:
            paints["o"] = paints["y"]
        canvas.pixels((canvas.width - len(logo[0])) // 2, y, logo, paints, self.paper)
        y += len(logo) // 2 + 1
        canvas.centre(y, _("The Spanish card game"), Ink(self.palette.text, self.paper))
        left = (canvas.width - 4 * size.width - 3) // 2
        for index, card in enumerate(_FAN):
            drop = 3 if index in (0, 3) else 2
            face = cards.face(card, size, self.look)
            canvas.paste(left + index * (size.width + 1), y + drop, face)
