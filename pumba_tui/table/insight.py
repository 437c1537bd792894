"""The coach's note on the board."""

from textual.geometry import Region, Size

from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.painted import Painted
from pumba_tui.table.panels import paint_panel, write_with_suits
from pumba_tui.wording.note import Note, NoteLine
from pumba_tui.wording.text import shorten, wrap

_FRAMED = 6  # rows, from which a note has a frame


class NotePanel(Painted):
    """Draws a note, without its worst options if room is short. Clicking picks "why"."""

    note = Note("", [])

    def show(self, note: Note) -> None:
        if note != self.note:
            self.note = note
            self.repaint()

    def height_for(self, width: int) -> int:
        """Return the rows that the whole note needs, with its frame."""
        return 2 + sum(len(_rows(line, width - 2)) for line in self.note.lines)

    def fits(self, size: Size) -> bool:
        """Return whether all but the note's spare lines can be drawn at this size."""
        frame = 2 if size.height >= _FRAMED else 0
        needed = (_rows(line, size.width - frame) for line in self.note.lines if not line.is_spare)
        return sum(map(len, needed)) <= size.height - frame

    def paint(self, canvas: Canvas) -> None:
        edge = int(canvas.height >= _FRAMED)
        if edge:
            paint_panel(canvas, shorten(self.note.title, canvas.width - 6), self.palette)
        width, room = canvas.width - 2 * edge, canvas.height - 2 * edge
        lines = [(line, _rows(line, width)) for line in self.note.lines]
        while sum(len(rows) for _, rows in lines) > room:
            spare = [index for index, (line, _) in enumerate(lines) if line.is_spare]
            if not spare:
                break
            del lines[spare[-1]]
        told = [(line, text, not n) for line, rows in lines for n, text in enumerate(rows)]
        if 0 < room < len(told):
            line, text, is_first = told[room - 1]
            told[room - 1] = line, shorten(f"{text} …", width), is_first
        for y, (line, text, is_first) in enumerate(told[:room], edge):
            ink = self._ink(line)
            write_with_suits(canvas, edge, y, text, ink, self.palette)
            if is_first:
                canvas.text(edge + width - len(line.figure), y, line.figure, ink)
        canvas.mark(Region(0, 0, canvas.width, canvas.height), "why")

    def hover(self, target: object | None) -> None:
        """Ignore the pointer, since the whole panel is one target."""

    def _ink(self, line: NoteLine) -> Ink:
        palette = self.palette
        colours = {"good": palette.good, "bad": palette.danger, "loud": palette.accent}
        colour = colours.get(line.tone, palette.muted if line.tone == "quiet" else palette.text)
        return Ink(colour, self.paper, "bold" if line.tone in colours else "")


def _rows(line: NoteLine, width: int) -> list[str]:
    if line.figure:
        return wrap(line.text, width - len(line.figure) - 1, "  ")
    return wrap(line.text, width)
