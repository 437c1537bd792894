"""The line that shows over every dialog."""

from textual import events
from textual.content import Content
from textual.style import Style
from textual.widgets import Static

from pumba_tui.kit.shell import Pinned, Shell
from pumba_tui.wording.text import shown

_BETWEEN = " · "


class PinnedLine(Static):
    """Shows the app's pinned sentences. Clicking one that ends in a key is pressing that key."""

    app: Shell

    def show(self, pinned: Pinned) -> None:
        by_key = {self.app.keys.sign(action): action for action in pinned.actions}
        sentences = []
        for text in pinned.text.split(_BETWEEN):
            action = by_key.get(text.removesuffix(".").rpartition(" ")[2])
            sentences.append(Content.assemble((shown(text), Style.from_meta({"pinned": action}))))
        self.update(Content(_BETWEEN).join(sentences))

    def takes_double_click(self, x: int, y: int) -> bool:
        return False

    def on_click(self, event: events.Click) -> None:
        actions, clicked = self.app.pinned.actions, event.style.meta.get("pinned", "")
        if event.button <= 1 and clicked in actions:
            actions[clicked]()
