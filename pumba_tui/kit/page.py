"""The base class of every screen, and the helper that binds its keys."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, cast

from textual import events, on
from textual.binding import Binding

from pumba_tui.kit.actions import ACTIONS
from pumba_tui.kit.forms import TextLabel
from pumba_tui.kit.input import MIN_SIZE, ROOMY, GatedScreen
from pumba_tui.kit.painted import Painted
from pumba_tui.kit.pinned import PinnedLine
from pumba_tui.kit.requests import Go
from pumba_tui.kit.shell import Shell
from pumba_tui.system.worker import WorkerDied
from pumba_tui.wording.language import _

T = TypeVar("T")


def bind(*ids: str, to: str | None = None, has_second_key: bool = True) -> list[Binding]:
    """Return bindings from actions' keys to the methods of the same names, or to `to`."""
    bindings = []
    for id_ in ids:
        action, method = ACTIONS[id_], to or id_
        if action.arguments:
            bindings += [Binding(key, f"{method}({n})") for key, n in action.arguments.items()]
        else:
            bindings.append(Binding(action.key, method, id=id_))
        if action.also and has_second_key:
            bindings.append(Binding(action.also, method))
    return bindings


class Page(GatedScreen[T]):
    """A screen that covers itself with a notice while the window is too small."""

    app: Shell
    _too_small: TextLabel | None = None
    _pinned: PinnedLine | None = None

    @property
    def is_tight(self) -> bool:
        return self.app.size.width < ROOMY.width or self.app.size.height < ROOMY.height

    def on_resize(self) -> None:
        self.set_class(self.is_tight, "tight")
        self._cover_if_too_small()

    async def recompose(self) -> None:
        """Build the screen again, with the notices and the focus that Textual would drop."""
        self._too_small = self._pinned = None
        await super().recompose()
        self._cover_if_too_small()
        self.show_pinned()
        self.focus_next(self.AUTO_FOCUS or "*")

    def _cover_if_too_small(self) -> None:
        if self.app.is_too_small and self._too_small is None:
            self._too_small = TextLabel(classes="too-small")
            self.mount(self._too_small)
        if self._too_small:
            self._too_small.display = self.app.is_too_small
            self._too_small.say(
                _(
                    "Pumba needs a window of {needed}, and this one is {actual}. "
                    "Enlarge it, or quit with {key}.",
                    key=" / ".join(filter(None, [self.app.keys.sign("leave"), "Esc"])),
                    needed="{}×{}".format(*MIN_SIZE),
                    actual="{}×{}".format(*self.app.size),
                )
            )

    def show_pinned(self) -> None:
        """Show the app's pinned line, if this screen is a dialog."""
        text = self.app.pinned.text
        if text and self._pinned is None and self.is_modal and self.is_mounted:
            self._pinned = PinnedLine(classes="pinned")
            self.mount(self._pinned)
        if self._pinned:
            self._pinned.display = bool(text)
            self._pinned.show(self.app.pinned)

    def on_screen_resume(self) -> None:
        self.call_later(self.show_pinned)

    @on(events.Key)
    def take_pinned_key(self, event: events.Key) -> None:
        actions = self.app.pinned.actions
        if self.is_modal and (action := self.app.keys.action_for(event, actions)):
            event.stop()
            actions[action]()

    def go(self, destination: object) -> None:
        """Ask for one of `screens.destinations`."""
        self.app.pending_routes += 1
        self.app.post_message(Go(destination))

    async def on_painted_picked(self, message: Painted.Picked) -> None:
        if self.is_listening:
            await self.pick(message.target)

    async def pick(self, target: object) -> None:
        """Handle a click on a canvas, by running the action that it names if the screen has it."""
        if hasattr(self, "action_" + str(target).partition("(")[0]):
            await self.run_action(str(target))

    def think(self, work: Callable[[], Awaitable[None]]) -> None:
        """Run what waits on a worker process, in place of any such work already under way."""

        async def guarded() -> None:
            try:
                await work()
            except WorkerDied:
                self.app.announce(_("The process that was working this out has stopped."))

        # A closing screen still handles its queued messages, while its widgets are being removed.
        if self.display:
            self.run_worker(cast(Any, guarded), exclusive=True)  # its types take only a coroutine

    def on_prune(self) -> None:  # type: ignore[override]
        # Textual cancels them only once the widgets have gone, and an answer could arrive between.
        self.workers.cancel_node(self)

    def close(self, result: T | None = None) -> None:
        """Dismiss this screen, unless an earlier press has done so."""
        if self.app.screen_stack[-1:] == [self]:
            self.dismiss(result)
