"""The sentences that say how a match changed a rating, or why it did not."""

from collections.abc import Mapping

from pumba_core.career.rating import Rating
from pumba_tui.wording.language import _, current_reader
from pumba_tui.wording.numbers import decimal


def outcome_lines(outcomes: Mapping[str, tuple[Rating, Rating] | str]) -> list[str]:
    """Return a line for each person, by name, or one line if it would be the same for all."""
    lines = {name: _outcome(outcome) for name, outcome in outcomes.items()}
    if len(same := set(lines.values())) == 1:
        return list(same)
    return [f"{name} · {line}" for name, line in lines.items()]


def _outcome(outcome: tuple[Rating, Rating] | str) -> str:
    if isinstance(outcome, tuple):
        before, after = (round(rating.value) for rating in outcome)
        if current_reader().is_plain:
            return _("Your rating goes from {before} to {after}", before=before, after=after)
        change = decimal(after - before, "+d")
        return _("Rating: {before} → {after} ({change})", before=before, after=after, change=change)
    return {
        "no-bots": _("Not rated: none of the game's bots was playing"),
        "shared": _("Not rated: some moves of this seat were not yours"),
        "assisted": _("Not rated: it was played with help"),
        "same-deals": _("Not rated: you have played these deals before"),
        "tied": _("Not rated: you tied with the bots"),
        "not-saved": _("Not rated: it is not among your saved games"),
        "counted-already": _("Not rated: a copy of this match ended first"),
    }[outcome]
