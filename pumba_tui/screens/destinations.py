"""Where a screen can ask to go. `app.routes` has the way to each."""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from pumba_core.log.reader import Reading
from pumba_core.log.timeline import Timeline
from pumba_core.rules import CLASSIC, Rules
from pumba_core.view import TableView
from pumba_tui.match.lineup import Setup

if TYPE_CHECKING:
    from socket import socket

    from pumba_tui.feeds.room import RoomClient, RoomFeed
    from pumba_tui.match.messages import RoomState
    from pumba_tui.room.record import Plan, RoomRecord
    from pumba_tui.web.hosting import Hosting


class Menu(Struct):
    pass


class Back(Struct):
    pass


class Help(Struct):
    rules: Rules = CLASSIC
    keys: Sequence[tuple[str, str]] = ()
    rules_name: str = ""


class Settings(Struct):
    pass


class Tutorial(Struct):
    pass


class MatchForm(Struct):
    is_watched: bool = False


class Channel(Struct):
    champion: str | None = None  # the bot that won the last match, and stays on


class NewMatch(Struct):
    setup: Setup


class TournamentForm(Struct):
    pass


class Tournament(Struct):
    bots: tuple[str, ...]
    rules: Rules = CLASSIC
    deals: int = 1
    seed: int | None = None


class Resume(Struct):
    match: "Path | RoomRecord"


class TakeOver(Struct):
    timeline: Timeline
    position: int
    seat: int


class Result(Struct):
    view: TableView
    log_path: Path | None
    ours: Sequence[int] = ()  # the seats of the people at this screen
    can_repeat: bool = True  # as a match on this machine alone
    rematch: Callable[[], None] | None = None  # with the same guests
    leave: Callable[[], None] | None = None  # in place of going straight to the menu
    table_menu: Callable[[], None] | None = None
    is_earlier: bool = False  # than the match or the lobby that it is shown over
    score: str = ""  # of the evening
    advice: str = ""
    onward: tuple[str, object] | None = None  # a label and a destination, to offer first


class Daily(Struct):
    day: date | None = None  # today, by default


class PlayDaily(Struct):
    """An unfinished attempt, or else a new one."""

    day: date


class Ladder(Struct):
    pass


class Climb(Struct):
    """An unfinished attempt, or else a new one."""

    rung: int


class Puzzles(Struct):
    pass


class Course(Struct):
    pass


class HostForm(Struct):
    pass


class Host(Struct):
    listener: "socket"
    plan: "Plan"


class JoinForm(Struct):
    pass


class Join(Struct):
    address: str
    name: str
    is_spectator: bool = False
    exits_on_failure: bool = False


class Lobby(Struct):
    """The owner's lobby or a guest's, as the client's role now is."""

    client: "RoomClient"
    exits_on_failure: bool = False
    hosting: "Hosting | None" = None  # if this process serves the room
    room: "RoomState | None" = None  # as the client's screens last heard of it
    rules_shown: Rules | None = None  # the last that this guest has had time to read


class SharedTable(Struct):
    """A match across machines has begun."""

    feed: "RoomFeed"
    lobby: Lobby  # where a rematch begins
    greeting: str = ""  # in place of the first prompt


class SavedGames(Struct):
    pass


class Replay(Struct):
    match: Path | Reading | Timeline
    position: int = 0
    log: Path | None = None  # where a match that is given already read came from
    is_revealed: bool = False  # the viewer has seen how it goes, so there is nothing to spoil


class Review(Struct):
    match: Path | Timeline
    seat: int | None = None
    log: Path | None = None


class Share(Struct):
    match: Path | Timeline


class Statistics(Struct):
    pass
