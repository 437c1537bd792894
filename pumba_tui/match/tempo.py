"""When a match may go on, and how long it waits first."""

from pumba_core.log.timeline import Timeline
from pumba_core.seen import as_seen
from pumba_tui.match.gallery import Gallery
from pumba_tui.match.pace import Pace, Timing
from pumba_tui.system.clock import Clock


class Tempo:
    """A local match waits for its table's animations. A hosted one only allows time for them."""

    def __init__(
        self, timeline: Timeline, gallery: Gallery, pace: Pace, clock: Clock, *, is_hosted: bool
    ) -> None:
        self.is_hosted = is_hosted
        self.is_paused = self.is_rushing = False
        self.steps_to = 0  # a position to go on to, even while paused
        self._timeline, self._gallery, self._pace, self._clock = timeline, gallery, pace, clock
        self._shown_at = clock.now()

    @property
    def timing(self) -> Timing:
        return self._pace.timing

    def now(self) -> float:
        return self._clock.now()

    def may_go_on(self) -> bool:
        return not self.is_paused or self._timeline.end < self.steps_to

    def allow_for_move(self) -> None:
        showing = sum(self.timing.to_show(as_seen(event, ())) for event in self._timeline.moves[-1])
        self._shown_at = max(self._shown_at, self.now()) + showing

    async def wait(self, seconds: float) -> None:
        """Counting from when the last move has been seen."""
        if self.is_hosted:  # to a fixed time, so that guests who come and go cannot put it off
            await self.sleep(self._shown_at + seconds - self.now())
        else:
            await self._gallery.until_shown()
            await self.sleep(seconds)

    async def sleep(self, seconds: float) -> None:
        await self._clock.sleep(0 if self.is_rushing or self.is_paused else seconds)
