"""The part that makes a replayed or watched table a broadcast."""

from collections.abc import Callable, Sequence
from itertools import starmap
from typing import Protocol

from pumba_core.analysis.chances import sight_of
from pumba_core.analysis.choices import Mark, contrast_in
from pumba_core.analysis.commentary.previews import playable
from pumba_core.analysis.explanation import Contrast
from pumba_core.events import RoundEnded
from pumba_core.log.timeline import Timeline
from pumba_core.view import Frame, Viewer
from pumba_tui.coach.commentary import Commentary
from pumba_tui.screens.coach.deck import DeckDialog
from pumba_tui.screens.coach.why import Why
from pumba_tui.screens.table_part import TablePart
from pumba_tui.table.broadcast import Broadcast
from pumba_tui.wording.coaching import explanation
from pumba_tui.wording.commentary import lines_of
from pumba_tui.wording.language import _
from pumba_tui.wording.note import Note, NoteLine
from pumba_tui.wording.notes import choice_note

_LINES_AFTER_A_CUT = 6


class ShownPosition(Protocol):
    """The position of a match that is on the screen, and whose hands may be seen there."""

    timeline: Timeline
    position: int
    viewer: Viewer

    @property
    def is_playing(self) -> bool: ...


class AnalysisPart(TablePart):
    """Shows the commentary, the chances and, when play stands still, the coach's note on a choice.

    `on_marks` is told of the mistakes as they are found. With `keeps_reviews`, the coach's verdicts
    go to the cache of reviews, from which they push out older ones.
    """

    def __init__(
        self,
        shown: ShownPosition,
        *,
        is_live: bool = False,
        keeps_reviews: bool = True,
        on_marks: Callable[[dict[int, Mark]], None] = lambda _marks: None,
    ) -> None:
        self._shown, self._is_live, self._on_marks = shown, is_live, on_marks
        self._keeps_reviews = keeps_reviews
        self.commentary: Commentary | None = None
        self.hides_future = True
        self._position = shown.position  # of the cards that have landed
        self._told_up_to: int | None = None  # or None, after a cut

    def set_up(self) -> None:
        board = self.screen.board
        board.has_open_hands = board.piles.offers_deck = True
        board.broadcast = self._widgets = Broadcast(self.view)
        board.lay_out(is_broadcast=self._is_wanted)

    @property
    def _is_wanted(self) -> bool:
        return self.app.settings.analysis or self.screen.board.side_panel is not None

    def start(self) -> None:
        self.switch(self._is_wanted)

    def stop(self) -> None:
        if self.commentary:
            self.commentary.close()
            self.save()

    def save(self) -> None:
        """Store what has been worked out so far, for a review to use."""
        if self.commentary and self._keeps_reviews:
            self.commentary.cache.save()

    def switch(self, is_on: bool) -> None:
        """Change between the broadcast and the usual table, which has no odds or commentary."""
        self.stop()
        self.commentary = self._new_commentary() if is_on else None
        self._told_up_to = None
        self.screen.board.lay_out(is_broadcast=is_on)
        self._show_marks({})
        self.screen.update_controls()

    def _new_commentary(self) -> Commentary:
        return Commentary(self._shown.timeline, self.app.coach, self._show, is_live=self._is_live)

    def actions(self) -> Sequence[str]:
        has_side_panel = self.screen.board.side_panel is not None
        return ("speed", "why", "deck") if has_side_panel else ("speed", "chances", "why", "deck")

    def jumped(self) -> None:
        self._told_up_to = None

    def update(self) -> None:
        shown = self._shown
        if self.commentary and self.commentary.timeline is not shown.timeline:
            self.stop()
            self.commentary = self._new_commentary()
        # A feed is ahead of the table while cards fly, and nothing may be told before it is seen.
        if self._told_up_to is None or not self.screen.director.is_busy:
            self._position = shown.position
        if self.commentary:
            self.commentary.look_at(self._position, shown.viewer, self._horizon)
            self._show()

    def frame_shown(self, frame: Frame) -> None:
        if isinstance(frame.event, RoundEnded):  # which stays on the screen for a while
            self._position = frame.position

    @property
    def _horizon(self) -> int:
        """The last position of which anything may be shown."""
        return self._position if self.hides_future else self._shown.timeline.end

    @property
    def _names(self) -> list[str]:
        return [place.player.name for place in self.view.places]

    def _show(self) -> None:
        if not (running := self.commentary):
            return
        self._show_lines(running)
        self._show_seats(running)
        self._widgets.graph.show(
            self._names,
            running.chances.of_match,
            running.timeline.deals,
            self._position,
            self._horizon,
        )
        self._show_marks({at: mark for at, mark in running.marks().items() if at <= self._horizon})
        has_note = running.has_failed or (running.latest_choices() and not self._shown.is_playing)
        note = self._note(running).ending_with(self._reason(running)) if has_note else None
        self.screen.board.show_note(note)

    def _show_lines(self, running: Commentary) -> None:
        strip, told = self._widgets.commentary, self._told_up_to
        if told == self._position:
            return
        comments = running.comments()
        if comments is None:
            if told is None:
                strip.cut_to([])
            return
        if told is not None and self._shown.is_playing:
            strip.add(lines_of((c for c in comments if c.position > told), running.timeline))
        else:
            strip.cut_to(lines_of(comments[-_LINES_AFTER_A_CUT:], running.timeline))
        self._told_up_to = self._position

    def _show_seats(self, running: Commentary) -> None:
        view, is_busy = self.view, self.screen.director.is_busy
        chances = running.chances.latest_of_round(self._position) if view.turn is not None else ()
        for widget in self._widgets.seats:
            seat = widget.seat_in(view)
            place, unplayable = view.places[seat], widget.unplayable
            if seat != view.turn:
                unplayable = ()
            elif not is_busy:
                can_play = playable(view)
                unplayable = tuple(card for card in place.cards or () if card not in can_play)
            widget.show_odds(chances[seat] if chances and not place.is_out else None, unplayable)

    def _show_marks(self, marks: dict[int, Mark]) -> None:
        moves = self.screen.board.moves
        if marks != moves.marks:
            moves.marks = marks
            moves.repaint()
            self._on_marks(marks)

    def _contrast(self, running: Commentary) -> Contrast | None:
        return next(filter(None, starmap(contrast_in, running.latest_choices())), None)

    def _note(self, running: Commentary) -> Note:
        if running.has_failed:
            return Note("", [NoteLine(_("The process that was working this out has stopped."))])
        return choice_note(running.latest_choices(), self._names)

    def _reason(self, running: Commentary) -> str:
        """Return the explanation of the choice on show, and ask for it if it is not ready."""
        contrast = self._contrast(running)
        if contrast and (contrast.is_close or contrast in running.reasons):
            return explanation(contrast, running.reasons.get(contrast), self._names)
        running.explain(contrast)
        return ""

    def action_speed(self) -> None:
        self.screen.feed.speed.cycle()
        self.screen.board.title_bar.repaint()

    def action_chances(self) -> None:
        self.app.remember(analysis=self.commentary is None)
        self.switch(self.commentary is None)

    def action_why(self) -> None:
        if running := self.commentary:
            why = Why(self._note(running), self._contrast(running), self._shown.timeline.players)
            self.app.push_screen(why)
        else:
            self.action_chances()

    def action_deck(self) -> None:
        sight = sight_of(self._shown.timeline, self._shown.position, self._shown.viewer)
        self.app.push_screen(DeckDialog(self.view, sight.view))
