"""The players round the table."""

from collections.abc import Callable

from textual.geometry import Region

from pumba_core.cards import CABALLO, REY, SOTA, Card, Cards
from pumba_core.view import Place, TableView
from pumba_tui.art import cards
from pumba_tui.art.canvas import HEAVY, ROUND, Canvas, Ink
from pumba_tui.kit.painted import ViewWidget
from pumba_tui.table.hand import in_order
from pumba_tui.wording.language import _
from pumba_tui.wording.names import card_count
from pumba_tui.wording.text import shorten

_INITIALS = {SOTA: "S", CABALLO: "C", REY: "R"}


class Seat(ViewWidget):
    """The player who sits `distance` seats after the near one."""

    def __init__(self, view: TableView, distance: int) -> None:
        super().__init__(view)
        self.distance = distance
        self.is_away = False

    def seat_in(self, view: TableView) -> int:
        return ((view.seat or 0) + self.distance) % len(view.places)

    @property
    def place(self) -> Place:
        return self.view.places[self.seat_in(self.view)]

    @property
    def is_on_turn(self) -> bool:
        return self.view.turn == self.seat_in(self.view)

    def part(self, view: TableView) -> object:
        seat = self.seat_in(view)
        return view.places[seat], view.turn == seat, view.dealer == seat, view.round

    def _name_tag(self, width: int, paper: str) -> tuple[str, Ink]:
        palette, name = self.palette, self.place.player.name
        if self.is_on_turn:
            return f"▸{shorten(name, width - 2)} ", Ink(palette.accent, paper, "bold reverse")
        colour = palette.muted if self.place.is_out else palette.text
        return f" {shorten(name, width - 2)} ", Ink(colour, paper, "bold")

    def _badge(self, paper: str) -> tuple[str, Ink]:
        if self.place.has_called:
            return " ¡PUMBA! ", Ink(self.palette.danger, paper, "bold reverse")
        quiet = Ink(self.palette.muted, paper)
        if self.place.is_out:
            return _("out"), quiet
        if self.is_away:
            badge = _("away") if self.place.player.is_person else _("bot")
            return badge, Ink(self.palette.danger, paper, "bold")
        is_dealer = self.view.round and self.view.dealer == self.seat_in(self.view)
        return _("dealer") if is_dealer else "", quiet


class NearSeat(Seat):
    """The name beside the big hand."""

    @property
    def paper(self) -> str:
        return self.palette.felt

    def paint(self, canvas: Canvas) -> None:
        y = canvas.height // 2 - 1
        canvas.centre(y, *self._name_tag(canvas.width, self.paper))
        canvas.centre(y + 1, card_count(self.place.count), Ink(self.palette.text, self.paper))
        canvas.centre(y + 2, *self._badge(self.paper))


class FarSeat(Seat):
    def paint(self, canvas: Canvas) -> None:
        palette, place = self.palette, self.place
        lines = palette.accent if self.is_on_turn else palette.button
        canvas.frame(Ink(lines, self.paper), HEAVY if self.is_on_turn else ROUND)
        count = f" {place.count} " if place.count or not place.is_out else ""
        canvas.text(1, 0, *self._name_tag(canvas.width - 2 - len(count), self.paper))
        canvas.text(canvas.width - 1 - len(count), 0, count, Ink(palette.text, self.paper, "bold"))
        badge, ink = self._badge(self.paper)
        if badge:
            canvas.centre(canvas.height - 1, f" {badge.strip()} ", ink)

        inside = Region(1, 1, canvas.width - 2, canvas.height - 2)
        if place.cards is None:
            self._paint_backs(canvas, inside, place.count)
        elif place.cards:
            self._paint_faces(canvas, inside, in_order(place.cards))

    def _paint_backs(self, canvas: Canvas, area: Region, count: int) -> None:
        if area.height < cards.MINI.height:
            shown = min(count, area.width // 2)
            ink = Ink(self.palette.back_pattern, self.palette.back)
            x = area.x + (area.width - 2 * shown) // 2
            for y in range(area.y, area.bottom):
                canvas.text(x, y, "▏◆" * shown, ink)
            return
        room = area.width - cards.MINI.width
        shown = min(count, room + 1)
        self._paint_fan(canvas, area, [cards.back(cards.MINI, self.look)] * shown, 3)

    def _paint_faces(self, canvas: Canvas, area: Region, hand: Cards) -> None:
        if area.height >= cards.MINI.height and 4 * len(hand) + 2 <= area.width:
            faces = [cards.face(card, cards.MINI, self.look) for card in hand]
            self._paint_fan(canvas, area, faces, cards.MINI.width)
            return
        across = (area.width + 1) // 4
        if len(hand) > across * area.height:
            self._paint_list(canvas, area, hand)
            return
        left = area.x + (area.width + 1 - 4 * min(across, len(hand))) // 2
        for index, card in enumerate(hand):
            row, column = divmod(index, across)
            canvas.paste(left + 4 * column, area.y + row, cards.face(card, cards.CHIP, self.look))

    def _paint_fan(self, canvas: Canvas, area: Region, fan: list[Canvas], widest: int) -> None:
        room = area.width - cards.MINI.width
        step = min(widest, room // max(1, len(fan) - 1))
        left = area.x + (room - step * (len(fan) - 1)) // 2
        for index, card in enumerate(fan):
            canvas.paste(left + index * step, area.y + (area.height - card.height) // 2, card)

    def _paint_list(self, canvas: Canvas, area: Region, hand: Cards) -> None:
        """Cards end to end, over the bottom of the frame if need be, and as terse as need be."""
        palette, rows = self.palette, area.height + 1
        spellings: list[Callable[[Card], str]] = ["{} ".format, str, _number_and_suit, _number]
        for spell in spellings:
            lines: list[list[Card]] = [[]]
            for card in hand:
                if sum(len(spell(held)) for held in [*lines[-1], card]) > area.width:
                    lines.append([])
                lines[-1].append(card)
            if len(lines) <= rows:
                break
        for y, line in enumerate(lines[:rows], area.y):
            x = area.x
            for index, card in enumerate(line):
                is_shaded = index % 2 and not spell(card).endswith(" ")
                paper = palette.dull_face if is_shaded else palette.face
                canvas.text(
                    x, y, spell(card).strip(), Ink(palette.on_face(card.suit), paper, "bold")
                )
                x += len(spell(card))
        if len(lines) > rows:
            canvas.put(area.right, area.bottom, "…", Ink(palette.text, self.paper))


def _number(card: Card) -> str:
    return _INITIALS.get(card.number, str(card.number))


def _number_and_suit(card: Card) -> str:
    return _number(card) + card.suit[0]
