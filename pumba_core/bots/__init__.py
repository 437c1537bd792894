"""Policies that get a seat's view and nothing else."""

from collections.abc import Callable

from pumba_core.bots.protocol import Bot
from pumba_core.bots.regular import RegularBot
from pumba_core.bots.yardsticks import RandomBot

BUILT_IN: dict[str, Callable[[], Bot]] = {
    "regular": RegularBot,
    "random": RandomBot,
}
DEFAULT_BOT = "regular"
