"""A review, in sentences."""

from collections.abc import Sequence

from pumba_core.analysis.account import Account, account_of
from pumba_core.analysis.choices import BLUNDER, Judged
from pumba_core.analysis.debrief import Debrief, KeyMoment
from pumba_core.analysis.lessons import Lesson
from pumba_core.analysis.report import TELLING, Errors, Report, Swing, accuracy
from pumba_core.analysis.review import Review
from pumba_core.events import PumbaCalled
from pumba_core.log.positions import round_move_at
from pumba_core.log.timeline import Timeline
from pumba_core.view import Viewer
from pumba_tui.wording.coaching import cost, mark_name, move_name, right_answer, what_happened
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.numbers import chance, decimal, percent
from pumba_tui.wording.principles import principle_name
from pumba_tui.wording.reasons import because
from pumba_tui.wording.story import Story
from pumba_tui.wording.text import capital, shorten


def verdict(report: Report | Debrief, names: Sequence[str]) -> str:
    """Return what decided a player's match, and whose errors were serious."""
    has_won = report.account is not None and report.account.has_won
    errors = [report.errors, report.benefactor] if has_won else [report.errors]
    told = [
        cause(report, names),
        *(_errors(each, names) for each in errors if each.loss >= BLUNDER),
    ]
    if report.had_stand_in:
        told.insert(0, _("A bot played this seat for part of the match."))
    return " ".join(told)


def cause(report: Report | Debrief, names: Sequence[str]) -> str:
    name, account = shorten(names[report.seat], 14), report.account
    if not account:
        return _("The match is not over for {name}, so it is too soon to say.", name=name)
    if account.has_won:
        causes = {
            "cards": _("{name} won, mostly through the cards.", name=name),
            "play": _("{name} won, mostly through the errors of others.", name=name),
            "both": _("{name} won, through both the cards and the errors of others.", name=name),
        }
    else:
        causes = {
            "cards": _("{name} lost, mostly through the cards.", name=name),
            "play": _("{name} lost, mostly through the play.", name=name),
            "both": _("{name} lost, through both the cards and the play.", name=name),
        }
        if report.had_stand_in and account.others_errors < min(0, account.luck):
            causes["cards"] = _(
                "{name} lost, mostly through the errors of the bot that stood in.", name=name
            )
    return causes[report.cause]


def _errors(errors: Errors, names: Sequence[str]) -> str:
    name = shorten(names[errors.seat], 14)
    # A chance that is won back can be lost again, but "153% off" reads like a slip.
    if errors.loss > 1:
        told = _(
            "{name} made {n} mistakes, which together threw away more than a whole match",
            name=name,
            n=errors.mistakes,
        )
    else:
        told = ngettext(
            "{name} made {n} mistake, which took {loss} off the chance to win",
            "{name} made {n} mistakes, which together took {loss} off the chance to win",
            errors.mistakes,
            name=name,
            loss=f"{errors.loss:.0%}",
        )
    if calls := errors.missed_calls:
        told += ngettext(", and forgot to call once", ", and forgot to call {n} times", calls)
    return f"{told}."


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


def accuracy_in_words(score: int) -> str:
    grades = (92, _("masterly")), (82, _("sharp")), (70, _("solid")), (58, _("uneven"))
    word = next((word for least, word in grades if score >= least), _("careless"))
    return _("Accuracy: {n} of 100, {word}", n=score, word=word)


def luck_words(luck: float) -> str:
    sizes = (_("good"), _("very good")) if luck > 0 else (_("bad"), _("very bad"))
    return _("about even") if abs(luck) < TELLING else sizes[abs(luck) >= 4 * TELLING]


def scores(report: Report) -> str:
    told = []
    if (score := report.accuracy) is not None:
        told.append(accuracy_in_words(score))
    if (luck := report.account.luck if report.account else report.luck) is not None:
        told.append(_("Luck: {words}", words=luck_words(luck)))
    return " · ".join(told)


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


def shown_at(judged: Judged) -> int:
    """Return the position at which a replay tells of a choice: just after the move."""
    return judged[0].position + (judged[0].kind != "catch")


def best_move(judged: Judged, timeline: Timeline) -> str:
    _choice, found = judged
    return _(
        "Best move: {move}, at {at} (+{lead} to win)",
        move=move_name(found.options[0].move),
        at=round_move_at(timeline, shown_at(judged)),
        lead=percent(found.lead),
    )


def lesson(taught: Lesson) -> str:
    name, times = principle_name(taught.principle), len(taught.cases)
    return ngettext("{name}: broken once", "{name}: broken {n} times", times, name=name)


def mistake(judged: Judged, timeline: Timeline) -> tuple[str, str]:
    """Return what a player did wrong, and what it cost."""
    choice, found = judged
    what = f"{round_move_at(timeline, shown_at(judged))} {what_happened(choice)}"
    return what, f"{mark_name(found)}, {cost(found.loss)}"


def key_moment(moment: KeyMoment, names: Sequence[str]) -> tuple[str, str]:
    """Return a moment's title, and what there is to say of it."""
    told = [f"{capital(what_happened(moment))}."]
    if moment.mark:
        title = f"{mark_name(moment)}, {cost(moment.stake)}"
        told.append(right_answer(moment, moment.best, names))
    else:
        title = _("well played, +{lead} to win", lead=percent(moment.stake))
    if moment.reason and moment.other:
        told.append(because(moment.reason, moment.other, names))
    return f"{_('Round {n}', n=moment.round)}: {title}", " ".join(told)


def performance_table(review: Review, names: Sequence[str]) -> list[list[str]]:
    """Return a row of headings, and then a row on how each seat played."""
    rows = [[_("Player"), _("Accuracy"), _("Choices"), _("Mistakes"), _("Blunders"), _("Luck")]]
    for seat, name in enumerate(names):
        own, score = review.performance(seat), accuracy(review.judged(seat))
        luck = luck_words((account_of(review, seat) or own).luck) if review.chances else "–"
        counts = map(str, (own.choices, own.mistakes, own.blunders))
        rows.append([name, "–" if score is None else str(score), *counts, luck])
    return rows


def legend() -> str:
    return _(
        "Accuracy is 100 for the best move every time, and 0 for the worst. A mistake throws away "
        "1.5% of the chance to win the match, and a blunder 5%. Luck is what deals, draws and "
        "hidden hands did. Errors count smaller slips too, and may pass 100%, since a chance can "
        "be lost twice."
    )
