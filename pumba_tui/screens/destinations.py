"""Where a screen can ask to go. `app.routes` has the way to each."""

from collections.abc import Sequence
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

    from pumba_tui.feeds.seat import SeatFeed
    from pumba_tui.net.lobby import Plan


class Menu(Struct):
    pass


class Back(Struct):
    pass


class Help(Struct):
    rules: Rules = CLASSIC
    keys: Sequence[tuple[str, str]] = ()


class Settings(Struct):
    pass


class Tutorial(Struct):
    pass


class MatchForm(Struct):
    is_watched: bool = False


class NewMatch(Struct):
    setup: Setup


class Resume(Struct):
    path: Path


class TakeOver(Struct):
    timeline: Timeline
    position: int
    seat: int


class Result(Struct):
    view: TableView
    log_path: Path | None
    ours: Sequence[int] = ()  # the seats of the people at this screen
    can_repeat: bool = True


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


class SharedTable(Struct):
    """A match across machines has begun."""

    feed: "SeatFeed"
    exits_on_failure: bool = False


class SavedGames(Struct):
    pass


class Replay(Struct):
    match: Path | Reading | Timeline


class Review(Struct):
    match: Path | Timeline
    seat: int | None = None


class Statistics(Struct):
    pass
