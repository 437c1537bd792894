"""The dialogs for the end of a round and the end of a match."""

from collections.abc import Sequence
from functools import partial

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding

from pumba_core.view import TableView
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.kit.page import bind
from pumba_tui.kit.painted import ViewWidget
from pumba_tui.match.lineup import Setup
from pumba_tui.screens import destinations as to
from pumba_tui.screens.play.finale import Finale
from pumba_tui.screens.play.score_sheet import Rounds, ScrollingSheet, SheetHeading
from pumba_tui.screens.play.showdown import Showdown
from pumba_tui.system.pool import Priority
from pumba_tui.wording.bots import level_name
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who
from pumba_tui.wording.prompts import round_result, situation
from pumba_tui.wording.text import pad, wrap

_MOST_BUTTONS = 6
_LOW_FINALE = 4  # rows


class RoundEnd(Dialog[str]):
    """Shows a round's hands and points. `choices` are its buttons, as (answer, label)."""

    def __init__(
        self, view: TableView, choices: Sequence[tuple[str, str]], footnote: str = ""
    ) -> None:
        super().__init__()
        self.view, self._choices, self._footnote = view, choices, footnote

    def buttons(self) -> list[PushButton]:
        return [PushButton(label, self.answer(answer)) for answer, label in self._choices]

    def heading(self) -> str:
        return round_result(self.view)

    def body(self) -> ComposeResult:
        yield Showdown(self.view, len(wrap(self._footnote, min(76, self.app.size.width - 4))))
        if self._footnote:
            yield TextLabel(self._footnote, "paragraph")


class Placings(ViewWidget):
    def paint(self, canvas: Canvas) -> None:
        palette, is_wide = self.palette, canvas.width >= 66
        ranked = sorted(enumerate(self.view.places), key=lambda entry: entry[1].placing)
        for y, (seat, place) in enumerate(ranked):
            player = place.player
            level = "" if player.is_person else level_name(player.bot)
            line = f" {place.placing}. {pad(player.name, 20)} {pad(level, 12)}{place.total:>6} "
            if is_wide:
                last = self.view.eliminated_in(seat)
                line += pad(f"  {_('out in round {n}', n=last)}" if last else "", 22)
            x = (canvas.width - cell_len(line)) // 2
            first = Ink(palette.accent, self.paper, "bold reverse")
            canvas.text(x, y, line, first if place.placing == 1 else Ink(palette.text, self.paper))


class MatchEnd(Dialog[None]):
    BINDINGS = [
        Binding("down", "scroll_sheet(1)"),
        Binding("up", "scroll_sheet(-1)"),
        *bind("review", "share", "table"),
    ]
    GUARDS_ENTER = True

    def __init__(self, result: to.Result) -> None:
        super().__init__()
        self.view, self._result = result.view, result
        self._scroll = ScrollingSheet(result.view)
        self._rounds = PushButton(_("Rounds"), lambda: self.app.push_screen(Rounds(self.view)))
        self._share = PushButton(_("Share"), self.action_share)
        self._finale = Finale(result.view, list(result.ours))
        self._ratings = TextLabel(classes="verdict")
        self._ratings.display = bool(result.ours)
        self._score = TextLabel(result.score, "score")
        self._score.display = bool(result.score)

    def show(self, result: to.Result) -> None:
        """Take a newer result of the same match, in which somebody may have another name."""
        if self._result.is_earlier:
            return
        self.view, self._result = result.view, result
        for widget in self.query(ViewWidget):
            widget.show(result.view)
        for heading in self.query(".heading").results(TextLabel):
            heading.say(self.heading())
        self._score.say(result.score)
        self._score.display = bool(result.score)
        self.on_resize()

    def buttons(self) -> list[PushButton]:
        view, log = self.view, self._result.log_path
        ways = dict(filter(None, [self._result.onward]))
        if self._result.can_repeat:
            players = tuple(place.player for place in view.places)
            ways[_("Rematch")] = to.NewMatch(Setup(players, view.rules, view.rules_name))
        if log:
            ways[_("Review")] = to.Review(log, view.seat)
            ways[_("Replay")] = to.Replay(log, is_revealed=True)
        rematch = [PushButton(_("Rematch"), self._result.rematch)] if self._result.rematch else []
        others = (PushButton(label, partial(self.go, where)) for label, where in ways.items())
        menu = [PushButton(_("Table") + "…", self.action_table)] if self._result.table_menu else []
        back = PushButton(_("Close") if self._result.is_earlier else _("Menu"), self.action_back)
        return [*rematch, *others, self._share, self._rounds, *menu, back]

    def action_table(self) -> None:
        if self._result.table_menu:
            self._result.table_menu()

    def action_back(self) -> None:
        if self._result.is_earlier:
            self.close()
        elif self._result.leave:
            self._result.leave()
        else:
            self.go(to.Menu())

    def heading(self) -> str:
        return situation(self.view)

    def body(self) -> ComposeResult:
        placings = Placings(self.view)
        placings.styles.height = len(self.view.places)
        yield self._finale
        yield placings
        yield self._ratings
        yield self._score
        if self._result.advice:
            yield TextLabel(self._result.advice, "paragraph")
        yield SheetHeading(self.view)
        yield self._scroll

    def on_mount(self) -> None:
        if self._result.ours:
            self._ratings.say(_("Working out your rating…"))
            self.think(self._show_ratings)

    async def _show_ratings(self) -> None:
        from pumba_tui.profile.rating_change import rating_changes
        from pumba_tui.wording.rating import outcome_lines

        profile, log, found = self.app.profile, self._result.log_path, {}
        if log:
            work = partial(rating_changes, profile.folders, profile.settings.aliases, log)
            found = await self.app.pool.call(Priority.FOREGROUND, work)
        ours = {who(self.view, seat): found.get(seat, "not-saved") for seat in self._result.ours}
        self._ratings.say("\n".join(outcome_lines(ours)))
        self.on_resize()

    def on_resize(self) -> None:
        """Give the score sheet the rows that are left, or else a button of its own."""
        size, result = self.app.size, self._result
        texts = [*str(self._ratings.content).split("\n"), result.score, result.advice]
        words = sum(len(wrap(text, min(78, size.width) - 4)) for text in texts)
        left = size.height - len(self.view.places) - words
        # A long list of players takes the finale's room.
        heights = (self._finale.get_content_height(size, size, size.width), _LOW_FINALE)
        finale = next((rows for rows in heights if rows <= left - (5 if self.is_tight else 8)), 0)
        self._finale.styles.height, self._finale.display = finale, finale > 0
        room = left - finale - 8
        self._scroll.styles.height = min(len(self.view.sheet), max(1, room))
        fits = room >= min(3, len(self.view.sheet))
        for part in (self._scroll, *self.query(SheetHeading)):
            part.display = fits
        self._rounds.display = not fits
        # A small window has two rows of buttons. If they are full, sharing keeps only its key.
        others = sum(each.display for each in self.query(PushButton) if each is not self._share)
        self._share.display = bool(result.log_path) and not (
            self.is_tight and others >= _MOST_BUTTONS
        )

    def on_key(self) -> None:
        self._finale.confetti.finish()

    def action_review(self) -> None:
        if self._result.log_path:
            self.go(to.Review(self._result.log_path, self.view.seat))

    def action_share(self) -> None:
        if self._result.log_path:
            self.go(to.Share(self._result.log_path))

    def action_scroll_sheet(self, lines: int) -> None:
        self._scroll.scroll_relative(y=lines, animate=False)
