"""`pumba stats`."""

import asyncio
import json
from argparse import Namespace
from collections.abc import Sequence

import msgspec

from pumba_core.analysis.study import Study, Trends
from pumba_tui.cli.output import progress_bar, say, say_table
from pumba_tui.coach.service import Coach
from pumba_tui.coach.summaries import trends_in
from pumba_tui.profile.challenges import Challenges
from pumba_tui.profile.folders import Folders
from pumba_tui.profile.stats import Person, Played, Results, read_batch
from pumba_tui.system.clock import Clock
from pumba_tui.system.pool import Pool
from pumba_tui.wording import career, logs
from pumba_tui.wording import statistics as words
from pumba_tui.wording.language import _


def stats(args: Namespace) -> None:
    folders = args.profile.folders
    with (
        Results(folders, args.profile.settings.aliases) as results,
        progress_bar(len(results.batches)) as advance,
    ):
        for batch in results.batches:
            results.record(read_batch(batch))
            advance(1)
    everyone = [
        (Person.of(matches), asyncio.run(_trends_in(matches, folders)) if args.review else None)
        for matches in results.by_person()
    ]
    played = Challenges(args.profile.games)
    streak = played.streak(Clock().today())
    unfinished, unreadable = results.unfinished(), results.unreadable()
    if args.json:
        report = {
            "people": [_as_json(*each) for each in everyone],
            "daily_streak": streak._asdict(),
            "rungs_beaten": played.rungs_beaten,
            "unfinished": dict(unfinished),
            "unreadable": [
                {"file": str(path), "reason": logs.fault(error)} for path, error in unreadable
            ],
        }
        say(json.dumps(msgspec.to_builtins(report)))
        return
    if not everyone:
        say(_("Nobody has finished a match yet."))
    for each in everyone:
        _print(*each)
    if streak.best:
        say(f"{_('Daily match')} · {career.streak(streak)}")
    if played.rungs_beaten:
        say(f"{_('Ladder')} · {career.ladder_progress(played.rungs_beaten)}")
    for name, count in unfinished.items():
        say(f"{name} · {words.unfinished(count)}")
    for path, error in unreadable:
        say(f"{_('Not counted')} · {logs.fault_in(path, error)}")


async def _trends_in(matches: Sequence[Played], folders: Folders) -> Trends:
    studies: dict[Played, Study | None] = {}
    with progress_bar(len(matches)) as advance:
        async for found in Coach(Pool(Clock(), size=0), folders).studies(matches):
            studies |= found
            advance(len(found))
    return trends_in(matches, studies)


def _as_json(person: Person, trends: Trends | None) -> dict[str, object]:
    return msgspec.structs.asdict(person) | ({"form": trends} if trends else {})


def _print(person: Person, trends: Trends | None) -> None:
    headings, *rows = words.statistics_table(person.unassisted, person.assisted)
    say_table([person.name, *headings[1:]], rows)
    say("")
    headings, *rows = words.opponents_table(person.opponents)
    say_table(headings, rows)
    say("")
    say_table([_("Personal bests"), ""], words.personal_bests(person.bests, trends))
    say("")
    told = [words.rating(person.ratings)] if person.ratings else []
    if trends:
        if trends.best_accuracy is not None:
            told.append(words.accuracy(trends))
        told += words.most_broken(trends, 3)
    for line in told:
        say(f" {line}")
    if told:
        say("")
