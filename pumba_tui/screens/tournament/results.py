"""The dialogs of a tournament: its matches so far, and its champion."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Size

from pumba_core.log.errors import LogError
from pumba_core.players import Player
from pumba_core.tally import NOBODY, Result
from pumba_tui.art import faces, portraits
from pumba_tui.art.canvas import Canvas
from pumba_tui.art.cards import paints_for
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import ChoiceField, PushButton, TextLabel
from pumba_tui.kit.painted import Painted
from pumba_tui.kit.row_list import RowList
from pumba_tui.match.league import League
from pumba_tui.screens import destinations as to
from pumba_tui.screens.tournament.standings import LeagueTable
from pumba_tui.wording.language import _


def outcome(league: League, result: Result) -> str:
    """Return who beat whom."""
    first, second = (league.players[place].name for place in result.group)
    if result.winner == NOBODY:
        return _("{first} and {second} both forfeited", first=first, second=second)
    winner, loser = (first, second) if result.winner == result.group[0] else (second, first)
    if result.forfeits:
        return _("{winner} beat {loser} by forfeit", winner=winner, loser=loser)
    return _("{winner} beat {loser}", winner=winner, loser=loser)


class MatchList(Dialog[None]):
    """Lists the matches whose results are out, of one entrant or of all, and replays any."""

    AUTO_FOCUS = "RowList"
    BINDINGS = [Binding("left", "entrant(-1)"), Binding("right", "entrant(1)")]

    def __init__(self, league: League, place: int | None = None) -> None:
        super().__init__(classes="full")
        self._league = league
        self._standings = {row.place: row for row in league.standings()}
        self._entrant = ChoiceField(_("Entrant"), [None, *self._standings], place, self._name_of)
        self._list = RowList(self._results(), self._describe, _("No match has ended yet."))

    def heading(self) -> str:
        return _("Matches")

    def body(self) -> ComposeResult:
        yield from (self._entrant, self._list)

    def buttons(self) -> list[PushButton]:
        return [PushButton(_("Replay"), self._replay), PushButton(_("Back"), self.action_back)]

    def action_entrant(self, steps: int) -> None:
        self._entrant.action_step(steps)

    def on_choice_field_changed(self) -> None:
        self._list.replace(self._results())

    def _results(self) -> list[Result]:
        place = self._entrant.value
        return [
            each
            for each in sorted(self._league.known, reverse=True)
            if place in (None, *each.group)
        ]

    def _name_of(self, place: int | None) -> str:
        if place is None:
            return _("All")
        row, rank = self._standings[place], list(self._standings).index(place) + 1
        return f"{rank}. {self._league.players[place].name} {row.wins}–{row.losses}"

    def _describe(self, result: Result, _width: int) -> str:
        number = _("Final") if result is self._league.final else str(result.number + 1)
        return f"{number:>5}  {outcome(self._league, result)}"

    def _replay(self) -> None:
        if not (result := self._list.selected):
            return
        try:
            timeline = self._league.timeline(result)
        except LogError:
            self.app.announce(_("That match's log can no longer be read."))
            return
        if timeline.end:
            self.go(to.Replay(timeline))
        else:
            self.app.mention(_("That match was forfeited before the deal."))


class Podium(Painted):
    """The champion's face, between two cups."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 8 if viewport.height >= 24 else 4

    def paint(self, canvas: Canvas) -> None:
        size = portraits.LARGE_PORTRAIT if canvas.height >= 8 else portraits.SMALL_PORTRAIT
        x = (canvas.width - size.width) // 2
        canvas.paste(x, 0, portraits.portrait(faces.face_of(self._player), size, self.look))
        if not self.look.is_plain:
            paints, y = paints_for(self.look, "plain"), canvas.height - len(faces.TROPHY) // 2
            for left in x - len(faces.TROPHY[0]) - 3, x + size.width + 3:
                canvas.pixels(left, y, faces.TROPHY, paints, self.paper)


class Champion(Dialog[None]):
    """Shows who won the final, over the league's last table."""

    def __init__(self, league: League, final: Result) -> None:
        super().__init__()
        self._league, self._final = league, final
        self._champion, self._table = league.players[final.winner], LeagueTable(league)

    def heading(self) -> str:
        return _("{name} wins the tournament", name=self._champion.name)

    def body(self) -> ComposeResult:
        yield Podium(self._champion)
        yield TextLabel(f"{_('Final')}: {outcome(self._league, self._final)}", "verdict")
        yield self._table

    def on_resize(self) -> None:
        room = self.app.size.height - (15 if self.app.size.height >= 24 else 11)
        self._table.styles.height = min(len(self._league.players) + 2, room)

    def buttons(self) -> list[PushButton]:
        return [
            PushButton(_("Matches"), self.action_matches),
            PushButton(_("Menu"), self.action_back),
        ]

    def action_matches(self, place: int | None = None) -> None:
        self.app.push_screen(MatchList(self._league, place))

    def action_back(self) -> None:
        self.go(to.Menu())
