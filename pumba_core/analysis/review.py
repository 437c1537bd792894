"""A match's review: a list of small jobs, and what their answers add up to."""

from collections.abc import Iterator
from typing import NamedTuple

from pumba_core.analysis.choices import Choice, Judged, Verdict, choices_in, judge
from pumba_core.analysis.luck import BySeat, Round, RoundLuck, luck_in, rounds_in
from pumba_core.log.timeline import Timeline
from pumba_core.phase import IN_ROUND

Job = Choice | Round
Answer = Verdict | RoundLuck


class Performance(NamedTuple):
    choices: int
    mean_loss: float
    mistakes: int  # blunders included
    blunders: int
    luck: float


def work_on(job: Job) -> Answer:
    """Return a job's answer. It depends on the job alone, so it may run anywhere, at any time."""
    return judge(job) if isinstance(job, Choice) else luck_in(job)


def work_on_all(jobs: list[Job]) -> list[Answer]:
    return list(map(work_on, jobs))


class Review:
    def __init__(self, timeline: Timeline, first_seat: int | None = None) -> None:
        choices, rounds = list(choices_in(timeline, with_stand_ins=True)), list(rounds_in(timeline))
        if timeline.people and timeline.state.phase in IN_ROUND:
            # The round may yet be resumed, so the cards in other hands stay out of it.
            del rounds[-1:]
            shown = timeline.people if len(timeline.people) == 1 else []
            choices = [c for c in choices if c.round < timeline.state.round or c.seat in shown]
        self.jobs: list[Job] = [
            *(choice for choice in choices if choice.seat == first_seat),
            *rounds,
            *(choice for choice in choices if choice.seat != first_seat),
        ]
        self.timeline, self.done = timeline, 0
        self.verdicts: list[Judged] = []
        # Nobody is marked for these. They count only towards where a result came from.
        self.stand_in_verdicts: list[Judged] = []
        self.chances: dict[int, BySeat] = {}
        self._luck = [0.0] * len(timeline.players)

    def record(self, job: Job, answer: Answer) -> None:
        self.done += 1
        if isinstance(answer, RoundLuck):
            self.chances |= answer.chances
            self._luck = [sum(pair) for pair in zip(self._luck, answer.luck, strict=True)]
        else:
            assert isinstance(job, Choice)
            verdicts = self.stand_in_verdicts if job.by_stand_in else self.verdicts
            verdicts.append((job, answer))

    @property
    def is_complete(self) -> bool:
        return self.done == len(self.jobs)

    def judged(self, seat: int) -> list[Judged]:
        """Return a seat's choices with their verdicts, in the order of play."""
        own = (entry for entry in self.verdicts if entry[0].seat == seat)
        return sorted(own, key=lambda entry: entry[0].position)

    def marked(self) -> Iterator[Judged]:
        return (entry for entry in self.verdicts if entry[1].mark)

    def performance(self, seat: int) -> Performance:
        own = [verdict for _, verdict in self.judged(seat)]
        return Performance(
            choices=len(own),
            mean_loss=sum(verdict.loss for verdict in own) / max(1, len(own)),
            mistakes=sum(verdict.mark is not None for verdict in own),
            blunders=sum(verdict.mark == "blunder" for verdict in own),
            luck=self._luck[seat],
        )
