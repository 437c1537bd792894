"""Who has come to a table whose match has not begun."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pumba_core.bots import DEFAULT_BOT
from pumba_core.rules import Rules
from pumba_tui.match import messages
from pumba_tui.match.lineup import Setup, seat_players, unlike
from pumba_tui.wording.language import _
from pumba_tui.wording.text import printable


class Plan(NamedTuple):
    """The match that a lobby is waiting for."""

    host: str | None  # None takes no seat
    guests: int
    bots: Sequence[str]
    rules: Rules
    seed: int | None = None
    log: Path | None = None


class Lobby:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.names: dict[str, str] = {}  # by token

    @property
    def people(self) -> list[str]:
        return [*filter(None, [self.plan.host]), *self.names.values()]

    @property
    def awaited(self) -> int:
        return self.plan.guests - len(self.names)

    def add(self, token: str, wanted: str) -> None:
        self.names[token] = unlike(printable(wanted).strip() or _("Player"), self.people)

    def message(self) -> messages.Lobby:
        return messages.Lobby(self.plan.rules, self.people, self.awaited, list(self.plan.bots))

    def seats(self) -> dict[str, int]:
        return {token: self.people.index(name) for token, name in self.names.items()}

    def setup(self) -> Setup:
        """With bots in the seats of those who have not come."""
        bots = [*self.plan.bots, *[DEFAULT_BOT] * self.awaited]
        return Setup(seat_players(self.people, bots), self.plan.rules)
