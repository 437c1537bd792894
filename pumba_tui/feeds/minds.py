"""The bots of a live match."""

from random import Random

from pumba_core.bots import BUILT_IN
from pumba_core.commands import TurnCommand
from pumba_core.shuffle import stream
from pumba_core.table import Table


class Minds:
    def __init__(self, table: Table) -> None:
        self._table = table

    async def choose(self, seat: int) -> TurnCommand:
        bot = BUILT_IN[self._name(seat)]()
        return bot.choose(self._table.seat_view(seat), self._rng(seat, "choose"))

    async def will_catch(self, seat: int) -> bool:
        bot = BUILT_IN[self._name(seat)]()
        return bot.will_catch(self._table.seat_view(seat), self._rng(seat, "catch"))

    def _name(self, seat: int) -> str:
        name = self._table.timeline.players[seat].bot
        assert name is not None
        return name

    def _rng(self, seat: int, question: str) -> Random:
        # A stream for each decision: a resumed match goes on as it would have.
        return stream(self._table.seed, "bot", seat, question, self._table.timeline.end)
