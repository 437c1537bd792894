"""The table that "Show me" opens: one way that the round could go after each move."""

from pumba_tui.feeds.example import ExampleFeed
from pumba_tui.kit.actions import Button
from pumba_tui.kit.page import bind
from pumba_tui.screens.table import TableScreen
from pumba_tui.wording.coaching import move_name
from pumba_tui.wording.language import _
from pumba_tui.wording.prompts import Urgency, round_result

_ACTIONS = ("pause", "step", "other_move")


class ExampleScreen(TableScreen[ExampleFeed]):
    BINDINGS = [*bind(*_ACTIONS)]

    def __init__(self, feed: ExampleFeed) -> None:
        super().__init__(feed)
        self.board.title_bar.remark = _("only an example")

    @property
    def _is_over(self) -> bool:
        return self.feed.position == self.feed.end and not self.director.is_busy

    def prompt(self) -> tuple[str, Urgency]:
        move = move_name(self.feed.examples[self.feed.number].move)
        if self._is_over and self.view.is_round_over:
            told = _(
                "One way it could go with {move}: {result}",
                move=move,
                result=round_result(self.view),
            )
            return told, "act"
        return _(
            "One way it could go with {move}. The hidden cards are imagined", move=move
        ), "calm"

    def controls(self) -> list[Button]:
        button, feed = self.app.keys.button, self.feed
        is_last = feed.number == len(feed.examples) - 1
        onward = _("Again") if is_last else _("Now the other move")
        label = onward if self._is_over else None if feed.is_playing else _("Run")
        other = [button("other_move")] * (len(feed.examples) > 1 and not self._is_over)
        return [button("pause", label=label), button("step", not self._is_over), *other]

    def ways_out(self) -> list[Button]:
        return [self.app.keys.button("leave", label=_("Back"))]

    def keys_explained(self) -> list[tuple[str, str]]:
        return self.app.keys.explain(*_ACTIONS)

    def action_pause(self) -> None:
        if self._is_over:
            self.action_other_move()
        else:
            self.feed.set_playing(not self.feed.is_playing)
            self.update_controls()

    def action_step(self) -> None:
        self.feed.set_playing(False)
        self.feed.forward()

    def action_other_move(self) -> None:
        self.feed.begin(self.feed.number + 1)
        self.update_controls()

    def action_leave(self) -> None:
        self.close()
