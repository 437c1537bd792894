"""What a player may ask for at a table: a hint and its reason, the deck, and undo."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pumba_core import refusals
from pumba_core.commands import Play
from pumba_tui.feeds.parts import Hints
from pumba_tui.feeds.seat import SeatFeed
from pumba_tui.kit.dialogs import Question
from pumba_tui.screens.table import TableScreen
from pumba_tui.wording.language import _

if TYPE_CHECKING:
    from pumba_tui.screens.coach.hint import Hint


class Aids:
    """Gives help on a table's screen, and says when that costs the match its rating."""

    def __init__(self, screen: TableScreen[SeatFeed], on_hint: Callable[[Play], None]) -> None:
        self._screen, self._feed, self._on_hint = screen, screen.feed, on_hint
        self.hint: Hint | None = None  # for the position that is on show

    def offered(self) -> list[str]:
        """Return the actions that have a button."""
        hint = "why" if self.hint else "hint"
        return [hint] * bool(self._feed.hints) + ["undo"] * bool(self._feed.undo)

    def ask_for_hint(self) -> None:
        screen, view = self._screen, self._screen.view
        if not self._feed.hints:
            screen.remark(_("There are no hints at this table"))
        elif view.seat is None or not view.is_my_turn:
            screen.refuse(refusals.NotYourTurn)
        else:
            screen.remark(_("Thinking…"), "calm")
            screen.think(partial(self._give_hint, self._feed.hints, view.seat))

    async def _give_hint(self, hints: Hints, seat: int) -> None:
        from pumba_tui.screens.coach.hint import Hint

        screen, app = self._screen, self._screen.app
        if not (found := await hints.hint(seat, app.coach)):
            return
        self.hint = hint = Hint(*found, screen.view)
        if hint.play:
            self._on_hint(hint.play)
        screen.board.hand.select(hint.play.card if hint.play else None)
        screen.remark(hint.move(), "act")
        screen.board.show_hint(hint.note)
        self._mark_assisted(_("With a hint, this match is not rated."))
        shown = screen.aside
        told = await hint.explained(app.coach, screen.board.prompt.size.area, app.keys.sign("why"))
        if screen.aside is shown:
            screen.remark(told, "act")

    def explain_hint(self) -> None:
        if self.hint:
            self._screen.app.push_screen(self.hint.why())
        elif self._feed.hints:
            self._screen.remark(_("Ask for a hint first"))

    def deck_would_unrate(self) -> bool:
        hints, seat = self._feed.hints, self._screen.view.seat
        return hints is not None and seat is not None and hints.would_unrate(seat)

    def confirm_deck(self) -> None:
        cost = _("That counts as a hint, so this match will not be rated.")
        question = Question(_("See which cards have gone?"), cost, _("Play on"), _("Show them"))
        self._screen.app.push_screen(
            question, lambda answer: self.show_deck() if answer == 1 else None
        )

    def show_deck(self) -> None:
        from pumba_tui.screens.coach.deck import DeckDialog

        view = self._screen.view
        if not self._feed.view_to_count or view.seat is None:
            self._screen.remark(_("There are no hints at this table"))
        else:
            self._screen.app.push_screen(DeckDialog(view, self._feed.view_to_count(view.seat)))
            self._mark_assisted(_("The deck counts as a hint, so this match is not rated."))

    def undo(self, on_undone: Callable[[], None]) -> None:
        screen, seat = self._screen, self._screen.view.seat
        was_out = not self._feed.view().am_i_in
        if not self._feed.undo or seat is None:
            screen.remark(_("Undo is for one person against bots"))
        elif self._feed.undo(seat):
            self.hint = None
            on_undone()
            screen.remark(_("Your last move is undone"), "act")
            self._mark_assisted(
                _("Your loss stands. From here on, this is practice.")
                if was_out
                else _("With an undo, this match is not rated.")
            )
        else:
            screen.remark(_("There is nothing to undo"))

    def _mark_assisted(self, notice: str) -> None:
        """Say that the match is now assisted, the first time, and keep that in the title."""
        title_bar = self._screen.board.title_bar
        if self._feed.is_assisted and not title_bar.remark:
            title_bar.remark = _("assisted")
            title_bar.repaint()
            self._screen.app.mention(notice)
