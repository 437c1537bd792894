"""The coach's words."""

from collections.abc import Sequence

from rich.cells import cell_len

from pumba_core.analysis.advice import Advice
from pumba_core.analysis.choices import Choice, Verdict
from pumba_core.analysis.reasons import Why
from pumba_core.career.records import CUSTOM, PEOPLE, Statistics, WinRate
from pumba_core.commands import Draw, Play, TurnCommand
from pumba_tui.wording.bots import bot_name
from pumba_tui.wording.language import _
from pumba_tui.wording.names import play_name
from pumba_tui.wording.numbers import decimal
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


def statistics_table(unassisted: Statistics, assisted: Statistics) -> list[list[str]]:
    """With its headings first."""

    def won(rate: WinRate | Statistics | None) -> str:
        if not rate or not rate.matches:
            return "–"
        return _("{wins} of {n}", wins=rate.wins, n=rate.matches) + f" {rate.win_rate:>4.0%}"

    def level_name(level: str) -> str:
        return {PEOPLE: _("people"), CUSTOM: _("another bot")}.get(level) or bot_name(level)

    both = unassisted, assisted
    rows = [["", _("On your own"), _("Assisted")], [_("Matches won"), *map(won, both)]]
    for level in unassisted.by_level | assisted.by_level:
        label = _("against {level}", level=level_name(level))
        rows.append([f"  {label}", *(won(stats.by_level.get(level)) for stats in both)])
    for size in sorted(unassisted.by_table_size | assisted.by_table_size):
        label = _("{n} players", n=size)
        rows.append([f"  {label}", *(won(stats.by_table_size.get(size)) for stats in both)])
    columns = [
        [
            f"{stats.current_streak} / {stats.best_streak}",
            decimal(stats.points_per_round),
            _("{wins} of {n}", wins=stats.calls_forgotten, n=stats.calls_due),
            str(stats.catches),
        ]
        if stats.matches
        else ["–"] * 4
        for stats in both
    ]
    labels = _("Streak now / best"), _("Points per round"), _("Calls forgotten"), _("Catches made")
    return rows + [list(row) for row in zip(labels, *columns, strict=True)]
