"""The base of every widget that draws itself on a canvas."""

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from pumba_core.view import TableView
from pumba_tui.art.canvas import Canvas
from pumba_tui.art.themes import Look, Palette
from pumba_tui.kit.actions import STEPPING
from pumba_tui.kit.shell import Shell


class Painted(Widget):
    """Paints on demand, so a resize or a new theme needs no code of its own."""

    app: Shell
    ALLOW_SELECT = False

    class Picked(Message):
        """Something marked on the canvas was clicked."""

        def __init__(self, target: object) -> None:
            super().__init__()
            self.target = target

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.hovered: object | None = None
        self._canvas: Canvas | None = None
        self._painted_for: object = None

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
        size = self.size
        if self._canvas is None or self._painted_for != (size, self.look):
            self._canvas, self._painted_for = Canvas(*size, self.paper), (size, self.look)
            if size.area:
                self.paint(self._canvas)
        return self._canvas

    def repaint(self, *regions: Region) -> None:
        """Regions, if given, are all that can have changed."""
        self._canvas = None
        self.refresh(*regions)

    def render_line(self, y: int) -> Strip:
        canvas = self.canvas
        return canvas.strip(y) if y < canvas.height else Strip.blank(canvas.width)

    def hover(self, target: object | None) -> None:
        if target != self.hovered:
            self.hovered = target
            self.repaint()

    def takes_double_click(self, x: int, y: int) -> bool:
        """Only where a click moves a cursor, a replay or the speed."""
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
