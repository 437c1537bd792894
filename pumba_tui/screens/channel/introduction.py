"""The dialog that introduces a channel's players, and takes a pick of the winner."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region, Size

from pumba_core.view import TableView
from pumba_tui.art import portraits
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.faces import face_of
from pumba_tui.art.portraits import LARGE_PORTRAIT, SMALL_PORTRAIT
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.kit.page import bind
from pumba_tui.kit.painted import ViewWidget
from pumba_tui.profile.channel import Record
from pumba_tui.screens import destinations as to
from pumba_tui.screens.channel.countdown import CountdownDialog
from pumba_tui.wording import channel
from pumba_tui.wording.bots import bot_blurb
from pumba_tui.wording.language import _
from pumba_tui.wording.text import shorten, wrap

_ROWS_OF_THE_REST = 7  # the frame, the heading, the offer of a pick and the buttons


class LineUp(ViewWidget):
    """Lists the players, with their faces where there is room. Clicking picks a seat."""

    def __init__(self, view: TableView, record: Record) -> None:
        super().__init__(view)
        self.pick: int | None = None
        self._record = record

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        seats = len(self.view.places)
        room = (viewport.height - _ROWS_OF_THE_REST) // seats
        heights = (LARGE_PORTRAIT.height + 1, SMALL_PORTRAIT.height + 1, SMALL_PORTRAIT.height)
        return seats * next((rows for rows in heights if rows <= room), 2)

    def paint(self, canvas: Canvas) -> None:
        rows = canvas.height // len(self.view.places)
        for seat in range(len(self.view.places)):
            area = Region(0, seat * rows, canvas.width, rows)
            self._paint_player(canvas, area, seat)
            canvas.mark(area, seat)

    def _paint_player(self, canvas: Canvas, area: Region, seat: int) -> None:
        palette, player, x, y = self.palette, self.view.places[seat].player, 0, area.y
        face = next((s for s in (LARGE_PORTRAIT, SMALL_PORTRAIT) if s.height <= area.height), None)
        if face:
            if face.height == area.height and seat % 2:  # or the faces would run together
                x = face.width
            canvas.paste(x, y, portraits.portrait(face_of(player), face, self.look))
            x, y = x + face.width + 2, y + (face.height - SMALL_PORTRAIT.height) // 2
        width, own = area.width - x, self._record.of(player.bot)
        is_lit = seat in (self.pick, self.hovered)
        ink = Ink(palette.players[seat], self.paper, "bold reverse" if is_lit else "bold")
        end = canvas.text(x, y, f"{seat + 1} {player.name}", ink)
        end = canvas.text(end, y, f" · {channel.form(own.wins, own.matches)}", self._text)
        if seat == self.pick:
            canvas.text(end, y, f" · {_('your pick')}", ink._replace(effect="bold"))
        scores = [
            (other.player.name, *self._record.head_to_head(player.bot, other.player.bot))
            for other in self.view.places
            if other.player != player
        ]
        canvas.text(x, y + 1, shorten(channel.head_to_head(scores), width), self._text)
        if face:
            for row, text in enumerate(wrap(bot_blurb(player.bot), width)[:2], y + 2):
                canvas.text(x, row, text, Ink(palette.muted, self.paper))

    @property
    def _text(self) -> Ink:
        return Ink(self.palette.text, self.paper)


class Introduction(CountdownDialog[None]):
    """Closes when the match is to be dealt. `line_up.pick` is then the seat that was picked."""

    BINDINGS = [*bind("number"), Binding("down", "move_pick(1)"), Binding("up", "move_pick(-1)")]

    def __init__(self, view: TableView, record: Record) -> None:
        super().__init__(classes="wide")
        self.line_up, self._record = LineUp(view, record), record
        self.line_up.styles.height = "auto"
        self._seats = len(view.places)

    def heading(self) -> str:
        return _("Coming up")

    def counting_heading(self, seconds: int) -> str:
        return _("Coming up in {n} s · any key waits", n=seconds)

    def body(self) -> ComposeResult:
        offer = _("Pick a winner with 1-{n}.", n=self._seats)
        tally = channel.pick_tally(self._record.right_picks, self._record.picks)
        yield self.line_up
        yield TextLabel(f"{offer} {tally}".strip(), "score")

    def buttons(self) -> list[PushButton]:
        return [
            PushButton(_("Deal"), self.go_on),
            PushButton(_("Choose bots"), partial(self.go, to.MatchForm(is_watched=True))),
            PushButton(_("Menu"), self.action_back),
        ]

    def go_on(self) -> None:
        self.close()

    def action_back(self) -> None:
        self.go(to.Menu())

    async def pick(self, target: object) -> None:
        if isinstance(target, int):
            self.action_number(target + 1)

    def action_number(self, number: int) -> None:
        """Pick a seat by its number, or take back a pick that is made twice."""
        if 1 <= number <= self._seats:
            self.line_up.pick = None if self.line_up.pick == number - 1 else number - 1
            self.line_up.repaint()

    def action_move_pick(self, steps: int) -> None:
        pick = self.line_up.pick
        self.action_number(1 if pick is None else (pick + steps) % self._seats + 1)
