"""The widget that introduces the rival in the daily match and on the ladder."""

from collections.abc import Sequence

from pumba_core.players import Player
from pumba_tui.art import portraits
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.faces import face_of
from pumba_tui.kit.painted import Painted
from pumba_tui.wording.text import wrap


class RivalCard(Painted):
    """Shows a title, as many paragraphs as fit, and the rival's portrait if there is room."""

    _bot = ""
    _paragraphs: Sequence[str] = ()

    def show(self, bot: str, paragraphs: Sequence[str]) -> None:
        self._bot, self._paragraphs = bot, paragraphs
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        palette, size, x = self.palette, portraits.LARGE_PORTRAIT, 1
        if canvas.width >= 60 and canvas.height >= size.height:
            face = portraits.portrait(face_of(Player("", self._bot)), size, self.look)
            canvas.paste(1, (canvas.height - size.height) // 2, face)
            x = size.width + 3
        title, text = Ink(palette.accent, self.paper, "bold"), Ink(palette.text, self.paper)
        paragraphs = [wrap(paragraph, canvas.width - x) for paragraph in self._paragraphs]
        while sum(map(len, paragraphs)) > canvas.height:
            paragraphs.pop()
        has_room_for_gaps = sum(map(len, paragraphs)) + len(paragraphs) <= canvas.height
        gap = [""] if has_room_for_gaps else []
        rows = [
            (line, text if index else title)
            for index, lines in enumerate(paragraphs)
            for line in (gap if index else []) + lines
        ]
        for y, (line, ink) in enumerate(rows, max(0, (canvas.height - len(rows)) // 2)):
            canvas.text(x, y, line, ink)
