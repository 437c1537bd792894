"""`pumba simulate`."""

import json
from argparse import Namespace
from pathlib import Path
from time import perf_counter

from pumba_core.shuffle import fresh_seed
from pumba_core.simulate import Series
from pumba_core.tally import Tally
from pumba_tui.cli import INTERRUPTED
from pumba_tui.cli.output import Failure, say, say_table
from pumba_tui.cli.series import (
    failing_to_save,
    name_the_faulty,
    names_as_given,
    play_with_progress,
)
from pumba_tui.cli.setups import setup_from
from pumba_tui.match.tables import now
from pumba_tui.wording.language import _
from pumba_tui.wording.numbers import percent
from pumba_tui.wording.tournament import labels, lead_sentence, totals_sentence


def simulate(args: Namespace) -> int:
    """Play a series between bots, print its results and return the exit status."""
    setup = setup_from(args, [], args.bots, args.move_time)
    seed = fresh_seed() if args.seed is None else args.seed
    series, total = Series(setup.players, setup.rules, seed, args.out, now()), Tally()
    began = perf_counter()
    with failing_to_save(args.out):
        if args.out:
            _prepare(args.out, seed)
        status = play_with_progress(args, series, range(args.matches), total.add)
    if status == INTERRUPTED and not (total.matches or args.json):
        raise KeyboardInterrupt
    seconds = perf_counter() - began
    name_the_faulty(series, total, args.move_time)
    report = _print_json if args.json else _print_table
    report(series, total, seconds)
    return status


def _prepare(folder: Path, seed: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in folder.glob(f"{seed}-*.jsonl"):
        raise Failure(_("{path} exists already, and a log is never overwritten.", path=path))


def _print_json(series: Series, total: Tally, seconds: float) -> None:
    bots = [
        {
            "name": name,
            "wins": total.wins(place),
            "win_rate": total.win_rate(place),
            "interval": total.interval(place),
            "faults": total.forfeits[place],
        }
        for place, name in enumerate(names_as_given(series))
    ]
    counts = {"matches": total.matches, "moves": total.moves}
    say(json.dumps({"seed": series.seed, **counts, "seconds": seconds, "bots": bots}))


def _print_table(series: Series, total: Tally, seconds: float) -> None:
    from pumba_core.ratings import lead  # numpy starts threads, so it comes after the forks

    names = labels([str(player.bot) for player in series.players])
    headings, rows = [_("Bot"), _("Wins"), _("Win rate"), _("95% interval")], []
    for place, name in enumerate(names):
        wins, rate = total.wins(place), percent(total.win_rate(place))
        low, high = map(percent, total.interval(place))
        rows.append([name, str(wins), rate, f"{low} – {high}"])
    if total.forfeits:
        headings.append(_("Forfeits"))
        for place, row in enumerate(rows):
            row.append(str(total.forfeits[place]))
    say_table(headings, rows)
    say(totals_sentence(total, seconds, series.seed))
    say(lead_sentence(lead(total, len(names)), names))
