"""Why one move beats another, found by playing both out on the same deals."""

from enum import StrEnum, auto
from typing import NamedTuple

from pumba_core.analysis.evidence import Evidence, Fact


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
    evidence: Evidence | None  # from the table


_LACKS = {Fact.DREW_ON_SUIT, Fact.PASSED_ON_SUIT, Fact.WILD_ON_SUIT, Fact.HAS_NO_SUIT}
_HARD = {*_LACKS, Fact.HARD_TO_FOLLOW, Fact.FEWER_FOLLOW}
_ATTACKS = {Fact.SLOWS_LEADER, Fact.HITS, Fact.SKIPS, Fact.TURNS_AWAY, Fact.PASSES_STACK}
_TEMPO = {Fact.TURN_COMES_BACK, Fact.PLAYS_AGAIN, Fact.ADDS_CARD}
_SHAPE = {Fact.KEEPS_SUIT, Fact.KEEPS_WILD, Fact.KEEPS_CARD, Fact.FOLLOWS_MORE}
_SHEDDING = {Fact.STAYS_IN, Fact.POINTS_AT_RISK, Fact.SHEDS_POINTS}

# The facts that could bring each cause about.
BEARS_ON: dict[Cause, set[Fact]] = {
    Cause.RIVAL_GOES_OUT: {*_HARD, *_ATTACKS, Fact.NEARLY_OUT},
    Cause.GOES_OUT: _TEMPO | _SHAPE,
    Cause.RIVAL_IS_STUCK: _HARD - {Fact.HARD_TO_FOLLOW},  # which would say the same again
    Cause.FOLLOWS: _SHAPE,
    Cause.WINS_ROUND: _HARD | _ATTACKS | _TEMPO | _SHAPE,
    Cause.IS_PUT_OUT: _SHEDDING | _HARD | _ATTACKS,
    Cause.RIVAL_IS_PUT_OUT: _HARD | _ATTACKS | _TEMPO,
    Cause.DRAWS: {*_SHAPE, Fact.AVOIDS_DRAW, Fact.PASSES_STACK},
    Cause.RIVALS_DRAW: _HARD | _ATTACKS,
    Cause.POINTS: _SHEDDING,
    Cause.RIVALS_POINTS: _HARD | _ATTACKS,
}
