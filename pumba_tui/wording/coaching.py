"""Sentences for hints, and for the moves that a review marks."""

from collections.abc import Sequence

from rich.cells import cell_len

from pumba_core.analysis.choices import Choice, Verdict
from pumba_core.analysis.debrief import KeyMoment
from pumba_core.analysis.explanation import Contrast
from pumba_core.analysis.reasons import Reason
from pumba_core.commands import Draw, Play, TurnCommand
from pumba_tui.wording.language import _
from pumba_tui.wording.names import play_name
from pumba_tui.wording.numbers import percent
from pumba_tui.wording.reasons import because, difference
from pumba_tui.wording.text import capital, shorten


def move_name(move: TurnCommand) -> str:
    if isinstance(move, Play):
        return play_name(move.card, move.suit)
    return _("draw") if isinstance(move, Draw) else _("pass")


def explanation(contrast: Contrast, reason: Reason | None, names: Sequence[str]) -> str:
    """Return why the better move is better, or else that there is little in it or no one reason."""
    if reason:
        return because(reason, contrast.worse, names)
    other = move_name(contrast.worse)
    if contrast.is_close:
        return _(
            "Either is fine: {move}, or {other}.", move=move_name(contrast.better), other=other
        )
    return _("It is better than {other}, but no one reason stands out.", other=other)


def hint(
    contrast: Contrast, reason: Reason | None, names: Sequence[str], width: int, key: str
) -> str:
    """Return as much of a move and its explanation as fits, or else the key that tells it all."""
    move, why = f"{capital(move_name(contrast.better))}.", explanation(contrast, reason, names)
    told = [why] if contrast.is_close else [f"{move} {why}"]
    if reason:
        brief = difference(reason, contrast.worse, names)
        told += [f"{move} {brief}", brief]
    told.append(f"{move} {_('Press {key} to see why.', key=key)}")
    return next((text for text in told if cell_len(text) <= width), move)


def what_happened(choice: Choice | KeyMoment) -> str:
    if choice.kind == "move" and choice.played:
        move = choice.played
        if isinstance(move, Play):
            return _("played {card}", card=move_name(move))
        return _("drew") if isinstance(move, Draw) else _("passed")
    return _("forgot to call") if choice.kind == "call" else _("missed a catch")


def cost(loss: float) -> str:
    return _("{loss} to win", loss=percent(-loss))


def mark_name(verdict: Verdict | KeyMoment) -> str:
    return _("blunder") if verdict.mark == "blunder" else _("mistake")


def best_is(move: TurnCommand) -> str:
    return _("Best: {move}.", move=move_name(move))


def right_answer(choice: Choice | KeyMoment, best: TurnCommand | None, names: Sequence[str]) -> str:
    if best:
        return best_is(best)
    if choice.kind == "call":
        return _("Best: call ¡Pumba! as you play.")
    return _("Best: catch {name}.", name=shorten(names[choice.catchable or 0], 12))
