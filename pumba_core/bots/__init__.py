"""Policies that get a seat's view and nothing else."""

from collections.abc import Callable

from msgspec import Struct

from pumba_core.bots.expert import ExpertBot
from pumba_core.bots.novice import NoviceBot
from pumba_core.bots.protocol import Bot
from pumba_core.bots.regular import RegularBot
from pumba_core.bots.yardsticks import GreedyBot, RandomBot


class Level(Struct, frozen=True):
    """All that is known about a built-in bot. Calling it makes one."""

    make: Callable[[], Bot]
    strength: int  # a rank, from the weakest
    is_quick: bool = True  # answers at once, so a table may ask it in passing

    def __call__(self) -> Bot:
        return self.make()


BUILT_IN = {
    "novice": Level(NoviceBot, strength=1),
    "regular": Level(RegularBot, strength=3),
    "expert": Level(ExpertBot, strength=4, is_quick=False),
    "random": Level(RandomBot, strength=0),
    "greedy": Level(GreedyBot, strength=2),
}
DEFAULT_BOT = "regular"


def known_bot(name: str | None) -> str:
    """A name from a file is never imported: the default bot plays for one that is not built in."""
    return name if name and name in BUILT_IN else DEFAULT_BOT
