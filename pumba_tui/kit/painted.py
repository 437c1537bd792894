"""The base of every widget that draws itself on a canvas."""

import asyncio

from textual import events
from textual.color import BLACK
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from pumba_core.view import TableView
from pumba_tui.art.canvas import Canvas
from pumba_tui.art.themes import Look, Palette
from pumba_tui.kit.actions import STEPPING
from pumba_tui.kit.appearance import ASCII_ONLY
from pumba_tui.kit.patch import Patch, can_patch
from pumba_tui.kit.shell import Shell


class Painted(Widget):
    """A widget that draws on a canvas, and again whenever its size or the look changes."""

    app: Shell
    ALLOW_SELECT = False

    class Picked(Message):
        """The message that something marked on the canvas was clicked."""

        def __init__(self, target: object) -> None:
            super().__init__()
            self.target = target

    def __init__(self) -> None:
        super().__init__()
        self.hovered: object | None = None
        self._canvas: Canvas | None = None
        self._painted_for: object = None
        self._on_screen: Canvas | None = None
        self._is_comparing = False
        self._strips: list[Strip] = []
        self._stripped: Canvas | None = None
        self._stripped_for: Look | None = None

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def look(self) -> Look:
        return self.app.look

    @property
    def palette(self) -> Palette:
        return self.app.look.palette

    @property
    def paper(self) -> str:
        return self.palette.panel

    @property
    def canvas(self) -> Canvas:
        size = self.outer_size
        if self._canvas is None or self._painted_for != (size, self.look):
            self._canvas, self._painted_for = Canvas(*size, self.paper), (size, self.look)
            if size.area:
                self.paint(self._canvas)
        return self._canvas

    def repaint(self) -> None:
        """Paint again, soon, and send the terminal only what has changed."""
        self._canvas = None
        if shown := self._on_screen:
            self._on_screen, self._is_comparing = None, True
            asyncio.get_running_loop().call_soon(self._refresh_changes, shown)
        elif not self._is_comparing:
            self.refresh()

    def _refresh_changes(self, shown: Canvas) -> None:
        self._is_comparing = False
        if not self.is_attached:
            return
        canvas = self.canvas
        if canvas.rows == shown.rows:
            self._on_screen = canvas
        elif (shown.width, shown.height) == self.outer_size and can_patch(self):
            at, style = self.region.offset, self.app.style_for
            Patch(shown, canvas, at, style, is_ascii=self.look.is_ascii).send(self.app)
            self._on_screen = canvas
        else:
            self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        """Return the lines to show, reusing those that have not changed."""
        canvas, kept = self.canvas, self._strips
        if canvas is not self._stripped:
            old = self._stripped.rows if self._stripped and self._stripped_for == self.look else []
            self._strips = [
                kept[y] if y < len(old) and row == old[y] else self._strip(canvas, y)
                for y, row in enumerate(canvas.rows)
            ]
            self._stripped, self._stripped_for = canvas, self.look
        self._on_screen = canvas
        lines = self._strips[crop.y : crop.bottom]
        return lines if crop.width == canvas.width else [s.crop(crop.x, crop.right) for s in lines]

    def _strip(self, canvas: Canvas, y: int) -> Strip:
        strip = canvas.strip(y, self.app.style_for)
        return strip.apply_filter(ASCII_ONLY, BLACK) if self.look.is_ascii else strip

    def hover(self, target: object | None) -> None:
        if target != self.hovered:
            self.hovered = target
            self.repaint()

    def takes_double_click(self, x: int, y: int) -> bool:
        """Say whether a second click counts: where it moves a cursor, a replay or the speed."""
        target = self.canvas.target_at(x, y)
        return isinstance(target, int) or str(target).startswith(STEPPING)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.hover(self.canvas.target_at(event.x, event.y))

    def on_leave(self) -> None:
        self.hover(None)

    def on_click(self, event: events.Click) -> None:
        if event.button <= 1 and (target := self.canvas.target_at(event.x, event.y)) is not None:
            self.post_message(self.Picked(target))


class ViewWidget(Painted):
    """Draws part of a table view, and only when that part changes."""

    def __init__(self, view: TableView) -> None:
        super().__init__()
        self.view = view

    def part(self, view: TableView) -> object:
        return view

    def show(self, view: TableView) -> None:
        before, self.view = self.view, view
        if self.part(before) != self.part(view):
            self.repaint()
