"""How long things take at each speed, in seconds."""

from typing import Literal, get_args

from msgspec import Struct

from pumba_core import events as ev
from pumba_core.seen import CardsDealt, SeenEvent, UnseenCardDrawn

Speed = Literal["slow", "normal", "fast", "instant"]
SPEEDS: tuple[Speed, ...] = get_args(Speed)

# However fast the match, a person who can catch somebody gets this long to do it.
SHORTEST_CHANCE_TO_CATCH = 1.0
# Somebody who asks for time gets this long, to hear the move and to type.
LONGEST_CHANCE_TO_CATCH = 12.0
# Once one person is ready for the next round, the others have this long to read the scores.
READING_TIME = 20.0


class Durations(Struct, frozen=True):
    flight: float
    bot_turn: float
    catch_window: float
    between_rounds: float

    def to_show(self, event: SeenEvent) -> float:
        """Return how many seconds a table takes to show an event."""
        if isinstance(event, ev.CardPlayed | ev.CardDrawn | UnseenCardDrawn):
            return self.flight
        if isinstance(event, CardsDealt):
            return 0.7 * self.flight * sum(map(bool, event.counts))
        # A round's end is seen, and its points counted, before the scores cover it.
        return 6 * self.flight if isinstance(event, ev.RoundEnded | ev.PlayerEliminated) else 0


STILL = Durations(0, 0, 0, 0)
_DURATIONS: dict[Speed, Durations] = {
    "slow": Durations(0.35, 1.3, 3.0, 6.0),
    "normal": Durations(0.22, 0.65, 2.0, 4.0),
    "fast": Durations(0.1, 0.2, 1.2, 2.0),
    "instant": STILL,
}


class SpeedSetting:
    """The current speed, shared by whatever waits or animates."""

    def __init__(self, speed: Speed = "normal") -> None:
        self.current = speed

    @property
    def durations(self) -> Durations:
        return _DURATIONS[self.current]

    def cycle(self) -> None:
        """Go to the next speed at which a match can be followed, and from the last to the first."""
        self.current = "slow" if self.current in ("fast", "instant") else self._shifted(1)

    def shift(self, steps: int) -> None:
        self.current = self._shifted(steps)

    def _shifted(self, steps: int) -> Speed:
        return SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.current) + steps))]
