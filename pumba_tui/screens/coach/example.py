"""The table that "Show me" opens: one way that the round could go after each move."""

from collections.abc import Sequence

from pumba_core.analysis.explanation import Example
from pumba_core.view import Viewer
from pumba_tui.feeds.replay import ReplayFeed
from pumba_tui.kit.actions import Button
from pumba_tui.kit.shell import Shell
from pumba_tui.screens.table import TableScreen
from pumba_tui.screens.table_part import TablePart
from pumba_tui.wording.coaching import move_name
from pumba_tui.wording.language import _
from pumba_tui.wording.prompts import Prompt, round_result


def example_table(app: Shell, examples: Sequence[Example]) -> TableScreen:
    move, timeline, start = examples[0]
    feed = ReplayFeed(timeline, start, Viewer(move.seat), app.profile.speed, app.clock)
    return TableScreen(feed, ExamplePart(feed, examples))


class ExamplePart(TablePart):
    """Plays imagined lines in turn, seen from one seat."""

    def __init__(self, feed: ReplayFeed, examples: Sequence[Example]) -> None:
        self._feed, self._examples, self._number = feed, examples, 0

    def set_up(self) -> None:
        self.screen.board.title_bar.subtitle = _("only an example")
        self.screen.leave_label = _("Back")

    def start(self) -> None:
        self._feed.set_playing(True)

    @property
    def _is_over(self) -> bool:
        return self._feed.position == self._feed.end and not self.screen.director.is_busy

    def actions(self) -> Sequence[str]:
        return ("pause", "step", "other_move", "leave")

    def prompt(self, so_far: Prompt) -> Prompt:
        move = move_name(self._examples[self._number].move)
        if self._is_over and self.view.is_round_over:
            result = round_result(self.view)
            told = _("One way it could go with {move}: {result}", move=move, result=result)
            return Prompt(told, "act")
        told = _("One way it could go with {move}. The hidden cards are imagined", move=move)
        return Prompt(told)

    def buttons(self) -> list[Button]:
        button = self.app.keys.button
        if self._is_over:
            is_last = self._number == len(self._examples) - 1
            onward = _("Again") if is_last else _("Now the other move")
            return [button("pause", label=onward), button("step", False)]
        pause = button("pause", label=None if self._feed.is_playing else _("Run"))
        other = [button("other_move")] if len(self._examples) > 1 else []
        return [pause, button("step"), *other]

    def action_pause(self) -> None:
        if self._is_over:
            self.action_other_move()
        else:
            self._feed.set_playing(not self._feed.is_playing)
            self.screen.update_controls()

    def action_step(self) -> None:
        self._feed.set_playing(False)
        self._feed.forward()

    def action_other_move(self) -> None:
        self._number = (self._number + 1) % len(self._examples)
        _move, timeline, start = self._examples[self._number]
        self._feed.load(timeline, start)
        self._feed.set_playing(True)
        self.screen.update_controls()

    def action_leave(self) -> None:
        self.screen.close()
