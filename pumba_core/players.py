"""Who sits at the table."""

from typing import Annotated

from msgspec import Meta, Struct

MAX_NAME_LENGTH = 100


class Player(Struct, frozen=True):
    """A seat's name, and the bot that plays it: None for a person."""

    name: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
    bot: Annotated[str, Meta(max_length=2 * MAX_NAME_LENGTH)] | None = None

    @property
    def is_person(self) -> bool:
        """Return whether a person plays this seat, rather than a bot."""
        return self.bot is None
