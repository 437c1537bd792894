"""A picture of a player's account: each share is a bar that begins where the last one ended."""

from pumba_core.analysis.account import Account
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.painted import Painted
from pumba_tui.wording.review_figures import account_bars, account_rows, account_title

_WIDEST = 72


class AccountPicture(Painted):
    account: Account | None = None

    def show(self, account: Account | None) -> None:
        self.account, self.display = account, account is not None
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        if not self.account:
            return
        palette, width = self.palette, min(_WIDEST, canvas.width - 2)
        left, top = (canvas.width - width) // 2, canvas.height - len(self.account)
        if top:
            canvas.centre(0, account_title(), Ink(palette.muted, self.paper))
        rows = account_rows(self.account)
        indent = max(len(label) for label, _figure in rows) + 7
        bars = account_bars(self.account, width - indent)
        for n, ((label, figure), bar, share) in enumerate(
            zip(rows, bars, self.account, strict=True)
        ):
            colour = palette.muted if not n else palette.good if share >= 0 else palette.danger
            canvas.text(left, top + n, label, Ink(palette.text, self.paper))
            canvas.text(
                left + indent - 7, top + n, f"{figure:>6} {bar}", Ink(colour, self.paper, "bold")
            )
