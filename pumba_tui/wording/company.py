"""What is said at a table of people on several machines, alike on terminals and phones."""

from collections import Counter
from collections.abc import Mapping

from pumba_core.rules import CLASSIC, Rules
from pumba_core.view import TableView
from pumba_tui.match.messages import Phrase, Seating
from pumba_tui.wording.bots import level_name
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.names import rules_name, who
from pumba_tui.wording.rule_settings import changes_in_prose
from pumba_tui.wording.text import short_name

TURN_TIMES = (None, 10, 15, 20, 30, 60, 120)  # those that a form offers


def clock_name(seconds: int | None) -> str:
    return _("{n} s", n=seconds) if seconds else _("no limit")


def phrases() -> dict[str, str]:
    table_talk: dict[Phrase, str] = {
        "hello": _("Hello, everyone!"),
        "luck": _("Good luck!"),
        "nice": _("Nice one!"),
        "ouch": _("Ouch!"),
        "haha": _("Ha ha ha!"),
        "sorry": _("Sorry, not sorry"),
        "thanks": _("Thank you!"),
        "hurry": _("Any day now…"),
        "wait": _("Back in a moment"),
        "careful": _("Somebody stop them!"),
        "revenge": _("I'll remember that"),
        "again": _("One more match?"),
    }
    return dict(table_talk.items())


def terms(rules: Rules) -> str:
    return f"{rules_name(rules)} · " + _("to {n} points", n=rules.target)


def house_rules(rules: Rules) -> str:
    """Return how a table differs from the classic one, or nothing if it does not."""
    changes = changes_in_prose(CLASSIC, rules)
    return changes and _("Unlike the classic rules: {changes}.", changes=changes)


def waiting(seating: Seating) -> str:
    if seating.awaited:
        return ngettext("Waiting for {n} guest…", "Waiting for {n} guests…", seating.awaited)
    if n := len(seating.reading):
        return ngettext("{n} guest is reading the rules…", "{n} guests are reading the rules…", n)
    return _("Waiting for the host to start…")


def seat_note(seating: Seating, seat: int) -> str:
    if bot := seating.players[seat].bot:
        return f"{_('bot')}, {level_name(bot)}"
    if seat in seating.reading:
        return _("reading")
    return _("away") if seat in seating.away else _("you") if seat == seating.own else ""


def matches_won(earlier: Mapping[str, int], ending: TableView | None = None) -> str:
    """The evening's score, with the match that has just ended."""
    wins = Counter(earlier) + Counter([ending.name(ending.seats_in[0])] if ending else [])
    score = " · ".join(f"{short_name(name, 14)} {count}" for name, count in wins.most_common(6))
    return _("Matches won: {score}", score=score) if wins else ""


def out_of_time(view: TableView, seat: int) -> str:
    return _("{name} ran out of time", name=who(view, seat))


def through_cloudflare() -> str:
    return _("All the traffic, cards included, passes through the company Cloudflare.")
