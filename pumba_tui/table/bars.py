"""The one-line widgets: title and prompt."""

from typing import Literal

from rich.cells import cell_len
from textual.geometry import Region

from pumba_core.view import TableView
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.painted import Painted, ViewWidget
from pumba_tui.match.speed import SpeedSetting
from pumba_tui.table.panels import write_with_suits
from pumba_tui.wording.names import round_name
from pumba_tui.wording.preferences import choice_name
from pumba_tui.wording.prompts import Urgency
from pumba_tui.wording.rules import rules_title
from pumba_tui.wording.text import shorten, wrap


class TitleBar(ViewWidget):
    """Shows the round, the rules and the speed. Its signs pick "slower" and "faster"."""

    subtitle = _speed = ""

    def __init__(self, view: TableView, speed: SpeedSetting) -> None:
        super().__init__(view)
        self._setting = speed

    def part(self, view: TableView) -> object:
        return view.round

    def show(self, view: TableView) -> None:
        super().show(view)
        if self._speed != self._setting.current:  # a host has changed it
            self.repaint()

    def paint(self, canvas: Canvas) -> None:
        view, palette, self._speed = self.view, self.palette, self._setting.current
        logo = " PUMBA " if canvas.width >= 70 or not self.subtitle else ""
        x = canvas.text(0, 0, logo, Ink(palette.accent, self.paper, "bold reverse"))
        facts = [
            round_name(max(1, view.round), view.rules),
            rules_title(view.rules, view.rules_name),
        ]
        speed = choice_name(self._setting.current)
        right = canvas.width - cell_len(speed) - 6
        kept = 1 if self.subtitle and canvas.width < 70 else 2
        text = shorten(" · ".join(filter(None, [*facts[:kept], self.subtitle])), right - x - 2)
        canvas.text(x + 1, 0, text, Ink(palette.text, self.paper))
        canvas.text(right + 3, 0, speed, Ink(palette.muted, self.paper))
        for at, sign, action in ((right, " − ", "slower"), (canvas.width - 3, " + ", "faster")):
            effect: Literal["bold", "bold reverse"]
            effect = "bold reverse" if self.hovered == action else "bold"
            canvas.text(at, 0, sign, Ink(palette.accent, self.paper, effect))
            canvas.mark(Region(at, 0, 3, 1), action)


class PromptLine(Painted):
    text = ""
    urgency: Urgency = "calm"

    def say(self, text: str, urgency: Urgency = "calm") -> None:
        if (text, urgency) != (self.text, self.urgency):
            self.text, self.urgency = text, urgency
            self.repaint()

    def paint(self, canvas: Canvas) -> None:
        palette = self.palette
        inks = {
            "alarm": Ink(palette.danger, self.paper, "bold reverse"),
            "act": Ink(palette.text, self.paper, "bold"),
            "calm": Ink(palette.muted, self.paper),
        }
        ink, lines = inks[self.urgency], wrap(self.text, canvas.width)
        canvas.fill(Region(0, 0, canvas.width, canvas.height), ink)
        lines[canvas.height - 1 :] = filter(None, [" ".join(lines[canvas.height - 1 :])])
        for y, line in enumerate(lines, canvas.height - len(lines)):
            text = shorten(line, canvas.width)
            if self.urgency == "alarm":
                canvas.centre(y, text, ink)
            else:
                write_with_suits(
                    canvas, (canvas.width - cell_len(text)) // 2, y, text, ink, palette
                )
