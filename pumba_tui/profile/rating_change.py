"""Working out how one match changed the rating of each person in it."""

from pathlib import Path
from typing import Literal, NamedTuple

from pumba_core.career.rating import Rating, Unrated, history, why_unrated
from pumba_tui.profile.aliases import Aliases
from pumba_tui.profile.folders import Folders
from pumba_tui.profile.stats import Played, read_all


class RatingChange(NamedTuple):
    before: Rating
    after: Rating


Outcome = RatingChange | Unrated | Literal["not-saved", "counted-already"]


def rating_changes(folders: Folders, aliases: Aliases, log: Path) -> dict[int, Outcome]:
    """Return, by seat, the rating without this match and with it, or why it does not count.

    A seat is missing if the log is not among the saved games.
    """
    results, outcomes = read_all(folders, aliases), dict[int, Outcome]()
    match, records = results.results_in(log)
    for career in results.by_person():
        for played in career:
            if played.match == match and (seat := played.record.seat) in records:
                is_same = played.record == records[seat]
                outcomes[seat] = _outcome(career, played) if is_same else "counted-already"
    return outcomes


def _outcome(career: list[Played], played: Played) -> Outcome:
    records, place = [each.record for each in career], career.index(played)
    if why := why_unrated(played.record, {record.seed for record in records[:place]}):
        return why
    others = records[:place] + records[place + 1 :]
    return RatingChange(*([Rating(), *history(each)][-1] for each in (others, records)))
