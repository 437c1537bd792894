"""A cache of each person's accuracy and mistakes in each match. The logs give it all again."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from pumba_core.analysis.choices import Judged, Verdict, choices_at, choices_in, judge
from pumba_core.analysis.study import Study, Trends
from pumba_core.career.feats import person_key
from pumba_core.log.errors import LogError
from pumba_core.log.reader import read_log
from pumba_core.log.timeline import Timeline
from pumba_core.puzzles.puzzle import Puzzle
from pumba_tui.coach.cache import ReviewCache, cache_name
from pumba_tui.profile.aliases import Aliases
from pumba_tui.profile.folders import Folders
from pumba_tui.profile.stats import Played, identity_of, read_all
from pumba_tui.system.files import write_atomically

RECENT = 20  # matches, whose mistakes are offered as puzzles


class ReviewSummaries:
    """One `Study` for each person in each match. Making one takes a second, so use a worker."""

    def __init__(self, folders: Folders) -> None:
        self._folders = folders

    def of(self, timeline: Timeline, seat: int) -> Study:
        identity = identity_of(timeline)
        if found := self._load(identity, seat):
            return found
        cache, judged = ReviewCache(self._folders.reviews, timeline), list[Judged]()
        for choice in (choice for choice in choices_in(timeline) if choice.seat == seat):
            noted = cache.look_up(choice)
            judged.append((choice, noted if isinstance(noted, Verdict) else judge(choice)))
        found = Study.of(judged)
        with suppress(OSError):
            write_atomically(self._path(identity, seat), msgspec.json.encode(found))
        return found

    def of_saved(self, played: Played) -> Study | None:
        """Return the study of a saved game, or None if its log can no longer be read."""
        with suppress(LogError):
            return self.of(read_log(played.path), played.record.seat)
        return None

    def ready(self, matches: Sequence[Played]) -> dict[Played, Study | None]:
        """Return the studies that have been made already."""
        found = ((each, self._load(each.identity, each.record.seat)) for each in matches)
        return {each: study for each, study in found if study}

    def own_mistakes(self, aliases: Aliases, name: str, unsolved: Collection[str]) -> list[Puzzle]:
        """Return a person's recent mistakes, latest first, and any older one that is `unsolved`."""
        matches = read_all(self._folders, aliases).matches()
        own = [played for played in reversed(matches) if _is_own(played, name)]
        wanted, puzzles = {id_.partition(":")[0] for id_ in unsolved}, []
        for age, played in enumerate(own):
            if age < RECENT or played.identity in wanted:
                with suppress(LogError):
                    found = self._mistakes_in(played, unsolved)
                    puzzles += [each for each in found if age < RECENT or each.id in unsolved]
        return puzzles

    def _mistakes_in(self, played: Played, unsolved: Collection[str]) -> Iterator[Puzzle]:
        timeline, seat = read_log(played.path), played.record.seat
        wrong = dict(self.of(timeline, seat).wrong_moves)
        # A later evaluator may not mark a move, which is no reason to lose a puzzle that is due.
        tried = {id_ for id_ in unsolved if id_.startswith(f"{played.identity}:")}
        if tried := tried - {f"{played.identity}:{at}" for at in wrong}:
            for choice in choices_in(timeline):
                is_own_move = choice.kind == "move" and choice.seat == seat
                if is_own_move and f"{played.identity}:{choice.position}" in tried:
                    wrong[choice.position] = judge(choice)
        for at in sorted(wrong, key=lambda at: -wrong[at].loss):
            choice = next(choices_at(timeline, at))
            yield Puzzle.of(timeline, choice, wrong[at], f"{played.identity}:{at}")

    def _load(self, identity: str, seat: int) -> Study | None:
        with suppress(OSError, ValueError):
            return msgspec.json.decode(self._path(identity, seat).read_bytes(), type=Study)
        return None

    def _path(self, identity: str, seat: int) -> Path:
        return self._folders.studies / f"{cache_name(identity)}-{seat}.json"


def trends_in(matches: Sequence[Played], studies: Mapping[Played, Study | None]) -> Trends:
    """Return the trends in one person's matches, from those of their studies that are ready."""
    own = (each for each in matches if not each.record.is_shared)
    ready = [(each.record, found) for each in own if (found := studies.get(each))]
    return Trends.of(
        [found for record, found in ready if not record.is_assisted],
        [found for record, found in ready if record.is_assisted],
    )


def _is_own(played: Played, name: str) -> bool:
    record = played.record
    is_theirs = person_key(record.name) == person_key(name) or all(r.bot for r in record.rivals)
    return is_theirs and not record.is_shared
