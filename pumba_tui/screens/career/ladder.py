"""The ladder, as a flight of stairs with a character on each."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.geometry import Region

from pumba_core.career.ladder import RUNGS
from pumba_core.players import Player
from pumba_tui.art import portraits
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.art.faces import face_of
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import PushButton
from pumba_tui.kit.selector import Selector, page_of
from pumba_tui.profile.challenges import Challenges, unfinished
from pumba_tui.screens import destinations as to
from pumba_tui.screens.career.rival import RivalCard
from pumba_tui.wording import career as words
from pumba_tui.wording.language import _

_FACE = portraits.SMALL_PORTRAIT
_CAPTION = 2  # rows


class Stairs(Selector):
    def __init__(self, beaten: int, moved: Callable[[], None]) -> None:
        super().__init__(range(len(RUNGS)), min(beaten, len(RUNGS) - 1), moved)
        self._beaten = beaten

    def paint(self, canvas: Canvas) -> None:
        shown = page_of(self.cursor, max(2, (canvas.width - 2) // _FACE.width), len(RUNGS))
        tread = min(_FACE.width + 6, (canvas.width - 2) // len(shown))
        left = (canvas.width - tread * len(shown)) // 2
        climb = canvas.height - _FACE.height - _CAPTION
        for step, rung in enumerate(shown):
            y = max(0, climb - round(climb * step / max(1, len(shown) - 1)))
            self._paint_step(canvas, rung, Region(left + step * tread, y, tread, canvas.height - y))
        self.paint_page_arrows(canvas, canvas.height // 2, shown, self.places)

    def _paint_step(self, canvas: Canvas, rung: int, region: Region) -> None:
        palette, (x, y, width, _height) = self.palette, region
        bot, top = RUNGS[rung].rival, y + _FACE.height
        face = portraits.portrait(
            face_of(Player("", bot)), _FACE, self.look, is_dull=rung > self._beaten
        )
        canvas.paste(x + (width - _FACE.width) // 2, y, face)
        paper = palette.felt if rung < self._beaten else palette.button
        canvas.fill(Region(x, top, width, canvas.height), Ink(paper, paper))
        name = Ink(palette.text, paper)
        if rung == self.cursor:
            name = Ink(palette.accent, self.paper, "bold reverse")
        canvas.centre(top, words.rival_name(bot).center(width), name, x, width)
        state, ink = str(rung + 1), Ink(palette.text, paper, "dim")
        if rung <= self._beaten:
            state = _("beaten") if rung < self._beaten else _("next")
            ink = Ink(palette.text, paper, "bold")
        canvas.centre(top + 1, state, ink, x, width)
        canvas.mark(region, rung)


class LadderScreen(Dialog[None]):
    AUTO_FOCUS = "Stairs"
    GUARDS_ENTER = True

    def __init__(self) -> None:
        super().__init__(classes="full")
        self._played = Challenges(self.app.profile.games)
        self._stairs, self._card = Stairs(self._played.rungs_beaten, self._show), RivalCard()
        self._play = PushButton("", lambda: self.go(to.Climb(self._stairs.cursor)))

    def heading(self) -> str:
        return f"{_('Ladder')} · {words.ladder_progress(self._played.rungs_beaten)}"

    def body(self) -> ComposeResult:
        yield from (self._stairs, self._card)

    def buttons(self) -> list[PushButton]:
        rules = PushButton(_("Rules"), lambda: self.go(to.Help(RUNGS[self._stairs.cursor].rules)))
        return [self._play, rules, PushButton(_("Back"), self.action_back)]

    def on_mount(self) -> None:
        self._show()

    def _show(self) -> None:
        rung, beaten = self._stairs.cursor, self._played.rungs_beaten
        attempts = self._played.on_rung(rung)
        results = [attempt.has_won for attempt in attempts if attempt.has_won is not None]
        self._card.show(RUNGS[rung].rival, words.rung(rung, beaten, results))
        self._play.relabel(_("Continue") if unfinished(attempts) else _("Start"))
        self._play.disabled = rung > beaten
