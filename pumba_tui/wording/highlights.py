"""The captions of a match's highlights."""

from pumba_core import events as ev
from pumba_core.analysis.highlights import Highlight
from pumba_core.log.timeline import Timeline
from pumba_core.view import Viewer
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.names import card_name, play_name, who
from pumba_tui.wording.numbers import chance

READING_SECONDS = 3.5  # for which a caption stays


def what_happened(highlight: Highlight, timeline: Timeline) -> str:
    """Return the move of a highlight in a sentence, for somebody who sees every hand."""
    view, move = timeline.view(highlight.position, Viewer()), timeline.moves[highlight.position - 1]
    out = [who(view, event.seat) for event in move if isinstance(event, ev.PlayerEliminated)]
    drawn = [event for event in move if isinstance(event, ev.CardDrawn)]
    if view.is_over:
        return _("{name} wins the match", name=who(view, view.seats_in[0])) + "."
    if out:
        *others, last = out
        names = _("{some} and {last}", some=", ".join(others), last=last) if others else last
        told = ngettext(
            "{names} is out of the match",
            "{names} are out of the match",
            len(out),
            names=names,
        )
        return f"{told}."
    for event in move:
        match event:
            case ev.PlayerCaught(seat, by):
                return (
                    _("{catcher} catches {name}", catcher=who(view, by), name=who(view, seat)) + "."
                )
            case ev.CardPlayed(seat, card, suit):
                name = who(view, seat)
                if not view.places[seat].count and view.is_round_over:
                    return _("{name} goes out with {card}.", name=name, card=card_name(card))
                if view.catchable == seat:
                    return _("{name} is down to one card, and forgets to call.", name=name)
                played = play_name(card, suit if view.rules.is_naming(card) else None)
                if drawn:
                    victim = who(view, drawn[0].seat)
                    return _(
                        "{name} plays {card}: {victim} draws {n}.",
                        name=name,
                        card=played,
                        victim=victim,
                        n=len(drawn),
                    )
                return _("{name} plays {card}", name=name, card=played) + "."
    if view.is_round_over:
        return _("The round is blocked") + "."
    if len(drawn) == 1:
        return _(
            "{name} draws {card}.", name=who(view, drawn[0].seat), card=card_name(drawn[0].card)
        )
    if drawn:
        return _("{name} draws {n}", name=who(view, drawn[0].seat), n=len(drawn)) + "."
    return _("{name} passes", name=who(view, timeline.states[highlight.position - 1].turn)) + "."


def swing(highlight: Highlight, timeline: Timeline) -> str:
    """Return what a highlight did to somebody's chance, or nothing if the result was known."""
    before, after = chance(highlight.before), chance(highlight.after)
    if abs(highlight.after - highlight.before) < 0.02:
        return ""
    name = who(timeline.view(highlight.position, Viewer()), highlight.seat)
    return _("{name}: from {before} to {after} to win.", name=name, before=before, after=after)


def caption(highlight: Highlight, timeline: Timeline) -> str:
    return f"{what_happened(highlight, timeline)} {swing(highlight, timeline)}".strip()
