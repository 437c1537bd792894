"""A line of buttons, each with its key."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.actions import Button
from pumba_tui.kit.painted import Painted


def _cells(button: Button) -> int:
    return cell_len(f"{button.key} {button.label}".strip())


class ButtonBar(Painted):
    """Clicking picks the button's action."""

    buttons: Sequence[Button] = ()

    def offer(self, buttons: Sequence[Button]) -> None:
        if buttons != self.buttons:
            self.buttons = buttons
            self.repaint()

    def _fitting(self, width: int) -> list[Button]:
        """Where room is short, labels go: first Help's, whose key says it, then from the right."""
        buttons, gap = list(self.buttons), 2 if width >= 70 else 1
        for index in sorted(range(len(buttons)), key=lambda n: (buttons[n].action != "help", -n)):
            needed = sum(_cells(button) + gap for button in buttons) - gap
            if needed > width and buttons[index].key:
                buttons[index] = buttons[index]._replace(label="")
                gap = 1
        return buttons

    def paint(self, canvas: Canvas) -> None:
        palette, buttons = self.palette, self._fitting(canvas.width)
        words = list(map(_cells, buttons))
        spare = (canvas.width + 2 - sum(words)) // max(1, len(words))
        margin = " " * (spare >= 2)
        gap = min(3, spare - 2 * len(margin))
        x = (canvas.width - sum(words) - (2 * len(margin) + gap) * len(words) + gap) // 2
        for button in buttons:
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
