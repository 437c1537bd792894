"""Policies that get a seat's view and nothing else."""

from collections.abc import Callable

from msgspec import Struct

from pumba_core.bots import manners
from pumba_core.bots.expert import ExpertBot
from pumba_core.bots.manners import Manner, ManneredBot
from pumba_core.bots.novice import NoviceBot
from pumba_core.bots.protocol import Bot
from pumba_core.bots.regular import RegularBot
from pumba_core.bots.student import StudentBot
from pumba_core.bots.yardsticks import GreedyBot, RandomBot


class Level(Struct, frozen=True):
    """A plain bot. Calling it makes one."""

    make: Callable[[], Bot]
    strength: int  # a rank, from the weakest
    is_quick: bool = True  # answers at once, so a table may ask it in passing

    def __call__(self) -> Bot:
        return self.make()


LEVELS = {
    "novice": Level(NoviceBot, strength=1),
    "regular": Level(RegularBot, strength=3),
    "student": Level(StudentBot, strength=4),
    "expert": Level(ExpertBot, strength=5, is_quick=False),
    "random": Level(RandomBot, strength=0),
    "greedy": Level(GreedyBot, strength=2),
}
DEFAULT_BOT = "regular"


class Character(Struct, frozen=True):
    """A bot with a name of its own, a level that never changes, and a manner."""

    name: str
    level: str
    manner: Manner

    @property
    def is_quick(self) -> bool:
        return LEVELS[self.level].is_quick

    def __call__(self) -> Bot:
        # A novice's manner is a bad habit, which costs all that the plain novice's lapses do.
        thinks_as = "regular" if self.level == "novice" else self.level
        return ManneredBot(LEVELS[thinks_as](), self.manner)


CAST = {
    "pepin": Character("Pepín", "novice", Manner(forgets_call=0.45)),
    "manolo": Character(
        "Manolo", "novice", Manner(leaning=manners.spends_wilds, forgets_call=0.05)
    ),
    "remedios": Character(
        "Remedios", "novice", Manner(leaning=manners.hoards_wilds, insistence=0.6)
    ),
    "lola": Character("Lola", "regular", Manner(leaning=manners.changes_suit, forgets_call=0.03)),
    "curro": Character(
        "Curro", "regular", Manner(leaning=manners.attacks_leader, forgets_call=0.03)
    ),
    "fermin": Character("Fermín", "regular", Manner(forgets_call=0, misses_catch=0)),
    "amparo": Character("Amparo", "expert", Manner(leaning=manners.sheds_points, insistence=0.6)),
    "severo": Character("Severo", "expert", Manner(leaning=manners.keeps_suit, insistence=0.6)),
}
BUILT_IN: dict[str, Level | Character] = {**LEVELS, **CAST}


def level_of(bot: str) -> str:
    return CAST[bot].level if bot in CAST else bot


def known_bot(name: str | None) -> str:
    """Return a built-in bot's name, or else the default: a name from a file is never imported."""
    return name if name and name in BUILT_IN else DEFAULT_BOT
