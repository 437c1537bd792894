"""The numbers that `python -m benchmarks.tune` fits by self-play."""

import json
from functools import cache
from pathlib import Path
from typing import Literal

from pumba_core.rules import Rules

Purpose = Literal["policy", "handicap"]


def path_for(purpose: Purpose) -> Path:
    return Path(__file__).with_name(f"{purpose}.json")


def table_kind(rules: Rules, seats: int) -> str:
    return f"{rules.stuck}/{'duel' if seats == 2 else 'crowd'}"


@cache
def _stored(purpose: Purpose) -> dict[str, list[float]]:
    weights: dict[str, list[float]] = json.loads(path_for(purpose).read_bytes())
    return weights


def tuned(purpose: Purpose, rules: Rules, seats: int) -> list[float]:
    return _stored(purpose)[table_kind(rules, seats)]
