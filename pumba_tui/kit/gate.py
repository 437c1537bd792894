"""Filters out held keys and double clicks, so that only what a person meant gets through.

A terminal does not say that a key is being held. It sends the key, waits, and then sends it over
and over. So a press that may be the first of those repeats is kept back until no other follows.
"""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from pumba_tui.system.clock import Clock, Timer

REPEAT_GAP = 0.16  # repeats come quicker than this, and presses at four a second do not
REPEAT_DELAY = 0.7  # the longest usual wait before the first repeat
TOO_SOON = 0.35  # for anybody to have seen that a screen is new
SETTLED = 2.0  # by now, a press on a screen is an answer to it
DOUBLE_CLICK = 0.5


class InputContext(NamedTuple):
    """Identifies the front screen, and when it began to take input."""

    since: float
    identity: int
    guards_enter: bool  # Enter there cannot be taken back: it shows a hand, or starts a match


class KeyGate:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._key, self._pressed_at = "", -inf
        self._context: InputContext | None = None
        self._is_held = False
        self._kept: tuple[Timer, Callable[[], None]] | None = None

    def press(
        self, key: str, context: InputContext, deliver: Callable[[], None], *, repeats: bool
    ) -> None:
        """Call `deliver` now, later or never. A key that `repeats` may be held down."""
        now, was_kept = self._clock.now(), bool(self._kept)
        is_same_context = context == self._context
        gap = now - self._pressed_at if key == self._key else inf
        is_looking = is_same_context and (key != self._key or was_kept)
        self._release(is_meant=key != self._key)
        self._key, self._pressed_at, self._context = key, now, context
        self._is_held = gap < REPEAT_GAP or (self._is_held and gap < REPEAT_DELAY)

        if repeats:
            deliver()
        elif gap < REPEAT_GAP:
            return
        elif key == "enter" and context.guards_enter:
            age = now - context.since
            if age >= TOO_SOON or is_looking:
                self._keep(deliver, REPEAT_GAP if is_looking or age > SETTLED else REPEAT_DELAY)
        elif gap < REPEAT_DELAY and (self._is_held or not is_same_context):
            self._keep(deliver, REPEAT_GAP)
        else:
            deliver()

    def _keep(self, deliver: Callable[[], None], seconds: float) -> None:
        self._kept = self._clock.call_later(seconds, lambda: self._release(is_meant=True)), deliver

    def _release(self, *, is_meant: bool) -> None:
        if self._kept:
            (timer, deliver), self._kept = self._kept, None
            timer.cancel()
            if is_meant:
                self._is_held = False
                deliver()


class ClickGate:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._at, self._place = -inf, (0, 0)
        self._context: InputContext | None = None

    def admits(self, x: int, y: int, context: InputContext, *, repeats: bool) -> bool:
        """Return whether a click counts. A second one does only where it `repeats`."""
        is_near = abs(x - self._place[0]) <= 1 and abs(y - self._place[1]) <= 1
        is_second = is_near and self._clock.now() - self._at < DOUBLE_CLICK
        if is_second and not (repeats and context == self._context):
            return False
        self._at, self._place, self._context = self._clock.now(), (x, y), context
        return True
