"""Plays quick bots under a set of rules, to see what kind of match it makes."""

from collections.abc import Iterator
from itertools import count
from statistics import fmean

from msgspec import Struct

from pumba_core.bots import CAST
from pumba_core.commands import Deal
from pumba_core.events import RoundEnded
from pumba_core.players import Player
from pumba_core.rules import MAX_ROUNDS, MIN_PLAYERS, Rules
from pumba_core.shuffle import stream
from pumba_core.table import Table

_MOVES = 15_000  # at each size of table
_OFTEN = 0.2


class Trial(Struct, frozen=True):
    """What matches between `seats` bots came to."""

    seats: int
    moves: int  # in a match
    rounds: int
    is_cut_short: bool  # no match ended, so those two are only the least that they could be
    blocked: float  # the share of rounds
    scores_rise: bool  # between two, fast enough to reach the target, unless `rounds` is the end

    @property
    def often_blocks(self) -> bool:
        return self.blocked > _OFTEN


def try_table(rules: Rules, seats: int) -> Trial:
    """Return how a table plays. It takes a fixed amount of work, and gives the same every time."""
    seats = min(seats, rules.max_players)
    tables = list(_matches(rules, seats))
    duels = tables if seats == MIN_PLAYERS else list(_matches(rules, MIN_PLAYERS))
    ended = [table.timeline for table in tables if table.is_over]
    measured = ended or [tables[0].timeline]
    rise = fmean(fmean(result.points) for result in _results(duels))
    return Trial(
        seats=seats,
        moves=round(fmean(timeline.end for timeline in measured)),
        rounds=round(fmean(timeline.state.round for timeline in measured)),
        is_cut_short=not ended,
        blocked=fmean(result.winner is None for result in _results(tables)),
        scores_rise=bool(rules.rounds) or rise * MAX_ROUNDS > rules.target,
    )


def _results(tables: list[Table]) -> list[RoundEnded]:
    return [result for table in tables for result in table.timeline.state.sheet]


def _matches(rules: Rules, seats: int) -> Iterator[Table]:
    """Yield matches until the moves are spent. The last stops at the end of a round."""
    bot, rng, left = CAST["fermin"](), stream(0, "trial"), _MOVES
    for seed in count():
        table = Table.start([Player(str(seat)) for seat in range(seats)], rules, seed=seed)
        while not table.is_over and table.timeline.end < left:
            table.submit(Deal())
            while (seat := table.turn) is not None:
                table.submit(bot.choose(table.seat_view(seat), rng))
        yield table
        if (left := left - table.timeline.end) <= 0:
            return
