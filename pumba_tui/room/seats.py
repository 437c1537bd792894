"""Who sits where, in a lobby and in the match that follows it."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from pumba_core.bots import DEFAULT_BOT
from pumba_core.players import Player
from pumba_core.rules import MAX_PLAYERS, MIN_PLAYERS
from pumba_core.view import TableView
from pumba_tui.match.lineup import seat_players


class Chair(Struct):
    """A person's token or a bot, with a name. A new bot gets its name when the match starts."""

    name: str = ""
    token: str | None = None
    bot: str | None = None


class Seats(Struct):
    chairs: list[Chair]
    awaited: int | None = None  # guests, after whom the match starts. None waits for the owner

    @property
    def people(self) -> list[str]:
        return [chair.name for chair in self.chairs if not chair.bot]

    @property
    def bots(self) -> list[str]:
        return [chair.bot for chair in self.chairs if chair.bot]

    @property
    def free(self) -> int:
        return MAX_PLAYERS - len(self.chairs)

    @property
    def tokens(self) -> list[str]:
        return [chair.token for chair in self.chairs if chair.token]

    def of(self, token: str | None) -> tuple[int, ...]:
        """Return the seats that a token holds."""
        return tuple(seat for seat, each in enumerate(self.chairs) if token and each.token == token)

    def players(self, taken: Iterable[str] = ()) -> tuple[Player, ...]:
        """Return everyone in order, with a name for each new bot that nobody else has."""
        names = [*taken, *(chair.name for chair in self.chairs if chair.name)]
        nameless = [chair.bot for chair in self.chairs if chair.bot and not chair.name]
        named = iter(seat_players(names, nameless)[len(names) :])
        return tuple(Player(c.name, c.bot) if c.name else next(named) for c in self.chairs)

    def add_guest(self, token: str, name: str) -> None:
        """Seat a guest after the last person or, with no chair free, in the last bot's place."""
        people = [seat for seat, chair in enumerate(self.chairs) if not chair.bot]
        if self.free:
            self.chairs.insert(max(people, default=-1) + 1, Chair(name, token))
        else:
            self.chairs[max(set(range(MAX_PLAYERS)) - set(people))] = Chair(name, token)
        # One more than was awaited is left to the owner.
        self.awaited = self.awaited - 1 if self.awaited else None

    def lose_guest(self, token: str) -> None:
        """Take a guest's chair away, if they have one, and await somebody else."""
        if token in self.tokens:
            self.chairs = [chair for chair in self.chairs if chair.token != token]
            self.awaited = None if self.awaited is None else self.awaited + 1

    def fill_with_bots(self) -> None:
        """Seat a bot for each guest who is awaited, and enough to make a match."""
        missing = max(min(self.awaited or 0, self.free), MIN_PLAYERS - len(self.chairs))
        self.chairs += [Chair(bot=DEFAULT_BOT) for _n in range(missing)]


def replaceable(view: TableView, away: Collection[int]) -> list[int]:
    """Return the seats that the owner may hand to a bot: of people who are away or on turn."""
    waited_for = {*away, view.turn} - {view.seat}
    return [seat for seat in view.people_in if seat in waited_for and not view.is_over]
