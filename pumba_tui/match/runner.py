"""Keeps a live match moving: the bots' turns, the pauses, and the chance to catch."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic

from pumba_core import events as ev
from pumba_core.commands import Catch, Command, Deal, Draw, SeatCommand, TurnCommand
from pumba_core.refusals import Refusal
from pumba_core.table import Table
from pumba_core.view import Viewer
from pumba_tui.match.minds import Minds
from pumba_tui.match.pace import SHORTEST_CHANCE_TO_CATCH, Pace
from pumba_tui.system.tasks import spawn
from pumba_tui.wording.language import _


class Runner:
    """Every change restarts one task from the table as it now is, so none acts on stale news."""

    def __init__(
        self,
        table: Table,
        pace: Pace,
        *,
        minds: Minds | None = None,
        on_move: Callable[[], None],
        announce: Callable[[str], None],
        settled: Callable[[], Awaitable[None]],
    ) -> None:
        self.table = table
        self.is_rushing = False
        # Over a network nobody may move in the chance to catch, even if there was a call.
        self.holds_every_move = False
        self._is_stepping = False
        self._deals_itself = not self._people_in()
        self._pace = pace
        self._on_move = on_move
        self._announce = announce
        self._settled = settled
        self.minds = minds or Minds(table)
        self.minds.announce = announce
        self._task: asyncio.Task[None] | None = None
        self._is_paused = False
        self._is_log_failing = False
        # Somebody has just got down to one card, and the others have yet to have their chance.
        self._is_window_open = bool(table.catchers())
        self._window_ends: float | None = None
        self._held: TurnCommand | None = None

    def submit(self, command: SeatCommand) -> bool:
        """A person's move. Says whether it is held back for now, or raises a `Refusal`."""
        self.table.check(command)
        if isinstance(command, Catch):
            self._commit(command)
        elif self._held:
            return True  # the first stands
        elif self._is_window_open and (self.holds_every_move or self.table.catchers()):
            self._held = command
        else:
            self._make(command)
        self.wake()
        return self._held is command

    def deal(self) -> None:
        with suppress(Refusal):
            self._commit(Deal())
            self._deals_itself = not self._people_in()
            self.wake()

    def rewind(self, position: int) -> None:
        self.table.note(ev.MovesUndone(self.table.timeline.end - position))
        self._held = self._window_ends = None
        self._is_window_open, self._deals_itself = bool(self.table.catchers()), False
        self.wake()

    def rush(self) -> None:
        """Play out, with no pauses, a match that has no people left in it."""
        self.is_rushing = self._deals_itself = True
        self.wake()

    def step(self) -> None:
        """While paused, make one move."""
        if self._task is None or self._task.done() or self._task.cancelling():
            self._task = spawn(self._step())

    async def _step(self) -> None:
        end, self._is_stepping = self.table.timeline.end, True
        try:
            while self.table.timeline.end == end and not self.table.is_over:
                await self._advance()
        finally:
            self._is_stepping = False

    def set_paused(self, is_paused: bool) -> None:
        if is_paused != self._is_paused:
            self._is_paused, self._window_ends = is_paused, None
            self.wake()

    def wake(self) -> None:
        self._stop()
        if not self._is_paused:
            self._task = spawn(self._run())

    def close(self) -> None:
        self._stop()
        self.minds.close()
        self.table.close()

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _run(self) -> None:
        while not self.table.is_over and await self._advance():
            pass

    async def _advance(self) -> bool:
        """Make the next thing happen, unless it is for a person to do."""
        table, timing = self.table, self._pace.timing
        if self._is_window_open:
            await self._give_chance_to_catch()
        elif self._held:
            held, self._held = self._held, None
            with suppress(Refusal):  # a catch may have taken the last card there was to draw
                self._make(held)
        elif table.turn is None:
            if table.timeline.state.round and (self._people_in() or not self._deals_itself):
                return False
            await self._wait(timing.between_rounds if table.timeline.state.round else 0)
            self._commit(Deal())
        elif table.timeline.players[table.turn].is_person:
            return False
        else:
            is_drawing = table.timeline.state.has_drawn
            pause = self._wait(timing.bot_turn / 3 if is_drawing else timing.bot_turn)
            command, _nothing = await asyncio.gather(self.minds.choose(table.turn), pause)
            self._commit(command)
        return True

    async def _give_chance_to_catch(self) -> None:
        """People get time, and then each bot its say, before any other move."""
        table, people = self.table, self._people_in()
        # A person who has moved has had their chance.
        waiting = {seat for seat in people if not (self._held and self._held.seat == seat)}
        could_catch = waiting & set(table.catchers())
        if could_catch or (waiting and (self.holds_every_move or not self._held)):
            await self._wait(0)
            seconds = max(
                self._pace.timing.catch_window, SHORTEST_CHANCE_TO_CATCH * bool(could_catch)
            )
            self._window_ends = self._window_ends or monotonic() + seconds
            await self._wait(self._window_ends - monotonic())
        for seat in table.catchers():
            if seat not in people and await self.minds.will_catch(seat):
                self._commit(Catch(seat))
                break
        self._is_window_open = False

    async def _wait(self, seconds: float) -> None:
        await self._settled()
        await asyncio.sleep(0 if self.is_rushing or self._is_stepping else seconds)

    def _people_in(self) -> list[int]:
        timeline = self.table.timeline
        return [seat for seat in timeline.people if seat in timeline.state.seats_in]

    def _make(self, command: TurnCommand) -> None:
        last = self._commit(command)[-1]
        while isinstance(command, Draw) and isinstance(last, ev.CardDrawn):
            timeline = self.table.timeline
            options = timeline.view(timeline.end, Viewer(command.seat)).options
            if last.card in options.playable or not options.can_draw:
                return
            last = self._commit(command)[-1]

    def _commit(self, command: Command) -> ev.Move:
        move = self.table.submit(command)
        self._window_ends = None
        hands = self.table.timeline.state.hands
        self._is_window_open = self.table.turn is not None and any(
            isinstance(event, ev.CardPlayed) and len(hands[event.seat]) == 1 for event in move
        )
        if isinstance(move[0], ev.PlayerCaught) and self._held and self._held.seat == move[0].seat:
            self._held = None  # it was chosen from a hand that has since changed
        self._check_log()
        self._on_move()
        return move

    def _check_log(self) -> None:
        log = self.table.log
        if log and log.error and not self._is_log_failing:
            self._announce(
                _(
                    "The match goes on, but it cannot be saved to {path}: {reason}.",
                    path=log.path,
                    reason=log.error.strerror,
                )
            )
        self._is_log_failing = bool(log and log.error)
