"""The time that a person has for a move, at a table that limits it."""

from collections import Counter

MISSES_IN_A_ROW = 2  # after which a bot keeps the seat


class TurnClock:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.late_seat: int | None = None  # whose turn a bot is finishing
        self._position: int | None = None
        self._ends = 0.0
        self._misses = Counter[int]()

    def seconds_left(self, position: int, now: float) -> float:
        """Return the time left, which runs from the first asking at a position."""
        if position != self._position:
            self._position, self._ends = position, now + self.seconds
        return max(0.0, self._ends - now)

    def run_out(self, seat: int) -> bool:
        """Note that a seat's time has run out, and return whether a bot now keeps the seat."""
        self._misses[seat] += 1
        self.late_seat = seat
        return self._misses[seat] >= MISSES_IN_A_ROW

    def has_acted(self, seat: int) -> None:
        del self._misses[seat]
        if self.late_seat == seat:
            self.late_seat = None

    def start_again(self) -> None:
        self._position = None
