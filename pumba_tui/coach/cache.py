"""A cache of the answers that make up a match's review. Losing it only costs the time again."""

from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct

from pumba_core.analysis.choices import Choice, Verdict, choices_in
from pumba_core.analysis.debrief import Debrief, debriefs_of
from pumba_core.analysis.luck import RoundLuck, rounds_in
from pumba_core.analysis.review import Answer, Job, work_on
from pumba_core.log.errors import LogError
from pumba_core.log.format import header_line
from pumba_core.log.reader import read_file
from pumba_core.log.timeline import Timeline
from pumba_core.phase import IN_ROUND
from pumba_core.search import WEIGHTS
from pumba_tui.system.files import write_atomically

METHOD = 7  # raise it when the same weights would give another verdict
KEPT = 200  # matches
_SAVE_EVERY = 40  # jobs


class _Stored(Struct):
    verdicts: dict[str, Verdict] = {}
    rounds: dict[str, RoundLuck] = {}


class ReviewCache:
    """The answers for one match, filed under all that they depend on: an undo leaves none stale."""

    def __init__(self, folder: Path, timeline: Timeline) -> None:
        self._path = folder / f"{cache_name(header_line(timeline.header))}.review"
        self._stored, self._unsaved = _Stored(), 0
        self.reload()

    def reload(self) -> None:
        """Take in what others have written: a review, a replay and a match may share the file."""
        with suppress(OSError, ValueError):
            checksum, _newline, content = self._path.read_bytes().partition(b"\n")
            if checksum.decode() == _digest(content):
                stored = msgspec.json.decode(content, type=_Stored)
                self._stored.verdicts |= stored.verdicts
                self._stored.rounds |= stored.rounds

    def look_up(self, job: Job) -> Answer | None:
        answers = self._stored.verdicts if isinstance(job, Choice) else self._stored.rounds
        return answers.get(_key(job))

    def store(self, job: Job, answer: Answer) -> None:
        self._unsaved += 1
        if isinstance(answer, Verdict):
            self._stored.verdicts[_key(job)] = answer
        else:
            self._stored.rounds[_key(job)] = answer

    def save(self, at_least: int = 1) -> None:
        """Write the file if that many answers are new, and delete the oldest of the others."""
        if self._unsaved >= at_least:
            self._unsaved = 0
            self.reload()
            content = msgspec.json.encode(self._stored)
            with suppress(OSError):
                write_atomically(self._path, _digest(content).encode() + b"\n" + content)
                others = sorted(self._path.parent.glob("*.review"), key=lambda p: p.stat().st_mtime)
                for old in others[:-KEPT]:
                    old.unlink()


def prepare(log: Path, folder: Path) -> None:
    """Work out all that a review of this log will need, as far as the match has gone."""
    with suppress(LogError):
        timeline = read_file(log).timeline
        cache = ReviewCache(folder, timeline)
        finished = (each for each in rounds_in(timeline) if each.states[-1].phase not in IN_ROUND)
        jobs: list[Job] = [*choices_in(timeline, with_stand_ins=True), *finished]
        for job in jobs:
            if cache.look_up(job) is None:
                cache.store(job, work_on(job))
                cache.save(at_least=_SAVE_EVERY)
        cache.save()


def debriefs(timeline: Timeline, folder: Path) -> dict[int, Debrief]:
    """Return each person's debrief, working out only what the cache lacks."""
    cache = ReviewCache(folder, timeline)
    return debriefs_of(timeline, lambda job: cache.look_up(job) or work_on(job))


def cache_name(subject: str) -> str:
    """Return a file name for a subject, which changes whenever the evaluator or the method does."""
    return _digest(_evaluator() + subject.encode())


@lru_cache
def _evaluator() -> bytes:
    return sha256(WEIGHTS.read_bytes() + bytes([METHOD])).digest()


def _key(job: Job) -> str:
    # A set's order varies from run to run, and a round follows from its first state.
    facts = job if isinstance(job, Choice) else (job.position, job.states[0], job.moves)
    return _digest(msgspec.json.encode(facts))


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:24]
