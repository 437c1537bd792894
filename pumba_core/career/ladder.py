"""The ladder. A rung's log is known by its table, and by a seed from a range kept for it."""

from collections.abc import Collection

from msgspec.structs import replace

from pumba_core.career.challenge import Challenge
from pumba_core.log.format import Header
from pumba_core.presets import PRESETS
from pumba_core.rules import Rules
from pumba_core.shuffle import fresh_seed

SEEDS = range(7 * 10**15, 7 * 10**15 + 10**9)
_TWOS = Rules(target=50, stack_twos=True)
_SEVENS = replace(_TWOS, sevens_reverse=True)
_COURTS = replace(_SEVENS, knights_skip=True, kings_again=True)
_FOURNIER, _CASA = (replace(PRESETS[name], target=60) for name in ("fournier", "casa"))

# From the bottom. Changing a rung would take it from those who have won it.
RUNGS = (
    Challenge(("pepin",), Rules(target=30)),
    Challenge(("manolo",), Rules(target=50)),
    Challenge(("remedios", "pepin"), Rules(target=50)),
    Challenge(("lola", "manolo"), _TWOS),
    Challenge(("curro", "remedios", "pepin"), _SEVENS),
    Challenge(("fermin", "lola", "manolo"), _COURTS),
    Challenge(("amparo", "curro", "remedios", "pepin"), _FOURNIER),
    Challenge(("severo", "fermin", "lola", "manolo"), _CASA),
    Challenge(("expert", "severo", "amparo", "fermin", "curro"), replace(_CASA, target=80)),
)


def new_seed() -> int:
    return SEEDS[fresh_seed() % len(SEEDS)]


def rung_of(header: Header) -> int | None:
    if (header.seed or 0) not in SEEDS:
        return None
    return next((rung for rung, table in enumerate(RUNGS) if table.is_table_of(header)), None)


def beaten(won: Collection[int]) -> int:
    """Return how many rungs are beaten. A win counts for those below, whose logs may have gone."""
    return max(won, default=-1) + 1
