"""The curtain, which hides every hand while the keyboard passes to the next person."""

from functools import partial

from textual.app import ComposeResult

from pumba_core.commands import Catch
from pumba_core.view import Viewer
from pumba_tui.feeds.local import LocalFeed, hiding_hands, since_last_turn
from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.kit.page import bind
from pumba_tui.screens.play.endings import EndingsPart
from pumba_tui.screens.play.moves import PlayPart
from pumba_tui.screens.table_part import TablePart
from pumba_tui.table.panels import MoveList
from pumba_tui.table.standings import Standings
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who
from pumba_tui.wording.story import Story


class CurtainPart(TablePart):
    """Lets several people take turns at one keyboard."""

    def __init__(self, feed: LocalFeed, play: PlayPart, endings: EndingsPart) -> None:
        self._feed, self._play = feed, play
        play.is_shared = True
        endings.before_deal = lambda: feed.look_as(hiding_hands(feed.view().people_in))

    def at_rest(self) -> None:
        view, seat = self.view, self.view.turn
        if seat is None or seat == view.seat or seat not in view.people_in:
            return
        if view.seat is not None:
            self._feed.look_as(Viewer())
        self._play.wants_to_call = False
        self.app.push_screen(Curtain(self._feed, seat), partial(self._lifted, seat))

    def _lifted(self, seat: int, is_ready: bool | None) -> None:
        if is_ready:
            self._feed.look_as(Viewer(seat))
        else:
            self.screen.perform("leave")


class Curtain(Dialog[bool]):
    """Hides the hands. Its result is True when the person is ready, or None to leave."""

    BINDINGS = [*bind("catch")]
    GUARDS_ENTER = True

    def __init__(self, feed: LocalFeed, seat: int) -> None:
        super().__init__()
        self._feed, self._seat = feed, seat

    def heading(self) -> str:
        return _("{name}, it is your turn", name=who(self._feed.view(), self._seat))

    @property
    def _is_alarmed(self) -> bool:
        return self.app.settings.tip_offs and self._seat in self._feed.view().catchers

    def body(self) -> ComposeResult:
        view = self._feed.view()
        yield TextLabel(_("Everyone else, look away."), "aside")
        yield Standings(view)
        names = [place.player.name for place in view.places]
        yield MoveList(Story(names, view.rules, since_last_turn(self._feed.story, self._seat)))
        if self._is_alarmed:
            yield TextLabel(_("{name} didn't call!", name=who(view, view.catchable or 0)), "alarm")

    def buttons(self) -> list[PushButton]:
        catch = PushButton(f"{self.app.keys.sign('catch')} {_('Catch')}", self.action_catch)
        buttons = [PushButton(_("Show my cards"), self.answer(True))]
        if self._is_alarmed or not self.app.settings.tip_offs:
            buttons.append(catch)
        return [*buttons, PushButton(_("Leave"), self.action_back)]

    def action_catch(self) -> None:
        if self._seat in self._feed.view().catchers:
            self._feed.submit(Catch(self._seat))
            self.refresh(recompose=True)
        else:
            self.app.notify(_("Nobody can be caught now"), timeout=2)
