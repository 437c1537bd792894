"""A match in play: the only thing that adds moves to a timeline and its log."""

from collections.abc import Sequence
from datetime import datetime
from typing import Self

from pumba_core import events as ev
from pumba_core import legal, observe
from pumba_core.commands import Command
from pumba_core.decide import resolve
from pumba_core.log.format import MAX_RULES_NAME, Header, events_line, header_line
from pumba_core.log.timeline import Timeline
from pumba_core.log.writer import LogWriter
from pumba_core.options import NO_OPTIONS, Options, catchers
from pumba_core.phase import IN_ROUND, OVER
from pumba_core.players import Player
from pumba_core.rules import CLASSIC, MAX_PLAYERS, MAX_PLAYERS_ONE_DECK, MIN_PLAYERS, Rules
from pumba_core.seen import SECRET_TYPES, SeenEvent, as_seen
from pumba_core.shuffle import SeededShuffler, Shuffler, fresh_seed
from pumba_core.state import State
from pumba_core.view import SeatView


class Table:
    """A match in play: it takes commands, logs their moves and tells each seat what it may know."""

    def __init__(
        self, timeline: Timeline, log: LogWriter | None = None, shuffler: Shuffler | None = None
    ) -> None:
        """Go on from the end of a timeline. `log` must already hold it."""
        self.timeline = timeline
        self.log = log
        self.seed = fresh_seed() if timeline.header.seed is None else timeline.header.seed
        self._shuffler = shuffler or SeededShuffler(self.seed)
        self._state: State
        self._options: Options  # of the seat to move: its view and the check of its move share them
        self._catch_up()

    @classmethod
    def start(
        cls,
        players: Sequence[Player],
        rules: Rules = CLASSIC,
        *,
        rules_name: str = "",
        seed: int | None = None,
        log: LogWriter | None = None,
        started: datetime | None = None,
    ) -> Self:
        """Return a new match, waiting for its first `Deal`."""
        if not MIN_PLAYERS <= len(players) <= rules.max_players:
            sizes = f"{MIN_PLAYERS} to {MAX_PLAYERS_ONE_DECK} players"
            raise ValueError(f"a table seats {sizes}, or up to {MAX_PLAYERS} with decks=2")
        if len(rules_name) > MAX_RULES_NAME:
            raise ValueError(f"rules_name has at most {MAX_RULES_NAME} characters")
        seed = fresh_seed() if seed is None else seed
        header = Header(
            started=started, seed=seed, players=tuple(players), rules=rules, rules_name=rules_name
        )
        if log:
            log.write(header_line(header))
        return cls(Timeline(header), log)

    @property
    def is_over(self) -> bool:
        """Return whether the match has a winner."""
        return self._state.phase is OVER

    @property
    def turn(self) -> int | None:
        """Return the seat to move, or None between rounds and after the match."""
        return self._state.turn if self._state.phase in IN_ROUND else None

    def catchers(self) -> list[int]:
        """Return the seats that may catch a missed call now, nearest first."""
        state = self._state
        return [] if state.catchable is None else catchers(state.catchable, state.seats_in)

    def check(self, command: Command) -> None:
        """Raise the `Refusal` that `submit` would."""
        legal.check(self._state, command)

    def submit(self, command: Command) -> ev.Move:
        """Make a move, log it and return its events, or raise a `Refusal` and change nothing."""
        move, state = resolve(self._state, command, self._shuffler, self._options)
        self._state, self._options = state, legal.options(state, state.turn)
        if self.log:
            self.log.write(events_line(move))
        self.timeline.append(move, self._state)
        self._add_to_histories(move)
        return move

    def note(self, note: ev.Note) -> None:
        """Log a hint, an undo or a change of seat. Raises `MatchIsOver` after the end."""
        self.timeline.note(note)
        if self.log:
            self.log.write(events_line([note]))
        self._catch_up()

    def seat_view(self, seat: int) -> SeatView:
        """Return all that a seat may know now, and the moves that it may make."""
        options = self._options if seat == self._state.turn else NO_OPTIONS
        return observe.seat_view(self._state, seat, tuple(self._histories[seat]), options)

    def close(self) -> None:
        """Finish writing the log, if there is one, and release its file."""
        if self.log:
            self.log.close()

    def _catch_up(self) -> None:
        timeline = self.timeline
        self._state = timeline.state
        self._options = legal.options(self._state, self._state.turn)
        self._histories: list[list[SeenEvent]] = [[] for _ in timeline.players]
        for move in timeline.moves[timeline.round_start(timeline.end) :]:
            self._add_to_histories(move)

    def _add_to_histories(self, move: ev.Move) -> None:
        histories = self._histories
        for event in move:
            if type(event) not in SECRET_TYPES:
                for history in histories:
                    history.append(event)  # type: ignore[arg-type]
                continue
            if type(event) is ev.RoundStarted:
                histories[:] = ([] for _ in self.timeline.players)
            in_public = as_seen(event, ())
            for history in histories:
                history.append(in_public)
            if type(event) is ev.CardDrawn:
                histories[event.seat][-1] = event  # only its owner sees the card
