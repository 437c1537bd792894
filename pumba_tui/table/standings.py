"""A summary of a table with no hand showing: the top card, and everyone's cards and points."""

from textual.geometry import Size

from pumba_tui.art import cards
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.compose import SMALL, TINY
from pumba_tui.kit.painted import ViewWidget
from pumba_tui.wording.bots import level_name
from pumba_tui.wording.language import _
from pumba_tui.wording.names import card_count, points_label, round_name
from pumba_tui.wording.rules import rules_title
from pumba_tui.wording.text import pad, short_name


class Standings(ViewWidget):
    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        card = SMALL if viewport.height >= 24 and width >= 56 else TINY
        return max(card.height + (card == TINY), len(self.view.places) + 1)

    def paint(self, canvas: Canvas) -> None:
        view, palette = self.view, self.palette
        size = SMALL if canvas.height >= SMALL.height else TINY
        room = min(50, canvas.width - size.width - 2)
        x = (canvas.width - size.width - 2 - room) // 2
        if view.top and view.suit:
            canvas.paste(x, 0, cards.face(view.top, size, self.look))
            if view.is_suit_named:
                ink = Ink(palette.on_panel(view.suit), self.paper, "bold reverse")
                row = min(size.height, canvas.height - 1)
                canvas.centre(row, view.suit.upper().center(size.width), ink, x, size.width)
        else:
            canvas.paste(x, 0, cards.back(size, self.look))
        x, muted = x + size.width + 2, Ink(palette.muted, self.paper)
        facts = (
            round_name(max(1, view.round), view.rules),
            rules_title(view.rules, view.rules_name),
            _("to {n}", n=view.rules.target),
        )
        canvas.text(x, 0, pad(" · ".join(facts), room), muted)
        levels = 10 if room >= 42 else 0
        for seat, place in enumerate(view.places):
            is_marked = seat == view.turn or (view.is_over and place.placing == 1)
            while_in = _("wins!") if view.is_over else card_count(place.count)
            state = _("out") if place.is_out else while_in
            ink = Ink(palette.accent if is_marked else palette.text, self.paper, "bold")
            end = canvas.text(
                x,
                seat + 1,
                pad(short_name(place.player.name, room - levels - 20), room - levels - 20),
                ink,
            )
            level = "" if place.player.is_person else level_name(place.player.bot)
            end = canvas.text(end + 1, seat + 1, pad(level, levels) if levels else "", muted)
            end = canvas.text(end, seat + 1, pad(state, 10), Ink(palette.text, self.paper))
            canvas.text(end, seat + 1, points_label(place.total).rjust(9), ink)
