"""`pumba simulate`."""

import json
import multiprocessing
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from pathlib import Path
from threading import Event
from time import perf_counter

from pumba_core.shuffle import fresh_seed
from pumba_core.simulate import Series, Tally, interval, play_matches
from pumba_tui.cli import INTERRUPTED
from pumba_tui.cli.output import Failure, progress_bar, say, say_table, warn
from pumba_tui.cli.setups import setup_from
from pumba_tui.match.tables import now
from pumba_tui.system.signals import handled_by, interrupts_put_off
from pumba_tui.system.worker import settle_in
from pumba_tui.wording.bots import bot_fault
from pumba_tui.wording.language import _
from pumba_tui.wording.numbers import decimal, percent

BATCH_SECONDS = 0.2
MOST_JOBS = 61 if sys.platform == "win32" else 256  # Windows can wait on no more


def simulate(args: Namespace) -> int:
    setup = setup_from(args, [], args.bots)
    seed = fresh_seed() if args.seed is None else args.seed
    series, total, status = Series(setup.players, setup.rules, seed, args.out, now()), Tally(), 0
    jobs = min(args.matches, args.jobs or _cores(), MOST_JOBS)
    began, interrupted = perf_counter(), Event()
    try:
        if args.out:
            _prepare(args.out, seed)
        # An exception could land anywhere in the pool's workings, so Ctrl+C only sets a flag.
        with (
            handled_by(lambda *_args: interrupted.set(), signal.SIGINT),
            progress_bar(args.matches) as advance,
        ):
            for tally in _batches(series, args.matches, jobs, interrupted):
                total.add(tally)
                advance(tally.matches)
    except BrokenProcessPool:
        warn(_("A bot ended its process, so these results are partial."))
        status = 1
    except OSError as error:
        path = error.filename or args.out
        raise Failure(
            _("{path} cannot be saved: {reason}.", path=path, reason=error.strerror)
        ) from None

    if interrupted.is_set():
        if not (total.matches or args.json):
            raise KeyboardInterrupt
        status = INTERRUPTED
    for place, fault in sorted(total.first_faults.items()):
        count = _("Faults in all: {n}.", n=total.fault_counts[place])
        warn(f"{bot_fault(str(setup.players[place].bot), fault)} {count}")
    report = _print_json if args.json else _print_table
    report(series, total, perf_counter() - began)
    return status


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _prepare(folder: Path, seed: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in folder.glob(f"{seed}-*.jsonl"):
        raise Failure(_("{path} exists already, and a log is never overwritten.", path=path))


def _batches(series: Series, matches: int, jobs: int, interrupted: Event) -> Iterator[Tally]:
    """Batches grow to a fraction of a second each, and few are ever in flight."""
    pending: set[Future[tuple[Tally, float]]] = set()
    handed_out, size = 0, 1
    with ProcessPoolExecutor(jobs, initializer=settle_in) as pool:
        try:
            while (pending or handed_out < matches) and not interrupted.is_set():
                while handed_out < matches and len(pending) < 2 * jobs:
                    numbers = range(handed_out, min(matches, handed_out + size))
                    with interrupts_put_off():
                        pending.add(pool.submit(_timed_batch, series, numbers))
                    handed_out = numbers.stop
                done, pending = wait(pending, 0.1, FIRST_COMPLETED)
                for tally, seconds in (future.result() for future in done):
                    size = max(1, min(2 * size, int(BATCH_SECONDS * tally.matches / seconds)))
                    yield tally
        finally:
            for worker in multiprocessing.active_children() if pending else ():
                worker.kill()


def _timed_batch(series: Series, numbers: range) -> tuple[Tally, float]:
    began = perf_counter()
    with redirect_stdout(sys.stderr):  # whatever a bot prints must not spoil the report
        return play_matches(series, numbers), perf_counter() - began


def _results(series: Series, total: Tally) -> Iterator[tuple[str, int, float, tuple[float, float]]]:
    """Yield each bot's name, wins, win rate and its interval."""
    for place, player in enumerate(series.players):
        wins = total.wins[place]
        yield str(player.bot), wins, wins / max(1, total.matches), interval(wins, total.matches)


def _print_json(series: Series, total: Tally, seconds: float) -> None:
    keys = ("name", "wins", "win_rate", "interval")
    bots = [dict(zip(keys, result, strict=True)) for result in _results(series, total)]
    report = {"matches": total.matches, "moves": total.moves, "seconds": seconds, "bots": bots}
    say(json.dumps(report))


def _print_table(series: Series, total: Tally, seconds: float) -> None:
    rows = [
        [name, str(wins), percent(rate), f"{percent(low)} – {percent(high)}"]
        for name, wins, rate, (low, high) in _results(series, total)
    ]
    say_table([_("Bot"), _("Wins"), _("Win rate"), _("95% interval")], rows)
    say(
        _(
            "{matches} matches and {moves} moves in {seconds} s, with seed {seed}.",
            matches=total.matches,
            moves=total.moves,
            seconds=decimal(seconds),
            seed=series.seed,
        )
    )
