"""The coach's notes beside a table: the moves that are or were open, and what to notice."""

from collections.abc import Sequence

from pumba_core.analysis.advice import Advice, Option
from pumba_core.analysis.choices import Judged, same_move
from pumba_core.analysis.onlooker import Comment
from pumba_core.commands import TurnCommand
from pumba_tui.wording import coaching
from pumba_tui.wording.language import _
from pumba_tui.wording.note import Note, NoteLine, Tone
from pumba_tui.wording.numbers import percent
from pumba_tui.wording.reasons import because
from pumba_tui.wording.text import shorten


def hint_note(advice: Advice) -> Note:
    return Note(_("Chance to win"), _options(advice.options, None, is_marked=False))


def choice_note(judged: Sequence[Judged], comment: Comment | None, names: Sequence[str]) -> Note:
    """The move that was made has a pointer."""
    title = _("Commentary")
    lines = [NoteLine(commentary(comment, names), tone="loud")] if comment else []
    for choice, verdict in judged:
        name = shorten(names[choice.seat], 12)
        if choice.kind != "move":
            lapse = f"{name} {coaching.what_happened(choice)}"
            lines.append(
                NoteLine(lapse, percent(-verdict.loss), "bad" if verdict.mark else "plain")
            )
            continue
        title = _("{name}'s choice", name=name)
        title += f": {coaching.mark_name(verdict)}" * bool(verdict.mark)
        lines += _options(verdict.options, choice.played, is_marked=bool(verdict.mark))
        if verdict.reason:
            why = _("Best, because {reason}.", reason=because(verdict.reason, names))
            lines.append(NoteLine(why, tone="quiet"))
    idle = NoteLine(_("Choices from hands that are showing are explained here."), tone="quiet")
    return Note(title, lines or [idle])


def commentary(comment: Comment, names: Sequence[str]) -> str:
    name, victim = (shorten(names[seat], 12) for seat in (comment.seat, comment.victim))
    return {
        "going-out": _("{name} is about to go out.", name=name),
        "last-card": _("{name} has one card, and the turn.", name=name),
        "trap": _(
            "{name} sets a trap: {victim} has no {suit}.",
            name=name,
            victim=victim,
            suit=comment.suit,
        ),
        "lucky": _("A lucky draw for {name}.", name=name),
        "unlucky": _("A bad card for {name}.", name=name),
    }[comment.kind]


def _options(
    options: Sequence[Option], played: TurnCommand | None, *, is_marked: bool
) -> list[NoteLine]:
    lines = []
    for place, (move, chance) in enumerate(options):
        is_played = played is not None and same_move(move, played)
        tone: Tone = "bad" if is_played and is_marked else "plain" if place else "good"
        # A space that wrapping keeps.
        text = ("▸" if is_played else "\N{NO-BREAK SPACE}" * bool(played)) + coaching.move_name(
            move
        )
        lines.append(NoteLine(text, percent(chance), tone, is_spare=bool(place) and not is_played))
    return lines
