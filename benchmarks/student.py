"""Measures how often `student` beats `fermin`, and how much less without each principle."""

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

SEED, MATCHES = 2027, 3000


class Forgetful(StudentBot):
    """`student`, missing as many calls and catches as `regular` does."""

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        move = super().choose(view, rng)
        forgets = isinstance(move, Play) and rng.random() < RegularBot.forgets_call
        return replace(move, call=False) if forgets else move

    def will_catch(self, view: SeatView, rng: Random) -> bool:
        return rng.random() >= RegularBot.misses_catch


def has_won(without: Principle | None, number: int) -> bool:
    """Play one match. The same deals are played from each seat, and for every principle."""
    seat, players = number % 2, (Player("0"), Player("1"))
    bots: list[Bot] = [CAST["fermin"]() for _ in players]
    kind = Forgetful if without == "call" else StudentBot
    bots[seat] = kind([each for each in PRINCIPLES if each != without])
    table = Table.start(players, seed=Series(players, CLASSIC, SEED).table_seed(number))
    play_to_end(table, bots, seat)
    return table.timeline.winner == seat


def main() -> None:
    with ProcessPoolExecutor() as pool:

        def results(without: Principle | None) -> list[bool]:
            return list(pool.map(partial(has_won, without), range(MATCHES), chunksize=50))

        whole = results(None)
        print(f"student wins {fmean(whole):.1%} ± {Z_95 * stdev(whole) / MATCHES**0.5:.1%}")
        for principle in PRINCIPLES:
            gaps = [one - other for one, other in zip(whole, results(principle), strict=True)]
            margin = Z_95 * stdev(gaps) / MATCHES**0.5
            print(f"{principle} is worth {fmean(gaps):.1%} ± {margin:.1%}", flush=True)


if __name__ == "__main__":
    main()
