"""Why one move beats another, found by playing both out on the same deals."""

from enum import StrEnum, auto
from typing import NamedTuple

from pumba_core.analysis.evidence import Evidence


class Cause(StrEnum):
    """What may differ after two moves. The first seven are shares of the deals."""

    RIVAL_GOES_OUT = auto()  # before the seat's next turn
    GOES_OUT = auto()  # by its next turn
    RIVAL_IS_STUCK = auto()
    FOLLOWS = auto()  # on its next turn
    WINS_ROUND = auto()
    IS_PUT_OUT = auto()
    RIVAL_IS_PUT_OUT = auto()
    DRAWS = auto()  # cards
    RIVALS_DRAW = auto()
    POINTS = auto()  # left in the hand
    RIVALS_POINTS = auto()


class Reason(NamedTuple):
    """What differs most: its mean after the better move, and `instead` after the other."""

    cause: Cause
    figure: float
    instead: float
    rival: int | None  # whom it is about, if it is about just one
    evidence: Evidence | None = None  # the most telling fact of the table, if there is one
