"""What has been worked out about a match. It is a cache: losing it only costs the time again."""

from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct

from pumba_core.analysis.choices import Choice, Verdict, choices_in
from pumba_core.analysis.luck import RoundLuck, rounds_in
from pumba_core.analysis.review import Answer, Job, work_on
from pumba_core.log.errors import LogError
from pumba_core.log.format import header_line
from pumba_core.log.reader import read_file
from pumba_core.log.timeline import Timeline
from pumba_core.phase import IN_ROUND
from pumba_core.search import WEIGHTS
from pumba_tui.system.files import write_atomically

METHOD = 2  # raise it when the same weights would give another verdict
KEPT = 200  # matches
_SAVE_EVERY = 40  # jobs


class _Pages(Struct):
    verdicts: dict[str, Verdict] = {}
    rounds: dict[str, RoundLuck] = {}


class ReviewCache:
    """An answer is filed under all that it depends on, so an undo leaves nothing stale."""

    def __init__(self, folder: Path, timeline: Timeline) -> None:
        self._path = folder / f"{filed_as(header_line(timeline.header))}.review"
        self._pages, self._is_changed = _Pages(), False
        self.catch_up()

    def catch_up(self) -> None:
        """Take in what others have written: a review, a replay and a match may share the file."""
        with suppress(OSError, ValueError):
            checksum, _newline, content = self._path.read_bytes().partition(b"\n")
            if checksum.decode() == _digest(content):
                stored = msgspec.json.decode(content, type=_Pages)
                self._pages.verdicts |= stored.verdicts
                self._pages.rounds |= stored.rounds

    def look_up(self, job: Job) -> Answer | None:
        page = self._pages.verdicts if isinstance(job, Choice) else self._pages.rounds
        return page.get(_key(job))

    def write(self, job: Job, answer: Answer) -> None:
        self._is_changed = True
        if isinstance(answer, Verdict):
            self._pages.verdicts[_key(job)] = answer
        else:
            self._pages.rounds[_key(job)] = answer

    def save(self) -> None:
        if self._is_changed:
            self._is_changed = False
            self.catch_up()
            content = msgspec.json.encode(self._pages)
            with suppress(OSError):
                write_atomically(self._path, _digest(content).encode() + b"\n" + content)
                others = sorted(self._path.parent.glob("*.review"), key=lambda p: p.stat().st_mtime)
                for old in others[:-KEPT]:
                    old.unlink()


def prepare(log: Path, folder: Path) -> None:
    """Work out all that a review of this log will need, as far as the match has gone."""
    with suppress(LogError):
        timeline = read_file(log).timeline
        notebook = ReviewCache(folder, timeline)
        finished = (each for each in rounds_in(timeline) if each.states[-1].phase not in IN_ROUND)
        jobs: list[Job] = [*choices_in(timeline), *finished]
        missing = [job for job in jobs if notebook.look_up(job) is None]
        for done, job in enumerate(missing, 1):
            notebook.write(job, work_on(job))
            if done % _SAVE_EVERY == 0:
                notebook.save()
        notebook.save()


def filed_as(subject: str) -> str:
    """A name for what this evaluator thinks of something."""
    return _digest(_evaluator() + subject.encode())


@cache
def _evaluator() -> bytes:
    return sha256(WEIGHTS.read_bytes() + bytes([METHOD])).digest()


def _key(job: Job) -> str:
    # A set's order varies from run to run, and a round follows from its first state.
    facts = job if isinstance(job, Choice) else (job.position, job.states[0], job.moves)
    return _digest(msgspec.json.encode(facts))


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:24]
