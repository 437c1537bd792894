"""The base of the feeds for a running match, over any kind of connection."""

from collections.abc import Callable
from pathlib import Path

from pumba_core.commands import SeatCommand
from pumba_core.seen import SeenEvent
from pumba_core.view import TableView
from pumba_tui.feeds.protocol import Audience, News
from pumba_tui.match import messages
from pumba_tui.match.connection import Client, Post, ViewerChanged
from pumba_tui.match.speed import SpeedSetting

Request = SeatCommand | messages.Call | messages.Back


class SeatFeed:
    """Feeds a screen from a client that has been sent a snapshot, and sends its requests."""

    def __init__(self, client: Client, speed: SpeedSetting, hang_up: Callable[[], None]) -> None:
        first = next(post for post in client.inbox.waiting if isinstance(post, messages.Snapshot))
        self.speed, self._client, self._hang_up = speed, client, hang_up
        self._position, self._view = first.position, first.view
        self.story: list[tuple[int, SeenEvent]] = []
        self._audience: Audience

    @property
    def position(self) -> int:
        return self._position

    def saved_at(self) -> Path | None:
        """Return where the match is saved on this machine, if it is."""
        return None

    def view(self) -> TableView:
        return self._view

    def open(self, audience: Audience) -> None:
        self._audience = audience
        self._client.inbox.listen(self._take)

    def shown(self) -> None:
        """Say that all has been shown, which only a local match waits for."""

    def set_paused(self, is_paused: bool) -> None:
        """Do nothing, since only a local match stops for one viewer."""

    def close(self) -> None:
        self._client.inbox.stop_listening()
        self._hang_up()

    def submit(self, request: Request) -> None:
        """Send a player's request. A `Draw` goes on until a drawn card can be played."""
        if isinstance(request, messages.Call | messages.Back):
            self._client.say(request)
        else:
            self._client.say(messages.Move(self._position, request))

    def want_time_to_catch(self, is_wanted: bool) -> None:
        """Ask for a longer chance to catch, or give the chance up."""
        self._client.say(messages.TimeToCatch(is_wanted))

    def next_round(self, after: int) -> None:
        """Say that the scores of round `after` have been read here."""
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
            case ViewerChanged(view):
                self._view = view
                self._audience.jump(view)
            case _ if isinstance(post, News):
                self._audience.hear(post)
