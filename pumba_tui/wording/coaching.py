"""The coach's words."""

from collections.abc import Sequence

from rich.cells import cell_len

from pumba_core.analysis.advice import Advice
from pumba_core.analysis.choices import Choice, Verdict
from pumba_core.analysis.reasons import Why
from pumba_core.commands import Draw, Play, TurnCommand
from pumba_tui.wording.language import _
from pumba_tui.wording.names import play_name
from pumba_tui.wording.reasons import because
from pumba_tui.wording.text import shorten


def move_name(move: TurnCommand) -> str:
    if isinstance(move, Play):
        return play_name(move.card, move.suit)
    return _("draw") if isinstance(move, Draw) else _("pass")


def hint(advice: Advice, names: Sequence[str], width: int) -> str:
    """The move is left out if the reason needs the room, since it is shown anyway."""
    move, why = move_name(advice.move), because(advice.reason, names)
    told = [f"{move}: {why}", why]
    if advice.is_close and advice.reason.why is Why.WINS_MOST:
        return _("Little in it: {move} is as good as any", move=move)
    if advice.is_close:
        told.insert(0, _("A close call. {hint}", hint=_capital(told[0])))
        told.insert(1, _("A close call. {hint}", hint=_capital(why)))
    return _capital(next((text for text in told if cell_len(text) <= width), why))


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def what_happened(choice: Choice) -> str:
    if choice.kind == "move" and choice.played:
        move = choice.played
        if isinstance(move, Play):
            return _("played {card}", card=move_name(move))
        return _("drew") if isinstance(move, Draw) else _("passed")
    return _("forgot to call") if choice.kind == "call" else _("missed a catch")


def mark_name(verdict: Verdict) -> str:
    return _("blunder") if verdict.mark == "blunder" else _("mistake")


def right_answer(choice: Choice, verdict: Verdict, names: Sequence[str]) -> str:
    if verdict.best and verdict.reason:
        reason = because(verdict.reason, names)
        return _("Best: {move}, because {reason}.", move=move_name(verdict.best), reason=reason)
    if choice.kind == "call":
        return _("Best: call ¡Pumba! as you play.")
    return _("Best: catch {name}.", name=shorten(names[choice.view.catchable or 0], 12))
