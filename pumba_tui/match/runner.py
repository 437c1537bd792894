"""Keeps a match moving: the bots' turns, the pauses and the deals."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress

from pumba_core import events as ev
from pumba_core import legal
from pumba_core.bots import DEFAULT_BOT
from pumba_core.commands import Catch, Command, Deal, Draw, Play, SeatCommand, TurnCommand
from pumba_core.refusals import Refusal
from pumba_core.table import Table
from pumba_core.view import Viewer
from pumba_tui.match.catching import ChanceToCatch, opens_a_chance
from pumba_tui.match.gallery import Gallery
from pumba_tui.match.messages import Countdown
from pumba_tui.match.minds import Minds
from pumba_tui.match.reading import Reading
from pumba_tui.match.tempo import Tempo
from pumba_tui.match.turn_clock import TurnClock


class Runner:
    """Holds no task, and nothing across a wait: `run` can be cancelled and begun again."""

    def __init__(
        self,
        table: Table,
        gallery: Gallery,
        tempo: Tempo,
        minds: Minds,
        moved: Callable[[], None],
        turn_clock: TurnClock | None,
    ) -> None:
        self._turn_clock = turn_clock
        self._table, self._timeline = table, table.timeline
        self._gallery, self._tempo, self._minds, self._moved = gallery, tempo, minds, moved
        self.take_up()

    def take_up(self) -> None:
        """Go on from wherever the table now is."""
        self.chance = self._new_chance() if self._table.catchers() else None
        self._reading = Reading() if self._timeline.people_in else None

    def submit(self, command: SeatCommand) -> bool:
        """A person's move. Says whether it is held back for now, or raises a `Refusal`."""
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

    def change_seat(self, seat: int, bot: str | None) -> None:
        if self._turn_clock:
            self._turn_clock.has_acted(seat)
            if seat == self._table.turn:
                self._turn_clock.start_again()
        self._table.note(ev.SeatChanged(seat, bot))
        self._gallery.send_table(*self._gallery.lines)
        if not self._timeline.people_in:
            self._reading = None

    def has_read(self, seats: Iterable[int], round: int) -> None:
        if self._table.turn is None and round == self._timeline.state.round:
            self._reading = self._reading or Reading()
            self._reading.has_finished(seats, self._tempo.now())

    async def run(self) -> None:
        """Until it is for a person to act."""
        while self._tempo.may_go_on() and not self._table.is_over:
            if self.chance:
                await self._give_chance(self.chance)
            elif (seat := self._table.turn) is None:
                if not await self._wait_to_deal():
                    return
                self._commit(Deal())
            elif not self._timeline.players[seat].is_person:
                await self._let_bot_move(seat)
            elif answer := self._only_answer():
                await self._tempo.wait(self._tempo.timing.bot_turn)
                self._commit(answer)
            elif self._turn_clock:
                await self._time_turn(seat, self._turn_clock)
            else:
                return

    def _only_answer(self) -> TurnCommand | None:
        """Among people, answering for someone would tell the others what they lack."""
        is_alone = len(self._timeline.people) == 1 and not self._tempo.is_hosted
        return legal.only_answer(self._timeline.state) if is_alone else None

    async def _let_bot_move(self, seat: int) -> None:
        seconds = self._tempo.timing.bot_turn / (3 if self._timeline.state.has_drawn else 1)
        command, _ = await asyncio.gather(self._minds.choose(seat), self._tempo.wait(seconds))
        self._commit(command)

    async def _time_turn(self, seat: int, clock: TurnClock) -> None:
        tempo, position = self._tempo, self._timeline.end
        await tempo.wait(0)
        if clock.late_seat != seat:
            if seconds := clock.seconds_left(position, tempo.now()):
                self._gallery.tell(Countdown(position, seat, seconds))
            await tempo.sleep(seconds)
            self._gallery.tell(Countdown(position, seat, 0))
            if clock.run_out(seat):
                return self.change_seat(seat, DEFAULT_BOT)
        command = await self._minds.choose(seat)
        if isinstance(command, Play):  # nobody is caught for a stand-in's slip
            command = self._table.seat_view(seat).play(command.card, command.suit)
        move = self._commit(command, stands_in_for=seat)
        if any(isinstance(event, ev.TurnStarted | ev.RoundEnded) for event in move):
            clock.late_seat = None
        return None

    async def _wait_to_deal(self) -> bool:
        tempo = self._tempo
        if not self._timeline.state.round:
            await tempo.wait(0)
        elif self._reading is None or tempo.is_rushing:
            await tempo.wait(tempo.timing.between_rounds)
        else:
            if self._turn_clock:
                self._reading.limit(self._turn_clock.seconds, tempo.now())
            readers = set(self._timeline.people_in) - self._gallery.away
            if (seconds := self._reading.seconds_left(readers, tempo.now())) is None:
                return False
            await tempo.sleep(seconds)
        return True

    async def _give_chance(self, chance: ChanceToCatch) -> None:
        """People get time, and then each bot its say, before any other move."""
        tempo, people = self._tempo, self._timeline.people_in
        await tempo.wait(0)
        await tempo.sleep(chance.seconds_left(people, tempo.timing, tempo.now()))
        for seat in self._table.catchers():
            if seat not in people and await self._minds.will_catch(seat):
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
        """A person draws until a drawn card can be played."""
        last = self._commit(command)[-1]
        while isinstance(command, Draw) and isinstance(last, ev.CardDrawn):
            options = self._timeline.view(self._timeline.end, Viewer(command.seat)).options
            if last.card in options.playable or not options.can_draw:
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
        self._reading = Reading() if has_people else None
        self._moved()
        return move

    def _new_chance(self) -> ChanceToCatch:
        return ChanceToCatch(self._table.catchers(), is_hosted=self._tempo.is_hosted)
