"""How a round went with every hand known: each player's chances, and their luck.

Luck is what a round did to a player's chance of winning the match, less what everyone's choices
did to it. A choice is measured against the playout policy's, over fresh orders of the stock, so
only the cards are left, and luck averages zero however well anyone plays.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from pumba_core import events as ev
from pumba_core import observe
from pumba_core.commands import Catch, TurnCommand
from pumba_core.log.timeline import Timeline
from pumba_core.log.verify import command_behind
from pumba_core.phase import IN_ROUND
from pumba_core.search.chances import Outcomes
from pumba_core.search.knowledge import Knowledge, shuffler
from pumba_core.search.masks import BIT, CARD, mask_of, move_of
from pumba_core.search.model import NO_HORIZON, Position, draw, play_out
from pumba_core.search.policy import tuned_policy
from pumba_core.search.valuation import HORIZON
from pumba_core.seen import as_seen
from pumba_core.state import State
from pumba_core.view import SeatView

_GRAPH_PLAYOUTS, _CHOICE_PLAYOUTS, _DEALS = 60, 60, 300
# Between two, playouts make more of a good hand than players do. This takes 70% down to 66%.
_DUEL_CAUTION = 0.77

BySeat = list[float]


class Round(NamedTuple):
    """`states[0]` is just after the deal, at `position`; `moves[n]` leads on from `states[n]`."""

    position: int
    deal: ev.Move
    moves: list[ev.Move]
    states: list[State]


class Fortune(NamedTuple):
    chances: dict[int, BySeat]  # by position
    luck: BySeat


def rounds_in(timeline: Timeline) -> Iterator[Round]:
    ends = [deal - 1 for deal in timeline.deals[1:]] + [timeline.end]
    for deal, end in zip(timeline.deals, ends, strict=False):
        moves = timeline.moves
        yield Round(deal, moves[deal - 1], moves[deal:end], timeline.states[deal : end + 1])


def chances_in(round: Round, every: int = 2) -> dict[int, BySeat]:
    """By position: every so many moves, and at the end."""
    oracle, last = _Oracle(round), len(round.moves)
    return {round.position + n: oracle.chances(n) for n in [*range(0, last, every), last]}


def fortune_in(round: Round) -> Fortune:
    return Fortune(chances_in(round), luck_in(round))


def luck_in(round: Round) -> BySeat:
    oracle = _Oracle(round)
    luck = _minus(oracle.at_end(), oracle.before_deal())
    for n in range(len(round.moves)):
        luck = _minus(luck, oracle.effect_of_move(n))
    return luck


def _minus(these: BySeat, those: BySeat) -> BySeat:
    return [this - that for this, that in zip(these, those, strict=True)]


class _Oracle:
    """Sees every hand, but not the order of the stock."""

    def __init__(self, round: Round) -> None:
        self._round = round
        self._first = first = round.states[0]
        self._seed = " ".join(first.stock)
        self._policy = tuned_policy(first.rules, len(first.seats_in))
        self._outcomes = Outcomes([first.totals[seat] for seat in first.seats_in], first.rules)

    def chances(self, n: int) -> BySeat:
        state = self._round.states[n]
        if state.phase not in IN_ROUND:
            return self._by_seat([self._outcomes.of(self._hands(state))])
        chances = self._play(n, _GRAPH_PLAYOUTS, horizon=HORIZON)
        if len(state.seats_in) > 2:
            return chances
        softened: BySeat = [chance**_DUEL_CAUTION for chance in chances]
        return [chance / sum(softened) for chance in softened]

    def at_end(self) -> BySeat:
        """Never cut short: an estimate's bias would count as luck."""
        last = len(self._round.moves)
        is_finished = self._round.states[last].phase not in IN_ROUND
        return self.chances(last) if is_finished else self._play(last, _DEALS)

    def before_deal(self) -> BySeat:
        first, shuffle, results = self._first, shuffler(Random(self._seed)), []
        position = self._position(0)
        for _ in range(_DEALS):
            shuffle(stock := list(CARD))
            hands = [sum(stock.pop() for _ in first.hands[seat]) for seat in first.seats_in]
            play_out(position, hands, stock, self._policy, shuffle)
            results.append(self._outcomes.of(hands))
        return self._by_seat(results)

    def effect_of_move(self, n: int) -> BySeat:
        state = self._round.states[n]
        command = command_behind(state, self._round.moves[n])
        if isinstance(command, Catch):
            made = self._play(n, _CHOICE_PLAYOUTS, penalty=state.rules.missed_call_cards)
        elif isinstance(command, TurnCommand) and self._strays(n, command):
            made = self._play(n, _CHOICE_PLAYOUTS, first=move_of(command))
        else:
            return [0.0] * len(state.hands)
        return _minus(made, self._play(n, _CHOICE_PLAYOUTS))

    def _strays(self, n: int, command: TurnCommand) -> bool:
        """Whether the move is another than the policy's."""
        view = self._view(n)
        if len(view.legal_moves()) == 1:
            return False
        options, rival = view.options, view.rivals[0]
        lacks = self._position(n).lacks[view.seats_in.index(rival)]
        hand, playable = mask_of(view.hand), mask_of(options.playable)
        may_decline = options.can_draw or options.can_pass
        return move_of(command) != self._policy(
            hand, playable, may_decline, view.counts[rival], lacks
        )

    def _play(
        self,
        n: int,
        playouts: int,
        first: int | None = None,
        penalty: int = 0,
        horizon: int = NO_HORIZON,
    ) -> BySeat:
        """Two calls for one position meet the same stocks, so their difference is precise."""
        state, position, results = self._round.states[n], self._position(n), []
        order, restock = (shuffler(Random(f"{self._seed}/{n}/{use}")) for use in "ab")
        dealt, cards = self._hands(state), [BIT[card] for card in state.stock]
        for _ in range(playouts):
            order(cards)
            hands, stock, start = dealt[:], cards[:], position
            if penalty and state.catchable is not None:
                start = position._replace(pile=position.pile[:])
                draw(
                    hands,
                    state.seats_in.index(state.catchable),
                    penalty,
                    stock,
                    start.pile,
                    restock,
                )
            stop = play_out(start, hands, stock, self._policy, restock, first, horizon)
            results.append(self._outcomes.of(hands, stop))
        return self._by_seat(results)

    def _view(self, n: int) -> SeatView:
        round, state = self._round, self._round.states[n]
        history = tuple(as_seen(e, ()) for move in [round.deal, *round.moves[:n]] for e in move)
        return observe.seat_view(state, state.turn, history)

    def _position(self, n: int) -> Position:
        return Knowledge(self._view(n)).position()

    def _hands(self, state: State) -> list[int]:
        return [mask_of(state.hands[seat]) for seat in self._first.seats_in]

    def _by_seat(self, results: list[list[float]]) -> BySeat:
        means = dict(zip(self._first.seats_in, map(sum, zip(*results, strict=True)), strict=True))
        return [means.get(seat, 0.0) / len(results) for seat in range(len(self._first.hands))]
