"""`pumba review`."""

import asyncio
import json
from argparse import Namespace

import msgspec

from pumba_core.analysis.choices import contrast_in
from pumba_core.analysis.explanation import reason_for
from pumba_core.analysis.report import Report
from pumba_core.analysis.review import Review
from pumba_core.log.reader import read_file
from pumba_tui.cli.output import Failure, failing_on_bad_log, progress_bar, say, say_table, warn
from pumba_tui.coach.service import Coach
from pumba_tui.profile.challenges import is_under_way
from pumba_tui.system.clock import Clock
from pumba_tui.system.pool import Pool
from pumba_tui.wording import coaching, logs
from pumba_tui.wording import review as words
from pumba_tui.wording.language import _
from pumba_tui.wording.principles import principle_sentence

_BAR_WIDTH = 40


def review(args: Namespace) -> None:
    with failing_on_bad_log(args.file):
        reading = read_file(args.file)
    if is_under_way(reading.timeline):
        raise Failure(logs.finish_first())
    if reading.torn_line:
        warn(logs.torn_notice(reading.torn_line))
    names = [player.name for player in reading.timeline.players]
    findings = Review(reading.timeline)
    asyncio.run(_work_out(findings, Coach(Pool(Clock(), size=0), args.profile.folders)))
    (_print_json if args.json else _print_report)(findings, names)


async def _work_out(findings: Review, coach: Coach) -> None:
    with progress_bar(len(findings.jobs)) as advance:
        async for done in coach.review(findings):
            advance(done)


def _print_json(findings: Review, names: list[str]) -> None:
    report = {
        "players": [
            {"name": name, **findings.performance(seat)._asdict(), **_summary(findings, seat)}
            for seat, name in enumerate(names)
        ],
        "marked": [
            {
                "position": choice.position,
                "round": choice.round,
                "seat": choice.seat,
                "kind": choice.kind,
                "mark": verdict.mark,
                "loss": verdict.loss,
                "played": msgspec.to_builtins(choice.played),
                "best": msgspec.to_builtins(verdict.best),
            }
            for choice, verdict in findings.marked()
        ],
        "chances": [
            {"position": at, "by_seat": chances} for at, chances in findings.chances.items()
        ],
    }
    say(json.dumps(report))


def _summary(findings: Review, seat: int) -> dict[str, object]:
    report = Report.of(findings, seat)
    account = None if findings.timeline.winner is None else report.account
    return {
        "accuracy": report.accuracy,
        "edge": report.edge,
        "account": account._asdict() if account else None,
        "cause": report.cause,
        "turning_point": report.turning_point and report.turning_point._asdict(),
        "best_move": report.best_move and report.best_move[0].position,
        "lessons": [
            {
                "habit": lesson.habit,
                "principle": lesson.principle,
                "positions": [choice.position for choice, _verdict in lesson.cases],
            }
            for lesson in report.lessons
        ],
    }


def _print_report(findings: Review, names: list[str]) -> None:
    """Print each player's review, people first, and then a table of them all."""
    timeline = findings.timeline
    for seat in sorted(range(len(names)), key=lambda seat: seat not in timeline.people):
        report = Report.of(findings, seat)
        say(words.verdict(report, names))
        say(f"  {words.scores(report)}")
        if account := report.account:
            say(f"  {words.account_title()}:")
            bars = words.account_bars(account, _BAR_WIDTH)
            for (label, figure), bar in zip(words.account_rows(account), bars, strict=True):
                say(f"    {label:<16}{figure:>6} {bar}")
        if report.turning_point:
            say(f"  {words.turning_point(report.turning_point, timeline)}")
        if report.best_move:
            say(f"  {words.best_move(report.best_move, timeline)}")
        for lesson in report.lessons:
            say(f"  {words.lesson(lesson)}. {principle_sentence(lesson.principle)}")
        for judged in findings.judged(seat):
            if judged[1].mark:
                what, cost = words.mistake(judged, timeline)
                say(f"  {what} ({cost})")
                say(f"    {coaching.right_answer(judged[0], judged[1].best, names)}")
                if contrast := contrast_in(*judged):
                    say(f"    {coaching.explanation(contrast, reason_for(contrast), names)}")
        say("")
    headings, *rows = words.performance_table(findings, names)
    say_table(headings, rows)
    say("")
    say(words.legend())
    say(_("To see a position such as 2:5, round 2 after 5 moves: pumba replay FILE --at 2:5"))
