"""The daily match and the ladder, in words."""

from collections.abc import Sequence
from datetime import date

from pumba_core.career.challenge import SEAT, Challenge
from pumba_core.career.daily import Streak, challenge_on, day_of
from pumba_core.career.ladder import RUNGS, rung_of
from pumba_core.log.format import Header
from pumba_core.presets import preset_of
from pumba_core.rules import CLASSIC, Rules
from pumba_core.view import TableView
from pumba_tui.wording.bots import bot_blurb, bot_name
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.names import rules_name
from pumba_tui.wording.numbers import decimal
from pumba_tui.wording.rule_settings import setting_name


def rival_name(bot: str) -> str:
    return bot_name(bot).capitalize()


def challenge_name(header: Header) -> str:
    """Return which daily match or rung a log is of, or nothing for any other match."""
    if day_of(header):
        return _("Daily")
    rung = rung_of(header)
    return "" if rung is None else _("Ladder {n}", n=rung + 1)


def weekday(day: date) -> str:
    return _("Mo Tu We Th Fr Sa Su").split()[day.weekday()]


def daily_introduction(challenge: Challenge) -> list[str]:
    name, target = rival_name(challenge.rival), challenge.rules.target
    return [
        _("Against {name}, to {n} points", name=name, n=target),
        bot_blurb(challenge.rival),
        _("Everyone gets the same deals. No hints or undo, and your first attempt counts."),
    ]


def own_result(ending: TableView) -> str:
    facts = {"name": ending.name(1 - SEAT), **_totals(ending)}
    if ending.seats_in[0] == SEAT:
        return _("You beat {name}, who ended on {other} points. You had {own}", **facts)
    return _("You lost to {name}, who ended on {other} points. You had {own}", **facts)


def experts_result(ending: TableView) -> str:
    totals = _totals(ending)
    if ending.seats_in[0] == SEAT:
        return _("In your seat, expert won with {own} points. The rival had {other}", **totals)
    return _("In your seat, expert lost with {own} points. The rival had {other}", **totals)


def _totals(ending: TableView) -> dict[str, str]:
    own, other = (decimal(place.total, "d") for place in ending.places)
    return {"own": own, "other": other}


def streak(run: Streak) -> str:
    if not run.best:
        return _("Play each day's match on the day, to build a streak.")
    return ngettext(
        "Streak: {n} day (best {best})",
        "Streak: {n} days (best {best})",
        run.current,
        best=run.best,
    )


def to_share(day: date, has_won: bool, score: int | None, days_running: int | None) -> str:
    """Return a daily match's result as text to send to others.

    It tells nothing of the cards, nor of how the rounds went. A late match has no streak.
    """
    name = rival_name(challenge_on(day).rival)
    result = _("I beat {name}", name=name) if has_won else _("{name} beat me", name=name)
    kept = _("played late") if days_running is None else _("streak {n}", n=days_running)
    lines = [f"Pumba {day}", f"{result}, {kept}"]
    if score is not None:
        lines.append(f"[{'#' * round(score / 10):-<10}] " + _("accuracy {n}", n=score))
    return "\n".join(lines)


def today_on_the_menu(day: date, results: Sequence[bool | None], run: Streak) -> str:
    state = rival_name(challenge_on(day).rival)
    if results:
        state = {True: _("won"), False: _("lost"), None: _("unfinished")}[results[0]]
    return f"{state} · {_('streak {n}', n=run.current)}" if run.current else state


def ladder_on_the_menu(beaten: int) -> str:
    if beaten == len(RUNGS):
        return _("all beaten")
    return f"{beaten + 1}/{len(RUNGS)} · {rival_name(RUNGS[beaten].rival)}"


def ladder_progress(beaten: int) -> str:
    if beaten == len(RUNGS):
        return _("you have beaten them all!")
    return _("{n} of {total} beaten", n=beaten, total=len(RUNGS))


def rung(number: int, beaten: int, results: Sequence[bool]) -> list[str]:
    challenge = RUNGS[number]
    title = f"{_('Rung {n}', n=number + 1)} · {rival_name(challenge.rival)}"
    if results:
        title += " · " + _("{wins} of {n} won", wins=sum(results), n=len(results))
    others = ", ".join(map(rival_name, challenge.bots[1:]))
    company = _("Also at the table: {names}.", names=others) if others else _("Just you two.")
    rules = _(
        "To {n} points: {rules}.", n=challenge.rules.target, rules=_rules_summary(challenge.rules)
    )
    terms = _("Win the match to go up. No hints or undo.")
    if number > beaten:
        terms = _("Beat {name} first.", name=rival_name(RUNGS[beaten].rival))
    return [title, f"{company} {rules}", terms, bot_blurb(challenge.rival)]


def _rules_summary(rules: Rules) -> str:
    if preset_of(rules):
        return rules_name(rules)
    settings = (setting for setting in rules.__struct_fields__ if setting != "target")
    added = (s for s in settings if getattr(rules, s) != getattr(CLASSIC, s))
    return ", ".join(setting_name(setting).lower() for setting in added)
