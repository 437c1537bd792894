"""Sentences on what is wrong with a line-up, or with a bot in a series."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pumba_core.bots.custom import Fault, SourceLine
from pumba_core.players import MAX_NAME_LENGTH
from pumba_core.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.numbers import decimal
from pumba_tui.wording.text import printable, shorten

if TYPE_CHECKING:
    from pumba_core.tally import Forfeit
    from pumba_tui.match.custom_bots import UnfitBot


def fault_in_names(people: Sequence[str]) -> str | None:
    if not all(people):
        return _("Every person needs a name.")
    if any(len(name) > MAX_NAME_LENGTH for name in people):
        return _("A name can have at most {n} characters.", n=MAX_NAME_LENGTH)
    if any(name != printable(name) for name in people):
        return _("A name cannot hold control characters.")
    if len({name.casefold() for name in people}) < len(people):
        return _("Two people cannot have the same name.")
    return None


def fault_in_seats(seats: int, rules: Rules) -> str | None:
    if not MIN_PLAYERS <= seats <= MAX_PLAYERS:
        return _("A match needs 2 to 8 players, and this one has {n}.", n=seats)
    if seats > rules.max_players:
        return _("{n} players need two decks: add --set decks=2.", n=seats)
    return None


def why_unfit(bot: str, unfit: "UnfitBot", seconds: float) -> str:
    """Return why a custom bot cannot be entered. `seconds` is the time that its import had."""
    if unfit.reason == "methods":
        return _("The bot '{bot}' needs the methods choose and will_catch.", bot=bot)
    reason = {
        "command": _("exec: needs a command after it, with every quote closed"),
        "program": _("there is no program '{name}' that can be run", name=unfit.detail),
        "raised": unfit.detail,
        "silent": _("its import did not end in {seconds} s", seconds=decimal(seconds, "g")),
        "exited": _("its import ended the process"),
        "long": _("its name is too long"),
    }[unfit.reason]
    return _("The bot '{bot}' cannot be loaded: {reason}.", bot=shorten(bot, 200), reason=reason)


def program_fault(fault: Fault) -> str:
    """Return what a program did wrong, with what it was asked and what it said."""
    what = {
        "silent": _("It gave no answer in time."),
        "exited": _("It ended, or closed its output."),
    }.get(fault.kind, _("Its answer was not one line with one of the legal moves."))
    return f"{what} {_asked(fault, 300)} {_said(fault, 200)}"


def fault_in_brief(fault: Fault) -> str:
    """Return what a bot did wrong, in the few words that a notice on a screen has room for."""
    if fault.kind == "silent":
        return _("It gave no answer in time.")
    if fault.kind == "exited":
        return _("It ended, or closed its output.")
    if fault.asked:
        return f"{_said(fault, 30)} {_asked(fault, 40)}"
    return shorten(fault.detail, 100)


def _asked(fault: Fault, width: int) -> str:
    return _("It was asked: {line}", line=shorten(fault.asked, width))


def _said(fault: Fault, width: int) -> str:
    line = shorten(fault.detail.replace("\n", "\\n"), width)
    return _("It said '{line}'.", line=line) if line else _("It said nothing.")


def forfeit_in_league(name: str, forfeit: "Forfeit") -> str:
    """Return the notice of an entrant's first forfeit."""
    lost = _("{name} forfeits match {match}.", name=name, match=forfeit.number + 1)
    return f"{lost} {fault_in_brief(forfeit.fault)}"


def forfeit_notice(
    bot: str, first: "Forfeit", line: SourceLine | None, count: int, move_time: float
) -> str:
    """Return how many matches a bot forfeited, and what it did wrong in the first and where."""
    lost = ngettext(
        "The bot '{bot}' forfeited {n} match.",
        "The bot '{bot}' forfeited {n} matches.",
        count,
        bot=bot,
    )
    if first.fault.asked:
        when = _("The first was match {match}.", match=first.number + 1)
        return f"{lost} {when} {program_fault(first.fault)}"
    facts = {
        "match": first.number + 1,
        "method": first.method,
        "detail": shorten(first.fault.detail, 200),
        "seconds": decimal(move_time, "g"),
    }
    what = {
        "raised": _("In match {match}, {method} raised {detail}", **facts),
        "illegal": _("In match {match}, {method} returned the illegal move {detail}", **facts),
        "silent": _("In match {match}, {method} gave no answer in {seconds} s", **facts),
        "exited": _("In match {match}, {method} ended its process", **facts),
    }[first.fault.kind]
    if line:
        what += f" ({line[0]}:{line[1]})"
    return f"{lost} {what}."
