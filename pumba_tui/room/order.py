"""What somebody asks for when they open a table on a server."""

from typing import Annotated

from msgspec import Meta, Struct

from pumba_core.bots import BUILT_IN
from pumba_core.rules import CLASSIC, MAX_PLAYERS, Rules
from pumba_tui.match.messages import Name, TurnTime
from pumba_tui.match.speed import Speed
from pumba_tui.room.record import Plan, RoomRecord


class Order(Struct, forbid_unknown_fields=True):
    """A request for a new table on a server, which picks the seed and the path itself."""

    name: Name
    board: bool = False  # the owner sits out
    guests: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)] | None = None
    bots: Annotated[list[str], Meta(max_length=MAX_PLAYERS - 1)] = []
    rules: Rules = CLASSIC
    turn_time: TurnTime | None = None
    speed: Speed = "normal"

    def __post_init__(self) -> None:
        if not (self.name.strip() and self.name.isprintable() and set(self.bots) <= set(BUILT_IN)):
            raise ValueError("no such name or bot")

    def record(self, code: str) -> RoomRecord:
        host = None if self.board else self.name.strip()
        plan = Plan(host, self.guests, self.bots, self.rules, turn_time=self.turn_time)
        record = RoomRecord.of(plan, code)
        record.add_person(record.owner, self.name.strip()).sits_out = self.board
        record.speed = self.speed
        return record
