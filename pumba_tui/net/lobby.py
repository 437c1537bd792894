"""Who has come to a table whose match has not begun, and where they sit."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pumba_core.bots import DEFAULT_BOT
from pumba_core.players import Player
from pumba_core.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from pumba_tui.match import messages
from pumba_tui.match.lineup import Setup, seat_players, unlike
from pumba_tui.wording.language import _
from pumba_tui.wording.text import printable


class Plan(NamedTuple):
    """The match that a lobby is waiting for."""

    host: str | None  # None takes no seat
    guests: int | None  # None waits for the host to start
    bots: Sequence[str]
    rules: Rules
    seed: int | None = None
    log: Path | None = None
    turn_time: int | None = None


@dataclass(eq=False)
class Chair:
    """A new bot's has no name yet. A person's with no token is the host's."""

    name: str = ""
    token: str | None = None
    bot: str | None = None


class Lobby:
    """Once the host has rearranged it, it is for the host to start the match."""

    def __init__(self, plan: Plan, chairs: Sequence[Chair] = ()) -> None:
        self.plan, self.awaited = plan, plan.guests
        host = [Chair(plan.host)] if plan.host else []
        self.chairs = list(chairs) or [*host, *(Chair(bot=bot) for bot in plan.bots)]

    @property
    def people(self) -> list[str]:
        return [chair.name for chair in self.chairs if not chair.bot]

    @property
    def _names(self) -> list[str]:
        return [chair.name for chair in self.chairs if chair.name]

    @property
    def bots(self) -> list[str]:
        return [chair.bot for chair in self.chairs if chair.bot]

    @property
    def has_room(self) -> bool:
        return len(self.chairs) < MAX_PLAYERS

    def seats(self) -> dict[str, int]:
        return {chair.token: seat for seat, chair in enumerate(self.chairs) if chair.token}

    def add_guest(self, token: str, wanted: str) -> None:
        """After the last person."""
        name = unlike(printable(wanted).strip() or _("Player"), self._names)
        people = [seat for seat, chair in enumerate(self.chairs) if not chair.bot]
        self.chairs.insert(max(people, default=-1) + 1, Chair(name, token))
        self._await(-1)

    def lose_guest(self, token: str) -> None:
        del self.chairs[self.seats()[token]]
        self._await(1)

    def add_bot(self, bot: str) -> None:
        if self.has_room:
            self.chairs.append(Chair(bot=bot))
            self.awaited = None

    def remove(self, seat: int) -> Chair:
        self.awaited = None
        return self.chairs.pop(seat)

    def move(self, seat: int, to: int) -> None:
        self.chairs.insert(to, self.remove(seat))

    def fill_with_bots(self) -> None:
        missing = max(self.awaited or 0, MIN_PLAYERS - len(self.chairs))
        self.chairs += [Chair(bot=DEFAULT_BOT) for _n in range(missing)]

    def message(self) -> messages.Lobby:
        free = MAX_PLAYERS - len(self.chairs) if self.awaited is None else self.awaited
        return messages.Lobby(self.plan.rules, self.people, free, self.bots)

    def setup(self) -> Setup:
        nameless = [chair.bot for chair in self.chairs if chair.bot and not chair.name]
        named = iter(seat_players(self._names, nameless)[len(self._names) :])
        seated = (Player(c.name, c.bot) if c.name else next(named) for c in self.chairs)
        return Setup(tuple(seated), self.plan.rules)

    def _await(self, guests: int) -> None:
        """More guests than were expected are for the host to sort out."""
        is_counted = self.awaited is not None and self.awaited + guests >= 0
        self.awaited = (self.awaited or 0) + guests if is_counted else None
