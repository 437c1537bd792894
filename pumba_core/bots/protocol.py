"""The methods that a bot must have."""

from random import Random
from typing import Protocol

from pumba_core.commands import TurnCommand
from pumba_core.view import SeatView


class Bot(Protocol):
    """A policy that plays one seat. It is made once per seat and match, with no arguments.

    A bot that takes all its chances from `rng` lets a seed repeat the match.
    """

    def choose(self, view: SeatView, rng: Random) -> TurnCommand:
        """Return the move to make on this seat's turn."""

    def will_catch(self, view: SeatView, rng: Random) -> bool:
        """Return whether to catch `view.catchable`. It is asked once for each missed call."""
