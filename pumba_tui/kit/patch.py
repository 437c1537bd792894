"""Sends the terminal only the cells that have changed.

Textual sends a widget's changed lines whole, from its left edge, and spells out every style. For a
hand of large cards that is tens of kilobytes at each key.
"""

from collections.abc import Callable
from functools import cache
from itertools import compress
from operator import ne

from rich.color import ColorSystem
from rich.console import COLOR_SYSTEMS, Console
from rich.style import Style
from textual._compositor import CompositorUpdate
from textual.app import App
from textual.geometry import Offset
from textual.widget import Widget

from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.wording.ascii import to_ascii


def can_patch(widget: Widget) -> bool:
    """Return whether a widget is on the front screen, with nothing over it or cutting it."""
    app, screen = widget.app, widget.screen
    if app.screen_stack[-1:] != [screen] or app._batch_count:
        return False
    visible = screen._compositor.visible_widgets  # from the front
    if widget not in visible:
        return False
    own, clip = visible[widget]
    in_front = list(visible.values())[: list(visible).index(widget)]
    return clip.contains_region(own) and not any(own.overlaps(other) for other, _ in in_front)


@cache
def _codes(style: Style, system: ColorSystem) -> tuple[str, str, str]:
    """Return the ANSI codes for a style's effects, its colour and its paper."""
    effects = {"1": style.bold, "2": style.dim, "7": style.reverse}
    colour = style.color.downgrade(system).get_ansi_codes() if style.color else ("39",)
    paper = style.bgcolor.downgrade(system).get_ansi_codes(False) if style.bgcolor else ("49",)
    return ";".join(["0", *compress(effects, effects.values())]), ";".join(colour), ";".join(paper)


class Patch(CompositorUpdate):
    def __init__(
        self, old: Canvas, new: Canvas, at: Offset, style: Callable[[Ink], Style], *, is_ascii: bool
    ) -> None:
        self._old, self._new, self._at, self._style = old, new, at, style
        self._is_ascii = is_ascii

    def send(self, app: App[str]) -> None:
        app._display(app.screen, self)  # type: ignore[arg-type]

    def render_segments(self, console: Console) -> str:
        system = COLOR_SYSTEMS[console.color_system or "truecolor"]
        codes_for = cache(lambda ink: _codes(self._style(ink), system))
        out, effects, colour, paper = [], "", "", ""
        for y, (row, was) in enumerate(zip(self._new.rows, self._old.rows, strict=True)):
            cursor = -1
            for x in compress(range(len(row)), map(ne, row, was)):
                char, ink = row[x]
                if not char:  # the second half of a wide character, which the first has covered
                    continue
                if x != cursor:
                    out.append(f"\x1b[{self._at.y + y + 1};{self._at.x + x + 1}H")
                cursor, wanted, change = x + 1, codes_for(ink), []
                if wanted[0] != effects:
                    change.append(effects := wanted[0])
                    colour = paper = ""
                if wanted[1] != colour and (char != " " or "7" in effects):
                    change.append(colour := wanted[1])
                if wanted[2] != paper:
                    change.append(paper := wanted[2])
                out.append(f"\x1b[{';'.join(change)}m{char}" if change else char)
        text = "".join(out) + "\x1b[0m"
        return to_ascii(text) if self._is_ascii else text
