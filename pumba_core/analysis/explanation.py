"""Explaining a move: its measured reason, and a line of play that shows it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, Self

from msgspec.structs import replace

from pumba_core import observe
from pumba_core.analysis.advice import Advice
from pumba_core.analysis.evidence import TOPICS, Evidence, Topic, evidence_for
from pumba_core.analysis.reasons import Reason
from pumba_core.cards import Cards
from pumba_core.commands import TurnCommand
from pumba_core.decide import resolve
from pumba_core.log.format import Header
from pumba_core.log.timeline import Timeline
from pumba_core.players import Player
from pumba_core.search.masks import move_of
from pumba_core.seen import CardsDealt
from pumba_core.shuffle import SeededShuffler
from pumba_core.state import State
from pumba_core.view import SeatView


class Contrast(NamedTuple):
    """Two moves from one view, of which the first is said to be better."""

    view: SeatView
    better: TurnCommand
    worse: TurnCommand
    is_close: bool = False  # either is fine

    @classmethod
    def of(cls, view: SeatView, advice: Advice) -> Self | None:
        """Return a hint's move beside the next best, if there is another."""
        best, *others = (option.move for option in advice.options)
        return cls(view, best, others[0], advice.is_close) if others else None

    def evidence(self, topic: Topic | None = None) -> Evidence | None:
        """Return the most telling fact that favours the better move: on a topic, if one is."""
        found = evidence_for(self.better, self.view, self.worse)
        return min(found, key=lambda each: TOPICS[each.fact] != topic, default=None)


class Example(NamedTuple):
    """One way that a round could go after a move. The cards that a seat cannot see are imagined."""

    move: TurnCommand
    timeline: Timeline
    start: int = 0  # the position that the move is made from


def reason_for(contrast: Contrast) -> Reason | None:
    """Return why the first of two moves is better, or None unless it measurably is."""
    # Only a process that thinks should wait for numpy.
    from pumba_core.analysis.comparison import Comparison

    measured = None if contrast.is_close else Comparison(*contrast[:3]).reason()
    return measured and measured._replace(evidence=contrast.evidence())


def examples_of(contrast: Contrast, players: Sequence[Player]) -> list[Example]:
    """Return a typical line after each of two moves, both on one deal that fits the view."""
    from pumba_core.analysis.comparison import Comparison
    from pumba_core.search.arrays import cards_in

    view, better, worse, _is_close = contrast
    deal, lines = Comparison(view, better, worse).typical_lines()
    start = _sampled_state(view, list(map(cards_in, deal.hands[0])), cards_in(deal.stock[0]))
    return [
        Example(move, _played(start, line, players))
        for move, line in zip((better, worse), lines, strict=True)
    ]


def _sampled_state(view: SeatView, hands: list[Cards], stock: Cards) -> State:
    held = dict(zip(view.seats_in, hands, strict=True)) | {view.seat: view.hand}
    deal = next((event for event in view.history if isinstance(event, CardsDealt)), None)
    seats = range(len(view.counts))
    return State(
        rules=view.rules,
        phase=view.phase,
        seats_in=view.seats_in,
        totals=view.totals,
        out_in_round=tuple(None if seat in held else 0 for seat in seats),
        round=view.round,
        dealer=deal.dealer if deal else 0,
        hands=tuple(held.get(seat, ()) for seat in seats),
        stock=stock,
        discards=view.discards,
        suit=view.suit,
        turn=view.turn,
        direction=view.direction,
        has_drawn=view.has_drawn,
        passes=view.passes,
        rebuilds=view.rebuilds,
        stack=view.stack,
    )


class _StackedShuffler(SeededShuffler):
    """Puts on top the cards that a playout drew."""

    def __init__(self, drawn: Cards) -> None:
        super().__init__(0)
        self._drawn = Counter(drawn)

    def restock(self, cards: Cards, round: int = 0, rebuilds: int = 0) -> Cards:
        on_top = Counter(cards) & self._drawn
        self._drawn -= on_top
        return (*on_top.elements(), *(Counter(cards) - on_top).elements())


def _played(state: State, line: list[tuple[int, Cards]], players: Sequence[Player]) -> Timeline:
    """Return a playout as the real rules make it."""
    timeline = Timeline(Header(players=tuple(players), rules=state.rules))
    timeline.states[0] = state
    for number, drawn in line:
        state, shuffler = timeline.state, _StackedShuffler(drawn)
        legal = observe.seat_view(state, state.turn, ()).legal_moves()
        command = next(move for move in legal if move_of(move) == number)
        timeline.states[-1] = state = replace(state, stock=shuffler.restock(state.stock))
        timeline.append(*resolve(state, command, shuffler))
    return timeline
