"""The widget that holds and lays out a whole table."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.geometry import Offset, Region, Size
from textual.widget import Widget

from pumba_core.cards import Card
from pumba_core.rules import CLASSIC
from pumba_core.seen import SeenEvent
from pumba_core.view import Frame, TableView
from pumba_tui.kit.button_bar import ButtonBar
from pumba_tui.match.speed import SpeedSetting
from pumba_tui.table import floor_plan
from pumba_tui.table.bars import PromptLine, TitleBar
from pumba_tui.table.felt import Felt
from pumba_tui.table.hand import Hand
from pumba_tui.table.insight import NotePanel
from pumba_tui.table.panels import MoveList, Scoreboard
from pumba_tui.table.piles import FlyingCard, Piles
from pumba_tui.table.seats import FarSeat, NearSeat, Seat
from pumba_tui.table.voices import Shout, Speech
from pumba_tui.wording.chatter import Chatter
from pumba_tui.wording.note import Note
from pumba_tui.wording.story import Story
from pumba_tui.wording.text import shown, wrap

if TYPE_CHECKING:
    from pumba_tui.table.broadcast import Broadcast


def _place(widget: Widget, region: Region) -> None:
    widget.styles.offset = region.offset
    widget.styles.width, widget.styles.height = region.size


class Board(Widget):
    """Holds and places a table's widgets. A communal one has no near seat: all sit round it."""

    def __init__(self, view: TableView, speed: SpeedSetting, *, is_communal: bool) -> None:
        super().__init__()
        self.view = view
        self.away: frozenset[int] = frozenset()
        self._is_communal, self.has_open_hands = is_communal, False
        self.title_bar = TitleBar(view, speed)
        self.felt = Felt(view)
        self._usual_seats = [
            (FarSeat if is_communal else NearSeat)(view, 0),
            *(FarSeat(view, n) for n in range(1, len(view.places))),
        ]
        self.seats: Sequence[Seat] = self._usual_seats
        self.piles = Piles(view)
        self.scores = Scoreboard(view)
        self.moves = MoveList(Story([], CLASSIC))
        self.prompt: PromptLine = PromptLine()
        self.hand = Hand(view)
        self.buttons = ButtonBar()
        self.shout, self.speech, self.flying = Shout(), Speech(), FlyingCard()
        self.note, self._note_rows = NotePanel(), 0
        # A part gives the board these before it is mounted.
        self.broadcast: Broadcast | None = None
        self.side_panel: Widget | None = None  # for a broadcast, in place of its move list
        self.is_broadcast = False
        self.speech.display = self.flying.display = self.note.display = False
        self.retell([])

    def compose(self) -> ComposeResult:
        self.arrange_for(self.app.size)
        # Each lies over those before it.
        yield from (self.felt, self.title_bar, *self._usual_seats, self.scores, self.moves)
        yield from self._broadcast_widgets
        yield from (self.shout, self.piles, self.prompt, self.hand, self.note, self.buttons)
        yield from (self.speech, self.flying)

    def on_resize(self) -> None:
        self.arrange_for(self.size)

    @property
    def _broadcast_widgets(self) -> list[Widget]:
        widgets = self.broadcast.widgets if self.broadcast else []
        return [*widgets, self.side_panel] if self.side_panel else widgets

    def lay_out(self, *, is_broadcast: bool) -> None:
        """Change between the usual table and a broadcast."""
        self.is_broadcast = self.felt.has_near_rail = is_broadcast
        self.seats = self.broadcast.seats if self.broadcast and is_broadcast else self._usual_seats
        for widget in self._usual_seats:
            widget.display = not is_broadcast
        for other in self._broadcast_widgets:
            other.display = is_broadcast
        self.note.display, self._note_rows = False, 0
        if self.is_mounted:
            self.show(self.view)
            self.arrange_for(self.app.size)

    def _arrange_broadcast(self, size: Size, broadcast: "Broadcast") -> floor_plan.FloorPlan:
        """Place what only a broadcast has, and return the plan for the rest."""
        plan = floor_plan.broadcast(
            size, len(self.seats), self._note_rows, has_side_panel=self.side_panel is not None
        )
        places = {
            broadcast.commentary: plan.commentary,
            broadcast.graph: plan.graph,
            self.note: plan.note,
        }
        for widget, region in places.items():
            widget.display = bool(region)
            _place(widget, region)
        if self.side_panel is None:
            return plan.table
        _place(self.side_panel, plan.table.moves)
        return plan.table._replace(moves=Region())

    def arrange_for(self, size: Size) -> None:
        if self.broadcast and self.is_broadcast:
            plan = self._arrange_broadcast(size, self.broadcast)
        elif self._is_communal:
            plan = floor_plan.communal(size, len(self.seats))
        else:
            plan = floor_plan.plan(size, len(self.seats), has_open_hands=self.has_open_hands)
        self._hint_places = floor_plan.hint_places(size, plan.moves)
        self.hand.card_size = self.piles.card_size = plan.card
        self.shout.gap, self._speech_rows = plan.piles, plan.speech
        self.felt.display, self.scores.display = bool(plan.felt), bool(plan.scores)
        self.hand.display, self.moves.display = bool(plan.hand), bool(plan.moves)
        self.speech.display = False
        _place(self.title_bar, Region(0, 0, size.width, 1))
        _place(self.buttons, Region(0, size.height - 1, size.width, 1))
        _place(self.flying, Region(0, 0, *plan.card))
        for seat, region in zip(self.seats, plan.seats, strict=True):
            if seat.shows_total != (not plan.scores):
                seat.shows_total = not plan.scores
                seat.repaint()
            _place(seat, region)
        for name in ("felt", "piles", "scores", "moves", "shout", "prompt", "hand"):
            _place(getattr(self, name), getattr(plan, name))

    def show(self, view: TableView) -> None:
        self.view = view
        for widget in (self.title_bar, self.felt, *self.seats, self.piles, self.scores, self.hand):
            widget.show(view)

    def show_hint(self, note: Note | None) -> None:
        """Show a hint's note in the first place that has room for it."""
        if note:
            self.note.show(note)
            roomy = (place for place in self._hint_places if self.note.fits(place.size))
            _place(self.note, place := next(roomy, self._hint_places[-1]))
            self._move_notices(floor_plan.notice_offset(place))
        elif self.note.display:
            self._move_notices(None)
        if self.note.display != bool(note):
            self.note.display = bool(note)

    def _move_notices(self, offset: tuple[int, int] | None) -> None:
        for rack in self.screen.query("ToastRack"):
            rack.styles.offset = offset

    def show_note(self, note: Note | None) -> None:
        """Show a note among a broadcast's panels, which make room for it."""
        if note:
            self.note.show(note)
        rows = self.note.height_for(floor_plan.side_width(self.app.size)) if note else 0
        rows = rows and max(rows, 6)  # fewer would have no frame
        if rows != self._note_rows:
            self._note_rows = rows
            self.arrange_for(self.app.size)

    def show_away(self, away: frozenset[int]) -> None:
        self.away = away
        for seat in self.seats:
            seat.is_away = seat.seat_in(self.view) in away
            seat.repaint()

    def show_faces(self, faces: Mapping[int | None, tuple[str, str]]) -> None:
        for seat in self.seats:
            seat.face = faces.get(seat.seat_in(self.view))
            seat.repaint()

    def tell(self, frame: Frame) -> None:
        """Add a frame to the move list, unless that is a replay's, which has them all."""
        if self.moves.position is not None:
            return
        self.moves.story.add(frame.position, frame.event)
        self.moves.follow()
        self.chatter.add(frame.position, frame.event)

    def retell(self, told: Iterable[tuple[int, SeenEvent]]) -> None:
        players, told = [place.player for place in self.view.places], list(told)
        self.moves.story = Story([player.name for player in players], self.view.rules, told)
        self.moves.follow()
        self.chatter = Chatter(players, self.view.rules, told)

    def seat(self, seat: int) -> Seat:
        return self.seats[(seat - (self.view.seat or 0)) % len(self.seats)]

    def say(self, seat: int, text: str, *, is_loud: bool) -> None:
        """Show a seat's words: as near to a far seat as fits, or the near seat's in the middle."""
        speaker = self.seat(seat)
        row = min(self._speech_rows, key=lambda row: abs(row.y - speaker.region.y))
        lines = wrap(shown(text), row.width - 2)[: row.height] if row.height > 1 else [text]
        width = row.width if row.height > 1 else min(row.width, cell_len(shown(text)) + 2)
        middle = (self.piles if isinstance(speaker, NearSeat) else speaker).region.center[0]
        x = max(row.x, min(row.right - width, round(middle - width / 2)))
        self.speech.lines, self.speech.is_loud, self.speech.display = lines, is_loud, True
        _place(self.speech, Region(x, row.y, width, len(lines)))
        self.speech.repaint()

    @property
    def stock_at(self) -> Offset:
        return self.piles.region.offset + self.piles.stock_at

    @property
    def discards_at(self) -> Offset:
        return self.piles.region.offset + self.piles.discards_at

    def seat_at(self, seat: int, card: Card | None = None) -> Offset:
        if isinstance(self.seat(seat), NearSeat):
            return self.hand.place_of(card)
        region = self.seat(seat).region
        width, height = self.hand.card_size
        # A card is taller than a seat, so it overhangs towards the piles.
        y = region.y if region.y < self.piles.region.y else region.bottom - height
        return Offset(region.x + (region.width - width) // 2, y)

    def fly(self, card: Card | None, start: Offset, end: Offset, seconds: float) -> None:
        """Slide a card, or the back of one, across the table."""
        self.land()
        self.flying.card, self.flying.offset, self.flying.display = card, start, True
        self.flying.repaint()
        self.flying.animate("offset", end, duration=seconds, easing="out_quad")

    def land(self) -> None:
        self.app.animator.force_stop_animation(self.flying, "offset")
        self.flying.display = False
