"""A move being worked out, and the steps that moves have in common."""

from msgspec import Struct

from pumba_core import events as ev
from pumba_core import scoring
from pumba_core.evolve import EVOLVERS
from pumba_core.rules import MAX_ACTIONS, MAX_REBUILDS, MAX_ROUNDS
from pumba_core.shuffle import Shuffler
from pumba_core.state import State


class Draft(Struct, gc=False):
    """Collects a move's events. `state` is always the fold of those collected so far."""

    state: State
    shuffler: Shuffler
    events: list[ev.Event] = []

    def emit(self, event: ev.Event) -> None:
        self.events.append(event)
        self.state = EVOLVERS[type(event)](self.state, event)  # `evolve`, without its call

    def draw(self, seat: int, count: int, reason: ev.DrawReason) -> None:
        """Draw as many of `count` cards as can be had."""
        for _ in range(count):
            state = self.state
            if not state.stock:
                if not state.has_cards_to_draw:
                    return
                stock = self.shuffler.restock(state.discards[:-1], state.round, state.rebuilds)
                self.emit(ev.StockRebuilt(stock))
            self.emit(ev.CardDrawn(seat, self.state.stock[0], reason))

    def end_turn(self, *, is_repeated: bool = False) -> None:
        """Start the next turn, which may be the same player's, or block the round."""
        state = self.state
        if state.rebuilds >= MAX_REBUILDS:
            self.end_round(winner=None)
        elif is_repeated:
            self.emit(ev.TurnStarted(state.turn))
        elif state.passes < len(state.seats_in):
            self.emit(ev.TurnStarted(state.next_seat))
        elif state.has_cards_to_draw:
            self.emit(ev.TurnStarted(state.next_seat))
            self.draw(state.next_seat, 1, "lap")
        else:
            self.end_round(winner=None)

    def end_round(self, winner: int | None) -> None:
        state = self.state
        points = scoring.round_points(state.hands, winner, state.rules)
        totals = tuple(map(sum, zip(state.totals, points, strict=True)))
        self.emit(ev.RoundEnded(winner, points, totals))
        for seat in scoring.eliminated(totals, state.seats_in, state.rules):
            self.emit(ev.PlayerEliminated(seat))
        is_agreed_end = 0 < state.rules.rounds <= state.round
        is_at_limit = state.round >= MAX_ROUNDS or state.actions >= MAX_ACTIONS
        if is_agreed_end or is_at_limit or len(self.state.seats_in) == 1:
            in_order = self.state.seats_after(state.dealer)  # in which a tie is broken
            if is_agreed_end:
                in_order.sort(key=lambda seat: seat != winner)
            self.emit(ev.MatchEnded(min(in_order, key=totals.__getitem__)))
