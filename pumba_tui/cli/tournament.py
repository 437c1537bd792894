"""`pumba tournament`."""

import json
import os
from argparse import Namespace
from collections.abc import Sequence
from time import perf_counter
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pumba_core.shuffle import fresh_seed
from pumba_core.simulate import Series
from pumba_core.tally import Result, Tally
from pumba_core.tournament import MOST_DEALS_UNTIL_CLEAR, USUAL_DEALS, Terms, Tournament
from pumba_tui.cli import INTERRUPTED
from pumba_tui.cli.output import Failure, WrongCall, say, say_table, warn
from pumba_tui.cli.series import (
    failing_to_save,
    name_the_faulty,
    names_as_given,
    play_with_progress,
)
from pumba_tui.cli.setups import bots_named, check_seats, named_rules_from
from pumba_tui.match.lineup import seat_players
from pumba_tui.match.tables import now
from pumba_tui.system.files import write_atomically
from pumba_tui.system.tournament_folder import TournamentFolder
from pumba_tui.wording.language import _
from pumba_tui.wording.text import pad
from pumba_tui.wording.tournament import (
    fault_in_entry,
    interval_text,
    labels,
    lead_sentence,
    points_text,
    totals_sentence,
    verdict_sentence,
)

if TYPE_CHECKING:
    from pumba_core.ratings import Rating

_SAVE_SECONDS = 0.5  # between saves, which is the most work that a kill loses of quick matches
_NAME_WIDTH = 16  # in the cross table


def tournament(args: Namespace) -> int:
    """Play a tournament, or the rest of one, print its results and return the exit status."""
    event = Tournament(_terms_from(args))
    folder = args.out and TournamentFolder(args.out)
    with failing_to_save(args.out):
        if folder:
            event = _carried_on(folder, event, keeps_seed=args.seed is None)
        terms, began = event.terms, perf_counter()
        series = Series(seat_players([], terms.bots), terms.rules, terms.seed, started=now())
        series = replace(
            series, out=folder and folder.forfeits, group_size=terms.seats, logs_only_forfeits=True
        )
        status = _play(args, series, event, folder)
        if status == INTERRUPTED and not (event.tally.matches or args.json):
            raise KeyboardInterrupt
        seconds, rated = perf_counter() - began, _ratings(event)
        report = _json(series, event, rated)
        if folder:
            write_atomically(folder.results, f"{report}\n".encode())
    name_the_faulty(series, event.tally, args.move_time)
    if folder and event.matches_left:
        warn(_("To carry on, give the same command again."))
    if args.json:
        say(report)
    else:
        _print_tables(event, rated, seconds)
    return status


def _terms_from(args: Namespace) -> Terms:
    if fault := fault_in_entry(len(args.bots), args.seats):
        raise WrongCall(fault)
    if args.until_clear and len(args.bots) != 2:
        raise WrongCall(_("--until-clear compares two bots, and there are {n}.", n=len(args.bots)))
    rules = named_rules_from(args).rules
    check_seats(args.seats, rules)
    return Terms(
        bots=tuple(bots_named(args.bots, args.move_time)),
        seats=args.seats,
        deals=args.deals or (MOST_DEALS_UNTIL_CLEAR if args.until_clear else USUAL_DEALS),
        until_clear=args.until_clear,
        rules=rules,
        move_time=args.move_time,
        seed=fresh_seed() if args.seed is None else args.seed,
    )


def _carried_on(folder: TournamentFolder, new: Tournament, *, keeps_seed: bool) -> Tournament:
    """Return the folder's tournament if it is the one asked for, or the new one if it has none."""
    try:
        saved = folder.load()
    except ValueError:
        damaged = _("{path} is damaged, or is not a tournament's.", path=folder.progress)
        raise Failure(f"{damaged} " + _("Give another folder.")) from None
    if saved is None:
        for path in filter(os.path.lexists, [folder.results, folder.forfeits]):
            taken = _("{path} exists already.", path=path)
            raise Failure(f"{taken} " + _("Give another folder."))
        folder.save(new)
        return new
    wanted = replace(new.terms, seed=saved.terms.seed) if keeps_seed else new.terms
    flags = [
        "--rules, --set, --target" if name == "rules" else "--" + name.replace("_", "-")
        for name in Terms.__struct_fields__
        if getattr(wanted, name) != getattr(saved.terms, name)
    ]
    if flags:
        raise WrongCall(
            _(
                "{path} holds a tournament with other arguments ({flags}). "
                "Give the same ones, or another folder.",
                path=folder.path,
                flags=", ".join(flags),
            )
        )
    return saved


