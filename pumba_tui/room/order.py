"""What somebody asks for when they open a table on a server."""

from typing import Annotated

from msgspec import Meta, Struct

from pumba_core.log.format import RulesName
from pumba_core.rules import CLASSIC, Rules
from pumba_tui.match.messages import Name, TurnTime
from pumba_tui.match.speed import Speed
from pumba_tui.room.record import Plan


class Order(Struct, forbid_unknown_fields=True):
    """A request for a new table on a server, which picks the seed and the path itself."""

    name: Name = ""
    board: bool = False  # the owner is a screen for everybody, and needs no name
    guests: Annotated[int, Meta(ge=1)] | None = None
    bots: list[str] = []
    rules: Rules = CLASSIC
    turn_time: TurnTime | None = None
    speed: Speed = "normal"
    rules_name: RulesName = ""

    def plan(self) -> Plan:
        host = None if self.board else self.name.strip()
        plan = Plan(host, self.guests, self.bots, self.rules, turn_time=self.turn_time)
        return plan._replace(rules_name=self.rules_name, speed=self.speed)
