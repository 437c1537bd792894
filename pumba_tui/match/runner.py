"""Keeps a match moving: the bots' turns, the pauses and the deals."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress

from msgspec.structs import replace

from pumba_core import events as ev
from pumba_core import legal
from pumba_core.bots import DEFAULT_BOT
from pumba_core.commands import Catch, Command, Deal, Draw, Play, SeatCommand, TurnCommand
from pumba_core.refusals import Refusal
from pumba_core.table import Table
from pumba_core.view import Viewer
from pumba_tui.match.bot_runner import BotRunner
from pumba_tui.match.catching import ChanceToCatch, opens_a_chance
from pumba_tui.match.messages import Countdown, Waiting
from pumba_tui.match.pacer import Pacer
from pumba_tui.match.scores_pause import ScoresPause
from pumba_tui.match.turn_clock import TurnClock
from pumba_tui.match.viewers import Viewers


class Runner:
    """Runs a match. It keeps nothing across a wait, so `run` can be cancelled and begun again."""

    def __init__(
        self,
        table: Table,
        viewers: Viewers,
        pacer: Pacer,
        bots: BotRunner,
        moved: Callable[[], None],
        turn_clock: TurnClock | None,
    ) -> None:
        self._turn_clock = turn_clock
        self._table, self._timeline = table, table.timeline
        self._viewers, self._pacer, self._bots, self._moved = viewers, pacer, bots, moved
        self._wait: tuple[Countdown | Waiting, float] | None = None  # and when it was told
        self.take_up()

    def take_up(self) -> None:
        """Go on from wherever the table now is."""
        self.chance = self._new_chance() if self._table.catchers() else None
        self._scores_pause = ScoresPause() if self._timeline.people_in else None

    def submit(self, command: SeatCommand) -> bool:
        """Take a person's move, and return whether it is held back. Raise `Refusal` if illegal."""
        self._table.check(command)
        if self._turn_clock:
            self._turn_clock.has_acted(command.seat)
        if isinstance(command, Catch):
            self._end_chance(command)
        elif self.chance and self.chance.holds(command):
            return True
        else:
            self._make(command)
        return False

    def change_seat(self, seat: int, bot: str | None, name: str | None = None) -> None:
        if self._turn_clock:
            self._turn_clock.has_acted(seat)
            if seat == self._table.turn:
                self._turn_clock.start_again()
        self._wait = None
        self._table.note(ev.SeatChanged(seat, bot, name))
        self._viewers.send_table()
        if not self._timeline.people_in:
            self._scores_pause = None

    def has_read(self, seats: Iterable[int], round: int) -> None:
        if self._table.turn is None and round == self._timeline.state.round:
            self._scores_pause = self._scores_pause or ScoresPause()
            self._scores_pause.has_finished(seats, self._pacer.now())

    def restart_clocks(self) -> None:
        """Give everyone their whole time again, as after a pause."""
        self._wait = None
        if self.chance:
            self.chance.start_again()
        if self._turn_clock:
            self._turn_clock.start_again()
        if self._scores_pause:
            self._scores_pause.start_again(self._pacer.now())

    def current_wait(self) -> Countdown | Waiting | None:
        """Return whom the table is waiting for, as it should be told to somebody who comes now."""
        if not self._wait or self._wait[0].position != self._timeline.end:
            return None
        wait, passed = self._wait[0], self._pacer.now() - self._wait[1]
        return replace(wait, seconds=wait.seconds and max(0, wait.seconds - passed))

    def _tell_wait(self, wait: Countdown | Waiting) -> None:
        self._wait = wait, self._pacer.now()
        self._viewers.tell(wait)

    async def run(self) -> None:
        """Go on until it is for a person to act."""
        while self._pacer.may_go_on() and not self._table.is_over:
            if self.chance:
                await self._give_chance(self.chance)
            elif (seat := self._table.turn) is None:
                if not await self._wait_to_deal():
                    return
                self._commit(Deal())
            elif not self._timeline.players[seat].is_person:
                await self._let_bot_move(seat)
            elif answer := self.only_answer():
                await self._pacer.wait(self._pacer.durations.bot_turn)
                self._commit(answer)
            elif self._turn_clock:
                await self._time_turn(seat, self._turn_clock)
            else:
                return

    def only_answer(self) -> TurnCommand | None:
        """Return a lone person's forced answer. Among people, it would show what they lack."""
        is_alone = len(self._timeline.people) == 1 and not self._pacer.is_hosted
        return legal.only_answer(self._timeline.state) if is_alone else None

    async def _let_bot_move(self, seat: int) -> None:
        seconds = self._pacer.bot_turn()
        command, _ = await asyncio.gather(self._bots.choose(seat), self._pacer.wait(seconds))
        self._commit(command)

    async def _time_turn(self, seat: int, clock: TurnClock) -> None:
        pacer, position = self._pacer, self._timeline.end
        await pacer.wait(0)
        if clock.late_seat != seat:
            if seconds := clock.seconds_left(position, pacer.now()):
                self._tell_wait(Countdown(position, seat, seconds))
            await pacer.sleep(seconds)
            self._viewers.tell(Countdown(position, seat, 0))
            if clock.run_out(seat):
                return self.change_seat(seat, DEFAULT_BOT)
        command = await self._bots.choose(seat)
        if isinstance(command, Play):  # nobody is caught for a stand-in's slip
            command = self._table.seat_view(seat).play(command.card, command.suit)
        move = self._commit(command, stands_in_for=seat)
        if any(isinstance(event, ev.TurnStarted | ev.RoundEnded) for event in move):
            clock.late_seat = None
        return None

    async def _wait_to_deal(self) -> bool:
        pacer = self._pacer
        if not self._timeline.state.round:
            await pacer.wait(0)
        elif self._scores_pause is None or pacer.is_rushing:
            await pacer.wait(pacer.durations.between_rounds)
        else:
            if self._turn_clock:
                self._scores_pause.limit(self._turn_clock.seconds, pacer.now())
            readers = set(self._timeline.people_in) - self._viewers.away
            seconds = self._scores_pause.seconds_left(readers, pacer.now())
            unready = set(readers or self._timeline.people_in) - self._scores_pause.ready
            if seconds is None or seconds > 0:
                self._tell_wait(Waiting(self._timeline.end, sorted(unready), seconds))
            if seconds is None:
                return False
            await pacer.sleep(seconds)
        return True

    async def _give_chance(self, chance: ChanceToCatch) -> None:
        """Let people, and then each bot, catch a missed call before any other move."""
        pacer, people = self._pacer, self._timeline.people_in
        await pacer.wait(0)
        await pacer.sleep(chance.seconds_left(people, pacer.durations, pacer.now()))
        for seat in self._table.catchers():
            if seat not in people and await self._bots.will_catch(seat):
                return self._end_chance(Catch(seat))
        return self._end_chance(None)

    def _end_chance(self, catch: Catch | None) -> None:
        chance, self.chance = self.chance, None
        caught = self._timeline.state.catchable if catch else None
        if catch:
            self._commit(catch)
        if chance and (move := chance.next_move(caught)):
            with suppress(Refusal):  # a catch may have taken the last card there was to draw
                self._make(move)

    def _make(self, command: TurnCommand) -> None:
        """Make a person's move. A draw goes on until they can follow, or have drawn a wild."""
        last = self._commit(command)[-1]
        while isinstance(command, Draw) and isinstance(last, ev.CardDrawn):
            view = self._timeline.view(self._timeline.end, Viewer(command.seat))
            playable = view.options.playable
            if (
                last.card in playable
                or any(map(view.matches, playable))
                or not view.options.can_draw
            ):
                return
            last = self._commit(command)[-1]

    def _commit(self, command: Command, stands_in_for: int | None = None) -> ev.Move:
        has_people = bool(self._timeline.people_in)
        if stands_in_for is None:
            move = self._table.submit(command)
        else:
            self._table.note(ev.SeatChanged(stands_in_for, DEFAULT_BOT))
            move = self._table.submit(command)
            if not self._table.is_over:
                self._table.note(ev.SeatChanged(stands_in_for, None))
        self.chance = self._new_chance() if opens_a_chance(self._table, move) else None
        self._scores_pause = ScoresPause() if has_people else None
        self._moved()
        return move

    def _new_chance(self) -> ChanceToCatch:
        return ChanceToCatch(self._table.catchers(), is_hosted=self._pacer.is_hosted)
