"""A seat at a match, or a place behind one, at the end of any kind of connection."""

from collections.abc import Callable
from pathlib import Path

from pumba_core.commands import SeatCommand
from pumba_core.seen import SeenEvent
from pumba_core.view import TableView
from pumba_tui.feeds.parts import Counting, Hints, Hosting, Playback, Undo
from pumba_tui.feeds.protocol import Audience
from pumba_tui.feeds.room_controls import RoomControls
from pumba_tui.feeds.shared_keyboard import SharedKeyboard
from pumba_tui.match import messages
from pumba_tui.match.connection import Client, Glance, MemoryConnection, Post
from pumba_tui.match.match import Match
from pumba_tui.match.speed import SpeedSetting


class SeatFeed:
    """The connection's first post must be a snapshot. A part that the feed lacks is None."""

    hints: Hints | None = None
    counting: Counting | None = None
    undo: Undo | None = None
    playback: Playback | None = None
    keyboard: SharedKeyboard | None = None
    hosting: Hosting | None = None
    evening: RoomControls | None = None

    def __init__(self, client: Client, speed_setting: SpeedSetting) -> None:
        first = client.inbox.waiting[0]
        assert isinstance(first, messages.Snapshot)
        self.speed_setting = speed_setting
        self._client = client
        self._position, self._view = first.position, first.view
        self.story: list[tuple[int, SeenEvent]] = []
        self._audience: Audience
        self._is_passed_on = False  # the connection has gone on to another match

    def saved_at(self) -> Path | None:
        """Where the match is saved on this machine, if it is."""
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
        """Only a match in this process can wait for that."""

    def close(self) -> None:
        if not self._is_passed_on:
            self._client.inbox.stop_listening()
            self._hang_up()

    def _hang_up(self) -> None:
        """Let go of whatever is at the other end."""

    def catcher(self, view: TableView) -> int | None:
        """Who here may catch now. The key belongs to everyone at the keyboard."""
        here = view.people_in if self.keyboard else [view.seat]
        catchers = [seat for seat in view.catchers if seat in here]
        return view.seat if view.seat in catchers else next(iter(catchers), None)

    def submit(self, command: SeatCommand) -> None:
        """Try a move. A `Draw` goes on until a drawn card can be played."""
        self._client.say(messages.Move(self._position, command))

    def next_round(self, after: int) -> None:
        """The scores of round `after` have been read here."""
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
            case messages.RoomInfo(wins=wins):
                if self.evening and wins != self.evening.wins:
                    self._is_passed_on = True
                    self._client.inbox.hand_back(post)
                    self._audience.hear(post)
            case messages.Lobby() | messages.Seating() | messages.Log() | messages.Rejected():
                pass
            case messages.Beat():
                pass
            case news:
                self._audience.hear(news)


class OwnFeed(SeatFeed):
    """For a match in this process, which ends when the feed is closed."""

    def __init__(
        self, match: Match, connection: MemoryConnection, close: Callable[[], None]
    ) -> None:
        super().__init__(connection, match.speed_setting)
        self._match, self._connection, self._close = match, connection, close

    def saved_at(self) -> Path | None:
        return self._match.saved_at()

    @property
    def is_assisted(self) -> bool:
        return self._match.is_assisted

    def shown(self) -> None:
        self._match.viewers.has_shown(self._connection)

    def _hang_up(self) -> None:
        self._close()
