"""What a match is waiting for."""

from enum import StrEnum


class Phase(StrEnum):
    DEAL = "deal"
    TURN = "turn"
    ANSWER = "answer"  # to a stack
    EXTRA_CARD = "extra_card"  # after a card that plays again
    OVER = "over"


# By name too, since finding a member on an enum's class is slow enough to show in `simulate`.
DEAL, TURN, ANSWER, EXTRA_CARD, OVER = Phase
IN_ROUND = frozenset({TURN, ANSWER, EXTRA_CARD})
