"""A table's address, as a code for a phone's camera."""

from typing import Literal

import segno
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.geometry import Size

from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.sheets import Picture, enlarged
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import TextLabel
from pumba_tui.kit.painted import Painted
from pumba_tui.wording.language import _, template

# In every theme: a camera wants dark on light.
_BLACK, _WHITE = "#000000", "#ffffff"
_ROWS_AROUND, _COLUMNS_BESIDE = 5, 40  # what its dialog needs for the rest
_SHORT = 53  # characters, whose code fits 80×24 with its full margin


class QrCode(Painted):
    def __init__(self, address: str) -> None:
        super().__init__()
        self._modules: Picture = ()
        self.encode(address)

    def encode(self, address: str) -> None:
        # A host's name and a table's code mean the same in capitals, which take less room.
        is_long = len(address) > _SHORT
        text = address.upper() if is_long and address.count("/") == 3 else address
        rows = segno.make_qr(text, error="L").matrix_iter(border=2 if is_long else 4)
        modules = ["".join(".#"[not is_dark] for is_dark in row) for row in rows]
        self._modules = (*modules, modules[-1])  # an even number, for two to a cell
        if self.is_mounted:
            self.fit()

    def on_mount(self) -> None:
        self.fit()

    def fit(self) -> None:
        size = self._cells(self._scale())
        self.styles.width, self.styles.height = size if size.area else (0, 0)
        self.repaint()

    @property
    def is_showing(self) -> bool:
        return self._scale() > 0

    def _cells(self, scale: int) -> Size:
        return Size(len(self._modules[0]) * scale, len(self._modules) * scale // 2)

    def _scale(self) -> int:
        """ASCII has no half blocks, so it needs the double size. 0 if there is no room."""
        room = self.app.size - (_COLUMNS_BESIDE, _ROWS_AROUND)
        fitting = (
            scale
            for scale in ((2,) if self.look.is_ascii else (2, 1))
            if self._cells(scale).width <= room.width and self._cells(scale).height <= room.height
        )
        return next(fitting, 0)

    def paint(self, canvas: Canvas) -> None:
        picture = enlarged(self._modules, scale := self._scale(), scale)
        for y, (upper, lower) in enumerate(zip(picture[::2], picture[1::2], strict=True)):
            for x, (top, bottom) in enumerate(zip(upper, lower, strict=True)):
                canvas.put(x, y, *self._cell(top == "#", bottom == "#"))

    def _cell(self, is_top_light: bool, is_bottom_light: bool) -> tuple[str, Ink]:
        if self.look.is_colourless:  # the text is taken to be lighter than its background
            effect: Literal["", "bold reverse"] = "bold reverse" if is_top_light else ""
            ink = Ink(_WHITE, _BLACK, effect)
        else:
            ink = Ink(_WHITE if is_bottom_light else _BLACK, _WHITE if is_top_light else _BLACK)
        # In many fonts the upper half block leaves a gap, and the lower one does not.
        return " " if is_top_light == is_bottom_light else "▄", ink


class Address(TextLabel):
    """A table's address. One that needs a second row takes that of its dialog's heading."""

    def __init__(self, address: str = "") -> None:
        super().__init__(address, "address")

    def on_resize(self) -> None:
        self.screen.set_class(self.size.height > 1, "long-address")


def how_to_join(code: QrCode) -> str:
    if code.is_showing:
        return _("Point a phone's camera at the code, or open the address in any browser.")
    return _("Open the address in a phone's browser. A larger window shows a code to scan.")


def no_phone_can_join() -> str:
    return _("No phone can reach this table: it is open to this computer only.")


class Invitation(Dialog[None]):
    """Shows the address again, for somebody who has lost it or has come to watch."""

    HEADING = template("Your table is open")

    def __init__(self, address: str, *, is_open_to_phones: bool = True) -> None:
        super().__init__(classes="invitation" if is_open_to_phones else "invitation closed")
        self._address, self._advice = address, TextLabel(classes="advice")
        self._code = QrCode(address)
        self._code.display = is_open_to_phones and bool(address)

    def body(self) -> ComposeResult:
        yield Address(self._address)
        yield HorizontalGroup(self._code, self._advice)

    def advice(self) -> str:
        if not self._address:
            return _("Opening a tunnel…")
        return how_to_join(self._code) if self._code.display else no_phone_can_join()

    def on_resize(self) -> None:
        self._code.fit()
        self._advice.say(self.advice())


class PrivateLink(Invitation):
    HEADING = template("Your private link")

    def advice(self) -> str:
        warning = _("Whoever opens it gets your seat and your cards. It works once.")
        return f"{super().advice()}\n\n{warning}"
