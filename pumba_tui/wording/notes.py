"""The coach's notes beside a table: the moves that are or were open, and what to notice."""

from collections.abc import Sequence

from pumba_core.analysis.advice import Advice, Option
from pumba_core.analysis.choices import Judged, same_move
from pumba_core.analysis.commentary import Comment
from pumba_core.commands import TurnCommand
from pumba_core.view import TableView
from pumba_tui.wording import coaching
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.names import card_count, who
from pumba_tui.wording.note import Note, NoteLine, Tone
from pumba_tui.wording.numbers import percent
from pumba_tui.wording.prompts import situation
from pumba_tui.wording.reasons import because
from pumba_tui.wording.text import shorten

_CLEAR_LEAD = 0.02  # in the chance of winning


def hint_note(advice: Advice) -> Note:
    return Note(_("Chance to win"), _options(advice.options, None, is_marked=False))


def choice_note(
    judged: Sequence[Judged], comment: Comment | None, names: Sequence[str], otherwise: str
) -> Note:
    """Return a note on these choices, with a pointer at the move made, or else say `otherwise`."""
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
            why = _("The first is best: {reason}.", reason=because(verdict.reason, names))
            lines.append(NoteLine(why, tone="quiet"))
    return Note(title, lines if judged else [*lines, NoteLine(otherwise)])


def who_is_ahead(view: TableView, chances: Sequence[float]) -> str:
    """Return who is likeliest to win and why. With no chances yet, points and cards decide."""
    if len(view.seats_in) == 1 or not view.round:
        return f"{situation(view)}."
    places, seats = view.places, view.seats_in
    odds = chances or [0.0] * len(places)
    seat = min(seats, key=lambda seat: (-odds[seat], places[seat].total, places[seat].count))
    own, others = places[seat], [places[other] for other in seats if other != seat]
    points = min(other.total for other in others) - own.total
    cards = 0 if view.is_round_over else min(other.count for other in others) - own.count
    facts = {"name": who(view, seat), "cards": card_count(own.count)}
    if points > 0:
        lead = ngettext("{name} leads by {n} point", "{name} leads by {n} points", points, **facts)
        return f"{lead}{_(', and holds only {cards}', **facts) * (cards > 0)}."
    if cards > 0:
        return _("{name} is ahead, with only {cards} left.", **facts)
    if view.is_round_over or sorted(odds)[-1] - sorted(odds)[-2] < _CLEAR_LEAD:
        return _("Nobody is clearly ahead, on points or on cards.")
    return _("{name} is the favourite, for the way that the cards lie.", **facts)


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
