"""The widgets that show the players round the table."""

from rich.cells import cell_len
from textual.geometry import Region

from pumba_core.view import Place, TableView
from pumba_tui.art import portraits
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.compose import SMALL, CardSize
from pumba_tui.art.faces import face_of
from pumba_tui.art.portraits import LARGE_PORTRAIT, SMALL_PORTRAIT
from pumba_tui.kit.painted import ViewWidget
from pumba_tui.presenter.hand import in_order
from pumba_tui.table import fans
from pumba_tui.table.floor_plan import LARGE_SEAT, SMALL_SEAT
from pumba_tui.wording.language import _
from pumba_tui.wording.moments import Moment
from pumba_tui.wording.names import card_count, points_label
from pumba_tui.wording.text import pad, short_name, wrap


class Seat(ViewWidget):
    """Shows the player who sits `distance` seats after the near one."""

    def __init__(self, view: TableView, distance: int) -> None:
        super().__init__(view)
        self.distance = distance
        self.is_away = self.shows_total = False
        self.moment: Moment | None = None
        self.face: tuple[str, str] | None = None  # and its colour, if a person has chosen them
        self._has_picture = False

    def seat_in(self, view: TableView) -> int:
        return ((view.seat or 0) + self.distance) % len(view.places)

    @property
    def place(self) -> Place:
        return self.view.places[self.seat_in(self.view)]

    def part(self, view: TableView) -> object:
        seat = self.seat_in(view)
        return view.places[seat], view.turn == seat, view.dealer == seat, view.round

    def mark(self, moment: Moment | None, *, has_picture: bool = False) -> None:
        self.moment, self._has_picture = moment, has_picture
        self.repaint()

    def _picture(self, size: CardSize) -> Canvas:
        if self.moment and self._has_picture:
            return portraits.icon(self.moment.picture, size, self.look)
        face, colour = self.face or (face_of(self.place.player, self.seat_in(self.view)), "")
        return portraits.portrait(face, size, self.look, colour, is_dull=self.place.is_out)

    def _name_tag(self, width: int) -> tuple[str, Ink]:
        palette, name = self.palette, short_name(self.place.player.name, width)
        is_on_turn = self.view.turn == self.seat_in(self.view)
        if cell_len(name) + 2 <= width:
            name = f"{'▸' if is_on_turn else ' '}{name} "
        if is_on_turn:
            return name, Ink(palette.accent, self.paper, "bold reverse")
        own = palette.players[self.seat_in(self.view)]
        return name, Ink(palette.muted if self.place.is_out else own, self.paper, "bold")

    def _status(self) -> tuple[str, Ink]:
        palette = self.palette
        if self.moment:
            return self.moment.sign, Ink(palette.accent, self.paper, "bold reverse")
        if self.place.has_called:
            return "¡PUMBA!", Ink(palette.danger, self.paper, "bold reverse")
        quiet = Ink(palette.muted, self.paper)
        if self.place.is_out:
            return _("out"), quiet
        if self.is_away:
            badge = _("away") if self.place.player.is_person else _("bot")
            return badge, Ink(palette.danger, self.paper, "bold")
        is_dealer = self.view.round and self.view.dealer == self.seat_in(self.view)
        return _("dealer") if is_dealer else "", quiet

    def _total(self) -> str:
        return points_label(self.place.total)


class NearSeat(Seat):
    """Shows whose the near hand is, and what it is worth."""

    @property
    def paper(self) -> str:
        return self.palette.felt

    def paint(self, canvas: Canvas) -> None:
        place, text = self.place, Ink(self.palette.text, self.paper)
        count = "" if place.is_out else card_count(place.count)
        if self.shows_total:
            count = self._total()
        worth = _("worth {n}", n=self.view.rules.points(place.cards)) if place.cards else ""
        lines = [self._name_tag(canvas.width), (count, text), (worth, text), self._status()]
        if self.view.is_at_risk(self.seat_in(self.view)):
            alarm = Ink(self.palette.danger, self.palette.panel, "bold reverse")
            warning = [(row, alarm) for row in wrap(_("out if it ends now"), canvas.width)]
            # The warning takes the place of the count of cards and the status, if it must.
            name, cards, _worth, status = lines
            spare = [cards] if len(warning) == 1 and canvas.height > 4 else []
            lines = [name, *spare, (worth, alarm), *warning, status]
        fitting = (s for s in (LARGE_PORTRAIT, SMALL_PORTRAIT) if s.height + 5 <= canvas.height)
        top = 0
        if size := next(fitting, None):
            top = (canvas.height - size.height - 5 + 1) // 2 + size.height
            if self._has_picture or self.face or not place.player.is_person:
                canvas.paste(
                    (canvas.width - size.width) // 2, top - size.height, self._picture(size)
                )
        for y, line in enumerate(lines, top):
            canvas.centre(y, *line)


