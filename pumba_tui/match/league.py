"""A tournament to be watched: a league at two seats, and then a final between its best two.

Bots play far faster than anyone can watch, so results are held back. The league is cut into a few
stages. Each has one match on show, and its other results come out as that match goes on.
"""

from collections import Counter
from itertools import pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pumba_core.log.reader import read_file
from pumba_core.log.timeline import Timeline
from pumba_core.players import Player
from pumba_core.rules import Rules
from pumba_core.shuffle import MAX_SEED, fresh_seed
from pumba_core.simulate import Series
from pumba_core.tally import Result
from pumba_tui.match.tables import now
from pumba_tui.system.limits import MOVE_SECONDS
from pumba_tui.system.referee import Referee
from pumba_tui.system.worker import cores

MAX_ENTRANTS = 20
_MOST_STAGES = 3
_MOST_JOBS = 4


class Standing(NamedTuple):
    """An entrant's row in the league's table. `place` is its index among the entrants."""

    place: int
    wins: int
    losses: int


class League:
    """Plays the matches in other processes, and keeps their logs until it is closed."""

    def __init__(
        self, players: tuple[Player, ...], rules: Rules, deals: int, seed: int | None
    ) -> None:
        seed = fresh_seed() if seed is None else seed
        self.players, self.rules = players, rules
        self._folder = TemporaryDirectory(prefix="pumba-", ignore_cleanup_errors=True)
        self._series = Series(players, rules, seed, Path(self._folder.name), now(), group_size=2)
        stages, per_deal = min(deals, _MOST_STAGES), 2 * len(self._series.groups)
        self.matches = per_deal * deals
        edges = [per_deal * (deals * stage // stages) for stage in range(stages + 1)]
        # The final is a stage of its own, and its match has the next number.
        self._stages = [range(*pair) for pair in pairwise([*edges, self.matches + 1])]
        self._referee = _referee(self._series, range(self.matches))
        self._final: Series | None = None
        self._held: list[Result] = []
        self._pairs_shown: set[tuple[int, ...]] = set()
        self._rng = Random(seed)
        self.known: list[Result] = []  # in the order in which they came out
        self.on_show: Result | None = None
        self.finalists: tuple[int, ...] = ()

    @property
    def final(self) -> Result | None:
        """Return the result of the final, once it is out."""
        return self.known[-1] if len(self.known) > self.matches else None

    def standings(self) -> list[Standing]:
        """Return the league's table. Ties go by the wins among those tied, and then by entry."""
        results = self.known[: self.matches]
        wins = Counter(result.winner for result in results)
        played = Counter(place for result in results for place in result.group)
        rows = [Standing(p, wins[p], played[p] - wins[p]) for p in range(len(self.players))]
        margins = [row.wins - row.losses for row in rows]
        among_tied = Counter(r.winner for r in results if len({margins[p] for p in r.group}) == 1)
        return sorted(rows, key=lambda row: (-margins[row.place], -among_tied[row.place]))

    def timeline(self, result: Result) -> Timeline:
        """Return a match, from its log. Raises `LogError`."""
        path = self._series.log_path(result.number)
        if self._final and result.number == self.matches:
            path = self._final.log_path(0)
        assert path
        return read_file(path).timeline

    def poll(self) -> None:
        """Take in the matches that have been played. Raises `OSError` or `WorkerDied`."""
        for result in self._referee.poll():
            self._held.append(self._as_final(result) if self._final else result)
        if self._referee.is_done:
            self._referee.close()

    def next_on_show(self) -> Result | None:
        """Choose the stage's match to show: if it can, a whole one, between a good new pair."""
        ranks = {row.place: rank for rank, row in enumerate(self.standings())}

        def dullness(result: Result) -> tuple[bool, bool, int]:
            rank = sum(ranks[place] for place in result.group)
            return bool(result.forfeits), result.group in self._pairs_shown, rank

        played = (result for result in self._held_in_stage() if result.moves)
        self.on_show = min(played, key=dullness, default=None)
        if self.on_show:
            self._pairs_shown.add(self.on_show.group)
        return self.on_show

    def release(self, share: float) -> list[Result]:
        """Let out up to a share of the stage's other results, and return those that are new."""
        if not self._stages:
            return []
        stage, before = self._stages[0], len(self.known)
        others = [result for result in self._held_in_stage() if result != self.on_show]
        due = stage.start + int(share * (len(stage) - (self.on_show in self._held))) - before
        self._let_out(self._rng.sample(others, max(0, min(due, len(others)))))
        return self.known[before:]

    def end_show(self) -> list[Result]:
        """Let out the match that has been shown, and return it."""
        results = [result for result in self._held if result == self.on_show]
        self._let_out(results)
        return results

    def next_stage(self) -> bool:
        """Go on to the next stage if every result of this one is out. Return whether it has."""
        if not self._stages or len(self.known) < self._stages[0].stop:
            return False
        del self._stages[0]
        self.on_show = None
        if len(self._stages) == 1:
            self._start_final()
        return True

    def close(self) -> None:
        self._referee.close()
        self._folder.cleanup()

    def _held_in_stage(self) -> list[Result]:
        return [
            result for result in self._held if self._stages and result.number in self._stages[0]
        ]

    def _let_out(self, results: list[Result]) -> None:
        self.known += results
        numbers = {result.number for result in results}
        self._held = [result for result in self._held if result.number not in numbers]

    def _start_final(self) -> None:
        self.finalists = tuple(row.place for row in self.standings()[:2])
        players, series = tuple(self.players[place] for place in self.finalists), self._series
        self._final = Series(players, self.rules, (series.seed + 1) % MAX_SEED, series.out, now())
        self._referee.close()
        self._referee = _referee(self._final, range(1))

    def _as_final(self, result: Result) -> Result:
        """Return the final's result by the league's places. If both forfeit, the leader wins."""
        places = self.finalists
        forfeits = tuple(
            forfeit._replace(number=self.matches, place=places[forfeit.place])
            for forfeit in result.forfeits
        )
        winner = places[1] if result.winner == 1 else places[0]
        return Result(self.matches, tuple(sorted(places)), winner, result.moves, forfeits)


def _referee(series: Series, numbers: range) -> Referee:
    jobs = min(len(numbers), _MOST_JOBS, max(1, cores() - 1))  # one core is for the screen
    return Referee(series, numbers, jobs, MOVE_SECONDS, is_behind_screen=True)
