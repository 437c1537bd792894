"""The tests' own clock, whose reading often depends on how long a worker or a socket took."""

import pytest

from pumba_tui.kit import gate
from tests.clock import ManualClock


@pytest.mark.parametrize("wait", [gate.DOUBLE_CLICK, gate.REPEAT_GAP, gate.TOO_SOON, gate.SETTLED])
async def test_a_wait_is_as_long_whenever_it_begins_and_never_short(wait):
    clock, measured = ManualClock(), set()
    for tenths in range(200):
        clock.time = 0.0
        for _ in range(tenths):
            clock.jump(0.1)
        began = clock.now()
        clock.call_later(wait, lambda began=began: measured.add(clock.now() - began))
        await clock.advance(wait)
        measured.add(clock.now() - began)
    [length] = measured
    assert wait <= length < wait + 1e-9
