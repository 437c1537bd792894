"""What the channel says before and after a match."""

from collections.abc import Sequence

from pumba_core.analysis.commentary.summary import summary_of
from pumba_core.view import TableView
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.names import who


def form(wins: int, matches: int) -> str:
    if not matches:
        return _("first match here")
    return ngettext("won {wins} of {n} match", "won {wins} of {n} matches", matches, wins=wins)


def head_to_head(scores: Sequence[tuple[str, int, int]]) -> str:
    """Return a record against rivals, each given as a name and the times ahead and behind."""
    met = [f"{name} {ahead}-{behind}" for name, ahead, behind in scores if ahead or behind]
    if not met:
        return _("Has met none of the others")
    return _("Against {rivals}", rivals=", ".join(met))


def pick_tally(right: int, picks: int) -> str:
    return _("Right so far: {right} of {picks}.", right=right, picks=picks) if picks else ""


def pick_result(view: TableView, pick: int | None) -> str:
    if pick is None:
        return ""
    if pick in view.seats_in:
        return _("You picked {name}: well called!", name=who(view, pick))
    return _("You picked {name}: not this time.", name=who(view, pick))


def match_summary(view: TableView) -> str:
    summary = summary_of(view)
    rounds = ngettext(
        "{name} took {won} of {n} round.",
        "{name} took {won} of {n} rounds.",
        summary.rounds,
        name=who(view, summary.winner),
        won=summary.rounds_won,
    )
    lead = _("The lead never changed hands.")
    if changes := summary.lead_changes:
        lead = ngettext("The lead changed {n} time.", "The lead changed {n} times.", changes)
    worst = _(
        "The dearest hand was {name}'s: {points} in round {round}.",
        name=who(view, summary.worst_seat),
        points=ngettext("{n} point", "{n} points", summary.worst_points),
        round=summary.worst_round,
    )
    return f"{rounds} {lead} {worst}"
