"""The picture above a match's result: confetti if you won, or else the winner's portrait."""

from random import Random

from textual.geometry import Region, Size

from pumba_core.view import TableView
from pumba_tui.art import faces, lettering, portraits
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.cards import paints_for
from pumba_tui.art.faces import face_of
from pumba_tui.kit.painted import ViewWidget
from pumba_tui.kit.ticker import Ticker
from pumba_tui.wording.cast import VOICES
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who
from pumba_tui.wording.text import wrap

CONFETTI_SECONDS = 4


class Finale(ViewWidget):
    def __init__(self, view: TableView, ours: list[int]) -> None:
        super().__init__(view)
        self.confetti = Ticker(self.app.clock, self.repaint)
        self._winner, self._ours = view.seats_in[0], ours

    @property
    def is_celebration(self) -> bool:
        return self._winner in self._ours

    @property
    def paper(self) -> str:
        return self.palette.felt if self.is_celebration else self.palette.panel

    def on_mount(self) -> None:
        if self.is_celebration and self.app.settings.animation:
            self.confetti.start(CONFETTI_SECONDS)

    def on_unmount(self) -> None:
        self.confetti.finish()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 10 if viewport.height >= 34 else 6 if viewport.height >= 24 else 4

    def paint(self, canvas: Canvas) -> None:
        (self._paint_celebration if self.is_celebration else self._paint_winner)(canvas)

    def _paint_celebration(self, canvas: Canvas) -> None:
        palette, rng, cheer = self.palette, Random(1), _("YOU WIN!")
        for _n in range(canvas.width * canvas.height // 12):
            x, start, speed = rng.randrange(canvas.width), rng.random(), 2 + 3 * rng.random()
            y = int((start + speed * self.confetti.progress) % 1 * canvas.height)
            canvas.put(
                x, y, rng.choice("▀▄·*"), Ink(rng.choice(palette.players), self.paper, "bold")
            )
        cup = faces.TROPHY
        words = lettering.largest((cheer, canvas.width - 2), rows=canvas.height - 1)
        if self.look.is_ascii or not words:
            banner = Ink(palette.accent, self.paper, "bold reverse")
            canvas.centre(canvas.height // 2, f"  {' '.join(cheer)}  ", banner)
            return
        (word,) = words
        x = (canvas.width - len(word[0])) // 2
        pictures = [(word, x, {"#": palette.accent})]
        if x > len(cup[0]) + 1:
            sides = (x - len(cup[0]) - 2, x + len(word[0]) + 2)
            pictures += [(cup, side, paints_for(self.look, "plain")) for side in sides]
        for picture, left, paints in pictures:
            top = (canvas.height - (len(picture) - 1) // 2) // 2
            behind = Region(left - 1, top, len(picture[0]) + 2, (len(picture) + 1) // 2)
            canvas.fill(behind, Ink(self.paper, self.paper))
            canvas.pixels(left, top, picture, paints, self.paper)

    def _paint_winner(self, canvas: Canvas) -> None:
        view, palette, player = self.view, self.palette, self.view.places[self._winner].player
        size = portraits.LARGE_PORTRAIT if canvas.height >= 8 else portraits.SMALL_PORTRAIT
        lines = []
        if player.bot in VOICES and self.app.settings.remarks:
            lines.append((f"{who(view, self._winner)}: {_(VOICES[player.bot].wins)}", palette.text))
        if self._ours:
            lines.append((_("Better luck next time."), palette.muted))
        room = min(canvas.width - size.width - 2, max((len(text) for text, _c in lines), default=0))
        x, y = (canvas.width - size.width - 2 - room) // 2, (canvas.height - size.height) // 2
        canvas.paste(x, y, portraits.portrait(face_of(player, self._winner), size, self.look))
        rows = [(row, colour) for text, colour in lines for row in wrap(text, room)]
        for y, (row, colour) in enumerate(rows, (canvas.height - len(rows)) // 2):
            canvas.text(x + size.width + 2, y, row, Ink(colour, self.paper))
