"""The part of a table that gives help: a hint and its reason, the deck, and undo."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pumba_core import refusals
from pumba_core.view import Frame
from pumba_tui.feeds.local import LocalFeed
from pumba_tui.kit.actions import Button
from pumba_tui.kit.dialogs import Question
from pumba_tui.screens.play.endings import EndingsPart
from pumba_tui.screens.play.moves import PlayPart
from pumba_tui.screens.table_part import TablePart
from pumba_tui.wording.language import _

if TYPE_CHECKING:
    from pumba_tui.screens.coach.hint import Hint


class AidsPart(TablePart):
    """Gives help, and says when that costs the match its rating."""

    def __init__(self, feed: LocalFeed, play: PlayPart, endings: EndingsPart) -> None:
        self._feed, self._play, self._endings = feed, play, endings
        self._hint: Hint | None = None  # for the position that is on show

    def set_up(self) -> None:
        self.screen.board.piles.offers_deck = True
        if self._feed.timeline.is_assisted:
            self.screen.board.title_bar.subtitle = _("assisted")

    def actions(self) -> Sequence[str]:
        return ("hint", "why", "undo", "deck")

    def help_lines(self) -> list[tuple[str, str]]:
        return self.app.keys.explain(*self._with_buttons(), "deck")

    def buttons(self) -> list[Button]:
        if self._play.is_watching:
            return []
        button = self.app.keys.button
        return [button(aid, aid == "undo" or self.view.is_my_turn) for aid in self._with_buttons()]

    def _with_buttons(self) -> list[str]:
        hint = "why" if self._hint else "hint"
        return [hint, "undo"] if self._endings.can_undo else [hint]

    def update(self) -> None:
        if self.screen.flashed is None:
            self.screen.board.show_hint(None)

    def frame_shown(self, frame: Frame) -> None:
        self._hint = None

    def action_hint(self) -> None:
        if self.view.seat is None or not self.view.is_my_turn:
            self.screen.refuse(refusals.NotYourTurn)
        else:
            self.screen.flash(_("Thinking…"), "calm")
            self.screen.think(partial(self._give_hint, self.view.seat))

    async def _give_hint(self, seat: int) -> None:
        from pumba_tui.screens.coach.hint import Hint

        screen, app = self.screen, self.app
        if not (found := await self._feed.hint(seat, app.coach)):
            return
        self._hint = hint = Hint(*found, self.view)
        self._play.hinted = hint.play
        self._play.wants_to_call |= bool(hint.play and hint.play.call)
        screen.board.hand.select(hint.play.card if hint.play else None)
        screen.flash(hint.move(), "act")
        screen.board.show_hint(hint.note)
        self._mark_assisted(_("With a hint, this match is not rated."))
        shown = screen.flashed
        room = screen.board.prompt.size.area
        told, note = await hint.explained(app.coach, room, app.keys.sign("why"))
        if screen.flashed is shown:
            screen.flash(told, "act")
            screen.board.show_hint(note)

    def action_why(self) -> None:
        if self._hint:
            self.app.push_screen(self._hint.why())
        else:
            self.screen.flash(_("Ask for a hint first"))

    def clicked(self, target: object) -> bool:
        """Ask before showing the deck, if a stray click on the pile would cost the rating."""
        seat = self.view.seat
        if target != "deck" or seat is None or not self._feed.would_unrate(seat):
            return False
        cost = _("That counts as a hint, so this match will not be rated.")
        question = Question(_("See which cards have gone?"), cost, _("Play on"), _("Show them"))
        self.app.push_screen(question, lambda answer: self.action_deck() if answer == 1 else None)
        return True

    def action_deck(self) -> None:
        from pumba_tui.screens.coach.deck import DeckDialog

        if self.view.seat is None:
            self.screen.flash(_("There are no hints at this table"))
        else:
            self.app.push_screen(DeckDialog(self.view, self._feed.view_to_count(self.view.seat)))
            self._mark_assisted(_("The deck counts as a hint, so this match is not rated."))

    def action_undo(self) -> None:
        seat, was_out = self.view.seat, not self._feed.view().am_i_in
        if not self._endings.can_undo or seat is None:
            self.screen.flash(_("Undo is for one person against bots"))
        elif self._feed.undo(seat):
            self._hint = self._play.hinted = None
            self._play.wants_to_call = self._play.is_watching = False
            self._endings.rounds_read = self.view.round - 1
            self.screen.flash(_("Your last move is undone"), "act")
            self._mark_assisted(
                _("Your loss stands. From here on, this is practice.")
                if was_out
                else _("With an undo, this match is not rated.")
            )
        else:
            self.screen.flash(_("There is nothing to undo"))

    def _mark_assisted(self, notice: str) -> None:
        """Say that the match is now assisted, the first time, and keep that in the title."""
        title_bar = self.screen.board.title_bar
        if self._feed.timeline.is_assisted and not title_bar.subtitle:
            title_bar.subtitle = _("assisted")
            title_bar.repaint()
            self.app.mention(notice)
