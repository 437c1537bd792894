"""What is said at a table of people on several machines, alike on terminals and phones."""

from pumba_core.rules import CLASSIC, Rules
from pumba_core.view import TableView
from pumba_tui.match.messages import COLOURS, FACES, Error, Phrase
from pumba_tui.wording import rule_settings
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who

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


def house_rules(rules: Rules) -> str:
    """Return how a table differs from the classic one, or nothing if it does not."""
    changes = rule_settings.changes_in_prose(CLASSIC, rules)
    return changes and _("Unlike the classic rules: {changes}.", changes=changes)


def face_name(face: str) -> str:
    names = _("short hair"), _("long hair"), _("curls"), _("beard"), _("bun"), _("cap")
    return (*names, _("glasses"), _("plaits"))[FACES.index(face)]


def colour_name(colour: str) -> str:
    names = _("red"), _("blue"), _("yellow"), _("green"), _("purple"), _("white")
    return (*names, _("orange"), _("turquoise"))[COLOURS.index(colour)]


def adjourned() -> str:
    return _("The host has closed the table for now. Your seat is kept until it opens again.")


def error_sentence(error: Error) -> str:
    """Return what to tell a person of an error: nothing, if the room has merely moved on."""
    if error.code == "bad_rules":
        return rule_settings.bad_line(error.detail)
    if error.code == "forbidden_rules":
        return rule_settings.forbidden(error.detail)
    return {
        "full": _("The table is full."),
        "spent_link": _("That private link no longer works."),
        "seated": _("That link is somebody else's, and you have a place here already."),
        "disk": _("The server's disk is full."),
        "slow_bots": _(
            "This server has all the expert bots that it can carry. Choose another level."
        ),
        "too_long": _("The match has grown too long for this server, and has been stopped."),
    }.get(error.code, "")


def out_of_time(view: TableView, seat: int) -> str:
    return _("{name} ran out of time", name=who(view, seat))


def through_cloudflare() -> str:
    return _("All the traffic, cards included, passes through the company Cloudflare.")
