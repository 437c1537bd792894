"""The row of portraits for choosing opponents."""

from collections.abc import Callable, Collection

from textual.binding import Binding
from textual.geometry import Region, Size

from pumba_core.bots import CAST
from pumba_tui.art import portraits
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.compose import CardSize
from pumba_tui.kit.painted import Painted
from pumba_tui.wording.bots import bot_blurb, level_name
from pumba_tui.wording.language import _

_BOTS = list(CAST)


class FaceRow(Painted, can_focus=True):
    """Shows the characters, dimming those not seated. A click posts a character's id."""

    BINDINGS = [Binding("left", "step(-1)"), Binding("right", "step(1)"), Binding("space", "pick")]

    def __init__(
        self, seated: Callable[[], Collection[str | None]], moved: Callable[[], None]
    ) -> None:
        super().__init__()
        self.cursor = _BOTS[0]
        self._seated, self._moved = seated, moved

    @property
    def explanation(self) -> str:
        return f"{bot_blurb(self.cursor)} {_('Space or a click seats or unseats.')}"

    @staticmethod
    def _layout(viewport: Size) -> tuple[CardSize, int]:
        """Return the size of a face, and how many rows there are."""
        is_large = viewport.height >= 40 and viewport.width >= 80
        return (portraits.LARGE_PORTRAIT, 2) if is_large else (portraits.SMALL_PORTRAIT, 1)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        size, rows = self._layout(viewport)
        return rows * (size.height + 2)

    def paint(self, canvas: Canvas) -> None:
        (size, rows), palette = self._layout(self.app.size), self.palette
        across = min(len(_BOTS) // rows, (canvas.width + 1) // (size.width + 1))
        step = min(size.width + 2, (canvas.width + 1) // across)
        first = max(0, _BOTS.index(self.cursor) + 1 - across * rows)
        for index, bot in enumerate(_BOTS[first:][: across * rows]):
            row, column = divmod(index, across)
            x, y = (canvas.width - across * step + 2) // 2 + column * step, row * (size.height + 2)
            is_seated = bot in self._seated()
            canvas.paste(x, y, portraits.portrait(bot, size, self.look, is_dull=not is_seated))
            seated = Ink(palette.accent, self.paper, "bold reverse")
            name = seated if is_seated else Ink(palette.text, self.paper)
            canvas.centre(y + size.height, CAST[bot].name.center(size.width), name, x, size.width)
            is_at = bot == self.cursor and (self.has_focus or self.hovered is not None)
            level = f"▸{level_name(bot)}" if is_at else level_name(bot)
            ink = (
                Ink(palette.accent, self.paper, "bold") if is_at else Ink(palette.muted, self.paper)
            )
            canvas.centre(y + size.height + 1, level, ink, x, size.width)
            canvas.mark(Region(x, y, size.width, size.height + 2), bot)

    def hover(self, target: object | None) -> None:
        super().hover(target)
        if isinstance(target, str) and len(_BOTS) * 9 <= self.size.width:  # else they would slide
            self.action_step(_BOTS.index(target) - _BOTS.index(self.cursor))

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.repaint()

    def action_step(self, steps: int) -> None:
        self.cursor = _BOTS[(_BOTS.index(self.cursor) + steps) % len(_BOTS)]
        self.repaint()
        self._moved()

    def action_pick(self) -> None:
        self.post_message(self.Picked(self.cursor))