class FarSeat(Seat):
    """Shows a rival's portrait and cards. An open hand takes the portrait's room if it must."""

    @property
    def paper(self) -> str:
        # With no gap between seats, a shade tells whose name goes with which face.
        is_shaded = self.size.width < 18 and self.distance % 2 and self.palette.fades_dull_cards
        return self.palette.button if is_shaded else self.palette.floor

    def paint(self, canvas: Canvas) -> None:
        if canvas.height >= LARGE_SEAT:
            self._paint_large(canvas)
        elif self._has_room_for_face_alone(canvas):
            self._paint_narrow(canvas)
        else:
            self._paint_small(canvas)

    def _paint_large(self, canvas: Canvas) -> None:
        place, rows = self.place, LARGE_PORTRAIT.height
        hand, room = in_order(place.cards or ()), canvas.width - 1
        fan = SMALL.width + fans.FAN_STEP * (len(hand) - 1) if hand and not self._has_picture else 0
        size = next((s for s in (LARGE_PORTRAIT, SMALL_PORTRAIT) if s.width + fan < room), None)
        beside = size.width + 1 if size else 0
        for_backs = 0 if place.is_out else 22
        wanted = len(hand) * (SMALL.width + 1) if hand else for_backs
        width = min(room - beside, wanted)
        x = (canvas.width - beside - width) // 2
        if size:
            canvas.paste(x, rows - size.height, self._picture(size))
        self._paint_cards(canvas, Region(x + beside, 0, width, rows))

        status, ink = self._status()
        count = "" if place.is_out else f" {place.count} "
        x = canvas.text(x, rows, *self._name_tag(canvas.width - x - len(count) - len(status)))
        x = canvas.text(x, rows, count or " ", Ink(self.palette.text, self.paper, "bold"))
        canvas.text(x, rows, status, ink)

    def _has_room_for_face_alone(self, canvas: Canvas) -> bool:
        is_narrow = SMALL_PORTRAIT.width + 2 <= canvas.width < 2 * SMALL_PORTRAIT.width
        is_closed = not self.place.cards or self._has_picture
        return is_narrow and is_closed and canvas.height >= SMALL_SEAT and not self.shows_total

    def _paint_narrow(self, canvas: Canvas) -> None:
        """Draw the name over the portrait's shoulders, and the count of cards beside it."""
        face, width = SMALL_PORTRAIT, canvas.width - 1
        canvas.paste(0, 0, self._picture(face))
        text, (status, ink) = Ink(self.palette.text, self.paper, "bold"), self._status()
        if not self.place.is_out:
            canvas.text(face.width, 0, str(self.place.count), text)
        if not self.place.cards:
            backs = Region(face.width, 1, max(2, width - face.width), 2)
            fans.paint_backs(canvas, backs, self.place.count, self.look)
        name, name_ink = self._name_tag(width)
        canvas.text(0, face.height - 1, pad(name, width), name_ink)
        if status != _("dealer"):  # which is not worth a part of the face
            canvas.centre(0, status, ink, 0, face.width)

    def _paint_small(self, canvas: Canvas) -> None:
        place, face = self.place, SMALL_PORTRAIT.width
        needed = max(16, 4 * len(place.cards)) if place.cards and not self._has_picture else 8
        has_face = canvas.height >= SMALL_SEAT and canvas.width >= face + needed
        beside = face + (canvas.width > face + needed) if has_face else 0
        wanted = max(16, 4 * len(place.cards)) if place.cards else 14
        width = min(canvas.width - beside - (not has_face), wanted)
        x = (canvas.width - beside - width) // 2
        if has_face:
            canvas.paste(x, 0, self._picture(SMALL_PORTRAIT))
        x, (status, ink), last = x + beside, self._status(), canvas.height - 1
        if place.cards:
            status = status if width - len(status) > 3 or self.moment or place.is_out else ""
            canvas.text(x, 0, *self._name_tag(max(1, width - len(status))))
            canvas.text(x + width - len(status), 0, status, ink)
            self._paint_cards(canvas, Region(x, 1, width, last))
            return
        text = Ink(self.palette.text, self.paper)
        canvas.text(x, 0, *self._name_tag(width))
        if not place.is_out:
            count = str(place.count)
            canvas.text(x, 1, count, text._replace(effect="bold"))
            rows = max(1, last - 1 - self.shows_total)
            self._paint_cards(canvas, Region(x + len(count) + 1, 1, width - len(count) - 2, rows))
        if self.shows_total:
            canvas.text(x, 2, self._total(), text)
        is_minor = status == _("dealer") and self.shows_total and last == 2
        if status and not is_minor:
            canvas.fill(Region(x, last, width, 1), text)
            canvas.text(x, last, status, ink)

    def _paint_cards(self, canvas: Canvas, area: Region) -> None:
        if self.place.cards:
            fans.paint_faces(canvas, area, in_order(self.place.cards), self.look)
        else:
            fans.paint_backs(canvas, area, self.place.count, self.look)
