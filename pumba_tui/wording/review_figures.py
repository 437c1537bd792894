"""The figures behind a review: its account, accuracy, and what each mistake cost."""

from collections.abc import Sequence

from pumba_core.analysis.account import Account, account_of
from pumba_core.analysis.choices import Judged
from pumba_core.analysis.debrief import shown_at
from pumba_core.analysis.report import ENOUGH_CHOICES, Swing, accuracy
from pumba_core.analysis.review import Review
from pumba_core.events import PumbaCalled
from pumba_core.log.positions import round_move_at
from pumba_core.log.timeline import Timeline
from pumba_core.principles import Principle
from pumba_core.view import Viewer
from pumba_tui.wording.coaching import mark_name, move_name, what_happened
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.numbers import chance, decimal, percent
from pumba_tui.wording.principles import principle_name
from pumba_tui.wording.story import Story
from pumba_tui.wording.text import capital


def account_title() -> str:
    return _("The chance to win the match, from the start to the result")


def account_rows(account: Account) -> list[tuple[str, str]]:
    """Return a label and a figure for each share."""
    labels = _("At the start"), _("Luck"), _("Own errors"), _("Others' errors")
    figures = [f"{account.start:.0%}", *(decimal(share, "+z.0%") for share in account[1:])]
    return list(zip(labels, figures, strict=True))


def account_bars(account: Account, width: int) -> list[str]:
    """Return a bar for each share, with its head at the end that the chance moved to."""
    bars = []
    for (start, end), share in zip(account.spans(), account, strict=True):
        left, right = sorted(round(place * (width - 1)) for place in (start, end))
        shaft = "━" * (right - left)
        bars.append(" " * left + ("·" if not shaft else f"{shaft}▸" if share > 0 else f"◂{shaft}"))
    return bars


def accuracy_in_words(score: int | None) -> str:
    if score is None:
        return _("Too few choices for an accuracy.")
    return _("Accuracy: {n} of 100", n=score)


def at_stake(change: float) -> str:
    """Return what a move added to the chance of winning, or took from it."""
    return _("{loss} to win", loss=decimal(change, "+.1%"))


def turning_point(swing: Swing, timeline: Timeline) -> str:
    story = timeline.story(Viewer(), swing.position - 1, swing.position)
    told = (entry for entry in story if not isinstance(entry[1], PumbaCalled))
    lines = Story([player.name for player in timeline.players], timeline.header.rules, told).lines
    what = _("the deal") if swing.position in timeline.deals or not lines else lines[0].text
    before, after = timeline.states[swing.position - 1 : swing.position + 1]
    if after.catchable not in (None, before.catchable):
        what = _("{move}, and forgets to call", move=what)
    return _(
        "Turning point: from {before} to {after} to win, at {at}. {what}",
        at=round_move_at(timeline, swing.position),
        what=capital(what),
        before=chance(swing.before),
        after=chance(swing.after),
    )


def best_move(judged: Judged, timeline: Timeline) -> str:
    choice, found = judged
    return _(
        "Best move: {move}, at {at} (+{lead} to win)",
        move=move_name(found.options[0].move),
        at=round_move_at(timeline, shown_at(choice)),
        lead=percent(found.lead),
    )


def lesson(principle: Principle, times: int) -> str:
    name = principle_name(principle)
    return ngettext("{name}: broken once", "{name}: broken {n} times", times, name=name)


def mistake(judged: Judged, timeline: Timeline) -> tuple[str, str]:
    """Return what a player did wrong, and what it cost."""
    choice, found = judged
    what = f"{round_move_at(timeline, shown_at(choice))} {what_happened(choice)}"
    return what, f"{mark_name(found)}, {at_stake(-found.loss)}"


def performance_table(review: Review, names: Sequence[str]) -> list[list[str]]:
    """Return a row of headings, and then a row on how each seat played."""
    rows = [[_("Player"), _("Accuracy"), _("Choices"), _("Mistakes"), _("Blunders"), _("Luck")]]
    for seat, name in enumerate(names):
        own, score = review.performance(seat), accuracy(review.judged(seat))
        luck = decimal((account_of(review, seat) or own).luck, "+z.0%") if review.chances else "–"
        is_graded = score is not None and own.choices >= ENOUGH_CHOICES
        counts = map(str, (own.choices, own.mistakes, own.blunders))
        rows.append([name, str(score) if is_graded else "–", *counts, luck])
    return rows


def legend() -> str:
    return _(
        "Accuracy is 100 for the best move every time, and 0 for the worst. A mistake throws away "
        "1.5% of the chance to win the match, and a blunder 5%. Luck is what deals, draws and "
        "hidden hands did. Errors count smaller slips too, and may pass 100%, since a chance can "
        "be lost twice."
    )
