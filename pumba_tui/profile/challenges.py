"""The daily matches and the rungs that have been played, from a glance at each saved game."""

from collections import defaultdict
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from pumba_core.career import daily, ladder
from pumba_core.career.challenge import SEAT
from pumba_core.log.errors import LogError
from pumba_core.log.reader import read_log
from pumba_core.log.summary import Summary
from pumba_core.log.timeline import Timeline
from pumba_tui.profile.saved_games import SavedGames


class Attempt(NamedTuple):
    started: datetime  # in the player's own time zone
    modified: float
    path: Path
    has_won: bool | None  # None while it is unfinished


class Challenges:
    """Each list of attempts is in the order in which they were begun."""

    def __init__(self, games: SavedGames) -> None:
        days, rungs = defaultdict[date, list[Attempt]](list), defaultdict[int, list[Attempt]](list)
        for path, modified, summary in games:
            if isinstance(summary, Summary) and (header := summary.header).started:
                has_won = None if summary.winner is None else summary.winner == SEAT
                started = header.started.replace(tzinfo=header.started.tzinfo or UTC)
                attempt = Attempt(started, modified, path, has_won)
                if (day := daily.day_of(header)) and _stands(attempt):
                    days[day].append(attempt)
                elif (rung := ladder.rung_of(header)) is not None and _stands(attempt):
                    rungs[rung].append(attempt)
        self._days = {day: sorted(attempts) for day, attempts in days.items()}
        self._rungs = {rung: sorted(attempts) for rung, attempts in rungs.items()}

    def on_day(self, day: date) -> list[Attempt]:
        """The first is the one that counts."""
        return self._days.get(day, [])

    def on_rung(self, rung: int) -> list[Attempt]:
        return self._rungs.get(rung, [])

    def is_kept(self, day: date) -> bool:
        """Whether that day's match was begun on the day itself, and finished."""
        return any(a.has_won is not None and a.started.date() == day for a in self.on_day(day)[:1])

    def is_late(self, day: date, today: date) -> bool:
        """Whether that day's match was, or would be, begun on another."""
        return next((first.started.date() for first in self.on_day(day)), today) != day

    def streak(self, today: date) -> daily.Streak:
        return daily.streak(list(filter(self.is_kept, self._days)), today)

    @property
    def rungs_beaten(self) -> int:
        won = [rung for rung, tries in self._rungs.items() if any(t.has_won for t in tries)]
        return ladder.beaten(won)


def _stands(attempt: Attempt) -> bool:
    """One that is too damaged to go on with must not bar the way to another."""
    try:
        return attempt.has_won is not None or read_log(attempt.path).winner is None
    except LogError:
        return False


def is_under_way(timeline: Timeline) -> bool:
    """Whether it is an unfinished challenge, of which a replay or review would be a help."""
    header = timeline.header
    is_challenge = daily.day_of(header) is not None or ladder.rung_of(header) is not None
    return is_challenge and timeline.winner is None


def unfinished(attempts: list[Attempt]) -> Path | None:
    return next((attempt.path for attempt in attempts if attempt.has_won is None), None)
