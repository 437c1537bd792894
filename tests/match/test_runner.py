"""The call and the catch are fair. Waits are recorded here, not sat through."""

import asyncio

import pytest

from pumba_core import Catch, Draw
from pumba_core import events as ev
from pumba_tui.match.pace import Pace
from pumba_tui.match.runner import Runner
from tests.driving import table_at
from tests.given import given, play, when


class Clockless(Runner):
    def __init__(self, table, speed="normal"):
        super().__init__(table, Pace(speed), on_move=list, announce=print, settled=None)
        self.waits = []

    async def _wait(self, seconds):
        self.waits.append(seconds)

    async def idle(self):
        await asyncio.wait_for(self._task, 5)


@pytest.mark.parametrize(("speed", "window"), [("normal", 2.0), ("instant", 0)])
async def test_bots_wait_when_anyone_gets_down_to_one_card(speed, window):
    runner = Clockless(table_at(given("7c 7e 7b", "3o 4c", pile="5o", turn=1)), speed)
    runner.wake()
    await runner.idle()
    assert runner.table.timeline.moves[0][0] == ev.PumbaCalled(1)
    assert runner.waits[-1] == pytest.approx(window, abs=0.2)


async def test_a_person_has_time_to_catch_even_at_instant_speed():
    _, forgot = when(given("7c 7e", "3o 4c", "1o 6e 6b", pile="5o", turn=1), play(1, "3o"))
    runner = Clockless(table_at(forgot), "instant")
    runner.wake()
    await runner.idle()
    assert runner.waits[1] == pytest.approx(1, abs=0.2)


async def test_a_person_who_is_first_gets_the_catch():
    _, forgot = when(given("7c 7e", "3o 4c", "1o 6e 6b", pile="5o", turn=1), play(1, "3o"))
    runner = Clockless(table_at(forgot))
    runner.submit(Catch(0))
    await runner.idle()
    assert runner.table.timeline.moves[0][0] == ev.PlayerCaught(1, by=0)


async def test_quick_fingers_do_not_escape_the_bots():
    runner = Clockless(table_at(given("2o 3o", "7c 7e", pile="5o")))
    runner.submit(play(0, "2o"))
    runner.submit(play(0, "3o"))
    await runner.idle()
    assert [move[0] for move in runner.table.timeline.moves[1:]] == [ev.PlayerCaught(0, by=1)]


async def test_a_held_draw_is_dropped_if_the_catch_empties_the_stock():
    state = given("3c 4c", "1b", "6b 7b", pile="5o 6o", stock="", catchable=1)
    runner = Clockless(table_at(state))
    assert runner.submit(Draw(0))
    await runner.idle()
    assert (runner.table.timeline.end, runner.table.turn) == (1, 0)
