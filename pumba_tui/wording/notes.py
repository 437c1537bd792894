"""The coach's notes beside a table: the moves that are or were open, and what to notice."""

from collections import defaultdict
from collections.abc import Sequence

from pumba_core.analysis.advice import Advice, Option
from pumba_core.analysis.choices import Judged, same_move
from pumba_core.analysis.commentary import Comment
from pumba_core.commands import Play, TurnCommand
from pumba_core.view import TableView
from pumba_tui.wording import coaching
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.names import card_count, card_name, who
from pumba_tui.wording.note import Note, NoteLine, Tone
from pumba_tui.wording.numbers import percent
from pumba_tui.wording.prompts import situation
from pumba_tui.wording.text import shorten

_CLEAR_LEAD = 0.02  # in the chance of winning


def hint_note(advice: Advice) -> Note:
    return Note(_("Hint"), _options(advice.options, None, is_marked=False))


def choice_note(
    judged: Sequence[Judged], comment: str, names: Sequence[str], otherwise: str
) -> Note:
    """Return a note on these choices, with a pointer at the move made, or else say `otherwise`."""
    title = _("Commentary")
    lines = [NoteLine(comment, tone="loud")] if comment else []
    for choice, verdict in judged:
        name = shorten(names[choice.seat], 12)
        if choice.kind != "move":
            lapse = f"{name} {coaching.what_happened(choice)}: {coaching.cost(verdict.loss)}"
            lines.append(NoteLine(lapse, tone="bad" if verdict.mark else "plain"))
            continue
        title = _("{name}'s choice", name=name)
        if verdict.mark:
            title += f": {coaching.mark_name(verdict)}"
        lines += _options(verdict.options, choice.played, is_marked=bool(verdict.mark))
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
        if cards > 0:
            lead += _(", and holds only {cards}", **facts)
        return f"{lead}."
    if cards > 0:
        return _("{name} is ahead, with only {cards} left.", **facts)
    if view.is_round_over or sorted(odds)[-1] - sorted(odds)[-2] < _CLEAR_LEAD:
        return _("Nobody is clearly ahead, on points or on cards.")
    return _("{name} is the favourite, for the way that the cards lie.", **facts)


def commentary(comment: Comment, names: Sequence[str], judged: Sequence[Judged]) -> str:
    """Return a comment in words. A trap is praised only if it was judged, and was no mistake."""
    name, victim = (shorten(names[seat], 12) for seat in (comment.seat, comment.victim))
    facts = {"name": name, "victim": victim, "suit": comment.suit}
    marks = [verdict.mark for choice, verdict in judged if choice.kind == "move"]
    return {
        "going-out": _("{name} is about to go out.", name=name),
        "last-card": _("{name} has one card, and the turn.", name=name),
        "trap": _("{name} sets a trap: {victim} has no {suit}.", **facts)
        if marks == [None]
        else _("{victim} has no {suit}.", **facts),
        "lucky": _("A lucky draw for {name}.", name=name),
        "unlucky": _("A bad card for {name}.", name=name),
    }[comment.kind]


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
        lines.append(NoteLine(text, percent(row[0].chance), tone, bool(place) and not made))
    return lines


def _row_name(row: Sequence[Option], made: Option | None) -> str:
    """Return a card's best move, beside the suit that was named instead or else the worst."""
    best, other = row[0], made if made and made is not row[0] else row[-1]
    if other is best or not isinstance(other.move, Play) or not isinstance(best.move, Play):
        return coaching.move_name(best.move)
    if percent(row[-1].chance) == percent(best.chance):
        return _("{card}, naming {suit}", card=card_name(best.move.card), suit=_("any suit"))
    pointer = "▸" if other is made else ""
    instead = f"{pointer}{other.move.suit}\N{NO-BREAK SPACE}{percent(other.chance)}"
    return f"{coaching.move_name(best.move)} ({instead})"
