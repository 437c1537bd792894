"""A table that is only looked at, with the coach's running commentary."""

from itertools import starmap
from typing import Generic, Protocol, TypeVar

from pumba_core.analysis.choices import Judged, Mark, contrast_in
from pumba_core.analysis.commentary import sight_of
from pumba_core.analysis.explanation import Contrast
from pumba_core.log.timeline import Timeline
from pumba_core.view import Viewer
from pumba_tui.coach.commentary import Commentary
from pumba_tui.feeds.protocol import Feed
from pumba_tui.kit.page import bind
from pumba_tui.screens.coach.deck import DeckDialog
from pumba_tui.screens.coach.why import Why
from pumba_tui.screens.table import TableScreen
from pumba_tui.wording.chatter import Remark
from pumba_tui.wording.coaching import explanation
from pumba_tui.wording.language import _
from pumba_tui.wording.note import Note, NoteLine
from pumba_tui.wording.notes import choice_note, commentary, who_is_ahead

ANALYSING = ("chances", "why", "deck")


class OpenFeed(Feed, Protocol):
    """One whose whole match may be looked into."""

    timeline: Timeline
    viewer: Viewer

    def shown_position(self) -> int: ...


F = TypeVar("F", bound=OpenFeed)


class AnalysedScreen(TableScreen[F], Generic[F]):
    BINDINGS = [*bind(*ANALYSING)]
    HAS_OPEN_HANDS = True
    IS_LIVE = False

    def __init__(self, feed: F) -> None:
        super().__init__(feed)
        self.commentary: Commentary | None = None
        self.board.piles.offers_deck = True
        self.board.is_analysed = self.app.settings.analysis
        self._bar_viewer: object = None

    def on_mount(self) -> None:
        self._start_or_stop(self.app.settings.analysis)

    def leaving(self) -> None:
        super().leaving()
        if self.commentary:
            self.commentary.close()

    def go(self, destination: object) -> None:
        if self.commentary:  # a review can use what has been worked out here
            self.commentary.cache.save()
        super().go(destination)

    def update_controls(self) -> None:
        super().update_controls()
        if self.commentary:
            self.commentary.look_at(self.feed.shown_position(), self.feed.viewer)
            self._show_commentary()

    def show_marks(self, marks: dict[int, Mark]) -> None:
        if marks != self.board.moves.marks:
            self.board.moves.marks = marks
            self.board.moves.repaint()

    def _start_or_stop(self, is_wanted: bool) -> None:
        if self.commentary:
            self.commentary.close()
        self.commentary = None
        if is_wanted:
            self.commentary = Commentary(
                self.feed.timeline, self.app.coach, self._show_commentary, is_live=self.IS_LIVE
            )
        self.board.is_analysed = is_wanted
        self.board.arrange_for(self.app.size)
        self.show_marks({})
        self.update_controls()

    @property
    def _names(self) -> list[str]:
        return [place.player.name for place in self.view.places]

    def _choices(self, running: Commentary) -> list[Judged]:
        choices, key = running.latest_choices(), running.last_key_choice()
        # A replay waits on each move, so it explains any. A match that runs on picks its moments.
        if self.is_running_on and all(choice.kind == "move" for choice, _verdict in choices):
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
        standing = who_is_ahead(self.view, self.board.bar.chances)
        return choice_note(self._choices(running), self._comment(running), self._names, standing)

    def _reason(self, running: Commentary) -> str:
        """Return the explanation of the choice on show, and ask for it if it is not ready."""
        contrast = self._contrast(running)
        if contrast and (contrast.is_close or contrast in running.reasons):
            return explanation(contrast, running.reasons.get(contrast), self._names)
        running.explain(contrast)
        return ""

    @property
    def is_running_on(self) -> bool:
        return False

    def _show_commentary(self) -> None:
        if not (running := self.commentary):
            return
        board, insight = self.board, running.insight
        # Until the answer comes, the bar keeps the last one, but never another viewer's.
        if insight or self._bar_viewer != self.feed.viewer:
            board.bar.show(self._names, insight.chances if insight else ())
        self._bar_viewer = self.feed.viewer
        board.note.show(self._note(running).ending_with(self._reason(running)))
        self.show_marks(running.marks())
        comment = insight.comment if insight and not board.note.display else None
        self.stage.comment(comment and Remark(comment.seat, self._comment(running)))

    def action_chances(self) -> None:
        self.app.remember(analysis=self.commentary is None)
        self._start_or_stop(self.commentary is None)

    def action_why(self) -> None:
        if running := self.commentary:
            why = Why(self._note(running), self._contrast(running), self.feed.timeline.players)
            self.app.push_screen(why)
        else:
            self.action_chances()

    def action_deck(self) -> None:
        sight = sight_of(self.feed.timeline, self.feed.shown_position(), self.feed.viewer)
        self.app.push_screen(DeckDialog(self.view, sight.view))
