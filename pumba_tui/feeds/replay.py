"""A match played back from its log."""

import asyncio
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Literal, Self

from pumba_core import events as ev
from pumba_core.log.timeline import Timeline
from pumba_core.seen import CardsDealt, SeenEvent
from pumba_core.view import TableView, Viewer
from pumba_tui.feeds.protocol import Audience
from pumba_tui.match.speed import SpeedSetting
from pumba_tui.profile.aliases import is_same_person
from pumba_tui.profile.copies import people_playing
from pumba_tui.system.clock import Clock
from pumba_tui.system.tasks import Tasks

Landmark = Literal["round", "catch", "out"]
_LANDMARKS: dict[type, Landmark] = {
    CardsDealt: "round",
    ev.PlayerCaught: "catch",
    ev.PlayerEliminated: "out",
}
QUICKEST_MOVE = 0.03


class ReplayFeed:
    def __init__(
        self, timeline: Timeline, speed: SpeedSetting, clock: Clock, position: int, player: str
    ) -> None:
        self.timeline = timeline
        self._start = min(1, timeline.end)
        self.position = max(self._start, position)
        self.is_playing = False
        self.speed, self._clock = speed, clock
        self._is_shown = asyncio.Event()
        self._is_paused = False
        self._tasks = Tasks()
        self._audience: Audience
        # A match that may yet be resumed gives nothing away unless asked.
        playing = people_playing(timeline)
        named = [seat for seat in playing if is_same_person(timeline.players[seat].name, player)]
        seat = next(iter(named if playing[1:] else playing or timeline.people or [0]), None)
        self._home_seat, self.viewer = seat or 0, Viewer(seat, sees_all=not playing)
        # Whether another hand would be a help that the log does not yet admit to.
        self.has_secrets = bool(playing) and not timeline.is_assisted

    @property
    def end(self) -> int:
        return self.timeline.end

    @property
    def playback(self) -> Self:
        return self

    def shown_position(self) -> int:
        return self.position

    def landmarks(self) -> Iterator[tuple[int, Landmark]]:
        for position, event in self._story():
            if landmark := _LANDMARKS.get(type(event)):
                yield position, landmark

    def view(self) -> TableView:
        return self.timeline.view(self.position, self.viewer)

    def final_view(self) -> TableView:
        return self.timeline.view(self.end, self.viewer)

    def open(self, audience: Audience) -> None:
        self._audience = audience
        audience.jump(self.view(), self._story())

    def _story(self) -> Iterator[tuple[int, SeenEvent]]:
        # The move list holds only what is public, so one telling serves every viewer.
        return self.timeline.story(Viewer(), 0, self.end)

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
        self.is_playing = is_playing
        self._restart()

    def seek(self, position: int) -> None:
        self.position = max(self._start, min(self.end, position))
        self._audience.jump(self.view())
        self._restart()

    def forward(self) -> None:
        if self.position < self.end:
            self.position += 1
            self._is_shown.clear()
            self._audience.present(self.timeline.frames(self.position, self.viewer))

    def next_round(self) -> None:
        deals = self.timeline.deals
        self.seek([*deals, self.end][bisect_right(deals, self.position)])

    def previous_round(self) -> None:
        deals = self.timeline.deals
        self.seek([0, *deals][bisect_left(deals, self.position)])

    def next_viewer(self) -> None:
        """All hands, then each seat in turn."""
        seat = 0 if self.viewer.sees_all or self.viewer.seat is None else self.viewer.seat + 1
        is_seat = seat < len(self.timeline.players)
        self.viewer = Viewer(seat) if is_seat else Viewer(self._home_seat, sees_all=True)
        self.seek(self.position)

    def _restart(self) -> None:
        self.close()
        if self.is_playing and not self._is_paused:
            self._tasks.start(self._play())

    async def _play(self) -> None:
        while self.position < self.end:
            await self._is_shown.wait()
            durations = self.speed.durations
            pause = durations.between_rounds if self.view().is_round_over else durations.bot_turn
            await self._clock.sleep(max(pause, QUICKEST_MOVE))
            self.is_playing = self.position + 1 < self.end
            self.forward()
