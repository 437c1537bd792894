"""Limits on a search, counted in work and not in time, so that a seed repeats on any machine."""

from typing import NamedTuple


class Budget(NamedTuple):
    deals: int  # guesses at the hidden cards, at most
    depth: int = 0  # moves played on in each, before it is judged


# What a budget allows for. With more moves than these there are fewer deals, or less depth.
MOVES_A_TURN = 4
MOVES_IN_DOUBT = 3
MOVES_AT_A_GLANCE = 12

GLANCE = Budget(deals=28)
CHOICE = Budget(deals=416, depth=8)
SECOND_LOOK = Budget(deals=80, depth=7)
CLOSE_LOOK = Budget(deals=152, depth=7)
