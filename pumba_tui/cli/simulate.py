"""`pumba simulate`."""

import json
import os
import signal
from argparse import Namespace
from pathlib import Path
from threading import Event
from time import perf_counter

from pumba_core.bots.custom import line_at_fault
from pumba_core.shuffle import fresh_seed
from pumba_core.simulate import Series, Tally, interval
from pumba_tui.cli import INTERRUPTED
from pumba_tui.cli.output import Failure, progress_bar, say, say_table, warn
from pumba_tui.cli.setups import setup_from
from pumba_tui.match.tables import now
from pumba_tui.system.referee import play_series
from pumba_tui.system.signals import handled_by
from pumba_tui.system.worker import WorkerDied
from pumba_tui.wording.faults import forfeit_notice
from pumba_tui.wording.language import _
from pumba_tui.wording.numbers import decimal, percent


def simulate(args: Namespace) -> int:
    """Play a series between bots, print its results and return the exit status."""
    setup = setup_from(args, [], args.bots)
    seed = fresh_seed() if args.seed is None else args.seed
    series, total, status = Series(setup.players, setup.rules, seed, args.out, now()), Tally(), 0
    jobs = min(args.matches, args.jobs or _cores())
    began, interrupted = perf_counter(), Event()
    try:
        if args.out:
            _prepare(args.out, seed)
        # An exception could land anywhere among the workers, so Ctrl+C only sets a flag.
        with (
            handled_by(lambda *_args: interrupted.set(), signal.SIGINT),
            progress_bar(args.matches) as advance,
        ):
            for tally in play_series(series, args.matches, jobs, args.move_time, interrupted):
                total.add(tally)
                advance(tally.matches)
    except WorkerDied:
        warn(_("A process that was playing matches has died, so these results are partial."))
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
    _name_the_faulty(series, total, args.move_time)
    report = _print_json if args.json else _print_table
    report(series, total, perf_counter() - began)
    return status


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _prepare(folder: Path, seed: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in folder.glob(f"{seed}-*.jsonl"):
        raise Failure(_("{path} exists already, and a log is never overwritten.", path=path))


def _name_the_faulty(series: Series, total: Tally, move_time: float) -> None:
    """Warn once of each bot that forfeited, however many seats it had."""
    for name in dict.fromkeys(series.custom_bots):
        places = [place for place in total.forfeits if series.players[place].bot == name]
        if places:
            first = min(total.first_forfeits[place] for place in places)
            count = sum(total.forfeits[place] for place in places)
            line = line_at_fault(name, first.method, first.fault)
            warn(forfeit_notice(name, first, line, count, move_time))


def _print_json(series: Series, total: Tally, seconds: float) -> None:
    bots = [
        {
            "name": player.bot,
            "wins": total.wins[place],
            "win_rate": total.win_rate(place),
            "interval": interval(total.wins[place], total.matches),
            "faults": total.forfeits[place],
        }
        for place, player in enumerate(series.players)
    ]
    counts = {"matches": total.matches, "moves": total.moves}
    say(json.dumps({"seed": series.seed, **counts, "seconds": seconds, "bots": bots}))


def _print_table(series: Series, total: Tally, seconds: float) -> None:
    headings, rows = [_("Bot"), _("Wins"), _("Win rate"), _("95% interval")], []
    for place, player in enumerate(series.players):
        wins, rate = total.wins[place], percent(total.win_rate(place))
        low, high = map(percent, interval(wins, total.matches))
        rows.append([str(player.bot), str(wins), rate, f"{low} – {high}"])
    if total.forfeits:
        headings.append(_("Forfeits"))
        for place, row in enumerate(rows):
            row.append(str(total.forfeits[place]))
    say_table(headings, rows)
    say(
        _(
            "{matches} matches and {moves} moves in {seconds} s, with seed {seed}.",
            matches=total.matches,
            moves=total.moves,
            seconds=decimal(seconds),
            seed=series.seed,
        )
    )
