"""The titles, goals and solutions of puzzles."""

from collections.abc import Sequence

from pumba_core.puzzles.puzzle import Puzzle, Theme
from pumba_core.puzzles.schedule import Standing
from pumba_core.rule_settings import differences
from pumba_tui.wording.coaching import move_name, right_answer, what_happened
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.names import rules_name
from pumba_tui.wording.numbers import percent
from pumba_tui.wording.text import shorten


def theme_name(theme: Theme) -> str:
    return {
        "own": _("Your own mistakes"),
        "lacks": _("A suit that they lack"),
        "twos": _("Chaining twos"),
        "wilds": _("When to spend a wild"),
        "points": _("Shedding points"),
        "shape": _("Keeping a hand that follows"),
        "go-out": _("Go out, whatever they hold"),
    }[theme]


def title(puzzle: Puzzle, *, is_mixed: bool = False) -> str:
    level = ["", _("easy"), _("medium"), _("hard")][puzzle.level]
    return " · ".join(filter(None, [_("Mixed") if is_mixed else theme_name(puzzle.theme), level]))


def goal() -> str:
    return _("Play out your hand without drawing, whatever the others hold")


def unusual_rules(puzzle: Puzzle) -> str:
    """Return a warning that a puzzle's rules are not classic, or nothing if they are."""
    rules = puzzle.before_deal.rules
    if not differences(rules):
        return ""
    return _("Not classic rules: {rules}", rules=rules_name(rules))


def standing_name(standing: Standing, days_to_wait: int = 0) -> str:
    if days_to_wait and standing == "waiting":
        return ngettext("returns tomorrow", "returns in {n} days", days_to_wait)
    names = {"new": _("new"), "due": _("due again"), "waiting": _("missed"), "solved": _("solved")}
    return names[standing]


def solution(puzzle: Puzzle, names: Sequence[str]) -> str:
    choice, verdict = puzzle.choice(), puzzle.verdict
    told = [right_answer(choice, verdict.best, names)]
    if puzzle.theme == "go-out":
        told.append(_("It is the only move that plays out your hand, whatever the others hold."))
    elif choice.played or choice.kind != "move":
        told.append(
            _(
                "In the match, {name} {move}. The chance to win it fell by {loss}.",
                name=shorten(names[puzzle.seat], 14),
                move=what_happened(choice),
                loss=percent(verdict.loss),
            )
        )
    else:
        best, second, *_others = verdict.options
        told.append(
            _(
                "It wins the match {best} of the time. The next best is {move}, with {second}.",
                best=percent(best.chance),
                move=move_name(second.move),
                second=percent(second.chance),
            )
        )
    return "\n".join(told)
