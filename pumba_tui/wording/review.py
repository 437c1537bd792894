"""A review, in sentences."""

from collections.abc import Sequence

from pumba_core.analysis.choices import Judged
from pumba_core.analysis.lessons import Habit, Lesson
from pumba_core.analysis.report import TELLING, Report, Swing, accuracy
from pumba_core.analysis.review import Review
from pumba_core.log.timeline import Timeline
from pumba_core.view import Viewer
from pumba_tui.wording.coaching import mark_name, move_name, what_happened
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.numbers import chance, percent
from pumba_tui.wording.story import Story
from pumba_tui.wording.text import shorten


def verdict(report: Report, name: str) -> str:
    name = shorten(name, 14)
    if report.has_won is None:
        return _("The match is not over for {name}, so it is too soon to say.", name=name)
    cards, play = (x if report.has_won else -x for x in (report.luck or 0, report.edge))
    if report.has_won:
        opening = _("{name} won.", name=name)
        causes = {
            "cards": _("It was the cards."),
            "play": _("It was the better play."),
            "both": _("It took both good cards and the better play."),
        }
        despite = _("The others played better.") * (play <= -TELLING)
        despite += _("The cards were no help.") * (cards <= -TELLING)
    else:
        opening = _("{name} lost.", name=name)
        causes = {
            "cards": _("It was the cards."),
            "play": _("It was the play: the others threw less away."),
            "both": _("The cards were against it, and the others played better."),
        }
        despite = _("The play deserved more.") * (play <= -TELLING)
        despite += _("The cards were good enough.") * (cards <= -TELLING)
    if report.cause == "unclear":
        return f"{opening} {_('Whether it was the cards or the play is too close to say.')}"
    return f"{opening} {causes[report.cause]} {despite}".strip()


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
    if report.luck is not None:
        told.append(_("Luck: {words}", words=luck_words(report.luck)))
    return " · ".join(told)


def turning_point(swing: Swing, timeline: Timeline) -> str:
    told = timeline.story(Viewer(), swing.position - 1, swing.position)
    lines = Story([player.name for player in timeline.players], timeline.header.rules, told).lines
    what = _("the deal") if swing.position in timeline.deals or not lines else lines[0].text
    return _(
        "Turning point: {before} to {after}, in round {n}: {what}",
        n=timeline.states[swing.position].round,
        what=what,
        before=chance(swing.before),
        after=chance(swing.after),
    )


def best_move(judged: Judged) -> str:
    choice, found = judged
    return _(
        "Best move: {move}, in round {n}, by {lead}",
        move=move_name(found.options[0].move),
        n=choice.round,
        lead=percent(found.lead),
    )


def habit_name(habit: Habit) -> str:
    return {
        "call": _("Forgot to call ¡Pumba!"),
        "catch": _("Let a missed call go uncaught"),
        "spent-wild": _("Spent a wild too soon"),
        "held-wild": _("Held a wild back when it was time to play it"),
        "named-suit": _("Named the wrong suit"),
        "points": _("Kept points that could have been shed"),
        "easy": _("Made it easy for the next player"),
        "shape": _("Gave up a card that was worth keeping"),
    }[habit]


def lesson(taught: Lesson) -> str:
    return f"{habit_name(taught.habit)}, {ngettext('once', '{n} times', len(taught.cases))}"


def mistake(judged: Judged) -> tuple[str, str]:
    """What happened, and what it cost."""
    choice, found = judged
    cost = f"{mark_name(found)} {percent(-found.loss):>6}"
    return f"{_('Round {n}', n=choice.round)}: {what_happened(choice)}", cost


def performance_table(review: Review, names: Sequence[str]) -> list[list[str]]:
    """With its headings first."""
    rows = [[_("Player"), _("Accuracy"), _("Choices"), _("Mistakes"), _("Blunders"), _("Luck")]]
    for seat, name in enumerate(names):
        own, score = review.performance(seat), accuracy(review.judged(seat))
        luck = luck_words(own.luck) if review.chances else "–"
        counts = map(str, (own.choices, own.mistakes, own.blunders))
        rows.append([name, "–" if score is None else str(score), *counts, luck])
    return rows


def legend() -> str:
    return _(
        "Accuracy is 100 for the best move every time, and 0 for the worst. A mistake throws away "
        "1.5% of the chance to win the match, and a blunder 5%. Luck is what deals and draws did."
    )
