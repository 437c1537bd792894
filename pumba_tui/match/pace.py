"""How long things take at each speed, in seconds."""

from typing import Literal, get_args

from msgspec import Struct

Speed = Literal["slow", "normal", "fast", "instant"]
SPEEDS: tuple[Speed, ...] = get_args(Speed)

# However fast the match, a person who can catch somebody gets this long to do it.
SHORTEST_CHANCE_TO_CATCH = 1.0


class Timing(Struct, frozen=True):
    flight: float
    bot_turn: float
    catch_window: float
    between_rounds: float


_TIMINGS: dict[Speed, Timing] = {
    "slow": Timing(0.35, 1.3, 3.0, 6.0),
    "normal": Timing(0.22, 0.65, 2.0, 4.0),
    "fast": Timing(0.1, 0.2, 1.2, 2.0),
    "instant": Timing(0, 0, 0, 0),
}


class Pace:
    """The current speed, shared by whatever waits or animates."""

    def __init__(self, speed: Speed = "normal") -> None:
        self.speed = speed

    @property
    def timing(self) -> Timing:
        return _TIMINGS[self.speed]

    def shift(self, steps: int) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + steps))]
