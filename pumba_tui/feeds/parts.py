"""What a feed may have besides its moves. Each part is a narrow handle on a `Match` or its room."""

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from pumba_core.analysis.advice import Advice
    from pumba_core.analysis.commentary import CardCount


class Hints(Protocol):
    async def hint(self, seat: int) -> "Advice | None":
        """None if the table has moved on meanwhile."""


class Counting(Protocol):
    def would_unrate(self, seat: int) -> bool:
        """Say whether help for this seat would be the first that the match has had."""

    def count_cards(self, seat: int) -> "CardCount":
        """In a match, this counts as a hint."""


class Undo(Protocol):
    def undo(self, seat: int) -> bool:
        """Says whether there was anything to undo."""


class Playback(Protocol):
    def set_paused(self, is_paused: bool) -> None: ...

    def rush(self) -> None: ...


class Hosting(Protocol):
    @property
    def address(self) -> str: ...

    @property
    def is_open_to_phones(self) -> bool: ...

    def rematch(self) -> None: ...

    def replaceable(self) -> list[int]:
        """The seats that may be handed to a bot."""

    def hand_to_bot(self, seat: int) -> None: ...
