"""A person's record, in words and tables. A table's headings come first."""

from collections.abc import Sequence
from itertools import islice

from pumba_core.analysis.study import Trends
from pumba_core.bots import BUILT_IN
from pumba_core.career.feats import Bests, Opponent
from pumba_core.career.rating import BOTS, Rating
from pumba_core.career.records import CUSTOM, PEOPLE, Statistics, WinRate
from pumba_tui.wording.bots import bot_name
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.numbers import decimal
from pumba_tui.wording.principles import principle_advice


def rating(ratings: Sequence[Rating]) -> str:
    if not ratings:
        return _("Rating")
    return _("Rating {n} ± {margin}", n=round(ratings[-1].value), margin=round(ratings[-1].margin))


def accuracy(trends: Trends) -> str:
    """Return the mean of the latest accuracies, once some match has had enough choices for one."""
    latest = trends.accuracy[-10:]
    if not latest:
        return _("Accuracy")
    return _("Accuracy {n}", n=round(sum(latest) / len(latest)))


def graph_caption(count: int) -> str:
    if count == 0:
        return _("Finish a match against bots, with no hints or undo.")
    if count == 1:
        return _("One match so far. The graph starts with the second.")
    return ngettext("{n} match", "{n} matches", count)


def accuracy_caption(graded: int, unassisted: int) -> str:
    if unassisted and not graded:
        return _("Too few choices for an accuracy.")
    return graph_caption(graded)


def unfinished(count: int) -> str:
    return ngettext(
        "{n} match left unfinished, and not rated",
        "{n} matches left unfinished, and not rated",
        count,
    )


def most_broken(trends: Trends, count: int) -> list[str]:
    """Return advice on each of the principles that are broken most, and how that is going."""
    lines = []
    for principle, breaches in islice(trends.principles.items(), count):
        told = _("That was {n} of your {total} mistakes", n=breaches.count, total=trends.mistakes)
        if trends.mistakes == 1:
            told = _("That was your only mistake")
        trend = {"better": _("it happens less now"), "worse": _("it happens more now")}
        if breaches.trend in trend:
            told += f"; {trend[breaches.trend]}"
        lines.append(f"{principle_advice(principle)} {told}.")
    nothing = _("Your mistakes are of no one kind.") if trends.mistakes else _("No mistakes found.")
    return lines or [nothing]


def personal_bests(bests: Bests, trends: Trends | None) -> list[tuple[str, str]]:
    figures = [(_("Rating"), bests.rating)]
    if trends:
        figures.append((_("Accuracy"), trends.best_accuracy))
    figures += [
        (_("Wins in a row"), bests.wins_in_a_row),
        (_("Rounds in a row"), bests.rounds_in_a_row),
        (_("Points made up"), bests.comeback),
        (_("Most catches"), bests.catches),
    ]
    return [(label, "–" if figure is None else str(figure)) for label, figure in figures]


def opponents_table(opponents: Sequence[Opponent]) -> list[list[str]]:
    rows = [[_("Against"), _("Rating"), _("Matches"), _("Ahead"), _("Behind")]]
    for each in opponents:
        name = bot_name(each.bot) if each.bot in BUILT_IN else each.name
        figures = BOTS.get(each.bot or "", "–"), each.matches, each.ahead, each.behind
        rows.append([name, *map(str, figures)])
    return rows


def statistics_table(unassisted: Statistics, assisted: Statistics) -> list[list[str]]:
    def won(rate: WinRate | Statistics | None) -> str:
        if not rate or not rate.matches:
            return "–"
        return _("{wins} of {n}", wins=rate.wins, n=rate.matches) + f" {rate.win_rate:>4.0%}"

    def level_name(level: str) -> str:
        return {PEOPLE: _("people"), CUSTOM: _("another bot")}.get(level) or bot_name(level)

    both = unassisted, assisted
    rows = [["", _("On your own"), _("Assisted")], [_("Matches won"), *map(won, both)]]
    for level in unassisted.by_level | assisted.by_level:
        label = _("against {level}", level=level_name(level))
        rows.append([f"  {label}", *(won(stats.by_level.get(level)) for stats in both)])
    for size in sorted(unassisted.by_table_size | assisted.by_table_size):
        label = _("{n} players", n=size)
        rows.append([f"  {label}", *(won(stats.by_table_size.get(size)) for stats in both)])
    columns = [
        [
            f"{stats.current_streak} / {stats.best_streak}",
            decimal(stats.points_per_round),
            _("{wins} of {n}", wins=stats.calls_forgotten, n=stats.calls_due),
            str(stats.catches),
        ]
        if stats.matches
        else ["–"] * 4
        for stats in both
    ]
    labels = _("Streak now / best"), _("Points per round"), _("Calls forgotten"), _("Catches made")
    return rows + [list(row) for row in zip(labels, *columns, strict=True)]
