"""The coach's notes beside a table: the moves that are or were open."""

from collections import defaultdict
from collections.abc import Sequence

from pumba_core.analysis.advice import Advice, Option
from pumba_core.analysis.choices import Judged, same_move
from pumba_core.commands import Play, TurnCommand
from pumba_tui.wording import coaching
from pumba_tui.wording.language import _
from pumba_tui.wording.names import card_name
from pumba_tui.wording.note import Note, NoteLine, Tone
from pumba_tui.wording.numbers import chance
from pumba_tui.wording.text import shorten


def hint_note(advice: Advice) -> Note:
    return Note(_("Hint"), _options(advice.options, None, is_marked=False))


def reason_note(reason: str) -> Note:
    return Note(_("Hint"), [NoteLine(reason)])


def choice_note(judged: Sequence[Judged], names: Sequence[str]) -> Note:
    """Return a note on these choices, with a pointer at the move made."""
    title, lines = _("The coach"), []
    for choice, verdict in judged:
        name = shorten(names[choice.seat], 12)
        if choice.kind != "move":
            lapse = f"{name} {coaching.what_happened(choice)}"
            if verdict.mark:
                lapse += f": {coaching.mark_name(verdict)}"
            lines.append(NoteLine(lapse, tone="bad" if verdict.mark else "plain"))
            continue
        title = _("{name}'s choice", name=name)
        if verdict.mark:
            title += f": {coaching.mark_name(verdict)}"
        lines += _options(verdict.options, choice.played, is_marked=bool(verdict.mark))
    return Note(
        title, lines or [NoteLine(_("No choice was made here with a hand that is showing."))]
    )


def _options(
    options: Sequence[Option], played: TurnCommand | None, *, is_marked: bool
) -> list[NoteLine]:
    """Return a heading, and a line for each card or other move, best first."""
    by_card = defaultdict[object, list[Option]](list)
    for option in options:
        by_card[option.move.card if isinstance(option.move, Play) else None].append(option)
    lines = [NoteLine(_("Chance to win the match:"), tone="quiet")]
    indent = "\N{NO-BREAK SPACE}" if played else ""  # which wrapping keeps
    for place, row in enumerate(by_card.values()):
        made = next((o for o in row if played and same_move(o.move, played)), None)
        tone: Tone = "bad" if made and is_marked else "plain" if place else "good"
        text = ("▸" if made else indent) + _row_name(row, made)
        lines.append(NoteLine(text, chance(row[0].chance), tone, bool(place) and not made))
    return lines


def _row_name(row: Sequence[Option], made: Option | None) -> str:
    """Return a card's best move, beside the suit that was named instead or else the worst."""
    best, other = row[0], made if made and made is not row[0] else row[-1]
    if other is best or not isinstance(other.move, Play) or not isinstance(best.move, Play):
        return coaching.move_name(best.move)
    if chance(row[-1].chance) == chance(best.chance):
        return _("{card}, naming {suit}", card=card_name(best.move.card), suit=_("any suit"))
    pointer = "▸" if other is made else ""
    instead = f"{pointer}{other.move.suit}\N{NO-BREAK SPACE}{chance(other.chance)}"
    return f"{coaching.move_name(best.move)} ({instead})"
