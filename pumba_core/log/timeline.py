"""A match as a sequence of positions. Position N is the table after N moves."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import reduce

from pumba_core import events as ev
from pumba_core import legal, observe
from pumba_core.evolve import evolve
from pumba_core.log.format import Header
from pumba_core.phase import Phase
from pumba_core.players import Player
from pumba_core.refusals import MatchIsOver
from pumba_core.seen import SeenEvent, as_seen
from pumba_core.state import State
from pumba_core.view import Frame, SeatView, TableView, Viewer


class Timeline:
    """The moves that stand, after any undo, and the state that each one led to.

    States share most of their parts, so keeping them all is cheap and seeking is a look-up.
    """

    def __init__(self, header: Header) -> None:
        self.header = header
        self.players = header.players
        # The seats that belong to people, even while a bot stands in.
        self.owned = {seat for seat, player in enumerate(header.players) if player.is_person}
        self.is_assisted = header.assisted
        self.moves: list[ev.Move] = []
        self._players_by_move: list[tuple[Player, ...]] = []
        self.states = [State.before_match(len(header.players), header.rules)]
        self.lines: list[ev.Move | tuple[ev.Note]] = []  # as logged: notes and undone moves too
        self.deals: list[int] = []  # the position just after each deal

    @property
    def end(self) -> int:
        """Return the last position, which is the number of moves."""
        return len(self.moves)

    @property
    def state(self) -> State:
        """Return the state at the last position."""
        return self.states[-1]

    @property
    def winner(self) -> int | None:
        """Return the seat that won, or None if the match is unfinished."""
        return self.state.seats_in[0] if self.state.phase is Phase.OVER else None

    @property
    def people(self) -> list[int]:
        """Return the seats that people play now."""
        return [seat for seat, player in enumerate(self.players) if player.is_person]

    @property
    def people_in(self) -> list[int]:
        """Return the seats still in that people play now."""
        return [seat for seat in self.people if seat in self.state.seats_in]

    def had_stand_in(self, seat: int) -> bool:
        """Return whether a person's seat was a bot's for part of the match."""
        changes = (line[0] for line in self.lines if isinstance(line[0], ev.SeatChanged))
        return seat in self.owned and any(change.seat == seat for change in changes)

    def is_stand_in(self, seat: int, position: int) -> bool:
        """Return whether a bot had a person's seat when the move from a position was made."""
        return seat in self.owned and not self._players_by_move[position][seat].is_person

    def append(self, move: ev.Move, state: State) -> None:
        """Add a move and the state that it led to, checking neither."""
        self.lines.append(move)
        self.moves.append(move)
        self._players_by_move.append(self.players)
        self.states.append(state)
        if type(move[0]) is ev.RoundStarted:
            self.deals.append(self.end)

    def note(self, note: ev.Note) -> None:
        """Add a note. Raises `MatchIsOver` once the match has ended."""
        if self.winner is not None:
            raise MatchIsOver
        self.lines.append((note,))
        if isinstance(note, ev.SeatChanged):
            self.players = tuple(
                Player(note.name or player.name, note.bot) if seat == note.seat else player
                for seat, player in enumerate(self.players)
            )
            if note.name and note.bot is None:
                self.owned.add(note.seat)
            return
        self.is_assisted = True
        if isinstance(note, ev.MovesUndone):
            del self.moves[-note.moves :], self.states[-note.moves :]
            del self._players_by_move[-note.moves :]
            del self.deals[bisect_right(self.deals, self.end) :]

    def first_lines(self, count: int) -> "Timeline":
        """Return the match as it stood when only that many of its `lines` had been logged."""
        earlier = Timeline(self.header)
        earlier.states[0] = self.states[0]
        for line in self.lines[:count]:
            if isinstance(line[0], ev.Note):
                earlier.note(line[0])
            else:
                earlier.append(line, reduce(evolve, line, earlier.state))
        return earlier

    def view(self, position: int, viewer: Viewer) -> TableView:
        """Return the table at a position, as a viewer sees it."""
        return observe.table_view(
            self.states[position], self.players, viewer, self.header.rules_name
        )

    def frames(self, position: int, viewer: Viewer) -> list[Frame]:
        """Return the move that led to a position, as a frame for each event."""
        open_seats = viewer.open_seats(len(self.players))
        state, move = self.states[position - 1], self.moves[position - 1]
        frames = []
        for count, event in enumerate(move, start=1):
            state = evolve(state, event)
            view = observe.table_view(
                state, self.players, viewer, self.header.rules_name, is_mid_move=count < len(move)
            )
            frames.append(Frame(position, as_seen(event, open_seats), view))
        return frames

    def story(self, viewer: Viewer, start: int, stop: int) -> Iterator[tuple[int, SeenEvent]]:
        """Yield each event between two positions as the viewer saw it, with where it led."""
        open_seats = viewer.open_seats(len(self.players))
        for position in range(start + 1, stop + 1):
            for event in self.moves[position - 1]:
                yield position, as_seen(event, open_seats)

    def last_decision(self, seat: int) -> int | None:
        """Return the position before a seat's latest decision, or None if it has made none.

        A run of draws is one decision, and a question with only one answer is none.
        """

        def is_own(position: int) -> bool:
            first = self.moves[position][0]
            if isinstance(first, ev.PlayerCaught):
                return first.by == seat
            state = self.states[position]
            is_turn = not isinstance(first, ev.RoundStarted) and state.turn == seat
            return is_turn and legal.only_answer(state) is None

        def is_draw(position: int) -> bool:
            return isinstance(self.moves[position][0], ev.CardDrawn | ev.StockRebuilt)

        position = next(filter(is_own, reversed(range(self.end))), None)
        while position and is_draw(position) and is_draw(position - 1):
            position -= 1
        return position

    def round_start(self, position: int) -> int:
        """Return the position just before the deal of the round that a position is in."""
        rounds = bisect_right(self.deals, position)
        return self.deals[rounds - 1] - 1 if rounds else 0

    def seat_view(self, position: int, seat: int) -> SeatView:
        """Return all that a seat knew at a position."""
        story = self.story(Viewer(seat), self.round_start(position), position)
        return observe.seat_view(self.states[position], seat, tuple(event for _, event in story))
