"""Policies that get a seat's view and nothing else."""

from collections.abc import Callable

from pumba_core.bots.expert import ExpertBot
from pumba_core.bots.novice import NoviceBot
from pumba_core.bots.protocol import Bot
from pumba_core.bots.regular import RegularBot
from pumba_core.bots.yardsticks import GreedyBot, RandomBot

BUILT_IN: dict[str, Callable[[], Bot]] = {
    "novice": NoviceBot,
    "regular": RegularBot,
    "expert": ExpertBot,
    "random": RandomBot,
    "greedy": GreedyBot,
}
DEFAULT_BOT = "regular"
