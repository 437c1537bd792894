"""A line of buttons, each with its key."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.actions import Button
from pumba_tui.kit.painted import Painted
from pumba_tui.wording.language import _

_MORE = "more"
_MAIN = 4  # so many of the first buttons get a place before the last, which is the way out


def _cells(button: Button) -> int:
    return cell_len(f"{button.key} {button.label}".strip())


def _fits(buttons: Sequence[Button], width: int) -> bool:
    return sum(_cells(button) + 1 for button in buttons) - 1 <= width


def paginate(buttons: Sequence[Button], width: int) -> list[list[Button]]:
    """Split buttons into lines that fit, each with "More" to reach the next.

    Only Help gives up its label, since its key says the same. It is on every line.
    """
    if _fits(buttons, width):
        return [list(buttons)]
    buttons = [each._replace(label="") if each[:2] == ("help", "?") else each for each in buttons]
    if _fits(buttons, width):
        return [list(buttons)]
    more, pinned = Button(_MORE, "", _("More") + "…"), [b for b in buttons if b.action == "help"]
    lit, live = [b for b in buttons if b.is_lit], [b for b in buttons[:_MAIN] if b.is_available]
    first = [*lit, *live, *buttons[:_MAIN], buttons[-1]]
    pages: list[list[Button]] = [[]]
    for button in dict.fromkeys([*first, *buttons]):
        if button not in pinned:
            page = next((p for p in pages if _fits([*p, button, more, *pinned], width)), None)
            if page is None:
                pages.append(page := [])
            page.append(button)
    return [[*(b for b in buttons if b in page or b in pinned), more] for page in pages]


class ButtonBar(Painted):
    """Draws buttons in one line. Clicking one picks its action."""

    buttons: Sequence[Button] = ()
    _page = 0

    def offer(self, buttons: Sequence[Button]) -> None:
        if buttons != self.buttons:
            if any(button.is_lit and button not in self.buttons for button in buttons):
                self._page = 0
            self.buttons = buttons
            self.repaint()

    def on_painted_picked(self, message: Painted.Picked) -> None:
        if message.target == _MORE:
            message.stop()
            self._page += 1
        else:
            self._page = 0
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        pages = paginate(self.buttons, canvas.width)
        palette, buttons = self.palette, pages[self._page % len(pages)]
        words = list(map(_cells, buttons))
        spare = (canvas.width + 2 - sum(words)) // max(1, len(words))
        margin = " " if spare >= 2 else ""
        gap = min(3, spare - 2 * len(margin))
        x = (canvas.width - sum(words) - (2 * len(margin) + gap) * len(words) + gap) // 2
        for button in buttons:
            key, label = Ink(palette.accent, self.paper, "bold"), Ink(palette.text, self.paper)
            if button.is_lit or button.action == self.hovered:
                colour = palette.danger if button.is_lit else palette.accent
                key = label = Ink(colour, self.paper, "bold reverse")
            elif not button.is_available:
                key = label = Ink(palette.muted, self.paper, "dim")
            space = " " if button.key and button.label else ""
            end = canvas.text(x, 0, margin + button.key + space, key)
            end = canvas.text(end, 0, button.label + margin, label)
            canvas.mark(Region(x, 0, end - x, 1), button.action)
            x = end + gap
