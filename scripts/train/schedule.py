"""The stages of training, in their order: how long each is, and what it practises."""

from typing import NamedTuple


class Stage(NamedTuple):
    generations: dict[int, int]  # by width
    rate: float  # of learning, at its highest
    presets: dict[str, float]  # the share of the rounds that each gets


_BROAD = Stage(
    generations={2: 900, 6: 560},
    rate=2e-3,
    presets={
        "classic": 0.42,
        "fournier": 0.12,
        "casa": 0.12,
        "club": 0.04,
        "chupate-dos": 0.03,
        "jodete": 0.03,
    },
)
# Rounds of fournier and casa are short, so the broad stage gives them few examples.
_FINISHING = Stage(
    generations={2: 1100, 6: 760},
    rate=1e-3,
    presets={
        "classic": 0.38,
        "fournier": 0.18,
        "casa": 0.24,
        "club": 0.02,
        "chupate-dos": 0.015,
        "jodete": 0.02,
    },
)
STAGES = (_BROAD, _FINISHING)
