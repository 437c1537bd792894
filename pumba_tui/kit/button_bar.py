"""A line of buttons, each with its key."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.actions import Button
from pumba_tui.kit.painted import Painted


class ButtonBar(Painted):
    """Clicking picks the button's action."""

    buttons: Sequence[Button] = ()

    def offer(self, buttons: Sequence[Button]) -> None:
        if buttons != self.buttons:
            self.buttons = buttons
            self.repaint()

    def paint(self, canvas: Canvas) -> None:
        palette = self.palette
        words = [cell_len(f"{button.key} {button.label}".strip()) for button in self.buttons]
        spare = (canvas.width - sum(words)) // max(1, len(words))
        margin = " " * (spare >= 2)
        gap = min(3, spare - 2 * len(margin))
        x = (canvas.width - sum(words) - (2 * len(margin) + gap) * len(words) + gap) // 2
        for button in self.buttons:
            key, label = Ink(palette.accent, self.paper, "bold"), Ink(palette.text, self.paper)
            if button.is_lit or button.action == self.hovered:
                colour = palette.danger if button.is_lit else palette.accent
                key = label = Ink(colour, self.paper, "bold reverse")
            elif not button.is_available:
                key = label = Ink(palette.muted, self.paper, "dim")
            end = canvas.text(
                x, 0, margin + button.key + " " * bool(button.key and button.label), key
            )
            end = canvas.text(end, 0, button.label + margin, label)
            canvas.mark(Region(x, 0, end - x, 1), button.action)
            x = end + gap
