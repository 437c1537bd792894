"""How hard to look. It is counted in work, not time, so a seed repeats on any machine's clock."""

from typing import NamedTuple


class Budget(NamedTuple):
    deals: int  # guesses at the hidden cards, at most
    depth: int = 0  # moves played on in each, before it is judged


GLANCE = Budget(deals=32)
CHOICE = Budget(deals=480, depth=10)
SECOND_LOOK = Budget(deals=96, depth=10)
CLOSE_LOOK = Budget(deals=192, depth=10)
