"""What a page is told beside each message. `python -m scripts.page_types` gives it the types."""

from msgspec import Struct

from pumba_core.cards import Card
from pumba_tui.match import messages
from pumba_tui.web.scene import Scene
from pumba_tui.wording.chatter import Remark
from pumba_tui.wording.moments import Moment
from pumba_tui.wording.prompts import Prompt
from pumba_tui.wording.story import StoryLine

VERSION = 4  # raise it at any change that an open page could not follow: it then loads again


class ToldRoom(Struct):
    version: int


class ToldSeat(Struct):
    face: str
    note: str


class ToldRules(Struct):
    line: str
    name: str  # of the preset that they are, if they are one
    settings: dict[str, bool | int | str]
    tags: list[str]  # for each number
    changes: str  # from the classic rules


class ToldTrial(Struct):
    length: str
    warning: str


class ToldLobby(Struct):
    title: str
    status: str
    evening: str
    rules: list[tuple[str, str]]
    seats: list[ToldSeat]
    table: ToldRules


class ToldTable(Struct):
    scene: Scene
    kept: int  # of the lines that were told before, which `lines` go on from
    lines: list[StoryLine]
    evening: str
    rules: list[tuple[str, str]] = []  # with a snapshot
    seconds: float = 0  # the rest come with a frame
    moment: Moment | None = None
    remark: Remark | None = None


class ToldPrompts(Struct):
    prompts: dict[str, Prompt] | None  # in place of those of the latest scene that was sent


class ToldPeople(ToldPrompts):
    welcome: str  # for somebody who has yet to give a name
    standing: str  # why this person has no seat, if they have none
    request: str  # how their request for a seat stands
    requests: list[str]  # a sentence for each of `requests`
    claims: list[str]  # a label for each of `claimable`
    notes: list[str]  # one for each of `members`
    news: list[str]  # what has changed since the last time
    evening: str


class ToldLink(Struct):
    url: str
    code: list[str]  # the rows of its QR code, with "#" for a dark module


class ToldShare(Struct):
    label: str
    figure: str
    start: float  # of its bar, from 0 to 1
    end: float


class ToldMoment(Struct):
    title: str
    is_mistake: bool
    top: Card | None
    pile: str
    hand: list[Card]
    played: Card | None
    best: Card | None
    text: str


class ToldReview(Struct):
    verdict: str
    accuracy: str
    title: str  # of the shares
    shares: list[ToldShare]
    moments: list[ToldMoment]


_Parts = ToldReview | ToldRoom | ToldLobby | ToldTable | ToldPrompts | ToldLink | ToldTrial
Told = _Parts | list[ToldTable] | str | None
TOLD_WITH: dict[type, object] = {
    messages.RoomInfo: ToldRoom,
    messages.Seating: ToldLobby,
    messages.Snapshot: ToldTable,
    messages.Frames: list[ToldTable],
    messages.People: ToldPeople,
    messages.Waiting: ToldPrompts,
    messages.LastResult: ToldTable,
    messages.Link: ToldLink,
    messages.Adjourned: str,
    messages.Declined: str,
    messages.Outdated: str,
    messages.RulesRefused: str,
    messages.RulesTried: ToldTrial,
    messages.Reviewed: ToldReview | None,
    messages.Refused: str,
    messages.Countdown: str | None,
    messages.Rejected: str,
}
