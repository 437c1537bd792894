"""The part of a feed that lets several people take turns at one keyboard."""

from collections.abc import Callable, Sequence

from pumba_core import events as ev
from pumba_core.seen import CardsDealt, SeenEvent
from pumba_core.view import TableView, Viewer

_TURN_ENDINGS = (ev.CardPlayed, ev.TurnPassed, ev.StackTaken, ev.ExtraCardDeclined)

Told = tuple[int, SeenEvent]


def hiding_hands(people_in: Sequence[int]) -> Viewer:
    """Return a viewer who sees no hand, unless only one person is left in."""
    return Viewer(people_in[0] if len(people_in) == 1 else None)


def since_last_turn(story: Sequence[Told], seat: int) -> Sequence[Told]:
    for index in reversed(range(len(story))):
        event = story[index][1]
        if isinstance(event, CardsDealt):
            return story[index:]
        if isinstance(event, _TURN_ENDINGS) and event.seat == seat:
            return story[index + 1 :]
    return story


class SharedKeyboard:
    def __init__(self, look: Callable[[Viewer], None]) -> None:
        self._look = look

    def hide_for_next_person(self, view: TableView) -> int | None:
        """Hide every hand if the turn has come to another person here, and return their seat."""
        if view.turn == view.seat or view.turn not in view.people_in:
            return None
        if view.seat is not None:
            self._look(Viewer())
        return view.turn

    def hand_over(self, seat: int) -> None:
        self._look(Viewer(seat))

    def put_hands_away(self, view: TableView) -> None:
        self._look(hiding_hands(view.people_in))
