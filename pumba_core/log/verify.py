"""Checking a logged move: make it again by the rules, and compare."""

from collections.abc import Sequence
from functools import reduce
from itertools import zip_longest

import msgspec

from pumba_core import events as ev
from pumba_core.cards import CLASSIC_DECK, Cards
from pumba_core.commands import Catch, Command, Deal, Draw, Pass, Play
from pumba_core.decide import resolve
from pumba_core.evolve import evolve
from pumba_core.log.errors import LogError, Problem
from pumba_core.log.timeline import Timeline
from pumba_core.phase import Phase
from pumba_core.refusals import Refusal
from pumba_core.rules import MAX_ROUNDS
from pumba_core.state import State

Logged = Sequence[ev.Event | ev.Note]


def extend(timeline: Timeline, events: Logged) -> None:
    """Add a line of a log to the timeline, or raise a `LogError` and leave it as it was."""
    state = timeline.state
    if state.phase is Phase.OVER:
        # The turn clock of Pumba 1.0 could run on after the winning card, and log this.
        if len(events) == 1 and isinstance(events[0], ev.SeatChanged):
            return _check_note(timeline, events[0])
        raise LogError(Problem.AFTER_THE_END)
    if len(events) == 1 and isinstance(events[0], ev.Note):
        _check_note(timeline, events[0])
        return timeline.note(events[0])
    try:
        move, after = resolve(state, command_behind(state, events), _Recorded(state, events))
    except Refusal as refusal:
        raise LogError(Problem.ILLEGAL_MOVE, refusal=type(refusal)) from None
    if move == tuple(events):
        return timeline.append(move, after)
    if isinstance(move[-1], ev.MatchEnded) and move[:-1] == tuple(events):
        unended = reduce(evolve, move[:-1], state)
        if _could_run_on(unended):
            return timeline.append(move[:-1], unended)
    raise _difference(events, move)


def _could_run_on(state: State) -> bool:
    """Return whether Pumba 1.1 would have dealt again here, though today the match ends.

    It had no limit on actions, nor on rounds with classic points, and its logs stay valid.
    """
    rules = state.rules
    if rules.rounds or rules.all_cards != CLASSIC_DECK:  # which it did not have
        return False
    had_no_limit = state.round < MAX_ROUNDS or rules.has_classic_points
    return had_no_limit and len(state.seats_in) > 1


def command_behind(state: State, events: Logged) -> Command:
    match events:
        case [ev.CardPlayed() as play, *_] | [ev.PumbaCalled(), ev.CardPlayed() as play, *_]:
            suit = play.suit if state.rules.names_suit(play.card, state.hands[state.turn]) else None
            return Play(play.seat, play.card, suit, call=events[0] is not play)
        case [ev.CardDrawn(seat) | ev.StackTaken(seat), *_]:
            return Draw(seat)
        case [ev.StockRebuilt(), ev.CardDrawn(seat), *_]:
            return Draw(seat)
        case [ev.TurnPassed(seat) | ev.ExtraCardDeclined(seat), *_]:
            return Pass(seat)
        case [ev.PlayerCaught(by=by), *_]:
            return Catch(by)
        case [ev.RoundStarted(), *_]:
            return Deal()
    raise LogError(Problem.NOT_A_MOVE)


def _check_note(timeline: Timeline, note: ev.Note) -> None:
    if isinstance(note, ev.MovesUndone):
        if not 1 <= note.moves <= timeline.end:
            raise LogError(Problem.BAD_VALUE, field="events[0].moves")
    elif not 0 <= note.seat < len(timeline.players):
        raise LogError(Problem.BAD_VALUE, field="events[0].seat")


class _Recorded:
    """A shuffler that repeats the log's shuffles, provided that they hold the right cards."""

    def __init__(self, state: State, events: Logged) -> None:
        self._state, self._events = state, events
        self._stocks = (event.stock for event in events if isinstance(event, ev.StockRebuilt))

    @property
    def _deal(self) -> ev.RoundStarted:
        assert isinstance(self._events[0], ev.RoundStarted)
        return self._events[0]

    def first_dealer(self, seats: int) -> int:
        if not 0 <= self._deal.dealer < seats:
            raise LogError(Problem.BAD_VALUE, field="events[0].dealer")
        return self._deal.dealer

    def deck(self, cards: Cards, round: int) -> Cards:
        deal = self._deal
        if len(deal.hands) != len(self._state.hands):
            raise LogError(Problem.BAD_VALUE, field="events[0].hands")
        hands = (deal.hands[seat] for seat in self._state.seats_after(deal.dealer))
        upturn = (deal.upturn,) if deal.upturn else ()
        return _same_cards(sum(hands, ()) + upturn + deal.stock, cards)

    def restock(self, cards: Cards, round: int, rebuilds: int) -> Cards:
        # A rebuild that the log leaves out shows up when the events are compared.
        return _same_cards(next(self._stocks, cards), cards)


def _same_cards(shuffled: Cards, cards: Cards) -> Cards:
    if sorted(shuffled) != sorted(cards):
        raise LogError(Problem.BAD_SHUFFLE)
    return shuffled


def _difference(logged: Logged, ruled: ev.Move) -> LogError:
    pair = next(pair for pair in zip_longest(logged, ruled) if pair[0] != pair[1])
    found, expected = (msgspec.to_builtins(event) or {"type": None} for event in pair)
    if found["type"] != expected["type"]:
        return LogError(Problem.WRONG_EVENT, found=found["type"], expected=expected["type"])
    field = next(field for field in found | expected if found.get(field) != expected.get(field))
    return LogError(
        Problem.WRONG_FIELD,
        field=f"{found['type']}.{field}",
        found=msgspec.json.encode(found.get(field)).decode(),
        expected=msgspec.json.encode(expected.get(field)).decode(),
    )
