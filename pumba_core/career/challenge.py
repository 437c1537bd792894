"""A table that the game sets, for one person with no hints or undo."""

from msgspec import Struct

from pumba_core.log.format import Header
from pumba_core.rules import Rules

SEAT = 0  # the person's


class Challenge(Struct, frozen=True):
    bots: tuple[str, ...]  # the one to beat comes first
    rules: Rules

    @property
    def rival(self) -> str:
        return self.bots[0]

    def is_table_of(self, header: Header) -> bool:
        bots = tuple(player.bot for player in header.players)
        return (bots, header.rules, header.assisted) == ((None, *self.bots), self.rules, False)
