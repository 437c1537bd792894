"""The coach as a service, for hints, reviews, commentary, statistics and puzzles."""

from collections.abc import AsyncIterator, Collection, Sequence
from functools import partial
from pathlib import Path

from pumba_core.analysis.advice import Advice, advise
from pumba_core.analysis.chances import SeenPosition, both_chances, match_chances_in
from pumba_core.analysis.debrief import Debrief
from pumba_core.analysis.explanation import Contrast, Example, examples_of, reason_for
from pumba_core.analysis.reasons import Reason
from pumba_core.analysis.review import Answer, Job, Review, work_on_all
from pumba_core.analysis.study import Study
from pumba_core.commands import TurnCommand
from pumba_core.log.timeline import Timeline
from pumba_core.players import Player
from pumba_core.puzzles.attempt import Attempt, attempt, solution_of
from pumba_core.puzzles.puzzle import Puzzle
from pumba_core.view import SeatView
from pumba_tui.coach.cache import ReviewCache, debriefs, prepare
from pumba_tui.coach.summaries import ReviewSummaries
from pumba_tui.profile.aliases import Aliases
from pumba_tui.profile.folders import Folders
from pumba_tui.profile.stats import Played
from pumba_tui.system.pool import Pool, Priority

BATCH = 16  # jobs in one task: few enough that whoever asks next is soon served
_REASONS_KEPT = 32


class Coach:
    """Answers from the cache, or else queues the work in the pool. Raises `WorkerDied`."""

    def __init__(self, pool: Pool, folders: Folders) -> None:
        self._pool, self._reviews, self._summaries = pool, folders.reviews, ReviewSummaries(folders)
        self.cache_for = partial(ReviewCache, folders.reviews)
        self._reasons = dict[Contrast, Reason | None]()

    async def hint(self, view: SeatView) -> Advice:
        return await self._pool.call(Priority.FOREGROUND, advise, view)

    async def reason(self, contrast: Contrast) -> Reason | None:
        if contrast not in self._reasons:
            found = await self._pool.call(Priority.FOREGROUND, reason_for, contrast)
            self._reasons = dict([*self._reasons.items(), (contrast, found)][-_REASONS_KEPT:])
        return self._reasons[contrast]

    async def examples(self, contrast: Contrast, players: Sequence[Player]) -> list[Example]:
        return await self._pool.call(Priority.FOREGROUND, examples_of, contrast, players)

    async def attempt(self, puzzle: Puzzle, moves: Sequence[TurnCommand] | None) -> Attempt:
        return await self._pool.call(Priority.FOREGROUND, attempt, puzzle, moves)

    async def solution(self, puzzle: Puzzle) -> Example:
        return await self._pool.call(Priority.FOREGROUND, solution_of, puzzle)

    async def debriefs(self, timeline: Timeline) -> dict[int, Debrief]:
        """Return each person's debrief, giving way to all other work."""
        return await self._pool.call(Priority.BACKGROUND, debriefs, timeline, self._reviews)

    async def knocked_out(self, timeline: Timeline) -> list[Debrief]:
        """Return the debriefs of the people who are out of a match, the latest first."""
        found = await self._pool.call(Priority.FOREGROUND, debriefs, timeline, self._reviews)
        out = (each for each in found.values() if each.account)
        return sorted(out, key=lambda each: -each.last_round)

    async def chances(self, sight: SeenPosition) -> tuple[list[float], list[float]]:
        """Return each seat's chance of the round, and of the match."""
        return await self._pool.call(Priority.FOREGROUND, both_chances, sight)

    async def match_chances(self, sights: Sequence[SeenPosition]) -> list[list[float]]:
        return await self._pool.call(Priority.FOREGROUND, match_chances_in, sights)

    async def answers(self, cache: ReviewCache, jobs: Sequence[Job]) -> list[Answer]:
        """Return the answer to each job, working out those that the cache lacks."""
        if missing := [job for job in jobs if cache.look_up(job) is None]:
            found = await self._pool.call(Priority.FOREGROUND, work_on_all, missing)
            for job, answer in zip(missing, found, strict=True):
                cache.store(job, answer)
        return list(filter(None, map(cache.look_up, jobs)))

    async def review(self, review: Review) -> AsyncIterator[int]:
        """Fill in a review, and yield the number of jobs done at each step."""
        cache = self.cache_for(review.timeline)
        try:
            while jobs := review.jobs[review.done :][:BATCH]:
                if any(cache.look_up(job) is None for job in jobs):
                    cache.reload()  # `prepare` may still be at work
                for job, answer in zip(jobs, await self.answers(cache, jobs), strict=True):
                    review.record(job, answer)
                yield len(jobs)
        finally:
            cache.save()

    async def prepare(self, log: Path) -> None:
        """Fill the cache for a match that is being played, giving way to all other work."""
        await self._pool.call(Priority.BACKGROUND, prepare, log, self._reviews)

    async def study(self, timeline: Timeline, seat: int) -> Study:
        return await self._pool.call(Priority.FOREGROUND, self._summaries.of, timeline, seat)

    async def studies(self, matches: Sequence[Played]) -> AsyncIterator[dict[Played, Study | None]]:
        """Yield the studies that are ready, and then each of the rest, from the latest back."""
        yield (ready := await self._pool.call(Priority.FOREGROUND, self._summaries.ready, matches))
        for each in (each for each in reversed(matches) if each not in ready):
            yield {each: await self._pool.call(Priority.FOREGROUND, self._summaries.of_saved, each)}

    async def own_mistakes(
        self, aliases: Aliases, name: str, unsolved: Collection[str]
    ) -> list[Puzzle]:
        find = self._summaries.own_mistakes
        return await self._pool.call(Priority.FOREGROUND, find, aliases, name, unsolved)
