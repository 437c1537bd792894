"""The league's table, as a panel."""

from textual.geometry import Region

from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.painted import Painted
from pumba_tui.match.league import League
from pumba_tui.table.panels import paint_panel
from pumba_tui.wording.language import _
from pumba_tui.wording.text import pad, short_name


class LeagueTable(Painted):
    """Shows wins and losses, and who has just moved. A click asks for an entrant's matches."""

    def __init__(self, league: League) -> None:
        super().__init__()
        self._league = league
        self._rows = self._before = league.standings()

    def catch_up(self) -> None:
        """Show the league as it is now."""
        if (rows := self._league.standings()) != self._rows:
            self._before, self._rows = self._rows, rows
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        league, palette = self._league, self.palette
        played = min(len(league.known), league.matches)
        paint_panel(canvas, f"{_('League')} · {played}/{league.matches}", palette)
        at_table = league.finalists or (league.on_show.group if league.on_show else ())
        # Where they do not all fit, the two at the table are kept, and then the best.
        kept = sorted(self._rows, key=lambda row: row.place not in at_table)[: canvas.height - 2]
        gap = 2 if 2 * len(kept) < canvas.height - 1 else 1
        top = (canvas.height - gap * (len(kept) - 1) - 1) // 2
        ranks_before = {row.place: rank for rank, row in enumerate(self._before)}
        name_width = min(16, canvas.width - 16)
        shown = [(rank, row) for rank, row in enumerate(self._rows) if row in kept]
        for index, (rank, row) in enumerate(shown):
            y, target = top + gap * index, f"matches({row.place})"
            is_playing = row.place in at_table
            ink = Ink(palette.text, self.paper)
            if is_playing:
                ink = Ink(palette.accent, self.paper, "bold")
            hovered = Ink(palette.accent, self.paper, "bold reverse")
            name = pad(short_name(league.players[row.place].name, name_width), name_width)
            x = canvas.text(1, y, f"{rank + 1:>2} ", Ink(palette.muted, self.paper))
            x = canvas.text(x, y, name, hovered if target == self.hovered else ink)
            if climb := ranks_before[row.place] - rank:
                colour = palette.accent if climb > 0 else palette.danger
                canvas.text(x + 1, y, "▲" if climb > 0 else "▼", Ink(colour, self.paper))
            x = canvas.text(x + 3, y, f"{row.wins:>3}–{row.losses:<3} ", ink)
            if (room := canvas.width - x - 2) > 3 and row.wins:
                share = row.wins / (row.wins + row.losses)
                canvas.text(x, y, "━" * round(room * share), Ink(ink.colour, self.paper))
            canvas.mark(Region(1, y, canvas.width - 2, 1), target)
