"""What every part of line-by-line play shares."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pumba_tui.match.speed import Speed, SpeedSetting
from pumba_tui.plain.console import Console
from pumba_tui.profile.profile import Profile
from pumba_tui.system.clock import Clock
from pumba_tui.system.pool import Pool
from pumba_tui.system.worker import WorkerDied
from pumba_tui.wording.language import _

if TYPE_CHECKING:
    from pumba_tui.coach.service import Coach


class CannotGoOn(Exception):
    """Why a match or a table cannot be opened or stayed at, as a sentence."""


class Session:
    def __init__(
        self,
        profile: Profile,
        console: Console,
        clock: Clock,
        pool: Pool,
        speed: Speed | None = None,
    ) -> None:
        """Without a `speed`, bots never pause: a listener takes the lines at their own pace."""
        self.profile, self.console, self.clock, self.pool = profile, console, clock, pool
        self.say, self.speed = console.say, SpeedSetting(speed or "instant")
        self.unfinished_log: Callable[[], Path | None] = lambda: None  # for the report of a bug

    @cached_property
    def coach(self) -> "Coach":
        from pumba_tui.coach.service import Coach

        return Coach(self.pool, self.profile.folders)

    @contextmanager
    def thinking(self, excuse: str = "") -> Iterator[None]:
        """Say why there will be a wait for a worker process, and say so if that dies."""
        self.say(excuse)
        try:
            yield
        except WorkerDied:
            self.say(_("The process that was working this out has stopped."))

    def remember(self, **changes: Any) -> None:
        self.say(self.profile.change(**changes) or "")
