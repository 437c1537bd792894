"""The coach's service: what it works out, and what it takes from its cache."""

import pytest
from msgspec.structs import replace

from pumba_core import read_log
from pumba_core.analysis.luck import rounds_in
from pumba_core.analysis.review import Review, work_on_all
from pumba_core.analysis.study import Study
from pumba_core.view import Viewer
from pumba_tui.coach import cache, service, summaries
from pumba_tui.coach.cache import ReviewCache
from pumba_tui.coach.commentary import Commentary
from pumba_tui.coach.service import Coach
from pumba_tui.coach.summaries import ReviewSummaries, trends_in
from pumba_tui.profile.stats import read_all
from pumba_tui.system.pool import Pool, Priority
from tests.clock import TODAY, ManualClock
from tests.given import given, play, table_at
from tests.seating import CAUGHT, UNFINISHED, folders, play_daily, save


class NotingPool(Pool):
    def __init__(self):
        super().__init__(ManualClock(), size=0)
        self.priorities = []

    async def call(self, priority, *work):
        self.priorities.append(priority)
        return await super().call(priority, *work)


async def reviewed(log):
    review, pool = Review(read_log(log)), NotingPool()
    assert sum([done async for done in Coach(pool, folders()).review(review)]) == len(review.jobs)
    return review, pool.priorities


async def test_a_review_is_worked_out_once_in_batches_and_in_order(monkeypatch):
    monkeypatch.setattr(service, "BATCH", 3)
    first, asked = await reviewed(log := save("whole", CAUGHT))
    assert asked == [Priority.FOREGROUND] * len(first.jobs[::3])
    choices = [choice for choice, _verdict in first.verdicts]
    assert [verdict for _choice, verdict in first.verdicts] == work_on_all(choices)
    second, asked = await reviewed(log)
    assert (second.verdicts, second.chances, asked) == (first.verdicts, first.chances, [])


async def test_what_is_prepared_in_the_background_serves_a_review_that_has_begun(monkeypatch):
    monkeypatch.setattr(service, "BATCH", 1)
    log, pool = save("whole", CAUGHT), NotingPool()
    steps = (coach := Coach(pool, folders())).review(Review(read_log(log)))
    await anext(steps)
    await coach.prepare(log)
    assert [done async for done in steps]
    assert pool.priorities == [Priority.FOREGROUND, Priority.BACKGROUND]


async def test_the_cache_keeps_only_the_latest_matches(monkeypatch):
    monkeypatch.setattr(cache, "KEPT", 1)
    for name in ("Eva", "Sol"):
        await reviewed(log := save(name, CAUGHT.replace("Ana", name)))
    assert len(list(folders().reviews.iterdir())) == 1
    assert (await reviewed(log))[1] == []


async def test_studies_come_latest_first_and_are_made_once(monkeypatch):
    for number in range(2):
        save(f"{number}", CAUGHT.replace("Íñigo", f"Bot {number}"))
    coach, matches = Coach(NotingPool(), folders()), read_all(folders(), {}).matches()
    found = [each async for each in coach.studies(matches)]
    assert [list(each) for each in found] == [[], [matches[1]], [matches[0]]]
    monkeypatch.setattr(summaries, "judge", pytest.fail)
    assert [each async for each in coach.studies(matches)] == [found[1] | found[2]]
    assert await coach.study(read_log(matches[0].path), 0) == found[2][matches[0]]


def test_two_writers_of_one_cache_lose_nothing():
    timeline = read_log(save("whole", CAUGHT))
    jobs = Review(timeline).jobs[:2]
    caches = [ReviewCache(folders().reviews, timeline) for _job in jobs]
    for each, job, answer in zip(caches, jobs, work_on_all(jobs), strict=True):
        each.store(job, answer)
        each.save()
    assert all(map(ReviewCache(folders().reviews, timeline).look_up, jobs))


def test_a_round_that_went_another_way_is_not_in_the_cache():
    timeline = read_log(save("whole", CAUGHT))
    (whole,), stored = rounds_in(timeline), ReviewCache(folders().reviews, timeline)
    stored.store(whole, *work_on_all([whole]))
    assert stored.look_up(whole._replace(moves=whole.moves[:-1])) is None


def test_an_old_mistake_is_a_puzzle_only_while_it_is_unsolved(monkeypatch):
    play_daily(TODAY)
    first, *others = ReviewSummaries(folders()).own_mistakes({}, "Ana", ())
    monkeypatch.setattr(summaries, "RECENT", 0)
    assert others
    assert ReviewSummaries(folders()).own_mistakes({}, "Ana", [first.id]) == [first]


def test_a_match_that_a_bot_shared_is_no_part_of_anybodys_trends():
    save("whole", CAUGHT)
    (played,) = read_all(folders(), {}).matches()
    shared = played._replace(record=replace(played.record, is_shared=True))
    study = Study(50, 30, [], [], {})
    assert [trends_in([each], {each: study}).accuracy for each in (played, shared)] == [[50], []]


@pytest.mark.parametrize(("is_live", "judged"), [(True, 5), (False, 8)])
async def test_a_commentary_does_not_judge_the_last_moves_of_a_live_match(is_live, judged):
    timeline, clock = read_log(save("half", UNFINISHED)), ManualClock()
    commentary = Commentary(timeline, Coach(NotingPool(), folders()), str, is_live=is_live)
    commentary.look_at(0, Viewer(), 0)
    await clock.until(lambda: not commentary._has_work.is_set())
    commentary.close()
    assert len(commentary._judged) == judged


@pytest.mark.parametrize(("moves_shown_beyond", "is_told"), [(0, False), (1, True)])
async def test_a_missed_catch_is_not_told_while_it_is_open(moves_shown_beyond, is_told):
    table = table_at(given("3o 4o", "12b 12c 12o", pile="5o", rules={"target": 10}))
    table.submit(play(0, "3o")), table.submit(play(1, "12o"))
    coach, clock = Coach(NotingPool(), folders()), ManualClock()
    commentary = Commentary(table.timeline, coach, str, is_live=False)
    commentary.look_at(1, Viewer(1), 1 + moves_shown_beyond)
    await clock.until(lambda: not commentary._has_work.is_set())
    commentary.close()
    assert ("catch" in [choice.kind for choice, _ in commentary.latest_choices()]) == is_told
    assert (1 in commentary.marks()) == is_told
