"""`pumba review`."""

import asyncio
import json
from argparse import Namespace

import msgspec

from pumba_core.analysis.choices import contrast_in
from pumba_core.analysis.debrief import Debrief, debrief_of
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
from pumba_tui.wording import review_figures as figures
from pumba_tui.wording.language import _
from pumba_tui.wording.principles import principle_sentence
from pumba_tui.wording.reasons import difference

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
    if args.json:
        _print_json(findings, names)
    else:
        _print_report(findings, names, has_numbers=args.numbers)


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


def _print_report(findings: Review, names: list[str], *, has_numbers: bool) -> None:
    """Print each person's review. With the numbers, or with no people, print the bots' too."""
    people = findings.timeline.owned
    for seat in sorted(range(len(names)), key=lambda seat: seat not in people):
        if seat in people or has_numbers or not people:
            _print_debrief(debrief_of(findings, seat))
            if has_numbers:
                _print_numbers(findings, seat, names)
    if has_numbers:
        headings, *rows = figures.performance_table(findings, names)
        say_table(headings, rows)
        say("")
        say(figures.legend())
    else:
        say(_("For every player's figures and mistakes: pumba review FILE --numbers"))
    say(_("To see a position such as 2:5, round 2 after 5 moves: pumba replay FILE --at 2:5"))


def _print_debrief(debrief: Debrief) -> None:
    say(_("Review · {name}", name=debrief.names[debrief.seat]))
    for sentence in words.opening(debrief):
        say(f"  {sentence}")
    if influences := words.influences(debrief):
        say("")
    for label, size, effect in influences:
        say(f"  {label:<20}{words.influence_bar(size, _BAR_WIDTH // 4)} {effect}")
    for moment in debrief.moments:
        title, *lines = words.moment_lines(moment, debrief.names)
        say("")
        say(f"  {title}")
        for line in lines:
            say(f"    {line}")
    say("")


def _print_numbers(findings: Review, seat: int, names: list[str]) -> None:
    report, timeline = Report.of(findings, seat), findings.timeline
    say(f"  {figures.accuracy_in_words(report.grade)}")
    if account := report.account:
        say(f"  {figures.account_title()}:")
        bars = figures.account_bars(account, _BAR_WIDTH)
        for (label, figure), bar in zip(figures.account_rows(account), bars, strict=True):
            say(f"    {label:<16}{figure:>6} {bar}")
    if report.turning_point:
        say(f"  {figures.turning_point(report.turning_point, timeline)}")
    if report.best_move:
        say(f"  {figures.best_move(report.best_move, timeline)}")
    for principle, cases in report.lessons:
        say(f"  {figures.lesson(principle, len(cases))}. {principle_sentence(principle)}")
    for judged in findings.judged(seat):
        if judged[1].mark:
            what, cost = figures.mistake(judged, timeline)
            say(f"  {what} ({cost})")
            say(f"    {coaching.right_answer(judged[0], judged[1].best, names)}")
            if (contrast := contrast_in(*judged)) and (reason := reason_for(contrast)):
                say(f"    {coaching.explanation(contrast, reason, names)}")
                say(f"    {difference(reason, contrast.worse, names)}")
    say("")
