"""The one-line widgets: title, prompt and buttons."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from pumba_core.view import TableView
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.painted import Painted, ViewWidget
from pumba_tui.table.panels import write_with_suits
from pumba_tui.wording.language import _
from pumba_tui.wording.names import rules_name, speed_name
from pumba_tui.wording.text import shorten

Urgency = Literal["calm", "act", "alarm"]


class TitleBar(ViewWidget):
    """Clicking beside the speed picks "slower" or "faster"."""

    remark = _speed = ""

    def part(self, view: TableView) -> object:
        return view.round, view.direction

    def show(self, view: TableView) -> None:
        super().show(view)
        if self._speed != self.app.pace.speed:  # a host has changed it
            self.repaint()

    def paint(self, canvas: Canvas) -> None:
        view, palette, self._speed = self.view, self.palette, self.app.pace.speed
        x = canvas.text(0, 0, " PUMBA ", Ink(palette.accent, self.paper, "bold reverse"))
        facts = [_("Round {n}", n=max(1, view.round)), rules_name(view.rules)]
        if view.rules.sevens_reverse:
            facts.append(_("↺ to the right") if view.direction > 0 else _("↻ to the left"))
        speed = speed_name(self.app.pace.speed)
        right = canvas.width - cell_len(speed) - 6
        text = shorten(" · ".join(filter(None, [*facts, self.remark])), right - x - 2)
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
        palette, text = self.palette, shorten(self.text, canvas.width)
        if self.urgency == "alarm":
            ink = Ink(palette.danger, self.paper, "bold reverse")
            canvas.fill(Region(0, 0, canvas.width, 1), ink)
            canvas.centre(0, text, ink)
            return
        is_calm = self.urgency == "calm"
        ink = Ink(palette.muted, self.paper) if is_calm else Ink(palette.text, self.paper, "bold")
        write_with_suits(canvas, (canvas.width - cell_len(text)) // 2, 0, text, ink, palette)


class Action(NamedTuple):
    """A button: `name` is the screen's action, and `key` the way to it by keyboard."""

    name: str
    key: str
    label: str
    is_available: bool = True
    is_lit: bool = False


class ActionBar(Painted):
    """Clicking picks the action's name."""

    actions: Sequence[Action] = ()

    def offer(self, actions: Sequence[Action]) -> None:
        if actions != self.actions:
            self.actions = actions
            self.repaint()

    def paint(self, canvas: Canvas) -> None:
        palette = self.palette
        words = [cell_len(f"{action.key} {action.label}".strip()) for action in self.actions]
        spare = (canvas.width - sum(words)) // max(1, len(words))
        margin = " " * (spare >= 2)
        gap = min(3, spare - 2 * len(margin))
        x = (canvas.width - sum(words) - (2 * len(margin) + gap) * len(words) + gap) // 2
        for action in self.actions:
            key, label = Ink(palette.accent, self.paper, "bold"), Ink(palette.text, self.paper)
            if action.is_lit or action.name == self.hovered:
                colour = palette.danger if action.is_lit else palette.accent
                key = label = Ink(colour, self.paper, "bold reverse")
            elif not action.is_available:
                key = label = Ink(palette.muted, self.paper, "dim")
            end = canvas.text(
                x, 0, margin + action.key + " " * bool(action.key and action.label), key
            )
            end = canvas.text(end, 0, action.label + margin, label)
            canvas.mark(Region(x, 0, end - x, 1), action.name)
            x = end + gap