def _play(
    args: Namespace, series: Series, event: Tournament, folder: TournamentFolder | None
) -> int:
    saved_at = perf_counter()

    def count(result: Result) -> None:
        nonlocal saved_at
        event.add(result)
        if folder and perf_counter() - saved_at > _SAVE_SECONDS:
            folder.save(event)
            saved_at = perf_counter()

    if folder:
        folder.drop_uncounted_logs(event)
    status = play_with_progress(
        args, series, event.matches_left, count, lambda: not event.matches_left
    )
    if folder:
        folder.save(event)
        folder.drop_uncounted_logs(event)
    return status


def _ratings(event: Tournament) -> "list[Rating]":
    from pumba_core.ratings import ratings  # numpy starts threads, so it comes after the forks

    return ratings(event.tally, len(event.terms.bots))


def _json(series: Series, event: Tournament, rated: "list[Rating]") -> str:
    tally = event.tally
    bots = [
        {
            "name": name,
            "rating": _rounded(rated[place].points),
            "interval": [_rounded(rated[place].low), _rounded(rated[place].high)],
            "wins": tally.wins(place),
            "matches": tally.played(place),
            "faults": tally.forfeits[place],
            "wins_against": wins_against,
        }
        for place, (name, wins_against) in enumerate(
            zip(names_as_given(series), tally.cross_table(len(rated)), strict=True)
        )
    ]
    report = {"seed": series.seed, "matches": tally.matches, "moves": tally.moves}
    verdict = {"verdict": event.verdict or "unclear"} if event.terms.until_clear else {}
    return json.dumps({**report, **verdict, "bots": bots})


def _rounded(points: float | None) -> float | None:
    """Return points to two decimals, beyond which builds of numpy differ, and never as -0."""
    return None if points is None else round(points, 2) + 0.0


def _print_tables(event: Tournament, rated: "list[Rating]", seconds: float) -> None:
    from pumba_core.ratings import lead, ranking

    tally, names = event.tally, labels(event.terms.bots)
    order = ranking([rating.points for rating in rated])
    headings = [_("Bot"), _("Rating"), _("95% interval"), _("Wins"), _("Matches")]
    rows = [
        [
            names[place],
            points_text(rated[place].points),
            interval_text(rated[place].low, rated[place].high) if place else "",
            str(tally.wins(place)),
            str(tally.played(place)),
        ]
        for place in order
    ]
    if tally.forfeits:
        headings.append(_("Forfeits"))
        for place, row in zip(order, rows, strict=True):
            row.append(str(tally.forfeits[place]))
    say_table(headings, rows)
    say("")
    _print_cross_table(tally, names, order)
    say("")
    say(totals_sentence(tally, seconds, event.terms.seed))
    if event.terms.until_clear:
        say(verdict_sentence(event, names))
    else:
        say(lead_sentence(lead(tally, len(names)), names))


def _print_cross_table(tally: Tally, names: Sequence[str], order: Sequence[int]) -> None:
    wins, width = tally.cross_table(len(names)), min(_NAME_WIDTH, max(map(len, names)))

    def cell(row: int, column: int) -> str:
        decided = wins[row][column] + wins[column][row]
        return f"{100 * wins[row][column] / decided:.0f}" if decided else "·"

    say(_("Each row's share of the wins against each column, in %:"))
    say(" " * (width + 4) + "".join(f"{rank:>4}" for rank in range(1, len(order) + 1)))
    for rank, row in enumerate(order, 1):
        cells = "".join(f"{cell(row, column):>4}" for column in order)
        say(f"{rank:>3} {pad(names[row], width)}{cells}")
