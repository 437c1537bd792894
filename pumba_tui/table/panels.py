"""The scoreboard and the move list."""

from bisect import bisect_right
from collections.abc import Mapping

from rich.cells import cell_len
from textual.geometry import Region

from pumba_core.cards import Suit
from pumba_core.view import TableView
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.themes import Palette
from pumba_tui.kit.painted import Painted, ViewWidget
from pumba_tui.kit.ticker import Ticker
from pumba_tui.wording.language import _
from pumba_tui.wording.names import SUIT_WORDS
from pumba_tui.wording.story import Story, StoryLine
from pumba_tui.wording.text import pad, short_name, shown, wrap


def paint_panel(canvas: Canvas, title: str, palette: Palette) -> None:
    canvas.frame(Ink(palette.button, palette.panel))
    canvas.text(2, 0, f" {title} ", Ink(palette.muted, palette.panel, "bold"))


def write_with_suits(canvas: Canvas, x: int, y: int, text: str, ink: Ink, palette: Palette) -> None:
    """Write text, with each suit that it names in that suit's colour."""
    for index, part in enumerate(SUIT_WORDS.split(text)):
        colour = palette.on_panel(Suit(part)) if index % 2 else ink.colour
        x = canvas.text(x, y, part, ink._replace(colour=colour))


class Scoreboard(ViewWidget):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.counting = Ticker(self.app.clock, self.repaint)

    def part(self, view: TableView) -> object:
        return view.turn, [(place.player, place.total, place.is_out) for place in view.places]

    def paint(self, canvas: Canvas) -> None:
        view, palette = self.view, self.palette
        target = view.rules.target
        seats = len(view.places)
        if canvas.height >= seats + 2:
            paint_panel(canvas, _("Score · to {n}", n=target), palette)
        elif canvas.height > seats:
            canvas.text(2, 0, _("Score · to {n}", n=target), Ink(palette.muted, self.paper, "bold"))
        longest = max(cell_len(shown(place.player.name)) for place in view.places)
        name_width = min(longest, max(8, (canvas.width - 10) // 2 + 1))
        bar_width = canvas.width - name_width - 10
        gap = 2 if 2 * seats < canvas.height else 1
        top = (canvas.height - gap * (seats - 1) - (canvas.height != seats + 1)) // 2
        for seat, place in enumerate(view.places):
            y = top + gap * seat
            is_turn = seat == view.turn
            colour = palette.muted if place.is_out else palette.players[seat]
            is_counting = self.counting.progress < 1 and bool(view.sheet)
            points = view.sheet[-1].points[seat] if is_counting else 0
            total = place.total - round(points * (1 - self.counting.progress))
            name = pad(short_name(place.player.name, name_width), name_width)
            line = f"{'▸' if is_turn else ' '}{name}{total:>5} "
            x = canvas.text(1, y, line, Ink(colour, self.paper, "bold" if is_turn else ""))
            if place.is_out:
                canvas.text(x, y, _("out"), Ink(palette.muted, self.paper))
                continue
            share = max(0, total) / target
            filled = min(bar_width, max(round(share * bar_width), share > 0))
            heat = (
                palette.good if share < 0.5 else palette.accent if share < 0.8 else palette.danger
            )
            x = canvas.text(x, y, "■" * filled, Ink(heat, self.paper))
            canvas.text(x, y, "·" * (bar_width - filled), Ink(palette.muted, self.paper))
            if points:
                gain = Ink(
                    palette.good if points < 0 else palette.danger, self.paper, "bold reverse"
                )
                canvas.text(canvas.width - 2 - len(f"{points:+}"), y, f"{points:+}", gain)


class MoveList(Painted):
    """Lists the moves so far. With `position` set, it lists later ones too, all clickable."""

    def __init__(self, story: Story) -> None:
        super().__init__()
        self.story = story
        self.position: int | None = None
        self.scrolled = 0
        self.marks: Mapping[int, str] = {}  # "mistake" or "blunder", by position

    def paint(self, canvas: Canvas) -> None:
        edge = int(canvas.height > 4)  # the lowest lists have no room for a frame
        if edge:
            paint_panel(canvas, _("Moves"), self.palette)
        lines, room = self.story.lines, canvas.height - 2 * edge
        told = len(lines)
        if self.position is not None:
            told = bisect_right(lines, self.position, key=lambda line: line.position)
        ahead = room // 3 if told < len(lines) else 0
        stop = min(len(lines), max(room, told + ahead + self.scrolled))
        rows = [
            (line, text, index == told - 1, index >= told)
            for index, line in enumerate(lines[max(0, stop - room) : stop], max(0, stop - room))
            for text in wrap(self._marked(line, index), canvas.width - 1 - 2 * edge, " ")
        ]
        # Wrapped lines push the oldest out of sight, but never the latest.
        latest = next((n for n, row in enumerate(rows) if row[2] and not self.scrolled), len(rows))
        top = max(0, min(len(rows) - room, latest))
        for y, (line, text, is_latest, is_to_come) in enumerate(rows[top : top + room], start=edge):
            ink = self._ink(line, is_latest, is_to_come)
            if line.tone == "heading":
                text = f"── {text} ".ljust(canvas.width - 4, "─")
            write_with_suits(canvas, 1 + edge, y, text, ink, self.palette)
            if self.position is not None:
                canvas.mark(Region(1, y, canvas.width - 2, 1), line.position)
                if is_latest or line.position == self.hovered:
                    canvas.put(edge, y, "▸", Ink(self.palette.accent, self.paper))

    def _marked(self, line: StoryLine, index: int) -> str:
        """Return a line's text, with a mistake's ? or a blunder's ??.

        The mark goes on the first line of the move, or the one after its call.
        """
        earlier = (e for e in self.story.lines[max(0, index - 3) : index] if e.tone != "loud")
        is_first = line.tone != "loud" and all(e.position != line.position for e in earlier)
        mark = self.marks.get(line.position) if is_first else None
        return line.text + {"mistake": "\xa0?", "blunder": "\xa0??"}.get(mark or "", "")

    def _ink(self, line: StoryLine, is_latest: bool, is_to_come: bool) -> Ink:
        palette = self.palette
        if is_to_come:
            return Ink(palette.muted, self.paper, "dim")
        colour = {"plain": palette.text, "loud": palette.accent}.get(line.tone, palette.muted)
        if line.position in self.marks and line.tone == "plain":
            colour = palette.danger
        return Ink(colour, self.paper, "bold" if is_latest else "")

    def follow(self) -> None:
        self.scrolled = 0
        self.repaint()

    def on_mouse_scroll_up(self) -> None:
        self.scrolled = max(self.scrolled - 1, min(0, self.size.height - 2 - len(self.story.lines)))
        self.repaint()

    def on_mouse_scroll_down(self) -> None:
        self.scrolled = min(
            self.scrolled + 1, 0 if self.position is None else len(self.story.lines)
        )
        self.repaint()
