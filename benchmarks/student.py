"""How many fewer matches `student` wins against `fermin` with each principle left out."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, stdev

from msgspec.structs import replace

from pumba_core import Play, Player, SeatView, Table
from pumba_core.bots import CAST
from pumba_core.bots.protocol import Bot
from pumba_core.bots.regular import RegularBot
from pumba_core.bots.student import StudentBot
from pumba_core.commands import TurnCommand
from pumba_core.principles import PRINCIPLES, Principle
from pumba_core.rules import CLASSIC
from pumba_core.simulate import Series, play_to_end
from pumba_core.tally import Z_95

SEED, SETS = 2027, 1500


class Forgetful(StudentBot):
    """`student`, missing as many calls and catches as `regular` does."""

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        move = super().choose(view, rng)
        forgets = isinstance(move, Play) and rng.random() < RegularBot.forgets_call
        return replace(move, call=False) if forgets else move

    def will_catch(self, view: SeatView, rng: Random) -> bool:
        return rng.random() >= RegularBot.misses_catch


def wins_in_set(without: Principle | None, deals: int) -> int:
    """Play one set of deals from both seats. They are the same for every principle."""
    players, wins = (Player("0"), Player("1")), 0
    for seat in range(2):
        bots: list[Bot] = [CAST["fermin"]() for _ in players]
        kind = Forgetful if without == "call" else StudentBot
        bots[seat] = kind([each for each in PRINCIPLES if each != without])
        table = Table.start(players, seed=Series(players, CLASSIC, SEED).table_seed(2 * deals))
        play_to_end(table, bots, seat)
        wins += table.timeline.winner == seat
    return wins


def main() -> None:
    with ProcessPoolExecutor() as pool:

        def wins(without: Principle | None) -> list[int]:
            return list(pool.map(partial(wins_in_set, without), range(SETS), chunksize=25))

        whole = wins(None)
        for principle in PRINCIPLES:
            gaps = [(one - other) / 2 for one, other in zip(whole, wins(principle), strict=True)]
            margin = Z_95 * stdev(gaps) / SETS**0.5
            print(f"{principle} is worth {fmean(gaps):.1%} ± {margin:.1%}", flush=True)


if __name__ == "__main__":
    main()
