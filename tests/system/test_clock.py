import asyncio

import pytest

from pumba_tui.system import clock as real
from pumba_tui.system.tasks import Tasks
from tests.clock import settle


@pytest.fixture
async def wait(monkeypatch):
    """Gives a function that moves the system's time on, for a process that is running or not."""
    time = [asyncio.get_running_loop().time()]
    monkeypatch.setattr(real, "monotonic", lambda: time[0])
    monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: time[0])

    async def move(seconds, *, is_suspended=False):
        for step in [seconds] if is_suspended else [0.125] * int(8 * seconds):
            time[0] += step
            await settle()

    yield move
    monkeypatch.undo()


async def test_a_suspension_counts_against_no_timer(wait):
    clock, rung = real.Clock(), []
    began = clock.now()
    clock.call_later(30, lambda: rung.append(clock.now() - began))
    await wait(10)
    await wait(3600, is_suspended=True)
    await wait(19)
    assert rung == []
    await wait(1.5)
    assert rung == [pytest.approx(30, abs=0.2)]


async def test_an_idle_clock_has_no_pulse_and_loses_no_time(wait):
    clock = real.Clock()
    clock.call_later(5, pytest.fail).cancel()
    await wait(1)
    began = clock.now()
    await wait(60, is_suspended=True)
    assert clock.now() - began == pytest.approx(60)


async def test_an_owner_ends_all_its_tasks_and_hears_of_a_failure():
    async def fail():
        raise ZeroDivisionError

    failures = []
    tasks = Tasks(failures.append)
    waiting = [tasks.start(asyncio.Event().wait()) for _ in range(2)]
    tasks.start(fail())
    await settle()
    tasks.cancel()
    await settle()
    assert [task.cancelled() for task in waiting] == [True, True]
    assert list(map(type, failures)) == [ZeroDivisionError]
