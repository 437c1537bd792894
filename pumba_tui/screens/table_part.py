"""The base class of the parts that a table screen is given."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pumba_core.view import Frame, TableView
from pumba_tui.feeds.protocol import News
from pumba_tui.kit.actions import Button
from pumba_tui.kit.shell import Shell
from pumba_tui.wording.prompts import Prompt

if TYPE_CHECKING:
    from pumba_tui.screens.table import TableScreen


class TablePart:
    """Adds one feature to a `TableScreen`, which calls each method below on its parts in order.

    For each id that `actions` returns, a part has an `action_` method of that name. Where two
    parts have the same action, the later one takes it.
    """

    screen: "TableScreen"

    @property
    def app(self) -> Shell:
        return self.screen.app

    @property
    def view(self) -> TableView:
        """The view on the screen, which is behind the feed's while cards fly."""
        return self.screen.view

    def set_up(self) -> None:
        """Adapt the screen's board, before it is first drawn."""

    def start(self) -> None:
        """Begin any work, once the screen is mounted and its feed is open."""

    def stop(self) -> None:
        """End that work. It may be called twice."""

    def actions(self) -> Sequence[str]:
        """Return the ids, from `kit.actions`, that this part takes now."""
        return ()

    def help_lines(self) -> list[tuple[str, str]]:
        """Return the keys that Help lists for this part, with their meanings."""
        return self.app.keys.explain(*self.actions())

    def buttons(self) -> list[Button]:
        """Return this part's buttons for the footer."""
        return []

    def prompt(self, so_far: Prompt) -> Prompt:
        """Return the prompt, given what the earlier parts have made of it."""
        return so_far

    def update(self) -> None:
        """Redraw what this part owns, whenever the prompt and the footer are redrawn."""

    def frames_arrived(self, frames: Sequence[Frame]) -> None:
        """React to frames that are about to be animated."""

    def frame_shown(self, frame: Frame) -> None:
        """React to a frame that is now on the screen."""

    def jumped(self) -> None:
        """React to a view that has been shown with no animation."""

    def at_rest(self) -> None:
        """Go on, now that everything has been shown and no dialog is open."""

    def hear(self, news: News) -> bool:
        """React to news from the feed. Return True if the screen need do nothing more."""
        return False

    def ignores_early_press(self, target: object) -> bool:
        """Return whether a key or click that has cut an animation short should do nothing else."""
        return False

    def clicked(self, target: object) -> bool:
        """React to a click on the board. Return True if it was this part's to take."""
        return False
