"""The part of a replayed or watched table that shows the coach's commentary."""

from collections.abc import Callable, Sequence
from itertools import starmap
from typing import Protocol

from pumba_core.analysis.choices import Judged, Mark, contrast_in
from pumba_core.analysis.commentary import sight_of
from pumba_core.analysis.explanation import Contrast
from pumba_core.log.timeline import Timeline
from pumba_core.view import Viewer
from pumba_tui.coach.commentary import Commentary
from pumba_tui.screens.coach.deck import DeckDialog
from pumba_tui.screens.coach.why import Why
from pumba_tui.screens.table_part import TablePart
from pumba_tui.wording.chatter import Remark
from pumba_tui.wording.coaching import explanation
from pumba_tui.wording.language import _
from pumba_tui.wording.note import Note, NoteLine
from pumba_tui.wording.notes import choice_note, commentary, who_is_ahead


class ShownPosition(Protocol):
    """The position of a match that is on the screen, and whose hands may be seen there."""

    timeline: Timeline
    position: int
    viewer: Viewer


class AnalysisPart(TablePart):
    """Shows the coach's odds and notes. `on_marks` is told of the mistakes as they are found."""

    def __init__(
        self,
        shown: ShownPosition,
        *,
        is_live: bool = False,
        on_marks: Callable[[dict[int, Mark]], None] = lambda _marks: None,
    ) -> None:
        self._shown, self._is_live, self._on_marks = shown, is_live, on_marks
        self.commentary: Commentary | None = None
        self._bar_viewer: object = None

    def set_up(self) -> None:
        board = self.screen.board
        board.has_open_hands = board.piles.offers_deck = True
        board.is_analysed = self.app.settings.analysis

    def start(self) -> None:
        self._start_or_stop(self.app.settings.analysis)

    def stop(self) -> None:
        if self.commentary:
            self.commentary.close()

    def save(self) -> None:
        """Store what has been worked out so far, for a review to use."""
        if self.commentary:
            self.commentary.cache.save()

    def actions(self) -> Sequence[str]:
        return ("chances", "why", "deck")

    def update(self) -> None:
        if self.commentary:
            self.commentary.look_at(self._shown.position, self._shown.viewer)
            self._show_commentary()

    def _show_marks(self, marks: dict[int, Mark]) -> None:
        moves = self.screen.board.moves
        if marks != moves.marks:
            moves.marks = marks
            moves.repaint()
            self._on_marks(marks)

    def _start_or_stop(self, is_wanted: bool) -> None:
        self.stop()
        self.commentary = None
        if is_wanted:
            self.commentary = Commentary(
                self._shown.timeline, self.app.coach, self._show_commentary, is_live=self._is_live
            )
        self.screen.board.is_analysed = is_wanted
        self.screen.board.arrange_for(self.app.size)
        self._show_marks({})
        self.screen.update_controls()

    @property
    def _names(self) -> list[str]:
        return [place.player.name for place in self.view.places]

    def _choices(self, running: Commentary) -> list[Judged]:
        choices, key = running.latest_choices(), running.last_key_choice()
        # A replay waits on each move, so it explains any. A match that runs on picks its moments.
        is_running = self._is_live and not self.screen.is_paused
        if is_running and all(choice.kind == "move" for choice, _verdict in choices):
            return [key] if key and not self.view.is_round_over else []
        return choices

    def _contrast(self, running: Commentary) -> Contrast | None:
        return next(filter(None, starmap(contrast_in, self._choices(running))), None)

    def _comment(self, running: Commentary) -> str:
        comment = running.insight.comment if running.insight else None
        return commentary(comment, self._names, running.latest_choices()) if comment else ""

    def _note(self, running: Commentary) -> Note:
        if running.has_failed:
            return Note("", [NoteLine(_("The process that was working this out has stopped."))])
        standing = who_is_ahead(self.view, self.screen.board.bar.chances)
        return choice_note(self._choices(running), self._comment(running), self._names, standing)

    def _reason(self, running: Commentary) -> str:
        """Return the explanation of the choice on show, and ask for it if it is not ready."""
        contrast = self._contrast(running)
        if contrast and (contrast.is_close or contrast in running.reasons):
            return explanation(contrast, running.reasons.get(contrast), self._names)
        running.explain(contrast)
        return ""

    def _show_commentary(self) -> None:
        if not (running := self.commentary):
            return
        board, insight = self.screen.board, running.insight
        # Until the answer comes, the bar keeps the last one, but never another viewer's.
        if insight or self._bar_viewer != self._shown.viewer:
            board.bar.show(self._names, insight.chances if insight else ())
        self._bar_viewer = self._shown.viewer
        board.note.show(self._note(running).ending_with(self._reason(running)))
        self._show_marks(running.marks())
        comment = insight.comment if insight and not board.note.display else None
        self.screen.stage.comment(comment and Remark(comment.seat, self._comment(running)))

    def action_chances(self) -> None:
        self.app.remember(analysis=self.commentary is None)
        self._start_or_stop(self.commentary is None)

    def action_why(self) -> None:
        if running := self.commentary:
            why = Why(self._note(running), self._contrast(running), self._shown.timeline.players)
            self.app.push_screen(why)
        else:
            self.action_chances()

    def action_deck(self) -> None:
        sight = sight_of(self._shown.timeline, self._shown.position, self._shown.viewer)
        self.app.push_screen(DeckDialog(self.view, sight.view))
