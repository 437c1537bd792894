"""The daily matches and the rungs that have been played, read from the saved games."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from pumba_core.career import daily, ladder
from pumba_core.career.challenge import SEAT
from pumba_core.career.records import as_decided
from pumba_core.log.format import Header
from pumba_core.log.summary import Summary
from pumba_core.log.timeline import Timeline
from pumba_tui.profile.copies import by_header, furthest, readable
from pumba_tui.profile.saved_games import SavedGame


class Attempt(NamedTuple):
    started: datetime  # in the player's own time zone
    modified: float
    path: Path
    has_won: bool | None  # None while it is unfinished


class Challenges:
    """The attempts at each daily match and rung, in the order in which they were begun."""

    def __init__(self, games: Iterable[SavedGame]) -> None:
        days, rungs = defaultdict[date, list[Attempt]](list), defaultdict[int, list[Attempt]](list)
        for header, group in by_header(games).items():
            if day := daily.day_of(header):
                days[day] += _attempt_in(header, group)
            elif (rung := ladder.rung_of(header)) is not None:
                rungs[rung] += _attempt_in(header, group)
        self._days = {day: sorted(attempts) for day, attempts in days.items()}
        self._rungs = {rung: sorted(attempts) for rung, attempts in rungs.items()}

    def on_day(self, day: date) -> list[Attempt]:
        """Return the attempts at a day's match, of which the first counts."""
        return self._days.get(day, [])

    def on_rung(self, rung: int) -> list[Attempt]:
        return self._rungs.get(rung, [])

    def counts_for_streak(self, day: date) -> bool:
        """Return whether that day's match was begun on the day itself, and finished."""
        return any(a.has_won is not None and a.started.date() == day for a in self.on_day(day)[:1])

    def is_late(self, day: date, today: date) -> bool:
        """Return whether that day's match was, or would be, begun on another."""
        return next((first.started.date() for first in self.on_day(day)), today) != day

    def streak(self, today: date) -> daily.Streak:
        return daily.streak(list(filter(self.counts_for_streak, self._days)), today)

    @property
    def rungs_beaten(self) -> int:
        won = [rung for rung, tries in self._rungs.items() if any(t.has_won for t in tries)]
        return ladder.beaten(won)


def _attempt_in(header: Header, group: list[SavedGame]) -> list[Attempt]:
    """Return the one attempt that the copies of a match make, with its first result if any.

    There is none if it is too damaged to go on with, since it must not bar the way to another.
    """
    if not header.started:
        return []
    started = header.started.replace(tzinfo=header.started.tzinfo or UTC)
    summaries = [(game, game.summary) for game in group if isinstance(game.summary, Summary)]
    results = [(game, each.winner == SEAT) for game, each in summaries if each.winner is not None]
    # The summary is enough for a lone finished log, as most are.
    if (len(group) > 1 or not results) and (copies := list(readable(group))):
        results = [
            (game, decided.winner == SEAT)
            for game, timeline in copies
            if (decided := as_decided(timeline, SEAT))
        ]
        if not results:
            game = furthest(copies).game
            return [Attempt(started, game.modified, game.path, None)]
    return sorted(Attempt(started, game.modified, game.path, won) for game, won in results)[:1]


def is_under_way(timeline: Timeline) -> bool:
    """Return whether a match is an unfinished challenge, which may not be replayed or reviewed."""
    header = timeline.header
    is_challenge = daily.day_of(header) is not None or ladder.rung_of(header) is not None
    return is_challenge and not as_decided(timeline, SEAT)


def unfinished(attempts: list[Attempt]) -> Path | None:
    """Return the log of the first unfinished attempt, if there is one."""
    return next((attempt.path for attempt in attempts if attempt.has_won is None), None)
