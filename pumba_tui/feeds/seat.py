"""A seat at a match, or a place behind one, at the end of any kind of connection."""

from collections.abc import Callable
from pathlib import Path

from pumba_core.commands import SeatCommand
from pumba_core.seen import SeenEvent
from pumba_core.view import SeatView, TableView
from pumba_tui.feeds.parts import Hints, Playback
from pumba_tui.feeds.protocol import Audience, News
from pumba_tui.feeds.shared_keyboard import SharedKeyboard
from pumba_tui.match import messages
from pumba_tui.match.connection import Client, Glance, Post
from pumba_tui.match.speed import SpeedSetting


class SeatFeed:
    """Feeds a screen from a client that has been sent a snapshot. A part that it lacks is None."""

    hints: Hints | None = None
    view_to_count: Callable[[int], SeatView] | None = None  # in a match, asking is a hint
    undo: Callable[[int], bool] | None = None  # says whether the seat had anything to undo
    playback: Playback | None = None
    keyboard: SharedKeyboard | None = None

    def __init__(self, client: Client, speed: SpeedSetting, hang_up: Callable[[], None]) -> None:
        first = next(post for post in client.inbox.waiting if isinstance(post, messages.Snapshot))
        self.speed, self._client, self._hang_up = speed, client, hang_up
        self._position, self._view = first.position, first.view
        self.story: list[tuple[int, SeenEvent]] = []
        self._audience: Audience

    def saved_at(self) -> Path | None:
        """Return where the match is saved on this machine, if it is."""
        return None

    @property
    def is_assisted(self) -> bool:
        """Whether the match is known here to have had a hint or an undo."""
        return False

    def view(self) -> TableView:
        return self._view

    def open(self, audience: Audience) -> None:
        self._audience = audience
        self._client.inbox.listen(self._take)

    def shown(self) -> None:
        """Say that all has been shown, which only a local match waits for."""

    def close(self) -> None:
        self._client.inbox.stop_listening()
        self._hang_up()

    def catcher(self, view: TableView) -> int | None:
        """Return who here may catch now. The key belongs to everyone at the keyboard."""
        here = view.people_in if self.keyboard else [view.seat]
        catchers = [seat for seat in view.catchers if seat in here]
        return view.seat if view.seat in catchers else next(iter(catchers), None)

    def submit(self, command: SeatCommand) -> None:
        """Try a move. A `Draw` goes on until a drawn card can be played."""
        self._client.say(messages.Move(self._position, command))

    def amend_call(self, is_called: bool) -> None:
        """Add the call to a play that is being held, or take it off."""
        self._client.say(messages.Call(is_called))

    def next_round(self, after: int) -> None:
        """Say that the scores of round `after` have been read here."""
        if self.keyboard:
            self.keyboard.put_hands_away(self._view)
        self._client.say(messages.Ready(after))

    def _take(self, post: Post) -> None:
        match post:
            case messages.Snapshot(position, view, story):
                self._position, self._view, self.story = position, view, story
                self._audience.jump(view, story)
            case messages.Frames(frames):
                self._position, self._view = frames[-1].position, frames[-1].view
                self.story += [(frame.position, frame.event) for frame in frames]
                self._audience.present(frames)
            case Glance(view):
                self._view = view
                self._audience.jump(view)
            case _ if isinstance(post, News):
                self._audience.hear(post)
