"""The words of a hint. Its move is ready at once, and its reason takes a moment."""

from pumba_core.analysis.advice import Advice
from pumba_core.analysis.explanation import Contrast
from pumba_core.commands import Play
from pumba_core.view import SeatView, TableView
from pumba_tui.coach.service import Coach
from pumba_tui.screens.coach.why import Why
from pumba_tui.wording import coaching
from pumba_tui.wording.language import _
from pumba_tui.wording.note import Note
from pumba_tui.wording.notes import hint_note, reason_note
from pumba_tui.wording.text import capital


class Hint:
    def __init__(self, seen: SeatView, advice: Advice, view: TableView) -> None:
        self.play = advice.move if isinstance(advice.move, Play) else None
        self.note = hint_note(advice)
        self._advice, self._contrast = advice, Contrast.of(seen, advice)
        self._players = [place.player for place in view.places]
        self._catch_first = f"{_('Catch first!')} " if view.can_catch else ""

    def move(self) -> str:
        return f"{self._catch_first}{capital(coaching.move_name(self._advice.move))}."

    async def explained(self, coach: Coach, width: int, key: str) -> tuple[str, Note]:
        """Return the prompt and the note. A reason too long for the one goes in the other."""
        if not (contrast := self._contrast):
            return f"{self.move()} {_('It is your only move.')}", self.note
        reason, names = await coach.reason(contrast), [player.name for player in self._players]
        told = coaching.explanation(contrast, reason, names)
        prompt = coaching.hint(contrast, reason, names, width - len(self._catch_first), key)
        return self._catch_first + prompt, self.note if prompt == told else reason_note(told)

    def why(self) -> Why:
        return Why(self.note, self._contrast, self._players)
