"""The widgets that a table has only when it is laid out as a broadcast."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len
from textual import events
from textual.geometry import Region
from textual.widget import Widget

from pumba_core.cards import Cards
from pumba_core.view import TableView
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.portraits import LARGE_PORTRAIT, SMALL_PORTRAIT
from pumba_tui.kit.graph import BandGraph, sign_of
from pumba_tui.presenter.hand import in_order
from pumba_tui.table import fans
from pumba_tui.table.commentary import CommentaryStrip
from pumba_tui.table.floor_plan import LARGE_SEAT, SEAT_WITH_FACE, SMALL_SEAT
from pumba_tui.table.seats import Seat
from pumba_tui.wording.language import _
from pumba_tui.wording.names import card_count
from pumba_tui.wording.numbers import chance
from pumba_tui.wording.text import shorten

_WIDEST_SEAT = 66


class Broadcast:
    """Holds a broadcast's own widgets, for the board to mount and place."""

    def __init__(self, view: TableView) -> None:
        self.seats = [BroadcastSeat(view, distance) for distance in range(len(view.places))]
        self.graph, self.commentary = MatchGraph(), CommentaryStrip()

    @property
    def widgets(self) -> list[Widget]:
        return [*self.seats, self.graph, self.commentary]


class BroadcastSeat(Seat):
    """Shows a player's face, cards and chance of the round. Only a long hand hides the face."""

    def __init__(self, view: TableView, distance: int) -> None:
        super().__init__(view, distance)
        self.chance: float | None = None
        self.unplayable: Cards = ()

    @property
    def paper(self) -> str:
        return self.palette.floor

    def show_odds(self, chance: float | None, unplayable: Cards) -> None:
        if (chance, unplayable) != (self.chance, self.unplayable):
            self.chance, self.unplayable = chance, unplayable
            self.repaint()

    def paint(self, canvas: Canvas) -> None:
        width = min(canvas.width - 1, _WIDEST_SEAT)
        left = (canvas.width - width) // 2
        if canvas.height >= LARGE_SEAT:
            face = LARGE_PORTRAIT if width >= 3 * LARGE_PORTRAIT.width else SMALL_PORTRAIT
            canvas.paste(left, LARGE_PORTRAIT.height - face.height, self._picture(face))
            cards = Region(left + face.width + 1, 0, width - face.width - 1, LARGE_PORTRAIT.height)
            label = Region(left, cards.bottom, width, 1)
        else:
            beside = 0
            has_room = canvas.width >= SEAT_WITH_FACE and canvas.height >= SMALL_SEAT
            if has_room and len(self.place.cards or ()) < width - SMALL_PORTRAIT.width:
                canvas.paste(left, 0, self._picture(SMALL_PORTRAIT))
                beside = SMALL_PORTRAIT.width + 1
            label = Region(left + beside, 0, width - beside, 1)
            cards = label._replace(y=1, height=canvas.height - 1)
        if hand := self.place.cards:
            is_on_turn = self.view.turn == self.seat_in(self.view)
            dull = self.unplayable if is_on_turn else None
            fans.paint_faces(canvas, cards, in_order(hand), self.look, dull)
        else:
            fans.paint_backs(canvas, cards, self.place.count, self.look)
        self._paint_label(canvas, label, cards)

    def _paint_label(self, canvas: Canvas, label: Region, cards: Region) -> None:
        """Write the name and the chance, and whatever else has room."""
        seat, text = self.seat_in(self.view), Ink(self.palette.text, self.paper)
        figure = "" if self.chance is None else chance(min(0.99, max(0.01, self.chance)))
        x = canvas.text(label.x, label.y, *self._name_tag(label.width - 4))
        x += label.width >= 16
        colour = Ink(self.palette.players[seat], self.paper, "bold")
        if (self.look.is_plain or not figure) and not self.place.is_out:  # the key to the graph
            x = canvas.text(x, label.y, sign_of(self.look, seat), colour)
        status, status_ink = self._status()
        is_wide = label.width >= 40
        if figure:
            choices = (_(" {chance} to take the round ", chance=figure), f" {figure} ", figure)
            room = label.right - x - (len(status) + 1) * is_wide
            chip = next((each for each in choices if cell_len(each) <= room), figure)
            x = canvas.text(x, label.y, chip, colour._replace(effect="bold reverse"))
        extras = [(status, status_ink)]
        if self.place.count and (is_wide or self.place.cards is None):
            extras.append(
                (card_count(self.place.count) if is_wide else str(self.place.count), text)
            )
        if self.shows_total:
            extras.append((self._total(), text))
        for words, ink in extras:
            if words and x + 1 + cell_len(words) <= label.right:
                x = canvas.text(x + 1, label.y, words, ink)
            elif words == status and (self.moment or self.place.count <= 1):
                canvas.text(cards.right - cell_len(words), cards.bottom - 1, words, ink)


class MatchGraph(BandGraph):
    """Draws each player's chance of winning the match, from the first deal to `end`."""

    def __init__(self) -> None:
        super().__init__([], [], 1)

    def show(
        self,
        names: Sequence[str],
        shares: Mapping[int, Sequence[float]],
        deals: Sequence[int],
        position: int,
        end: int,
    ) -> None:
        """Show what is known up to `end`. Nothing beyond it affects the picture."""
        shares = {at: each for at, each in shares.items() if at <= end}
        cursor = position if position < end else None
        if (names, shares, cursor) != (self._names, self.shares, self.cursor):
            self._names, self.shares, self.cursor = names, shares, cursor
            self._ticks = [deal for deal in deals if deal <= end]
            self._end = max(end, 1)
            self.repaint()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        event.prevent_default()  # a pick could be of a move that is yet to be seen

    def paint(self, canvas: Canvas) -> None:
        title = shorten(_("Chance to win the match"), canvas.width - 2)
        if self.shares:
            # A low graph gives up the row of round numbers, which then falls off its foot.
            whole = Canvas(canvas.width, canvas.height + (canvas.height < 6), self.paper)
            super().paint(whole)
            canvas.paste(0, 0, whole)
        canvas.text(1, 0, title, Ink(self.palette.muted, self.paper, "bold"))
