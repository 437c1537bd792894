"""What a page is told beside each message. `python -m scripts.page_types` gives it the types."""

from msgspec import Struct

from pumba_tui.match import messages
from pumba_tui.web.scene import Scene
from pumba_tui.wording.chatter import Remark
from pumba_tui.wording.moments import Moment
from pumba_tui.wording.story import StoryLine

VERSION = 2  # raise it at any change that an open page could not follow: it then loads again


class ToldRoom(Struct):
    version: int


class ToldSeat(Struct):
    face: str
    note: str


class ToldLobby(Struct):
    title: str
    status: str
    evening: str
    rules: list[tuple[str, str]]
    seats: list[ToldSeat]


class ToldTable(Struct):
    scene: Scene
    kept: int  # of the lines that were told before, which `lines` go on from
    lines: list[StoryLine]
    evening: str
    rules: list[tuple[str, str]] = []  # with a snapshot
    seconds: float = 0  # the rest come with a frame
    moment: Moment | None = None
    remark: Remark | None = None


Told = ToldRoom | ToldLobby | ToldTable | list[ToldTable] | str | None
TOLD_WITH: dict[type, object] = {
    messages.RoomInfo: ToldRoom,
    messages.Seating: ToldLobby,
    messages.Snapshot: ToldTable,
    messages.Frames: list[ToldTable],
    messages.Refused: str,
    messages.Countdown: str | None,
    messages.Rejected: str,
}
