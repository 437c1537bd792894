"""What a table screen and its feed may ask of each other."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from pumba_core.commands import SeatCommand
from pumba_core.refusals import Refusal
from pumba_core.seen import SeenEvent
from pumba_core.view import Frame, TableView

if TYPE_CHECKING:
    from pumba_core.analysis.advice import Advice


class Audience(Protocol):
    def present(self, frames: Sequence[Frame]) -> None:
        """Animate these after whatever is already showing."""

    def jump(self, view: TableView, story: Iterable[tuple[int, SeenEvent]] | None = None) -> None:
        """Cut to a view and, if one is given, to another move list."""

    async def settled(self) -> None:
        """Wait until all that was presented has been seen."""

    def refuse(self, refusal: type[Refusal]) -> None: ...

    def announce(self, text: str) -> None: ...

    def show_held(self) -> None:
        """The move will be made once the others have had their chance to catch."""

    def show_away(self, seats: frozenset[int]) -> None: ...


class Feed(Protocol):
    """A feed that has no use for a method inherits it as it is."""

    @property
    def log_path(self) -> Path | None:
        """Where the match is saved, if it is."""

    def view(self) -> TableView: ...

    def open(self, audience: Audience) -> None: ...

    def set_paused(self, is_paused: bool) -> None:
        return

    def close(self) -> None:
        return


class PlayFeed(Feed, Protocol):
    gives_hints: bool = False
    allows_undo: bool = False
    is_networked: bool = False

    def submit(self, command: SeatCommand) -> None:
        """Try a move. A `Draw` goes on until a drawn card can be played."""

    def next_round(self, after: int) -> None:
        """This person has read the scores of round `after`."""
        return

    def can_catch(self, view: TableView) -> bool:
        """Whether anyone at this keyboard can."""
        return view.can_catch

    def skip_to_result(self) -> None:
        return

    async def hint(self) -> "Advice | None":
        """None if the table has moved on meanwhile."""
        return None

    def undo(self) -> bool:
        return False

    def hide_for_next_person(self) -> int | None:
        """If the turn has come to another person here, hide every hand and give their seat."""
        return None

    def since_last_turn(self, seat: int) -> Iterable[tuple[int, SeenEvent]]:
        return ()

    def hand_over(self, seat: int) -> None:
        return

    def is_cut_off(self) -> bool:
        return False

    def replaceable(self) -> list[int]:
        """The seats that this person may hand to a bot."""
        return []

    def hand_to_bot(self, seat: int) -> None:
        return
