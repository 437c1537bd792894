"""Listening to a match that others play: a log, or bots. It goes on only when it is asked to."""

from collections.abc import Iterable, Sequence
from functools import partial

from pumba_core.log.positions import RoundMove, position_of, round_move_at
from pumba_core.log.timeline import Timeline
from pumba_core.seen import SeenEvent
from pumba_core.view import Frame, TableView, Viewer
from pumba_tui.feeds.local import LocalFeed
from pumba_tui.feeds.protocol import News
from pumba_tui.match.notices import Announcement, MatchFailed
from pumba_tui.plain.console import EndOfInput
from pumba_tui.plain.questions import Action, Question, Words, answer, perform
from pumba_tui.plain.session import Session
from pumba_tui.plain.teller import Teller, Told
from pumba_tui.system.tasks import report
from pumba_tui.wording import narration, plain, prompts
from pumba_tui.wording.language import _
from pumba_tui.wording.notices import sentence


class Playback:
    """Tells a timeline from a position. A `live` match makes each move when it is wanted."""

    def __init__(
        self,
        session: Session,
        timeline: Timeline,
        viewer: Viewer,
        position: int,
        live: LocalFeed | None = None,
    ) -> None:
        self._console, self._say = session.console, session.say
        self._timeline, self._viewer, self._live = timeline, viewer, live
        self._position = position
        self.teller = Teller(session, self.view, self._story, is_player=False)
        self._last_step: Action = self._rest_of_round if live else self._next_move
        if live:
            live.open(self)

    def view(self) -> TableView:
        return self._timeline.view(self._position, self._viewer)

    def _story(self) -> Told:
        return list(self._timeline.story(self._viewer, 0, self._position))

    def words(self) -> Words:
        explained = ["hands", "players", "scores", "moves", "rules", "round", "repeat", "leave"]
        return {
            **self.teller.words(),
            "hand": self.teller.tell_hands,
            "hands": self.teller.tell_hands,
            "table": self.teller.tell_players,
            "back": self._back,
            "help": lambda: self._say(*plain.help_lines(explained)),
        }

    async def listen(self) -> None:
        """Go on until the match has ended. Raises `Cancelled` or `EndOfInput`.

        With no input at all, as from the null device, it tells the whole match.
        """
        self._say(*plain.introduction(self.view()))
        if self._position > 1:
            self._tell_position()
        else:
            self._position = 0
            await self._next_move()
        if not self.view().is_over:
            self._question().say(self._console)
        try:
            while not self.view().is_over:
                await perform(await answer(self._console, self._question, self.words()))
        except EndOfInput:
            if not (self._console.is_terminal or self._console.has_had_input):
                await self._to_the_end()
            raise

    def _question(self) -> Question[Action]:
        choices: dict[str, Action] = {
            _("Next move"): partial(self._take, self._next_move),
            _("Rest of the round"): partial(self._take, self._rest_of_round),
            _("To the end"): self._to_the_end,
            _("Back a move"): self._back,
        }
        line = _("Enter tells the next move.")
        if self._last_step == self._rest_of_round:
            line = _("Enter tells the rest of the round.")
        return Question([line], choices, self._last_step, understand=self._understand)

    def _understand(self, typed: list[str]) -> Action | None:
        """Understand "round 2" and "2:5", and a choice by one of its words."""
        if typed[:1] in (["round"], ["ronda"]):
            if len(typed) == 1:
                return partial(self._take, self._rest_of_round)
            typed = [*typed[1:], "0"][:2]
        if len(typed) == 2 and all(each.isdecimal() for each in typed):
            return partial(self._go_to, RoundMove(*map(int, typed)))
        if typed in (["next"], ["siguiente"]):
            return partial(self._take, self._next_move)
        return self._to_the_end if typed in (["end"], ["final"], ["fin"]) else None

    async def _take(self, step: Action) -> None:
        self._last_step = step
        await perform(step)

    async def _forward(self) -> list[Frame]:
        """Tell one move of the log and return it, or nothing if there are no more."""
        timeline = self._timeline
        if self._live and self._position == timeline.end and timeline.winner is None:
            self._live.shown()
            await self._console.until(lambda: self._position < timeline.end)
        if self._position == timeline.end:
            self.teller.flush()
            self._say(_("The log ends here, with the match unfinished."))
            return []
        self._position += 1
        self.teller.tell_move(move := timeline.frames(self._position, self._viewer))
        return move

    async def _next_move(self) -> None:
        """Tell a move, together with any draws that lead up to it."""
        while (move := await self._forward()) and narration.is_turn_draw(move[-1].event):
            pass

    async def _rest_of_round(self) -> None:
        while await self._forward() and not self.view().is_round_over:
            pass

    async def _to_the_end(self) -> None:
        while not self.view().is_over and await self._forward():
            pass

    def _back(self) -> None:
        self._cut_to(max(1, self._position - 1))

    def _go_to(self, at: RoundMove) -> None:
        if (position := position_of(self._timeline, at)) is None:
            self._say(_("The match has no such round or move."))
        else:
            self._cut_to(position)

    def _cut_to(self, position: int) -> None:
        self._position = min(position, self._timeline.end)
        self.teller.start_again()
        self._tell_position()

    def _tell_position(self) -> None:
        view, at = self.view(), round_move_at(self._timeline, self._position)
        where = _("Round {round}, move {move}", round=at.round, move=at.move)
        self._say(where, plain.top_card(view), prompts.situation(view))

    # What a live match calls. Its moves are told from the timeline, when they are wanted.

    def present(self, frames: Sequence[Frame]) -> None:
        self._console.wake()

    def jump(self, view: TableView, story: Iterable[tuple[int, SeenEvent]] | None = None) -> None:
        self._console.wake()

    def hear(self, news: News) -> None:
        if isinstance(news, MatchFailed):
            report(news.error)
        elif isinstance(news, Announcement):
            self._say(sentence(news))
