"""What hides every hand while the keyboard passes to the next person."""

from textual.app import ComposeResult

from pumba_core.commands import Catch
from pumba_tui.feeds.seat import SeatFeed
from pumba_tui.feeds.shared_keyboard import since_last_turn
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import Push, Words
from pumba_tui.kit.page import bind
from pumba_tui.table.panels import MoveList
from pumba_tui.table.standings import Standings
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who
from pumba_tui.wording.story import Story


class Curtain(Dialog[bool]):
    """Gives True when the person is ready, and None if they would rather leave."""

    BINDINGS = [*bind("catch")]
    IS_WEIGHTY = True

    def __init__(self, feed: SeatFeed, seat: int) -> None:
        super().__init__()
        self._feed, self._seat = feed, seat

    def heading(self) -> str:
        return _("{name}, it is your turn", name=who(self._feed.view(), self._seat))

    @property
    def _is_alarmed(self) -> bool:
        return self.app.settings.tip_offs and self._seat in self._feed.view().catchers

    def body(self) -> ComposeResult:
        view = self._feed.view()
        yield Words(_("Everyone else, look away."), "aside")
        yield Standings(view)
        names = [place.player.name for place in view.places]
        yield MoveList(Story(names, view.rules, since_last_turn(self._feed.story, self._seat)))
        if self._is_alarmed:
            yield Words(_("{name} didn't call!", name=who(view, view.catchable or 0)), "alarm")

    def buttons(self) -> list[Push]:
        catch = Push(f"{self.app.keys.sign('catch')} {_('Catch')}", self.action_catch)
        is_offered = self._is_alarmed or not self.app.settings.tip_offs
        lift = Push(_("Show my cards"), self.answer(True))
        return [lift, *[catch] * is_offered, Push(_("Leave"), self.action_back)]

    def action_catch(self) -> None:
        if self._seat in self._feed.view().catchers:
            self._feed.submit(Catch(self._seat))
            self.refresh(recompose=True)
        else:
            self.app.notify(_("Nobody can be caught now"), timeout=2)
