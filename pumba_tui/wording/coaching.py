"""Sentences for hints, and for the moves that a review marks."""

from collections.abc import Sequence

from rich.cells import cell_len

from pumba_core.analysis.choices import Choice, Verdict
from pumba_core.analysis.explanation import Contrast
from pumba_core.analysis.reasons import Reason
from pumba_core.commands import Draw, Play, TurnCommand
from pumba_tui.wording.evidence import reason_in_words
from pumba_tui.wording.language import _
from pumba_tui.wording.names import card_name, play_name
from pumba_tui.wording.text import capital, shorten


def move_name(move: TurnCommand) -> str:
    if isinstance(move, Play):
        return play_name(move.card, move.suit)
    return _("draw") if isinstance(move, Draw) else _("pass")


def does_better(move: TurnCommand) -> str:
    """Return all that there is to say of a move for which no plain reason holds."""
    if not isinstance(move, Play):
        return _("Drawing does better.") if isinstance(move, Draw) else _("Passing does better.")
    card = capital(card_name(move.card))
    if move.suit:
        return _("{card} does better, naming {suit}.", card=card, suit=move.suit)
    return _("{card} does better.", card=card)


def explanation(contrast: Contrast, reason: Reason | None, names: Sequence[str]) -> str:
    """Return why the better move is better, or only that it is, or that either is fine."""
    if contrast.is_close:
        move, other = move_name(contrast.better), move_name(contrast.worse)
        return _("Either is fine: {move}, or {other}.", move=move, other=other)
    if reason and reason.evidence:
        return reason_in_words(reason.evidence, names)
    return does_better(contrast.better)


def hint(
    contrast: Contrast, reason: Reason | None, names: Sequence[str], width: int, key: str
) -> str:
    """Return a move's explanation if it fits, or else the move and the key that tells it all."""
    move = f"{capital(move_name(contrast.better))}."
    told = explanation(contrast, reason, names), f"{move} {_('Press {key} to see why.', key=key)}"
    return next((text for text in told if cell_len(text) <= width), move)


def what_happened(choice: Choice) -> str:
    if choice.kind == "move" and choice.played:
        move = choice.played
        if isinstance(move, Play):
            return _("played {card}", card=move_name(move))
        return _("drew") if isinstance(move, Draw) else _("passed")
    return _("forgot to call") if choice.kind == "call" else _("missed a catch")


def mark_name(verdict: Verdict) -> str:
    return _("blunder") if verdict.mark == "blunder" else _("mistake")


def best_is(move: TurnCommand) -> str:
    return _("Best: {move}.", move=move_name(move))


def right_answer(choice: Choice, best: TurnCommand | None, names: Sequence[str]) -> str:
    if best:
        return best_is(best)
    if choice.kind == "call":
        return _("Best: call ¡Pumba! as you play.")
    return _("Best: catch {name}.", name=shorten(names[choice.catchable or 0], 12))
