"""The one authority over a match, whoever plays it and from wherever."""

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from pumba_core import events as ev
from pumba_core.bots import DEFAULT_BOT
from pumba_core.commands import Catch, Play
from pumba_core.options import is_call_due
from pumba_core.refusals import NotInMatch, Refusal
from pumba_core.table import Table
from pumba_core.view import Viewer
from pumba_tui.match import messages
from pumba_tui.match.bot_runner import BotRunner
from pumba_tui.match.connection import Connection
from pumba_tui.match.notices import LogDisplaced, LogFailing, MatchFailed
from pumba_tui.match.pacer import Pacer
from pumba_tui.match.refusals import Paused, TooLate
from pumba_tui.match.runner import Runner
from pumba_tui.match.speed import SpeedSetting
from pumba_tui.match.talk import TalkLimit
from pumba_tui.match.turn_clock import TurnClock
from pumba_tui.match.viewers import Viewers, ViewerSeats
from pumba_tui.system.clock import Clock
from pumba_tui.system.files import sync_to_disk
from pumba_tui.system.pool import Pool
from pumba_tui.system.tasks import Tasks


class Match:
    """Runs a table for its viewers. Each change restarts its one task, so none acts on old news."""

    def __init__(
        self,
        table: Table,
        speed: SpeedSetting,
        clock: Clock,
        pool: Pool,
        *,
        is_hosted: bool = False,
        turn_time: int | None = None,
        bots: type[BotRunner] = BotRunner,
    ) -> None:
        self._table, self.timeline, self.speed = table, table.timeline, speed
        self.seat_view = table.seat_view
        self.viewers = Viewers(self.timeline, speed)
        self.ended = asyncio.Event()  # won, failed or closed
        self.failure: BaseException | None = None
        self._pacer = Pacer(self.timeline, self.viewers, speed, clock, is_hosted=is_hosted)
        self._bots = bots(table, clock, pool, self.viewers.notify)
        limit = TurnClock(turn_time) if turn_time else None
        self._runner = Runner(table, self.viewers, self._pacer, self._bots, self._moved, limit)
        self._talk = TalkLimit()
        self._tasks, self._has_started = Tasks(self._fail), False
        self.is_log_failing = False
        self.on_change: Callable[[], None] = lambda: None  # after a move, or a failure
        if table.is_over:
            self.ended.set()

    def saved_at(self) -> Path | None:
        """Return where the match is saved, if it is."""
        log = self._table.log
        return log.path if log and log.is_saved() else None

    def start(self) -> None:
        self._has_started = True
        self._tasks.start(self._runner.run())

    def close(self) -> None:
        self.ended.set()
        self._tasks.cancel()
        self._bots.close()
        self._table.close()

    # What any connection can do.

    def connect(self, connection: Connection, viewer: ViewerSeats) -> None:
        """Show the table to a viewer, and give back any of their seats that a bot has kept."""
        self.viewers.connections[connection], seats = viewer, viewer.seats
        with self._changing() if seats else self._guarded():
            kept_by_bots = set(seats) - set(self.timeline.people)
            if kept_by_bots and not self.ended.is_set():
                seat = kept_by_bots.pop()
                name = None if seat in self.timeline.owned else viewer.name
                self._pacer.is_rushing &= seat not in self.timeline.state.seats_in
                self._runner.change_seat(seat, None, name)
            else:
                self.viewers.send_table(connection)
            if not seats and (wait := self._runner.current_wait()):  # a player's is told anew
                connection.send(wait)

    def disconnect(self, connection: Connection) -> None:
        viewer = self.viewers.connections.get(connection)
        with self._changing() if viewer and viewer.seats else self._guarded():
            self.viewers.remove(connection)

    def receive(self, connection: Connection, message: messages.FromGuest) -> None:
        viewer = self.viewers.connections.get(connection)
        if not viewer or (self.ended.is_set() and not self._table.is_over):
            return
        seats = viewer.seats
        kept_by_bots = [] if self.ended.is_set() else set(seats) - set(self.timeline.people)
        match message:
            # An owner with no seat may still say that the scores have been read.
            case messages.Ready(round) if seats or viewer.is_owner:
                if self._table.turn is None:
                    with self._changing():
                        self._runner.has_read(seats, round)
            case messages.Talk(phrase) if seats:
                if self._talk.allows(seats[0], self._pacer.now()):
                    self.viewers.tell(messages.Talk(phrase, seats[0]))
            case messages.Back() if kept_by_bots:
                with self._changing():
                    self._runner.change_seat(min(kept_by_bots), None)
            case messages.Skip() if seats:
                if self.timeline.owned.isdisjoint(self.timeline.state.seats_in):
                    self.rush()
            case messages.Move() if kept_by_bots or not seats:
                connection.send(messages.Refused.of(TooLate() if seats else NotInMatch()))
            case messages.Move():
                self._take_move(connection, seats, message)
            case messages.Call(is_called) if (seat := viewer.viewer.seat) is not None:
                self._take_call(connection, seat, is_called)
            case messages.TimeToCatch(is_wanted) if seats and (chance := self._runner.chance):
                if chance.is_news(seats[0], is_wanted):
                    with self._changing():
                        chance.set_wants_time(seats, is_wanted)

    def _take_call(self, connection: Connection, seat: int, is_called: bool) -> None:
        chance = self._runner.chance
        if chance and isinstance(chance.held, Play) and chance.held.seat == seat:
            is_due = is_call_due(self.timeline.state.hands[seat])
            chance.held = replace(chance.held, call=is_called and is_due)
        elif is_called and self.timeline.state.catchable == seat:
            connection.send(messages.Refused.of(TooLate()))

    def _take_move(
        self, connection: Connection, seats: Sequence[int], message: messages.Move
    ) -> None:
        # The connection decides the seat, whatever the message claims.
        command = message.command
        command = command if command.seat in seats else replace(command, seat=seats[0])
        try:
            if self._pacer.is_hosted and self._pacer.is_paused:
                raise Paused
            self._check_is_in_time(replace(message, command=command))
            self._table.check(command)
        except Refusal as refusal:
            connection.send(messages.Refused.of(refusal))
            return
        chance = self._runner.chance
        is_repeat = chance and chance.held and not isinstance(command, Catch)
        with self._guarded() if is_repeat else self._changing():
            if self._runner.submit(command):
                connection.send(messages.Held())

    # What only whoever made the match can do.

    def set_paused(self, is_paused: bool) -> None:
        if is_paused != self._pacer.is_paused:
            with self._changing():
                self._pacer.is_paused = is_paused
                self._runner.restart_clocks()

    def rename(self, names: Mapping[int, str]) -> None:
        """Show these seats under other names. The log keeps the ones that they were dealt with."""
        before = self.timeline.players
        after = tuple(replace(p, name=names.get(seat, p.name)) for seat, p in enumerate(before))
        if after != before:
            with self._changing():
                self.timeline.players = after
                self.viewers.send_table()

    def step(self) -> None:
        """Make one move, while paused."""
        if not self._pacer.may_go_on():
            with self._changing():
                self._pacer.steps_to = self.timeline.end + 1

    def pace_for(self, audience: Viewer) -> None:
        """Let the bots' pace follow the drama that a viewer sees."""
        self._pacer.audience = audience

    def rush(self) -> None:
        """Play out, with no pauses, a match that has no people left in it."""
        with self._changing():
            self._pacer.is_rushing = True

    def undo(self, seat: int) -> bool:
        position = self.timeline.last_decision(seat)
        if position is None or self.ended.is_set() or self._pacer.is_rushing:
            return False
        with self._changing():
            self._table.note(ev.MovesUndone(self.timeline.end - position))
            self._runner.take_up()
            self.viewers.send_table()
        return True

    def record_hint(self, seat: int) -> None:
        if self.could_help(seat):
            self._table.note(ev.HintGiven(seat))

    def could_help(self, seat: int) -> bool:
        """Say whether a seat is playing a round, so that a hint would count."""
        is_playing = self._table.turn is not None and seat in self.timeline.state.seats_in
        return is_playing and not self.ended.is_set()

    def has_forced_move(self) -> bool:
        """Say whether the person to move has no choice, and so will be moved for."""
        return self._runner.only_answer() is not None

    def hand_to_bot(self, seat: int) -> None:
        if not self.ended.is_set():
            with self._changing():
                self._runner.change_seat(seat, DEFAULT_BOT)

    # The rest.

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._fail(error)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._guarded():
            yield
        self._tasks.cancel()
        if self._has_started and not self.ended.is_set():
            self._tasks.start(self._runner.run())

    def _fail(self, error: BaseException) -> None:
        """End this match, saved as far as it went, and nothing else."""
        self.failure = error
        self.close()
        self.viewers.notify(MatchFailed(error))
        self.on_change()

    def _check_is_in_time(self, move: messages.Move) -> None:
        """Raise `TooLate` if anything that bears on the move has happened since its position."""
        since = [made[0] for made in self.timeline.moves[move.position :]]
        if isinstance(move.command, Catch):
            is_same = all(isinstance(e, ev.StackTaken | ev.ExtraCardDeclined) for e in since)
        else:
            seat = move.command.seat
            is_same = all(isinstance(e, ev.PlayerCaught) and e.seat != seat for e in since)
        if not (is_same and 0 <= move.position <= self.timeline.end):
            raise TooLate

    def _moved(self) -> None:
        log = self._table.log
        if log and log.error and not self.is_log_failing:
            self.viewers.notify(LogFailing(log.path, log.error))
        self.is_log_failing = bool(log and log.error)
        while log and log.set_aside:
            self.viewers.notify(LogDisplaced(log.path, log.set_aside.pop(0)))
        if log and self._table.turn is None:  # a round has ended
            asyncio.get_running_loop().run_in_executor(None, sync_to_disk, log.path)
        if self._table.is_over:
            self.ended.set()
        self._pacer.allow_for_move()
        if not self._pacer.is_rushing:
            self.viewers.send_move()
        elif self._table.turn is None:
            self.viewers.send_table()
        self.on_change()
