"""The widgets of a review: its opening, the picture of luck and errors, and its moments."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.geometry import Region, Size

from pumba_core.analysis.debrief import Debrief, KeyMoment
from pumba_core.cards import Card
from pumba_tui.art import cards
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.compose import TINY
from pumba_tui.kit.forms import TextLabel
from pumba_tui.kit.painted import Painted
from pumba_tui.table.panels import write_with_suits
from pumba_tui.wording import review as words
from pumba_tui.wording.text import wrap

_HALF_BAR = 14  # columns, at most
_MARGIN = 2  # columns, in which the selected moment has its mark
_APART, _COVERED = TINY.width + 1, 5  # columns from one card to the next, at most and at least
_CARD_ROWS = TINY.height + 1  # with its label


class InfluencePicture(Painted):
    """A bar for the cards and for each side's errors: left if it hurt, and right if it helped."""

    influences: Sequence[words.Influence] = ()

    def paint(self, canvas: Canvas) -> None:
        if not self.influences:
            return
        palette = self.palette
        labels = max(len(each.label) for each in self.influences) + 1
        effects = max(len(each.effect) for each in self.influences) + 1
        half = min(_HALF_BAR, (canvas.width - labels - effects - 1) // 2)
        left = (canvas.width - labels - effects - 2 * half - 1) // 2
        for y, (label, size, effect) in enumerate(self.influences):
            ink = Ink(palette.good if size > 0 else palette.danger, self.paper)
            canvas.text(left, y, label, Ink(palette.text, self.paper))
            x = canvas.text(left + labels, y, words.influence_bar(size, half), ink)
            canvas.put(left + labels + half, y, "│", Ink(palette.muted, self.paper))
            canvas.text(x + 1, y, effect, Ink(palette.text, self.paper))


class MomentPanel(Painted):
    """One moment: the pile, the hand, the move made, the better one and its reason."""

    def __init__(self, moment: KeyMoment, names: Sequence[str], place: str) -> None:
        super().__init__()
        self.moment, self._names, self._place, self.is_selected = moment, names, place, False

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        above, below = self._text(width)
        *_others, (_x, last_row) = self._places(width)
        return 1 + len(above) + (last_row + 1) * _CARD_ROWS + len(below)

    def _text(self, width: int) -> tuple[list[str], list[str]]:
        """Return the rows between the title and the cards, and those below the cards."""
        moment, names, room = self.moment, self._names, width - _MARGIN
        told = words.moves_compared(moment, names), words.moment_reason(moment, names)
        above = wrap(words.table_seen(moment, names), room)
        return above, [row for text in told for row in wrap(text, room)]

    def _places(self, width: int) -> list[tuple[int, int]]:
        """Return the column and the row of each card in the hand. Unmarked ones may overlap."""
        hand = words.marked_hand(self.moment)
        left = _MARGIN + (_APART + 3 if self.moment.top else 0)
        whole = 1 + sum(bool(marks) for _card, marks in hand[:-1])
        spare = (width + 1 - left - whole * _APART) // max(1, len(hand) - whole)
        step = min(_APART, max(_COVERED, spare))
        places, x, row = [], left, 0
        for _card, marks in hand:
            if x + TINY.width > width:
                x, row = left, row + 1
            places.append((x, row))
            x += _APART if marks else step
        return places

    def paint(self, canvas: Canvas) -> None:
        moment, palette = self.moment, self.palette
        plain, muted = Ink(palette.text, self.paper), Ink(palette.muted, self.paper)
        above, below = self._text(canvas.width)
        colour = palette.danger if moment.mark else palette.good
        title = words.moment_title(moment)
        title_end = canvas.text(_MARGIN, 0, title, Ink(colour, self.paper, "bold"))
        if title_end + len(self._place) < canvas.width:
            canvas.text(canvas.width - len(self._place), 0, self._place, muted)
        for y, row in enumerate(above, 1):
            write_with_suits(canvas, _MARGIN, y, row, muted, palette)
        self._paint_cards(canvas, 1 + len(above))
        for y, row in enumerate(below, canvas.height - len(below)):
            write_with_suits(canvas, _MARGIN, y, row, plain, palette)
        if self.is_selected:
            canvas.fill(Region(0, 0, 1, canvas.height), Ink(palette.accent, self.paper), "│")
        canvas.mark(Region(0, 0, canvas.width, canvas.height), self)

    def _paint_cards(self, canvas: Canvas, top: int) -> None:
        moment, palette = self.moment, self.palette
        if moment.top:
            self._paint_card(canvas, _MARGIN, top, moment.top, words.pile_label(), palette.muted)
        places = zip(words.marked_hand(moment), self._places(canvas.width), strict=True)
        for (card, marks), (x, row) in places:
            label = marks[0].word if marks else ""
            colour = palette.danger if marks and marks[0].is_wrong else palette.good
            self._paint_card(canvas, x, top + row * _CARD_ROWS, card, label, colour)

    def _paint_card(
        self, canvas: Canvas, x: int, y: int, card: Card, label: str, colour: str
    ) -> None:
        canvas.fill(Region(x - 1, y, 1, TINY.height), Ink(self.paper, self.paper))
        canvas.paste(x, y, cards.face(card, TINY, self.look))
        canvas.centre(y + TINY.height, label, Ink(colour, self.paper, "bold"), x, TINY.width)

    def hover(self, target: object | None) -> None:
        """Ignore the pointer, since the whole panel is one target."""


class DebriefView(VerticalScroll, can_focus=False):
    """A whole debrief, with one of its moments selected."""

    def __init__(self) -> None:
        super().__init__()
        self._opening, self._picture = TextLabel(classes="verdict"), InfluencePicture()
        self._panels: list[MomentPanel] = []
        self._selected = 0

    def compose(self) -> ComposeResult:
        yield from (self._opening, self._picture)

    @property
    def selected(self) -> KeyMoment | None:
        return self._panels[self._selected].moment if self._panels else None

    def show(self, debrief: Debrief, *, is_complete: bool = True) -> None:
        """Show a debrief or, while its review is under way, only the moments found so far."""
        self._opening.say("\n".join(words.opening(debrief)) if is_complete else "")
        self._picture.influences = words.influences(debrief) if is_complete else ()
        self._picture.display = bool(self._picture.influences)
        self._picture.repaint()
        if debrief.moments != [panel.moment for panel in self._panels]:
            self.remove_children(MomentPanel)
            count = len(debrief.moments)
            self._panels = [
                MomentPanel(moment, debrief.names, f"{n}/{count} {'↓' if n < count else ' '}")
                for n, moment in enumerate(debrief.moments, 1)
            ]
            self.mount_all(self._panels)
            self.scroll_home(animate=False)
            self._select(0)

    def select(self, panel: MomentPanel) -> None:
        if panel in self._panels:
            self._select(self._panels.index(panel))

    def _select(self, index: int) -> None:
        self._selected = index
        for n, panel in enumerate(self._panels):
            panel.is_selected = n == index
            panel.repaint()

    def step(self, by: int) -> None:
        """Go to the next moment, or the one before. Whatever is cut off is scrolled to first."""
        window, wanted = self.scrollable_content_region, self._selected + by
        region = self._panels[self._selected].region if self._panels else window
        hidden = region.bottom - window.bottom if by > 0 else window.y - region.y
        if hidden > 0:
            self.scroll_relative(y=by * min(hidden, window.height), animate=False)
        elif 0 <= wanted < len(self._panels):
            self._select(wanted)
            self.scroll_to_widget(self._panels[wanted], animate=False)
        else:
            self.scroll_relative(y=by * window.height, animate=False)
