"""A dialog that asks for one thing out of a list."""

from collections.abc import Mapping

from textual.app import ComposeResult

from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.kit.row_list import RowList
from pumba_tui.wording.language import _
from pumba_tui.wording.text import wrap


class Pick(Dialog[str]):
    """A dialog with a list. Its result is the key of the chosen row, or None."""

    AUTO_FOCUS = "RowList"

    def __init__(
        self, heading: str, rows: Mapping[str, str], classes: str | None = None, text: str = ""
    ) -> None:
        super().__init__(classes=classes)
        self._heading, self._text = heading, text
        self._list = RowList(list(rows), lambda key, _width: rows[key])

    def heading(self) -> str:
        return self._heading

    def body(self) -> ComposeResult:
        if self._text:
            yield TextLabel(self._text, "paragraph")
        yield self._list

    def on_resize(self) -> None:
        width = min(self.app.size.width, 80) - 8
        taken = sum(len(wrap(line, width)) for line in self._text.splitlines()) + bool(self._text)
        room = max(1, self.app.size.height - 6 - taken)
        self._list.styles.height = min(len(self._list.items), room)

    def buttons(self) -> list[PushButton]:
        choose = PushButton(_("Choose"), lambda: self.close(self._list.selected))
        return [choose, PushButton(_("Back"), self.action_back)]
