"""When a match may go on, and how long it waits first."""

from pumba_core.analysis.pace import pace
from pumba_core.log.timeline import Timeline
from pumba_core.seen import as_seen
from pumba_core.view import Viewer
from pumba_tui.match.speed import Durations, SpeedSetting
from pumba_tui.match.viewers import Viewers
from pumba_tui.system.clock import Clock


class Pacer:
    """A local match waits for its table's animations. A hosted one only allows time for them."""

    def __init__(
        self,
        timeline: Timeline,
        viewers: Viewers,
        speed: SpeedSetting,
        clock: Clock,
        *,
        is_hosted: bool,
    ) -> None:
        self.is_hosted = is_hosted
        self.is_paused = self.is_rushing = False
        self.steps_to = 0  # a position to go on to, even while paused
        self.audience: Viewer | None = None  # of a broadcast, whose pace follows what they see
        self._timeline, self._viewers, self._speed, self._clock = (timeline, viewers, speed, clock)
        self._shown_at = clock.now()

    @property
    def durations(self) -> Durations:
        return self._speed.durations

    def bot_turn(self) -> float:
        """Return how long the bot that is to move should seem to think."""
        timeline, seconds = self._timeline, self.durations.bot_turn
        if self.audience:
            return seconds * pace(timeline, timeline.end, self.audience)
        return seconds / 3 if timeline.state.has_drawn else seconds

    def now(self) -> float:
        return self._clock.now()

    def may_go_on(self) -> bool:
        return not self.is_paused or self._timeline.end < self.steps_to

    def allow_for_move(self) -> None:
        showing = sum(
            self.durations.to_show(as_seen(event, ())) for event in self._timeline.moves[-1]
        )
        self._shown_at = max(self._shown_at, self.now()) + showing

    async def wait(self, seconds: float) -> None:
        """Wait for some seconds, counting from when the last move has been seen."""
        if self.is_hosted:  # to a fixed time, so that guests who come and go cannot put it off
            await self.sleep(self._shown_at + seconds - self.now())
        else:
            await self._viewers.until_shown()
            await self.sleep(seconds)

    async def sleep(self, seconds: float) -> None:
        await self._clock.sleep(0 if self.is_rushing or self.is_paused else seconds)
