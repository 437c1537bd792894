"""The rules of Pumba, with no screen, clock or prose. `__all__` is the public API."""

from pumba_core.bots.protocol import Bot
from pumba_core.cards import Card, Suit
from pumba_core.commands import Catch, Deal, Draw, Pass, Play
from pumba_core.log.errors import LogError
from pumba_core.log.reader import read_log
from pumba_core.players import Player
from pumba_core.refusals import Refusal
from pumba_core.rules import Rules
from pumba_core.table import Table
from pumba_core.view import SeatView

__all__ = [
    "Bot",
    "Card",
    "Catch",
    "Deal",
    "Draw",
    "LogError",
    "Pass",
    "Play",
    "Player",
    "Refusal",
    "Rules",
    "SeatView",
    "Suit",
    "Table",
    "read_log",
]
