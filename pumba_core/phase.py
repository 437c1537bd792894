"""What a match is waiting for."""

from enum import StrEnum


class Phase(StrEnum):
    DEAL = "deal"
    TURN = "turn"
    ANSWER = "answer"  # to a stack of twos
    EXTRA_CARD = "extra_card"  # after a rey
    OVER = "over"


IN_ROUND = frozenset({Phase.TURN, Phase.ANSWER, Phase.EXTRA_CARD})
