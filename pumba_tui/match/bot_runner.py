"""The bots of a live match. Those that may take their time think in another process."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, Literal

from pumba_core.bots import BUILT_IN, DEFAULT_BOT
from pumba_core.bots.custom import Fault, Guarded
from pumba_core.bots.names import is_program
from pumba_core.commands import TurnCommand
from pumba_core.shuffle import stream
from pumba_core.table import Table
from pumba_core.view import SeatView
from pumba_tui.match.notices import BotFaulted
from pumba_tui.system.clock import Clock
from pumba_tui.system.limits import MOVE_SECONDS
from pumba_tui.system.pool import Pool, Priority
from pumba_tui.system.programs import BotLoader, given_command
from pumba_tui.system.worker import WorkerDied

Question = Literal["choose", "will_catch"]


# In a custom bot's process, which serves a single match: each seat's bot, and its new faults.
_seated: dict[int, tuple[Guarded, list[Fault]]] = {}


def _ask_built_in(name: str, question: Question, view: SeatView, rng: Random) -> Any:
    return getattr(BUILT_IN[name](), question)(view, rng)


def _ask_custom(
    loader: BotLoader, name: str, question: Question, view: SeatView, rng: Random
) -> tuple[Any, Fault | None]:
    """Return a bot's answer, and the first of its faults that has not been returned before."""
    if view.seat not in _seated:
        found: list[Fault] = []
        load = partial(loader.load, view.seat, name)
        _seated[view.seat] = Guarded(load, lambda _method, fault: found.append(fault)), found
    bot, faults = _seated[view.seat]
    answer, fault = getattr(bot, question)(view, rng), next(iter(faults), None)
    faults.clear()
    return answer, fault


class BotRunner:
    """Asks each bot for its move. A custom one may keep state, so it has a process of its own."""

    def __init__(
        self, table: Table, clock: Clock, pool: Pool, notify: Callable[[BotFaulted], None]
    ) -> None:
        self._table, self._pool, self._notify = table, pool, notify
        self._own_pools = defaultdict[str, Pool](lambda: Pool(clock, size=1))
        self._reported: set[str] = set()
        self._given_up: set[str] = set()

    async def choose(self, seat: int) -> TurnCommand:
        command: TurnCommand = await self._ask(seat, "choose")
        return command

    async def will_catch(self, seat: int) -> bool:
        return bool(await self._ask(seat, "will_catch"))

    def close(self) -> None:
        for pool in self._own_pools.values():
            pool.close()

    async def _ask(self, seat: int, question: Question) -> Any:
        table = self._table
        name, view = table.timeline.players[seat].bot or DEFAULT_BOT, table.seat_view(seat)
        # A stream for each decision: a resumed match goes on as it would have.
        rng = stream(table.seed, "bot", seat, question, table.timeline.end)
        # A command that this run was not given has come from a file or a message.
        if name in self._given_up or (is_program(name) and not given_command(name)):
            name = DEFAULT_BOT
        if name in BUILT_IN and BUILT_IN[name].is_quick:
            return _ask_built_in(name, question, view, rng)
        try:
            if name in BUILT_IN:
                return await self._pool.call(Priority.BOT, _ask_built_in, name, question, view, rng)
            ask = partial(_ask_custom, BotLoader([name], MOVE_SECONDS), name, question, view, rng)
            answer, fault = await self._own_pools[name].call(Priority.BOT, ask)
        except (TimeoutError, WorkerDied):
            if name not in BUILT_IN:  # what it remembered has gone with its process
                self._given_up.add(name)
            answer, fault = _ask_built_in(DEFAULT_BOT, question, view, rng), Fault("silent")
        if fault and name not in self._reported:
            self._reported.add(name)
            self._notify(BotFaulted(name, fault))
        return answer
