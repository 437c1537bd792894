"""Imagined lines of play, shown from one seat."""

from collections.abc import Sequence

from pumba_core.analysis.explanation import Example
from pumba_core.view import Viewer
from pumba_tui.feeds.protocol import Audience
from pumba_tui.feeds.replay import ReplayFeed
from pumba_tui.match.speed import SpeedSetting
from pumba_tui.system.clock import Clock


class ExampleFeed(ReplayFeed):
    def __init__(self, examples: Sequence[Example], speed: SpeedSetting, clock: Clock) -> None:
        self.examples, self.number, first = examples, 0, examples[0]
        super().__init__(first.timeline, speed, clock, first.start, "")
        self.position, self.viewer = first.start, Viewer(first.move.seat)

    def open(self, audience: Audience) -> None:
        self._audience = audience
        self.begin(0)

    def begin(self, number: int) -> None:
        """Play one of the examples from its start."""
        self.number = number % len(self.examples)
        _move, self.timeline, self.position = self.examples[self.number]
        self._audience.jump(self.view(), self.timeline.story(self.viewer, 0, self.position))
        self.set_playing(True)
