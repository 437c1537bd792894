"""A guest's review of the match that has just ended."""

import asyncio

import msgspec
import pytest

from pumba_core.analysis.debrief import Debrief, debriefs_of
from pumba_core.analysis.review import Review
from pumba_core.log.reader import read_log
from pumba_tui.match import messages as m
from pumba_tui.room import reviews
from pumba_tui.system.pool import Pool, Priority
from pumba_tui.system.worker import WorkerDied
from tests.clock import ManualClock, settle
from tests.given import FIXTURES, given, play
from tests.rooms import Person, go_to, room_in

THROWN = given("2o 7o", "1o", pile="5o", totals=(99, 99))


async def throw_it_away(room, owner, guest, clock):
    table = go_to(room, THROWN)
    for person, move in ((owner, play(0, "7o", call=True)), (guest, play(1, "1o"))):
        person.say(m.Move(table.timeline.end, move))
        await clock.advance(3)
    assert table.is_over


async def debrief_of(person):
    person.say(m.AskReview())
    await settle()
    return msgspec.json.decode(person.last(m.Reviewed).debrief, type=Debrief | None)


async def test_each_is_told_of_their_own_match_also_after_a_rematch_or_a_new_connection(tmp_path):
    with room_in(tmp_path) as (room, owner, clock):
        guest, watcher = Person(room, "B"), Person(room, "C", watch=True)
        await throw_it_away(room, owner, guest, clock)
        lost, won = await debrief_of(owner), await debrief_of(guest)
        assert [sum(lost.account), sum(won.account)] == pytest.approx([0, 1])
        (moment,) = lost.moments
        assert (moment.mark, moment.best.card, moment.evidence.card) == ("blunder", "2o", "7o")
        assert (won.moments, await debrief_of(watcher)) == ([], None)
        owner.say(m.Rematch())
        assert not room.match.timeline.winner
        assert await debrief_of(Person(room, "B")) == won


async def test_a_match_that_is_still_on_is_not_reviewed(tmp_path):
    with room_in(tmp_path) as (room, _owner, _clock):
        guest = Person(room, "B")
        go_to(room, THROWN)
        assert await debrief_of(guest) is None


@pytest.mark.parametrize(
    "change",
    [{"seat": 2}, {"winner": -1}, {"names": []}, {"account": [1, 0, 0, 0]}],
)
async def test_a_debrief_that_makes_no_sense_is_not_read(tmp_path, change):
    with room_in(tmp_path) as (room, owner, clock):
        await throw_it_away(room, owner, Person(room, "B"), clock)
        sound = msgspec.to_builtins(await debrief_of(owner))
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(sound | change, Debrief)


async def test_a_review_gives_way_to_play_is_done_once_and_is_tried_again_if_it_dies(
    tmp_path, monkeypatch
):
    calls = []

    def call(_pool, priority, *_work):
        calls.append((priority, answer := asyncio.Future()))
        return answer

    with room_in(tmp_path) as (room, owner, clock):
        guest = Person(room, "B")
        await throw_it_away(room, owner, guest, clock)
        monkeypatch.setattr(Pool, "call", call)
        for person in (owner, guest, guest):
            person.say(m.AskReview())
        await settle()
        ((priority, answer),) = calls
        assert priority is Priority.BACKGROUND
        answer.set_exception(WorkerDied())
        await settle()
        assert bytes(guest.last(m.Reviewed).debrief) == b"null"
        guest.say(m.AskReview())
        await settle()
        assert len(calls) == 2


async def test_a_short_review_does_not_wait_for_a_long_one_to_end(monkeypatch):
    monkeypatch.setattr(reviews, "BATCH", 1)
    names = "two-out-at-once", "last-card-two"
    long, short = (read_log(FIXTURES / "v1" / f"{name}.jsonl") for name in names)
    assert len(Review(long).jobs) > 2 * len(Review(short).jobs)
    pool = Pool(ManualClock(), size=1)
    try:
        tasks = [asyncio.create_task(reviews.review_in_turns(pool, each)) for each in (long, short)]
        done, _waiting = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        assert done == {tasks[1]}
        assert await tasks[0] == debriefs_of(long) != {}
    finally:
        pool.close()
