"""The best move for a seat, and the others beside it."""

from random import Random
from typing import TYPE_CHECKING, NamedTuple

from pumba_core.commands import TurnCommand
from pumba_core.search.budget import CHOICE, CLOSE_LOOK
from pumba_core.view import SeatView

if TYPE_CHECKING:
    from pumba_core.search.valuation import Ranking, Search

_CLEAR, _OUTLIER = 2, 3  # standard errors
_RACES = 2  # at most
_NEGLIGIBLE = 0.003  # a lead that the evaluator itself could have got wrong


class Option(NamedTuple):
    move: TurnCommand
    chance: float  # of winning the match after it


class Advice(NamedTuple):
    options: tuple[Option, ...]  # best first
    is_close: bool = False  # the next best move cannot be told from it

    @property
    def move(self) -> TurnCommand:
        return self.options[0].move


def rng_for(view: SeatView) -> Random:
    """Return a generator seeded by the position alone, so that a hint and a review of it agree."""
    return Random(" ".join([*view.hand, "/", *view.discards, str(len(view.history))]))


def search_for(view: SeatView) -> "Search":
    # Only a process that thinks should wait for numpy.
    from pumba_core.search.valuation import Search

    return Search(view, rng_for(view))


def options_in(ranking: "Ranking") -> tuple[Option, ...]:
    best = next(iter(ranking.values())).chance
    options = (Option(move, max(0, best - max(0, each.behind))) for move, each in ranking.items())
    return tuple(sorted(options, key=lambda option: -option.chance))


def advise(view: SeatView) -> Advice:
    """Return the moves in order, with the lead of the first checked on fresh deals."""
    search = search_for(view)
    ranking = search.glance()
    for _ in range(_RACES):
        ranking = search.settle(ranking, CHOICE)
        best, *others = options = options_in(ranking)
        if not others:
            return Advice(options)
        second = others[0]
        lead = search.gap(best.move, second.move, CLOSE_LOOK)
        if lead.mean >= 0 or best.chance - second.chance - lead.mean <= _OUTLIER * lead.error:
            break
        # A glance, or a run of freak deals, put the better move out of the race. It runs again.
        ranking[second.move] = ranking[second.move]._replace(behind=lead.mean, error=lead.error)
    is_close = len(view.hand) > 1 and lead.mean <= _NEGLIGIBLE + _CLEAR * lead.error
    return Advice(options, is_close)
