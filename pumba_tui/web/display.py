"""What passes between a host and its own page, besides the protocol.

Each message to a page has a `display`, with all that takes a rule or a sentence worked out.
`python -m scripts.page_types` gives the page these types.
"""

from typing import Annotated

from msgspec import Meta, Struct

from pumba_core.cards import Card
from pumba_tui.match import messages
from pumba_tui.presenter.room import RoomPresentation
from pumba_tui.web.scene import Scene
from pumba_tui.wording.chatter import Remark
from pumba_tui.wording.moments import Moment
from pumba_tui.wording.story import StoryLine


class PagePreferences(Struct, frozen=True, tag="preferences"):
    """What a page's guest has chosen. The host echoes it, with the scene that follows from it."""

    has_tip_offs: bool = True
    calls_by_itself: bool = False
    calling: messages.Word = ""  # the `call_key` of the scene in which ¡Pumba! was pressed


class Page(Struct, frozen=True):
    """What a page adds to its hello."""

    build: messages.Word  # of the files that it was loaded from
    language: messages.Word
    address: Annotated[str, Meta(max_length=300)]  # the table's, as this browser knows it
    preferences: PagePreferences = PagePreferences()


class LinkDisplay(Struct):
    url: str
    code: list[str]  # the rows of its QR code, with "#" for a dark module


class RulesDisplay(Struct):
    line: str  # to pass on, with their name
    bare_line: str  # without it
    preset: str  # that they are, if they are one
    settings: dict[str, bool | int | str]
    tags: list[str]  # for each number
    explained: list[tuple[str, str]]  # headings, each with its paragraph


class RoomDisplay(Struct):
    room: RoomPresentation
    news: list[str]
    faces: dict[int, str]  # the picture of each bot, by id
    rules: RulesDisplay
    invitation: LinkDisplay | None  # for whoever is in charge, and a screen with no seat
    scene: Scene | None  # in place of the latest that was sent


class TableDisplay(Struct, omit_defaults=True):
    scene: Scene
    kept: int  # of the lines that were sent before, which `lines` go on from
    lines: list[StoryLine]
    seconds: float = 0  # the rest come with a frame
    moment: Moment | None = None
    remark: Remark | None = None


class TrialDisplay(Struct):
    length: str
    warning: str


class HeldDisplay(Struct):
    card: Card
    notes: list[tuple[str, bool]]  # what is written under it, and whether that was the mistake


class MomentDisplay(Struct):
    title: str
    is_mistake: bool
    top: Card | None
    table: str
    hand: list[HeldDisplay]
    moves: str
    reason: str


class ReviewDisplay(Struct):
    opening: list[str]
    influences: list[tuple[str, float, str]]  # a label, a size from -1 to 1, and its effect
    moments: list[MomentDisplay]
    numbers: list[tuple[str, list[str]]]  # headings, each with its lines


DISPLAYS: dict[type, object] = {
    messages.RoomState: RoomDisplay,
    messages.Snapshot: TableDisplay,
    messages.Frames: list[TableDisplay],
    messages.Waiting: Scene | None,
    PagePreferences: Scene | None,
    messages.LastResult: Scene,
    messages.Link: LinkDisplay,
    messages.RulesTried: TrialDisplay,
    messages.Reviewed: ReviewDisplay | None,
    messages.Countdown: str | None,
    messages.Adjourned: str,
    messages.Error: str,
    messages.Refused: str | None,
    messages.Rejected: str,
}
