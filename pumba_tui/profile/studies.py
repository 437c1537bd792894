"""What the coach made of each person's matches. It is a cache: the logs give it all again."""

from collections.abc import Collection, Mapping, Sequence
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
from pumba_tui.profile.careers import Aliases
from pumba_tui.profile.folders import Folders
from pumba_tui.profile.notebook import ReviewCache, filed_as
from pumba_tui.profile.stats import Played, identity_of, read_all
from pumba_tui.system.files import write_atomically

RECENT = 20  # matches, whose mistakes are offered as puzzles


def on_file(folders: Folders, identity: str, seat: int) -> Study | None:
    with suppress(OSError, ValueError):
        return msgspec.json.decode(_path(folders, identity, seat).read_bytes(), type=Study)
    return None


def study(folders: Folders, timeline: Timeline, seat: int) -> Study:
    """It may take a second, so it belongs in a worker."""
    identity = identity_of(timeline)
    if found := on_file(folders, identity, seat):
        return found
    notebook, judged = ReviewCache(folders.reviews, timeline), list[Judged]()
    for choice in (choice for choice in choices_in(timeline) if choice.seat == seat):
        noted = notebook.look_up(choice)
        judged.append((choice, noted if isinstance(noted, Verdict) else judge(choice)))
    found = Study.of(judged)
    with suppress(OSError):
        write_atomically(_path(folders, identity, seat), msgspec.json.encode(found))
    return found


def study_of(folders: Folders, played: Played) -> Study | None:
    """None if the log has gone or been spoilt since it was listed."""
    seat = played.record.seat
    with suppress(LogError):
        found = on_file(folders, played.identity, seat)
        return found or study(folders, read_log(played.path), seat)
    return None


def those_on_file(folders: Folders, matches: Sequence[Played]) -> dict[Played, Study | None]:
    found = ((each, on_file(folders, each.identity, each.record.seat)) for each in matches)
    return {each: study for each, study in found if study}


def trends_in(matches: Sequence[Played], studies: Mapping[Played, Study | None]) -> Trends:
    """From one person's matches, and those of their studies that are ready."""
    own = (each for each in matches if not each.record.is_shared)
    ready = [(each.record, found) for each in own if (found := studies.get(each))]
    return Trends.of(
        [found for record, found in ready if not record.is_assisted],
        [found for record, found in ready if record.is_assisted],
    )


def own_mistakes(
    folders: Folders, aliases: Aliases, name: str, unsolved: Collection[str]
) -> list[Puzzle]:
    """The latest first. An older one stays for as long as its id is among the `unsolved`."""
    matches = read_all(folders, aliases).matches()
    own = [played for played in reversed(matches) if _is_own(played, name)]
    wanted, puzzles = {id_.partition(":")[0] for id_ in unsolved}, []
    for age, played in enumerate(own):
        if age < RECENT or played.identity in wanted:
            with suppress(LogError):
                found = _mistakes_in(folders, played)
                puzzles += [puzzle for puzzle in found if age < RECENT or puzzle.id in unsolved]
    return puzzles


def _is_own(played: Played, name: str) -> bool:
    record = played.record
    is_theirs = person_key(record.name) == person_key(name) or all(r.bot for r in record.rivals)
    return is_theirs and not record.is_shared


def _mistakes_in(folders: Folders, played: Played) -> list[Puzzle]:
    timeline = read_log(played.path)
    wrong = study(folders, timeline, played.record.seat).wrong_moves
    return [
        Puzzle.of(timeline, next(choices_at(timeline, at)), wrong[at], f"{played.identity}:{at}")
        for at in sorted(wrong, key=lambda at: -wrong[at].loss)
    ]


def _path(folders: Folders, identity: str, seat: int) -> Path:
    return folders.studies / f"{filed_as(identity)}-{seat}.json"
