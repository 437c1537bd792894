"""The pool's fairness, and what a failure in it costs."""

import asyncio
import multiprocessing
import os
import signal
from contextlib import closing

import pytest

from pumba_tui.system.pool import BOT_TIMEOUT, CANCEL_DELAY, Pool, Priority
from pumba_tui.system.worker import WorkerDied
from tests.clock import ManualClock, settle


@pytest.fixture
async def pool():
    with closing(Pool(clock := ManualClock(), size=1)) as made:
        made.clock = clock
        yield made


async def stuck(pool, priority):
    task = asyncio.create_task(pool.call(priority, signal.pause))
    await settle()
    return task


async def test_a_bot_does_not_wait_behind_analysis(pool):
    analysis = [await stuck(pool, p) for p in (Priority.FOREGROUND, Priority.BACKGROUND) * 2]
    assert await pool.call(Priority.BOT, abs, -1) == 1
    assert len(multiprocessing.active_children()) == 3
    for task in analysis:
        task.cancel()


async def test_a_time_out_costs_one_task_and_time_in_the_queue_does_not_count(pool):
    analysis = await stuck(pool, Priority.FOREGROUND)
    first, second = await stuck(pool, Priority.BOT), await stuck(pool, Priority.BOT)
    await pool.clock.advance(2 * BOT_TIMEOUT - 1)
    assert isinstance(first.exception(), TimeoutError)
    assert not second.done()
    await pool.clock.advance(1)
    assert isinstance(second.exception(), TimeoutError)
    assert await pool.call(Priority.BOT, abs, -1) == 1
    assert not analysis.done()
    analysis.cancel()


async def test_a_crash_costs_one_task(pool):
    calls = (pool.call(Priority.BOT, os._exit, 1), pool.call(Priority.BOT, abs, -1))
    crashed, answer = await asyncio.gather(*calls, return_exceptions=True)
    assert (type(crashed), answer) == (WorkerDied, 1)


async def test_bots_and_the_coach_share_a_worker_and_the_background_has_its_own(pool):
    bot, coach, background = [await pool.call(priority, os.getpid) for priority in Priority]
    assert bot == coach != background
    assert os.getpriority(os.PRIO_PROCESS, background) == 19


@pytest.mark.parametrize(("priority", "left"), [(Priority.FOREGROUND, 0), (Priority.BOT, 1)])
async def test_work_that_nobody_wants_is_stopped_unless_it_is_a_bots(priority, left, pool):
    (await stuck(pool, priority)).cancel()
    await pool.clock.advance(CANCEL_DELAY - 0.1)
    assert len(multiprocessing.active_children()) == 1
    await pool.clock.advance(0.1)
    assert len(multiprocessing.active_children()) == left
