"""The feed for a timeline that is already written: a log, an example or a puzzle."""

import asyncio

from pumba_core.analysis.pace import pace
from pumba_core.log.timeline import Timeline
from pumba_core.view import TableView, Viewer
from pumba_tui.feeds.protocol import Audience
from pumba_tui.match.speed import SpeedSetting
from pumba_tui.profile.aliases import current_name, is_same_person
from pumba_tui.profile.copies import people_playing
from pumba_tui.profile.profile import Profile
from pumba_tui.system.clock import Clock
from pumba_tui.system.tasks import Tasks

QUICKEST_MOVE = 0.03  # seconds


def own_seats(timeline: Timeline, profile: Profile) -> list[int]:
    """Return the seats of a match that are those of whoever is playing here."""
    names = [current_name(player.name, profile.settings.aliases) for player in timeline.players]
    return [seat for seat in timeline.owned if is_same_person(names[seat], profile.name)]


def first_viewer(timeline: Timeline, profile: Profile) -> Viewer:
    """Return whom a replay opens as. A match that may yet be resumed shows only one's own hand."""
    playing = people_playing(timeline)
    own = [seat for seat in playing if seat in own_seats(timeline, profile)]
    seat = next(iter(own if len(playing) > 1 else playing or timeline.people or [0]), None)
    return Viewer(seat, sees_all=not playing)


class ReplayFeed:
    """Shows a timeline at any position, and can play it from there."""

    def __init__(
        self, timeline: Timeline, position: int, viewer: Viewer, speed: SpeedSetting, clock: Clock
    ) -> None:
        self.timeline, self.viewer = timeline, viewer
        self.position = self._clamped(position)
        self.is_playing = False
        self._stop_at: int | None = None
        self.speed, self._clock = speed, clock
        self._is_shown = asyncio.Event()
        self._is_paused = False
        self._tasks = Tasks()
        self._audience: Audience

    @property
    def end(self) -> int:
        return self.timeline.end

    def _clamped(self, position: int) -> int:
        """Return the nearest position from the first deal to the end."""
        return min(self.end, max(1, position))

    def view(self) -> TableView:
        return self.timeline.view(self.position, self.viewer)

    def open(self, audience: Audience) -> None:
        self._audience = audience
        self.load(self.timeline, self.position)

    def load(self, timeline: Timeline, position: int) -> None:
        """Cut to a position of a timeline, with the moves that led to it."""
        self.timeline, self.position = timeline, position
        self._audience.jump(self.view(), timeline.story(self.viewer, 0, position))

    def shown(self) -> None:
        self._is_shown.set()

    def close(self) -> None:
        self._tasks.cancel()

    def set_paused(self, is_paused: bool) -> None:
        self._is_paused = is_paused
        self._restart()

    def set_playing(self, is_playing: bool) -> None:
        if is_playing and self.position == self.end:
            self.seek(0)
        self.is_playing, self._stop_at = is_playing, None
        self._restart()

    def play_to(self, position: int) -> None:
        """Play on as far as a position, and stop there."""
        self.is_playing, self._stop_at = self.position < position, position
        self._restart()

    def seek(self, position: int) -> None:
        self.position = self._clamped(position)
        self._audience.jump(self.view())
        self._restart()

    def forward(self) -> None:
        """Animate the next move, if there is one."""
        if self.position < self.end:
            self.position += 1
            self._is_shown.clear()
            self._audience.present(self.timeline.frames(self.position, self.viewer))

    def _restart(self) -> None:
        self.close()
        if self.is_playing and not self._is_paused:
            self._tasks.start(self._play())

    async def _play(self) -> None:
        stop_at = self.end if self._stop_at is None else self._stop_at
        while self.position < stop_at:
            await self._is_shown.wait()
            durations = self.speed.durations
            if self.view().is_round_over:
                pause = durations.between_rounds
            else:
                pause = durations.bot_turn * pace(self.timeline, self.position, self.viewer)
            await self._clock.sleep(max(pause, QUICKEST_MOVE))
            self.is_playing = self.position + 1 < stop_at
            self.forward()
